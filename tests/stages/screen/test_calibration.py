import numpy as np
import pytest

from haywright.manifests.images import Entity
from haywright.manifests.measurements import SCORED, SCREENED, ScoredSighting
from haywright.manifests.tables import ENTITIES
from haywright.models.encoders import ClipSettings
from haywright.pipeline.config import load_config
from haywright.stages.dedup import DedupSettings
from haywright.stages.score import Score, ScoreSettings
from haywright.stages.screen import Screen, ScreenSettings
from haywright.stages.screen.calibration import BASE_224, calibration_of
from tests.doubles.gallery import COLOUR, NO_OCR, stock
from tests.doubles.pictures import scene
from tests.support import MemoryContext

USUAL = np.linspace(13.5, 16.5, 20).tolist()


def rejected(context, relevances, clip_score=None, **settings):
    """The relevances that `screen` rejects, of one entity's pictures."""
    known = {"entity": "kite", "source": "folder", "width": 500, "height": 500, "clip_score": clip_score}
    context.write(SCORED, [ScoredSighting(id=str(r), sha256=str(r), relevance=r, **known) for r in relevances])
    screen = ScreenSettings(**{"relevance": "auto", "every_check": True, **NO_OCR, **settings})
    return [row.relevance for row in context.run(Screen(screen, clip=ClipSettings())).read(SCREENED) if not row.kept]


@pytest.mark.parametrize("fame", [0, 6])
def test_the_bar_rises_with_the_entitys_own_pictures(tmp_path, fame):
    relevances = [fame + relevance for relevance in (5, 11.5, *USUAL)]
    assert rejected(MemoryContext(tmp_path), relevances) == relevances[:2]
    assert rejected(MemoryContext(tmp_path), relevances, relevance=10.7) == ([] if fame else [5])


def test_few_pictures_or_poor_ones_are_judged_by_the_checkpoints_threshold(tmp_path):
    assert rejected(MemoryContext(tmp_path), [10, 11, 25, 26]) == [10]
    assert rejected(MemoryContext(tmp_path), [*range(1, 11), 15]) == [*range(1, 11)]


def test_pictures_that_score_alike_are_all_kept(tmp_path):
    assert rejected(MemoryContext(tmp_path), [14, *np.linspace(15, 15.2, 10).tolist()]) == []


def test_new_pictures_change_no_earlier_verdict(tmp_path):
    context, better = MemoryContext(tmp_path), np.linspace(20, 22, 80).tolist()
    assert rejected(context, USUAL) == rejected(context, USUAL + better) == []
    assert rejected(MemoryContext(tmp_path), USUAL + better) == USUAL


def test_the_gate_that_rejects_most_is_named(tmp_path):
    context = MemoryContext(tmp_path)
    rejected(context, USUAL, clip_score=0.2, min_clip_score=0.3)
    assert context.notes[0] == "screen.min_clip_score (0.3) rejected 20 of 20 pictures. Lower it, or set it to null."
    assert not any("screen.relevance" in note for note in context.notes)


def test_a_checkpoint_is_known_by_its_name_wherever_it_lies():
    assert calibration_of("siglip-base-patch16-224 (0123456789ab)") is BASE_224
    assert calibration_of("google/siglip2-base-patch16-224") is None


@pytest.mark.parametrize("preset", ["sample", "web", "memlens", "cluster"])
def test_each_presets_checkpoint_has_thresholds_of_its_own(preset):
    assert calibration_of(load_config(preset).siglip.identity())


def test_a_picture_of_a_rival_is_irrelevant(tmp_path):
    pack = tmp_path / "entities.yaml"
    pack.write_text("identification: {sky: {kites: {bird: [red and blue kite, blue kite]}}}")
    context = stock(MemoryContext(tmp_path), {c: ("red and blue kite", scene(1, c)) for c in ("red", "blue")})
    context.run(Score(ScoreSettings(rivals=True), COLOUR, pack=pack))
    for relevance, reasons in (("auto", ["irrelevant"]), (10.7, [])):
        screen = Screen(
            ScreenSettings(relevance=relevance, **NO_OCR), dedup=DedupSettings(phash_bits=None, neighbours=0)
        )
        assert [row.reasons for row in context.run(screen).read(SCREENED)] == [[], reasons]


def test_the_search_query_says_what_an_ambiguous_name_means(tmp_path):
    context = stock(MemoryContext(tmp_path), {"a": ("iris", scene(1, "blue"))})
    context.write(ENTITIES, [Entity(name="iris", queries=["blue iris"], category="flower")])
    by_name, by_query = (context.run(Score(ScoreSettings(queries=q), COLOUR)).read(SCORED)[0] for q in (False, True))
    assert by_name.relevance < BASE_224.relevance < by_query.relevance
