"""Real plans, for the built-in ontology and for a domain pack, go through `render` and `abstract`."""

from pathlib import Path

import pytest

from haywright.common.keys import content_key
from haywright.manifests.images import Image
from haywright.manifests.tables import ENTITIES, IMAGES, RENDERINGS, SCRIPTS, SLOTS, WORDED_QUESTIONS
from haywright.models.tokens import TokenSettings
from haywright.stages.abstract import Abstract
from haywright.stages.crawl import CrawlSettings
from haywright.stages.dialogue import DialogueSettings
from haywright.stages.plan import Plan, PlanSettings
from haywright.stages.render import Render
from haywright.stages.topics import Topics, TopicsSettings
from haywright.validators.turns.phrases import contains_phrase, find_phrases
from tests.doubles.chat import scripted
from tests.support import MemoryContext

EXAMPLE = Path(__file__).parents[3] / "examples" / "plant_maintenance"


def planned(folder, pack, entities=48, questions=14):
    context, writer = MemoryContext(folder), scripted(strong=False)
    crawl = CrawlSettings(sources=["commons"], contact="ops@example.org")
    context.run(Topics(pack=pack, writer=writer, crawl=crawl, topics=TopicsSettings(entities=entities)))
    photos = [
        Image(
            id=f"{e.name}{n}",
            entity=e.name,
            category=e.category,
            source="folder",
            sha256=content_key(e.name, n),
            width=800,
            height=600,
        )
        for e in context.read(ENTITIES)
        for n in range(6)
    ]
    context.write(IMAGES, photos)
    settings = PlanSettings(questions=questions, spare_share=0)
    return context.run(Plan(0, "memlens", [32768], pack, writer, None, TokenSettings(), DialogueSettings(), settings))


@pytest.mark.parametrize("pack", [None, EXAMPLE], ids=["built in", "plant"])
def test_every_script_can_be_obeyed_and_every_document_drawn(tmp_path, pack):
    context = planned(tmp_path, pack, questions=36 if pack else 14).run(Abstract(pack=pack, writer=scripted(0.1)))
    turns = [turn for script in context.read(SCRIPTS) for turn in script.turns if turn.sentences]
    assert len(turns) > 20
    for turn in turns:
        text = " ".join(turn.sentences)
        assert not find_phrases(text, turn.must_not_say), text
        assert all(contains_phrase(text, phrase) for phrase in turn.must_say), text
        assert text.count("<image>") == len(turn.slot_ids)
    assert sum(question.kept for question in context.read(WORDED_QUESTIONS)) >= 14

    one_of_each = {slot.document.template: slot for slot in context.read(SLOTS) if slot.document}
    context.write(SLOTS, one_of_each.values())
    drawn = context.run(Render(pack=pack)).read(RENDERINGS)
    assert len(drawn) >= 3
    for row in drawn:
        assert [region.field for region in row.regions] == [f.name for f in one_of_each[row.template].document.fields]
