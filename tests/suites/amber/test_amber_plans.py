from collections import Counter
from itertools import islice, pairwise
from random import Random

import pytest
from pydantic import ValidationError

from haywright.questions import registry
from haywright.suites.amber.conversation import AmberShape, plan_conversation
from haywright.suites.amber.material import CANNOT_TELL, load_material
from haywright.suites.amber.mix import PAPER_SHARES, allowed_kinds, kinds
from haywright.suites.amber.planning import AmberSettings, amber_conversations
from haywright.suites.amber.reading import position
from haywright.validators.audit.measures import stock_phrases
from haywright.validators.turns import find_phrases

KINDS = allowed_kinds(PAPER_SHARES)


@pytest.fixture(scope="module", params=[3, 7])
def conversations(request):
    """Every possible kind of item, at the fewest sessions and at more."""
    starts = range(0, len(KINDS), 12)
    return [
        plan_conversation(0, n, KINDS[start : start + 12], AmberShape(request.param, 0))
        for n, start in enumerate(starts)
    ]


def items(conversations):
    for conversation in conversations:
        turns = {turn.id: turn for session in conversation.sessions for turn in session.turns}
        yield from ((conversation, turns, question) for question in conversation.questions)


def test_evidence_lies_where_the_level_says(conversations):
    for _, _, question in items(conversations):
        anchor = position(question.anchor_turn_id)
        sources = [position(evidence.turn_id) for evidence in question.evidence]
        ago = [anchor[0] - session for session, _ in sources]
        match question.labels["memory_level"]:
            case "Level 0":
                assert sources == [anchor]
            case "Level 1":
                assert sources == [(anchor[0], anchor[1] - 2)]
            case "Level 2":
                assert max(ago) == 1 and max(sources) < anchor
            case _:
                assert max(ago) >= 2 and min(ago) >= 1


def test_turn_ids_are_positions(conversations):
    for conversation in conversations:
        for number, session in enumerate(conversation.sessions, 1):
            assert [turn.id for turn in session.turns] == [f"D{number}:{n + 1}" for n in range(len(session.turns))]
            assert [turn.role for turn in session.turns] == ["user", "assistant"] * (len(session.turns) // 2)


def test_no_implicit_anchor_names_any_emotion(conversations):
    words = [word for emotion in load_material().emotions.values() for word in emotion.words]
    anchors = [
        turns[q.anchor_turn_id] for _, turns, q in items(conversations) if q.query.get("expression") == "implicit"
    ]
    assert len(anchors) > 30
    assert not any(find_phrases(f"{anchor.sentences} {anchor.details['voice_style']}", words) for anchor in anchors)


def test_an_answer_needs_each_of_its_sources_and_every_earlier_session(conversations):
    for conversation, _, question in items(conversations):
        facts = conversation.facts
        assert registry.solve(question, facts) == question.answer
        if question.labels["adversarial_type"] != "pseudo_conflict":
            for evidence in question.evidence:
                assert registry.solve(question, [f for f in facts if f.id != evidence.fact_id]) != question.answer
        assert registry.solve(question, [f for f in facts if f.session_id != conversation.sessions[0].id]) is None


def test_adversarial_items_offer_their_lure(conversations):
    seen = set()
    for conversation, _, question in items(conversations):
        if not question.options:
            continue
        seen.add(condition := question.labels["adversarial_type"])
        assert CANNOT_TELL in question.options and len(set(question.options)) == len(question.options)
        assert (question.answer == CANNOT_TELL) == (condition == "insufficient_evidence")
        assert (question.answer == "indifferent") == (condition == "pseudo_conflict")
        if condition == "pseudo_relevant_history":
            matter = next(f.subject for f in conversation.facts if f.id == question.evidence[0].fact_id)
            (lure,) = (f for f in conversation.facts if (f.subject, f.predicate) == (matter, "friend_feels"))
            assert lure.value in question.options and lure.value != question.answer
            assert position(lure.turn_id) < position(question.anchor_turn_id)
    assert seen == set(PAPER_SHARES["adversarial"])


def test_the_mix_covers_everything_early_and_approaches_its_shares():
    chosen = list(islice(kinds(PAPER_SHARES, Random(0)), 400))
    for axis, shares in PAPER_SHARES.items():
        assert {getattr(kind, axis) for kind in chosen[:16]} == set(shares)
        counts = Counter(getattr(kind, axis) for kind in chosen)
        assert all(abs(counts[value] / 4 - share) <= 2 for value, share in shares.items())


def test_shares_are_settings():
    settings = AmberSettings(levels={3: 1}, tasks={"retrieval": 1, "judgment": 3})
    chosen = list(islice(kinds(settings.shares, Random(0)), 40))
    assert {kind.level for kind in chosen} == {"3"}
    assert Counter(kind.task for kind in chosen) == {"judgment": 30, "retrieval": 10}


@pytest.mark.parametrize(
    ("shares", "message"),
    [({"tasks": {"judgement": 1}}, "use judgment"), ({"levels": {0: 1}, "reasoning": {"multi-hop": 1}}, "no item")],
)
def test_impossible_shares_are_refused(shares, message):
    with pytest.raises(ValidationError, match=message):
        AmberSettings(**shares)


def test_each_line_of_the_student_answers_the_mentors_question(conversations):
    material = load_material()
    answers = {line.cue: line.says.partition("{")[0] for line in (*material.mentions, *material.place_mentions)}
    pairs = [
        (before.sentences[0], turn.sentences[0])
        for conversation in conversations
        for session in conversation.sessions
        for before, turn in pairwise(session.turns)
        if turn.fact_ids
    ]
    assert all(asked.endswith("?") for asked, _ in pairs)
    paired = [said.startswith(start) for asked, said in pairs for cue, start in answers.items() if asked.endswith(cue)]
    assert len(paired) > 30 and all(paired)


def test_the_mentor_is_never_told_the_evidence(conversations):
    for conversation, turns, question in items(conversations):
        evidence = [fact for fact in conversation.facts if fact.id in {each.fact_id for each in question.evidence}]
        told = [session.life for session in conversation.sessions] + [turn.direction or "" for turn in turns.values()]
        assert evidence and not any(fact.sentence in text for fact in evidence for text in told)


def test_the_presets_planned_words_stay_within_the_limit_on_stock_phrases():
    sessions = [session for each in amber_conversations(AmberSettings(), 0) for session in each.sessions]
    assert stock_phrases([turn.sentences[0] for session in sessions for turn in session.turns[::2]]).share <= 0.3
