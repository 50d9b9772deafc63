import json
import re
from datetime import datetime
from unittest import mock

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
from haywright.stages.abstract.writing import Write
from haywright.validators.turns import find_phrases
from tests.doubles.chat import scripted
from tests.doubles.server import ScriptedServer, completion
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


def run(context, writer, judge=None, **settings):
    context.run(Abstract(writer=writer, judge=judge, abstract=AbstractSettings(**settings)))
    return context.read(SCRIPTS)[0], context.read(WORDED_QUESTIONS)[0]


def test_names_are_hidden_and_forbidden_with_no_call_to_a_weak_writer(tmp_path):
    context = planned(tmp_path)
    script, question = run(context, scripted(strong=False))
    shown, reply, later = script.turns
    assert shown.must_say == ["$12.50"]
    assert re.fullmatch(r"I paid \$12.50 for a print of the tower [a-z ]+\. <image>", shown.sentences[0])
    assert (later.sentences, later.must_say) == (["I still like the tower in my photo."], [])
    assert all(turn.must_not_say == ["Eiffel Tower", "Tour Eiffel", "Iron Lady"] for turn in script.turns)
    assert "Eiffel" not in script.topic + reply.direction
    assert (question.text, question.labels["wording"], shown.details["wording"]) == (QUESTION, "planned", "planned")
    assert context.replies.usage.calls == 0


def test_a_strong_writer_gives_a_background_and_new_wording(tmp_path):
    script, question = run(planned(tmp_path), scripted(), reword=True)
    assert "a photo of a certain tower for a while" in script.background
    assert "Eiffel" not in script.background
    assert not script.turns[0].sentences[0].startswith("I paid")
    assert "$12.50" in script.turns[0].sentences[0]
    assert script.turns[0].sentences[0].endswith("<image>")
    assert question.text.endswith("the Eiffel Tower cost?\nA. more\nB. less")
    assert question.labels["wording"] == script.turns[0].details["wording"] == "model"


def test_wording_that_keeps_failing_stays_as_planned_and_is_reported(tmp_path):
    context = planned(tmp_path)
    script, question = run(context, scripted(1.0), reword=True)
    assert "417" not in script.model_dump_json()
    assert "Paris" not in script.background
    assert (question.text, script.turns[0].details["wording"]) == (QUESTION, "planned")
    assert "4 of 5 texts" in context.notes[0]


@pytest.mark.parametrize(
    "session",
    [{"spare_rank": 0}, {"background": "Ana saw the Tour Eiffel."}, {"reason": "She has a photo of the Eiffel Tower."}],
)
def test_spare_and_fully_planned_sessions_are_masked_at_no_cost(tmp_path, session):
    context = planned(tmp_path, **session)
    script, _ = run(context, scripted())
    assert context.replies.usage.calls == 1  # the question
    assert "Eiffel" not in f"{script.background} {script.reason} {script.turns[0].sentences}"


@pytest.mark.parametrize(
    ("entity", "expected"),
    [(Entity(name="bridge", category="bridge"), ("place", "spot", "site")), (Entity(name="Zorb"), ("what ",))],
)
def test_an_anaphor_never_says_the_name_and_needs_no_category(tmp_path, entity, expected):
    script, _ = run(planned(tmp_path, entity, f"I paid $12.50 for the {entity.name}."), scripted(strong=False))
    assert entity.name not in script.turns[0].sentences[0]
    assert script.turns[0].sentences[0].removeprefix("I paid $12.50 for ").removeprefix("the ").startswith(expected)


@pytest.mark.parametrize("backgrounds", [None, True])
def test_subtopics_reach_a_chat_with_a_reason_only_through_backgrounds(tmp_path, backgrounds):
    context = planned(tmp_path, TOWER.replace(subtopics=["queueing for lifts"]), reason="She is curious.")
    with mock.patch.object(Write, "_write", autospec=True, side_effect=Write._write) as write:
        script, _ = run(context, scripted(), backgrounds=backgrounds)
    used = any("queueing for lifts" in call.args[1].prompt for call in write.call_args_list)
    noted = any("topics.subtopics has no effect" in note for note in context.notes)
    assert used == bool(script.background) == bool(backgrounds) != noted


def test_the_plans_own_words_are_masked_without_pointing_twice(tmp_path):
    life = "She is a nurse. She saw the Tour Eiffel in May. She has a dog."
    sentence = "Here is my photo of the Eiffel Tower, for $12.50."
    script, _ = run(
        planned(tmp_path, TOWER, sentence, reason="She has a photo of the Eiffel Tower.", life=life), scripted()
    )
    assert (script.reason, script.life) == ("She has a photo of the tower.", "She is a nurse. She has a dog.")
    assert script.turns[0].sentences[0] == "Here is my photo of the tower, for $12.50. <image>"


def test_a_picture_that_nothing_asks_about_keeps_its_name(tmp_path):
    context = planned(tmp_path)
    context.write(SLOTS, [slot.replace(free=True) for slot in context.read(SLOTS)])
    script, _ = run(context, scripted(strong=False))
    assert (script.turns[0].sentences[0], script.turns[0].must_not_say) == (f"{SENTENCE} <image>", [])


@pytest.mark.parametrize("free", [False, True])
@pytest.mark.parametrize("name", ["<image>", "Big <image> Tower", "{persona}", "[PHOTO] [END]", "a\\1 (b"])
def test_a_name_may_hold_any_text(tmp_path, name, free):
    context = planned(tmp_path, Entity(name=name, category="tower"), f"I paid $12.50 for the {name}.")
    context.write(SLOTS, [slot.replace(free=free) for slot in context.read(SLOTS)])
    context.write(
        PLANNED_QUESTIONS, [q.replace(text=f"What did the {name} cost?") for q in context.read(PLANNED_QUESTIONS)]
    )
    script, question = run(context, scripted(strong=False))
    texts = [" ".join(turn.sentences) for turn in script.turns]
    assert [text.count("<image>") for text in (*texts, script.topic, question.text)] == [1, 0, 0, 0, 0]
    assert free or re.fullmatch(r"I paid \$12.50 for the [a-z ]+\. <image> It was windy.", texts[0])
    assert not find_phrases(" ".join(texts), script.turns[0].must_not_say)


@pytest.mark.parametrize(("same", "wording"), [(True, "model"), (False, "planned"), (None, "planned")])
def test_another_verb_needs_the_word_of_a_judge(tmp_path, same, wording):
    def reply(_body, headers):
        if headers["X-Haywright-Purpose"] == "reword":
            return 200, completion("What did my print of the Eiffel Tower fetch?")
        return 200, completion(json.dumps({"same": same}))

    with ScriptedServer(intercept=reply) as server:
        judge = None if same is None else server.settings()
        _, question = run(planned(tmp_path, reason="She is curious."), server.settings(), judge)
    assert question.labels["wording"] == wording
