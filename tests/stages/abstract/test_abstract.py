from datetime import datetime

import pytest

from haywright.manifests.images import Entity
from haywright.manifests.plans import Fact, Persona, Question, SessionPlan, Slot, TurnPlan
from haywright.manifests.tables import (
    ENTITIES,
    FACTS,
    OUTLINES,
    PERSONAS,
    PLANNED_QUESTIONS,
    SCRIPTS,
    SLOTS,
    WORDED_QUESTIONS,
)
from haywright.stages.abstract import Abstract, AbstractSettings
from tests.doubles.chat import scripted
from tests.support import MemoryContext

DAY = datetime(2024, 5, 1)
TOWER = Entity(name="Eiffel Tower", aliases=["Tour Eiffel"], giveaways=["Iron Lady"], category="tower")
SENTENCE = "I paid $12.50 for a print of the Eiffel Tower."
QUESTION = "What did my print of the Eiffel Tower cost?\nA. more\nB. less"


def planned(tmp_path, entity=TOWER, sentence=SENTENCE, **session):
    context, ids = MemoryContext(tmp_path), {"persona_id": "p", "session_id": "s"}
    turns = [
        TurnPlan(
            id="t0",
            role="user",
            fact_ids=["f"],
            sentences=[sentence, "It was windy."],
            slot_ids=["x"],
            must_say=["$12.50"],
        ),
        TurnPlan(id="t1", role="assistant", direction=f"Ask about the {entity.name}."),
        TurnPlan(id="t2", role="user", sentences=[f"I still like the {entity.name}."], must_say=[entity.name]),
    ]
    fact = {"subject": "print", "predicate": "cost", "value": "12.50", "value_type": "money", "surface": "$12.50"}
    question = {"suite": "memlens", "type": "t", "subtype": "s", "answer": "$12.50", "answer_form": "money"}
    context.write(ENTITIES, [entity])
    context.write(PERSONAS, [Persona(id="p", name="Ana", profile="A nurse.")])
    context.write(SLOTS, [Slot(id="x", entity=entity.name, category=entity.category, **ids)])
    context.write(FACTS, [Fact(id="f", turn_id="t0", stated_at=DAY, entity=entity.name, slot_id="x", **fact, **ids)])
    topic = f"seeing the {entity.name}"
    context.write(
        OUTLINES, [SessionPlan(id="s", persona_id="p", date=DAY, style="x", topic=topic, turns=turns, **session)]
    )
    context.write(PLANNED_QUESTIONS, [Question(id="q", persona_id="p", text=QUESTION, date=DAY, **question)])
    return context


def run(context, writer, **settings):
    context.run(Abstract(writer=writer, abstract=AbstractSettings(**settings)))
    return context.read(SCRIPTS)[0], context.read(WORDED_QUESTIONS)[0]


def test_names_are_hidden_and_forbidden_with_no_call_to_a_weak_writer(tmp_path):
    context = planned(tmp_path)
    script, question = run(context, scripted(strong=False))
    shown, reply, later = script.turns
    assert shown.must_say[0] == "$12.50"
    assert shown.sentences == [f"I paid $12.50 for a print of the {shown.must_say[1]}. <image>", "It was windy."]
    assert (later.sentences, later.must_say) == (["I still like the tower in my photo."], ["tower in my photo"])
    assert all(turn.must_not_say == ["Eiffel Tower", "Tour Eiffel", "Iron Lady"] for turn in script.turns)
    assert "Eiffel" not in script.topic + reply.direction
    assert (question.text, question.labels["wording"], shown.details["wording"]) == (QUESTION, "planned", "planned")
    assert context.replies.usage.calls == 0


def test_a_strong_writer_gives_a_background_and_new_wording(tmp_path):
    script, question = run(planned(tmp_path), scripted())
    assert "tower in the photo" in script.background or "pictured tower" in script.background
    assert "Eiffel" not in script.background
    assert not script.turns[0].sentences[0].startswith("I paid")
    assert "$12.50" in script.turns[0].sentences[0]
    assert script.turns[0].sentences[0].endswith("<image>")
    assert question.text.endswith("the Eiffel Tower cost?\nA. more\nB. less")
    assert question.labels["wording"] == script.turns[0].details["wording"] == "model"


def test_wording_that_keeps_failing_stays_as_planned_and_is_reported(tmp_path):
    context = planned(tmp_path)
    script, question = run(context, scripted(1.0))
    assert "417" not in script.model_dump_json()
    assert "Paris" not in script.background
    assert (question.text, script.turns[0].details["wording"]) == (QUESTION, "planned")
    assert "4 of 5 texts" in context.notes[0]


@pytest.mark.parametrize("session", [{"spare_rank": 0}, {"background": "Ana saw the Tour Eiffel."}])
def test_spare_and_fully_planned_sessions_are_masked_at_no_cost(tmp_path, session):
    context = planned(tmp_path, **session)
    script, _ = run(context, scripted())
    assert context.replies.usage.calls == 1  # the question
    assert "Eiffel" not in f"{script.background} {script.turns[0].sentences}"


@pytest.mark.parametrize(
    ("entity", "expected"),
    [(Entity(name="bridge", category="bridge"), ("place", "spot", "site")), (Entity(name="Zorb"), ("subject",))],
)
def test_an_anaphor_never_says_the_name_and_needs_no_category(tmp_path, entity, expected):
    script, _ = run(planned(tmp_path, entity, f"I paid $12.50 for the {entity.name}."), scripted(strong=False))
    assert entity.name not in script.turns[0].sentences[0]
    assert script.turns[0].must_say[1].startswith(expected)
