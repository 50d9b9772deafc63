import re
from collections import defaultdict
from itertools import pairwise

import pytest

from haywright.manifests.images import Entity
from haywright.ontology import load_pack
from haywright.questions import registry
from haywright.questions.matching import match
from haywright.suites.beam.abilities import ABILITIES, solve
from haywright.suites.beam.conversation import BeamShape, plan_conversation
from haywright.suites.beam.domains import load_domain
from haywright.validators.audit.measures import stock_phrases
from haywright.validators.turns import contains_phrase

DOMAINS = ("general", "coding", "math")


def plan(seed=0, domain="general", projects=1, exchanges=6, each=2, spares=10, photos=None):
    profile = load_pack(None).personas[seed]
    return plan_conversation(seed, seed, profile, domain, BeamShape(projects, exchanges, each, spares), photos)


def asked(conversation, ability):
    return [question for question in conversation.questions if question.type == ability]


def said(conversation, question):
    turns = {turn.id: turn for session in conversation.sessions for turn in session.turns}
    return [" ".join(turns[evidence.turn_id].sentences) for evidence in question.evidence]


@pytest.mark.parametrize("seed", range(18))
def test_every_answer_holds_over_the_whole_conversation(seed):
    shape = {"projects": (1, 10)[seed % 2], "exchanges": (2, 4, 12)[seed // 6], "each": 1 + seed // 2 % 3}
    conversation = plan(seed, DOMAINS[seed % 3], spares=60, **shape)
    assert len({session.date for session in conversation.sessions}) == len(conversation.sessions)
    assert all(len(asked(conversation, ability)) == shape["each"] for ability in ABILITIES)
    assert len({question.text for question in conversation.questions}) == len(conversation.questions)
    required = {session.id for session in conversation.sessions if session.spare_rank is None}
    for question in conversation.questions:
        assert solve(question, conversation.facts).applied_to(question) == question
        assert {*question.evidence_session_ids, *question.distractor_session_ids} == required
        assert len(question.evidence_session_ids) == len(question.evidence)
        assert question.nuggets
        assert question.date > max(session.date for session in conversation.sessions)


@pytest.mark.parametrize("domain", DOMAINS)
def test_numeric_answers_follow_from_the_sentences(domain):
    conversation = plan(1, domain)
    for question in asked(conversation, "multi_session_reasoning"):
        hours = [int(re.search(r"(\d+) hours", sentence)[1]) for sentence in said(conversation, question)]
        assert int(question.answer.split()[0]) == (
            sum(hours) if question.labels["variant"] == "total" else max(hours) - min(hours)
        )
    for question in asked(conversation, "knowledge_update"):
        *_, old, new = said(conversation, question)
        assert question.answer in new
        assert question.old_answer in old
    days = {session.id: session.date.date() for session in conversation.sessions}
    for question in asked(conversation, "temporal_reasoning"):
        first, second = (days[name] for name in question.evidence_session_ids)
        assert int(question.answer.split()[0]) == (second - first).days > 0


def test_no_answer_survives_the_loss_of_its_last_source():
    conversation = plan()
    for question in conversation.questions:
        assert registry.solve(question, conversation.facts) == question.answer
        if question.evidence:
            rest = [fact for fact in conversation.facts if fact.id != question.evidence[-1].fact_id]
            assert registry.solve(question, rest) != question.answer


def test_an_abstention_fails_once_the_detail_is_given():
    conversation = plan()
    for question in asked(conversation, "abstention"):
        given = conversation.facts[0].replace(subject=question.query["subject"], predicate=question.query["predicate"])
        assert registry.solve(question, [*conversation.facts, given]) is None


def test_a_long_conversation_keeps_its_background_facts_consistent():
    conversation = plan(domain="math", spares=400)
    values = defaultdict(list)
    for fact in sorted(conversation.facts, key=lambda fact: fact.stated_at):
        values[fact.subject, fact.predicate].append(fact.value)
    assert all(len(set(own)) == 1 for (_, predicate), own in values.items() if predicate in ("effort", "adviser"))
    rising = [own for (_, predicate), own in values.items() if predicate == "quiz"]
    assert load_domain("math").measures["quiz"].trend == "up"
    assert max(map(len, rising)) > 5
    assert all(int(a) <= int(b) for own in rising for a, b in pairwise(own))


def test_more_spares_leave_the_rest_of_the_plan_alone():
    short, long = plan(spares=5), plan(spares=50)
    assert long.sessions[: len(short.sessions)] == short.sessions
    assert long.questions == short.questions


def test_the_user_replies_exactly_where_the_assistant_asks():
    pairs = [pair for session in plan().sessions for pair in pairwise(session.turns) if pair[0].role == "assistant"]
    kinds = {(bool(before.sentences), turn.details["message_type"]) for before, turn in pairs}
    assert kinds == {(True, "answer_ai_question"), (False, "followup_question"), (False, "main_question")}


def test_a_photo_is_asked_about_and_never_named():
    conversation = plan(photos=lambda slot: (Entity(name="dahlia", aliases=["pompon"]), "0" * 64))
    (question,) = (q for q in conversation.questions if q.labels["variant"] == "photo")
    assert question.answer == "dahlia"
    session = next(session for session in conversation.sessions if session.id == question.evidence[0].session_id)
    assert all("pompon" in turn.must_not_say and "dahlia" not in "".join(turn.sentences) for turn in session.turns)


@pytest.mark.parametrize("seed", range(6))
def test_closed_answers_are_scored_by_rule(seed):
    for question in plan(seed, DOMAINS[seed % 3], each=3, spares=0).questions:
        if question.answer_form != "open":
            assert match(question.answer_form, question.answer, question.answer) == 1
            assert match(question.answer_form, question.old_answer or "It is 9999.", question.answer) == 0


@pytest.mark.parametrize("domain", DOMAINS)
def test_each_fact_comes_with_a_question_on_it_and_the_life_holds_none(domain):
    conversation = plan(2, domain, spares=30)
    turns = {turn.id: (session, turn) for session in conversation.sessions for turn in session.turns}
    for fact in conversation.facts:
        session, turn = turns[fact.turn_id]
        assert turn.request.endswith("?") and turn.sentences == [fact.sentence]
        assert all(contains_phrase(fact.sentence, phrase) for phrase in turn.must_say)
        if fact.value_type in ("money", "integer"):
            part = fact.cues[0].removesuffix(" unit")
            assert part in turn.request and part in session.reason
            assert not contains_phrase(session.life, fact.surface)


def test_the_presets_planned_words_stay_within_the_limit_on_stock_phrases():
    conversations = [plan(seed, domain, exchanges=4, each=1, spares=4) for seed, domain in enumerate(DOMAINS)]
    turns = [turn for each in conversations for session in each.sessions for turn in session.turns[::2]]
    assert stock_phrases([" ".join([*turn.sentences, turn.request or ""]) for turn in turns]).share <= 0.3


def test_the_spare_sessions_of_an_earlier_releases_conversation_state_no_fact():
    fresh = plan()
    profile, shape = load_pack(None).personas[0], BeamShape(1, 6, 2, 10)
    grown = plan_conversation(0, 0, profile, "general", shape, earlier={fresh.persona.id})
    spares = [session for session in grown.sessions if session.spare_rank is not None]
    assert len(spares) == 10 and not any(turn.fact_ids for session in spares for turn in session.turns)
