import numpy as np
import pytest
from PIL import Image

from haywright.manifests.images import Entity, Sighting
from haywright.manifests.measurements import MEASUREMENTS, SCORED
from haywright.manifests.tables import ENTITIES, SIGHTINGS
from haywright.models.decode import encode_jpeg
from haywright.models.encoders import ClipSettings, SiglipSettings
from haywright.stages.score import Score, ScoreSettings
from tests.doubles.encoder import ColourEncoder
from tests.doubles.gallery import COLOUR, NO_OCR, curate, stock
from tests.doubles.pictures import scene
from tests.support import MemoryContext


def test_a_bad_file_costs_one_row(tmp_path):
    files = {
        "good": scene(1),
        "empty": b"",
        "page": b"<html>gone</html>",
        "half": encode_jpeg(scene(2))[:5000],
        "huge": scene(3, size=(900, 700)),
        "lost": scene(4),
        "flat": Image.new("RGB", (300, 300), "red"),
    }
    context = stock(MemoryContext(tmp_path), {name: ("red kite", data) for name, data in files.items()})
    sightings = context.read(SIGHTINGS)
    context.blobs.remove(sightings[5].sha256)
    context.write(SIGHTINGS, [*sightings, Sighting(id="busy", entity="red kite", source="urls").failed("timeout")])
    rows = context.run(Score(ScoreSettings(max_pixels=500_000), COLOUR)).read(SCORED)
    assert [(row.status, *row.reasons) for row in rows] == [
        ("kept",),
        *[("rejected", "undecodable")] * 3,
        ("rejected", "too_large"),
        ("failed", "missing"),
        ("kept",),
        ("failed", "timeout"),
    ]
    assert "HTML" in rows[2].detail
    assert (rows[0].width, rows[0].height, rows[0].clip_score) == (480, 360, None)
    assert [row.sha256 for row in context.read(MEASUREMENTS)] == [rows[0].sha256]


def test_one_file_is_embedded_once_and_scored_for_each_entity(tmp_path):
    context = stock(MemoryContext(tmp_path), {"a": ("red kite", scene(1))})
    score = Score(siglip=COLOUR, clip=ClipSettings(backend=COLOUR.backend))
    before = context.run(score).computed["embed"]
    stock(context, {"a": ("red kite", scene(1)), "b": ("blue whale", scene(1))})
    right, wrong = context.run(score).read(SCORED)
    assert context.computed["embed"] == before + 2  # the two phrasings of the new name
    assert right.relevance > 20 > wrong.relevance
    assert right.clip_score == right.siglip_score > wrong.siglip_score


class Cramped(ColourEncoder):
    """The same opinions, in cosines a tenth as far apart and near 0.9."""

    logit_scale = 1000.0

    def embed_pixels(self, pixels):
        return self._cramp(super().embed_pixels(pixels))

    def embed_texts(self, texts):
        return self._cramp(super().embed_texts(texts))

    def _cramp(self, rows):
        return np.hstack([rows * 0.1**0.5, np.full((len(rows), 1), 0.9**0.5, np.float32)])


@pytest.mark.parametrize("backend", [COLOUR.backend, f"{__name__}:Cramped"])
@pytest.mark.parametrize(("colour", "verdict"), [("red", []), ("blue", ["irrelevant"])])
def test_the_gate_needs_one_picture_and_no_particular_scale(tmp_path, backend, colour, verdict):
    context = stock(MemoryContext(tmp_path), {"only": ("red kite", scene(1, colour))})
    assert curate(context, SiglipSettings(backend=backend), **NO_OCR)["only"].reasons == verdict


def test_an_entity_without_a_category_gets_the_one_it_looks_like(tmp_path):
    pack = tmp_path / "categories.yaml"
    pack.write_text("lagoon: {visual: a blue lagoon}\nlawn: {visual: a green lawn}\n")
    files = {"a": ("Ours", scene(1, "blue")), "b": ("Theirs", scene(2, "green")), "c": ("Known", scene(3, "blue"))}
    context = stock(MemoryContext(tmp_path), files)
    context.write(ENTITIES, [Entity(name="Ours"), Entity(name="Theirs"), Entity(name="Known", category="bridge")])
    rows = context.run(Score(siglip=COLOUR, pack=pack)).read(SCORED)
    assert [row.category for row in rows] == ["lagoon", "lawn", "bridge"]


def test_nothing_to_score_loads_nothing(tmp_path):
    context = stock(MemoryContext(tmp_path), {})
    assert curate(context, SiglipSettings(model="nobody/nothing")) == {}
    assert not context.loaded
