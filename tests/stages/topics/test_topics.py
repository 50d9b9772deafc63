from collections import Counter
from pathlib import Path

import pytest
from PIL import Image

from haywright.common.errors import InputError
from haywright.manifests.tables import ENTITIES
from haywright.stages.crawl import CrawlSettings
from haywright.stages.topics import Topics, TopicsSettings
from tests.doubles.chat import scripted
from tests.support import MemoryContext

SEARCH = CrawlSettings(sources=["commons"], contact="ops@example.org")


def entities(tmp_path, crawl=SEARCH, seed=0, pack=None, suite="memlens", **settings):
    stage = Topics(seed=seed, suite=suite, pack=pack, writer=scripted(), crawl=crawl, topics=TopicsSettings(**settings))
    return MemoryContext(tmp_path / "out").run(stage).read(ENTITIES)


def test_a_larger_count_only_adds_and_rivals_come_together(tmp_path):
    few, many = entities(tmp_path, entities=30), entities(tmp_path, entities=400)
    assert len(few) == 32
    assert many[:32] == few != entities(tmp_path, entities=30, seed=1)
    assert min(Counter((entity.topic, entity.category) for entity in many).values()) >= 4
    assert Counter(entity.track for entity in many) == {"identification": 160, "experience": 160, "document": 80}
    assert len({entity.group for entity in many}) == 19


def test_tracks_can_be_left_out_and_a_misspelt_one_is_refused(tmp_path):
    assert {entity.track for entity in entities(tmp_path, tracks={"document": 0, "experience": 0})} == {
        "identification"
    }
    with pytest.raises(InputError, match="Did you mean 'document'"):
        entities(tmp_path, tracks={"documents": 0})


def test_a_folders_entities_keep_their_names_and_gain_what_the_ontology_knows(tmp_path):
    for name in ("Tour Eiffel", "Our shed", "cat", "kitten"):
        (tmp_path / "photos" / name).mkdir(parents=True)
        Image.new("RGB", (8, 8)).save(tmp_path / "photos" / name / "1.png")
    found = {entity.name: entity for entity in entities(tmp_path, CrawlSettings(folder=tmp_path / "photos"))}
    assert set(found) == {"Tour Eiffel", "Our shed", "cat", "kitten"}
    assert (found["Tour Eiffel"].category, found["Tour Eiffel"].aliases) == ("tower", ["Eiffel Tower"])
    assert "iron tower in Paris" in found["Tour Eiffel"].giveaways
    assert found["Our shed"].category is None
    assert found["cat"].aliases == ["kitty"]


def test_a_pack_replaces_the_entities(tmp_path):
    found = entities(tmp_path, pack=Path(__file__).parents[3] / "examples" / "plant_maintenance")
    assert {entity.category for entity in found} == {"valve", "pump", "drive part", "meter"}


def test_suites_without_pictures_get_no_entities(tmp_path):
    assert entities(tmp_path, suite="amber") == []
    assert entities(tmp_path, CrawlSettings(sources=[]), suite="beam") == []


def test_subtopics_are_asked_for_once_per_topic(tmp_path):
    context = MemoryContext(tmp_path)
    for count in (8, 12):
        context.run(Topics(writer=scripted(0.1), crawl=SEARCH, topics=TopicsSettings(entities=count, subtopics=30)))
    assert context.computed["subtopics"] == 3
    for entity in context.read(ENTITIES):
        assert len(set(entity.subtopics)) == 30
        assert entity.subtopic in entity.subtopics
        assert not entity.subtopic[0].isdigit()
