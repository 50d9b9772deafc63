from datetime import UTC, datetime, timedelta

import pytest

from haywright.manifests import tables
from haywright.manifests.journals import Review, review_digest
from haywright.models.tokens import TokenCounter
from tests.doubles.lives import ASKED, LENGTHS, Lives


@pytest.fixture
def lives(tmp_path):
    return Lives(tmp_path)


def holding(histories, session):
    return {question for (question, _), history in histories.items() if session.id in history.session_ids}


def test_histories_keep_every_rule(lives):
    histories = lives.write().assemble()
    sessions, counter = {session.id: session for session in lives.sessions}, TokenCounter(lives.tokens)
    assert len(histories) == len(lives.questions) * len(LENGTHS)
    for question in lives.questions:
        shorter = {*question.evidence_session_ids, *question.distractor_session_ids}
        for budget in LENGTHS:
            history = histories[question.id, budget]
            own = [sessions[name] for name in history.session_ids]
            sizes = [[(p.width, p.height) for turn in session.turns for p in turn.pictures] for session in own]
            cost = sum(
                counter.session([turn.text for turn in s.turns], size) for s, size in zip(own, sizes, strict=True)
            )
            assert 0.95 * budget <= cost == history.text_tokens + history.image_tokens <= budget
            assert [session.date for session in own] == sorted({session.date for session in own})
            assert {session.persona_id for session in own} == {question.persona_id}
            assert shorter < set(history.session_ids)
            assert history.text_tokens / sum(map(len, sizes)) == pytest.approx(400, rel=0.3)
            shorter = set(history.session_ids)


def test_sessions_that_would_spoil_a_question_stay_out_of_its_histories_alone(lives):
    question, fact = lives.questions[0], lives.facts[0]
    naming = lives.session("p0", "I read about TOWER BRIDGE's history.")
    rival = lives.session("p0", "It was really Zed.")
    lives.fact(rival, subject=fact.subject, predicate=fact.predicate, value="Zed", value_type="phrase")
    barred = lives.session("p0")
    lives.questions[0] = question.replace(excluded_session_ids=[barred.id])
    late = lives.session("p0").replace(date=ASKED + timedelta(days=1))
    lives.sessions[-1] = late
    histories = lives.write().assemble([2000, 8000], min_fill=0.3)
    for session in (naming, rival, barred):
        assert question.id not in holding(histories, session)
        assert lives.questions[1].id in holding(histories, session)
    assert not holding(histories, late)


def test_sessions_that_change_the_answer_only_together_are_not_both_taken(lives, monkeypatch):
    pair = [lives.session("p0"), lives.session("p0")]
    halves = {lives.fact(s, subject="x", predicate="outing0", value="y", value_type="phrase").id for s in pair}
    monkeypatch.setattr(
        "haywright.questions.registry.solve", lambda q, facts: None if halves <= {f.id for f in facts} else q.answer
    )
    histories = lives.write().assemble([8000], min_fill=0.3)
    assert sum(session.id in histories[lives.questions[0].id, 8000].session_ids for session in pair) == 1


def test_spares_replace_rejected_questions_and_the_rest_are_surplus(lives):
    first, second, third, fourth, *_ = lives.questions
    lives.questions[0] = first.replace(answer="Nobody")
    lives.questions[1] = second.replace(secrets=["crossed"])
    histories = lives.write(wanted=2).assemble()
    outcomes = lives.outcomes()
    assert (outcomes.pop(first.id), outcomes.pop(second.id)) == (["wrong_answer"], ["leak"])
    assert {question for question, _ in histories} == {third.id, fourth.id}
    assert list(outcomes.values()).count(["surplus"]) == len(outcomes) - 2
    assert not lives.context.shortfalls


@pytest.mark.parametrize(("lengths", "reason"), [([200], "evidence_too_long"), ([2000, 50_000], "too_little_text")])
def test_a_shortfall_names_its_subtype_and_its_cause(lives, lengths, reason):
    assert not lives.write().assemble(lengths)
    (message,) = lives.context.shortfalls
    assert message.startswith(f"entity: 0 of 18 questions (lost: 18 {reason}; ")


def test_a_takedown_drops_lost_evidence_repairs_others_and_touches_nothing_else(lives):
    before = lives.write(wanted=12).assemble()
    lost, session = lives.questions[0], lives.sessions[0]
    lives.take_down(session.turns[0].pictures[0].sha256)
    after = lives.assemble()
    assert lives.outcomes()[lost.id] == ["taken_down"]
    assert after.keys() == {key for key in before if key[0] != lost.id}
    assert not holding(after, session) and not lives.context.shortfalls
    affected = holding(before, session)
    assert len(affected) > 3
    for (question, budget), history in after.items():
        if question not in affected:
            assert history == before[question, budget]
        assert 0.95 * budget <= history.text_tokens + history.image_tokens <= budget
        assert set(after[question, LENGTHS[0]].session_ids) <= set(history.session_ids)
    assert lives.assemble() == after


def test_a_question_that_loses_its_last_rival_is_dropped(lives):
    question = lives.questions[0]
    lives.questions[0] = question.replace(distractor_session_ids=[lives.sessions[1].id])
    lives.write().assemble()
    lives.take_down(lives.sessions[1].turns[0].pictures[0].sha256)
    lives.assemble()
    assert lives.outcomes()[question.id] == ["taken_down"]


def test_more_sessions_and_lengths_change_no_history_but_a_new_seed_does(lives):
    before = lives.write().assemble()
    for _ in range(40):
        lives.session("p0"), lives.session("p1")
    after = lives.write().assemble([1000, *LENGTHS, 8000])
    assert len(after) == 2 * len(before) and all(after[key] == history for key, history in before.items())
    reseeded = lives.assemble(seed=1)
    assert all(reseeded[key].session_ids != history.session_ids for key, history in before.items())


def test_reviews_decide_what_is_released(lives):
    question = lives.questions[0]
    verdict = {"reviewer": "a", "decision": "reject", "reviewed_at": datetime(2025, 1, 1, tzinfo=UTC)}
    review = Review(kind="question", item_id=question.id, digest=review_digest(question), **verdict)
    lives.write().context.write(tables.REVIEWS, [review])
    lives.assemble()
    assert lives.outcomes()[question.id] == ["review"]
    assert not lives.assemble(accepted_only=True)


def test_a_conversation_is_shared_and_ends_at_the_anchor(lives):
    lives.questions = [question.replace(conversation_id="c") for question in lives.questions[:3]]
    last_needed = max(lives.sessions[:3], key=lambda session: session.date)
    anchored = lives.questions[2] = lives.questions[2].replace(anchor_turn_id=last_needed.turns[0].id)
    histories = lives.write().assemble([3000])
    first, second, cut = (histories[question.id, 3000] for question in lives.questions)
    assert first.session_ids == second.session_ids
    assert cut.session_ids == first.session_ids[: first.session_ids.index(last_needed.id) + 1]
    assert cut.text_tokens < first.text_tokens and lives.outcomes()[anchored.id] == []
