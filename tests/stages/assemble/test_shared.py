import json
from collections import defaultdict

import pytest

from haywright.manifests import tables
from haywright.pipeline.audit import audit
from tests.doubles.lives import LENGTHS, Lives


@pytest.fixture
def lives(tmp_path):
    return Lives(tmp_path).ask_early()


def wholes(lives, histories):
    """Each life's history at each budget, after checking that every question sees a beginning of it."""
    personas, seen = {question.id: question.persona_id for question in lives.questions}, defaultdict(list)
    for (question, budget), history in histories.items():
        seen[personas[question], budget].append(history.session_ids)
    longest = {life: max(own, key=len) for life, own in seen.items()}
    assert all(names == longest[life][: len(names)] for life, own in seen.items() for names in own)
    return longest


def failures(folder):
    return {finding.check for finding in audit(folder).findings if finding.outcome == "failed"}


def test_a_life_has_one_history_which_each_question_sees_up_to_its_date(lives):
    lives.show_in_question(1)
    histories = lives.write().assemble(shared=True)
    whole = wholes(lives, histories)
    assert len(histories) == len(lives.questions) * len(LENGTHS) and len(whole) == 2 * len(LENGTHS)
    assert set(whole["p0", 2000]) < set(whole["p0", 4000])
    folder = lives.export()
    items = json.loads((folder / "dataset_4k.json").read_text())
    assert all(item["haystack_dates"][-1] < item["question_date"] for item in items)
    assert sum(item["haystack_session_ids"] != whole[item["conversation_id"], 4000] for item in items) > 5
    findings = {finding.check: finding.outcome for finding in audit(folder).findings}
    assert "failed" not in findings.values() and findings["histories.shared"] == "verified"
    assert lives.assemble(shared=True) == histories


def test_a_session_that_spoils_one_question_is_in_nobodys_history(lives):
    fact, early = lives.facts[0], min(session.date for session in lives.sessions).replace(year=2023)
    naming, rival = lives.session("p0", "I read about Tower Bridge."), lives.session("p0", "It was really Zed.")
    lives.sessions[-2:] = [naming.replace(date=early), rival.replace(date=early.replace(year=2022))]
    lives.fact(lives.sessions[-1], subject=fact.subject, predicate=fact.predicate, value="Zed", value_type="phrase")
    whole = wholes(lives, lives.write().assemble([9000], min_fill=0.3, shared=True))["p0", 9000]
    assert {s.id for s in lives.sessions if s.persona_id == "p0"} - set(whole) == {naming.id, rival.id}


def test_of_two_questions_that_cannot_stand_together_one_gives_way_to_a_spare(lives):
    first, other = lives.questions[0], lives.questions[3]
    lives.questions = [
        first.replace(excluded_session_ids=other.evidence_session_ids, early_date=None),
        other,
        lives.questions[6],
    ]
    lives.write(wanted=2).assemble(shared=True)
    assert list(lives.outcomes().values()) == [[], ["conflicts_in_life"], []] and not lives.context.shortfalls


def test_a_spare_takes_no_room(lives):
    whole = wholes(lives, lives.write(wanted=3).assemble([500], shared=True))
    assert {session.id for session in lives.sessions[:3]} <= set(whole["p0", 500])
    assert list(lives.outcomes().values()) == [[]] * 3 + [["surplus"]] * 15


def test_a_question_starts_at_the_first_length_with_room_for_it(lives):
    histories = lives.write().assemble([500, 2000], shared=True)
    labels = {q.id: q.labels["shortest_length"] for q in lives.context.previous(tables.QUESTIONS)}
    assert {name for name, budget in histories if budget == 500} == {q for q in labels if labels[q] == "500"}
    assert len(labels) == 18 and "fewer questions: 6 at 500, 18 at 2k" in lives.context.notes[0]
    assert not failures(lives.export())


def test_what_fits_no_length_is_rejected_with_its_cure(lives):
    lives.write().assemble([500], shared=True)
    (message,) = lives.context.shortfalls
    assert message.startswith("entity: 6 of 18 questions (lost: 12 no_room_in_life; ") and "plan.personas" in message


def test_a_takedown_repairs_one_life_and_leaves_the_other(lives):
    before = wholes(lives, lives.write(wanted=15).assemble(shared=True))
    lost = lives.sessions[0]
    lives.take_down(lost.turns[0].pictures[0].sha256)
    after = wholes(lives, lives.assemble(shared=True))
    outcomes = list(lives.outcomes().values())
    assert outcomes == [["taken_down"]] + [[]] * 14 + [["surplus"]] * 3 and not failures(lives.export())
    for (persona, budget), names in after.items():
        kept = set(before[persona, budget]) & set(names)
        assert names == before[persona, budget] if persona == "p1" else lost.id not in names
        assert len(kept) >= 0.85 * len(names)


def without(item, number):
    for name in ("haystack_sessions", "haystack_session_ids", "haystack_dates"):
        del item[name][number]


@pytest.mark.parametrize(
    ("check", "spoil"),
    [
        ("histories.shared", lambda early, items: without(early, 0)),
        ("histories.shared", lambda early, items: without(early, -1)),
        ("histories.shared", lambda early, items: early.update(conversation_id="other")),
        ("histories.dates", lambda early, items: early.update(question_date=early["haystack_dates"][-2])),
        ("histories.tokens", lambda early, items: [without(item, 0) for item in items for _ in range(4)]),
        ("items.complete", lambda early, items: items.remove(early)),
    ],
)
def test_the_audit_catches_a_spoilt_layout(lives, check, spoil):
    lives.write().assemble([2000], shared=True)
    file = lives.export() / "dataset_2k.json"
    items = json.loads(file.read_text())
    spoil(min(items, key=lambda item: len(item["haystack_sessions"])), items)
    file.write_text(json.dumps(items))
    assert check in failures(file.parent)
