from datetime import UTC, datetime, timedelta

import pytest

from haywright.manifests.journals import Review, review_digest
from haywright.manifests.plans import Evidence, Question
from haywright.manifests.sessions import Session, Turn
from haywright.stages.reviews import apply_reviews, revised

DAY = datetime(2024, 5, 1)
TURNS = [Turn(id="t1", role="user", text="one"), Turn(id="t2", role="assistant", text="two")]
SESSION = Session(id="s", persona_id="p", date=DAY, style="chat", topic="t", turns=TURNS)
DIGEST = review_digest(SESSION)
QUESTION = Question(
    id="q", persona_id="p", suite="memlens", type="t", subtype="s", text="?", date=DAY, answer="a",
    answer_form="phrase", evidence=[Evidence(session_id="s", turn_id="t1")],
)  # fmt: skip


def journal(*steps, shown=DIGEST):
    start = datetime(2025, 1, 1, tzinfo=UTC)
    return [
        Review(
            kind="session", item_id="s", digest=DIGEST, shown=shown, reviewer=name, decision=decision,
            revision=revision, reviewed_at=start + timedelta(seconds=number),
        )
        for number, (name, decision, revision) in enumerate(steps)
    ]  # fmt: skip


def outcome(reviews):
    (session,) = apply_reviews([], [SESSION], reviews)[1]
    return " ".join(turn.text for turn in session.turns) if session.kept else "rejected"


@pytest.mark.parametrize(
    ("steps", "now", "first_format"),
    [
        ([("Ada", "revise", {"t1": "A"}), ("Ben", "revise", {"t2": "B"})], "A B", "one B"),
        ([("Ada", "revise", {"t1": "A"}), ("Ada", "accept", {})], "A two", "one two"),
        ([("Cy", "reject", {}), ("cy", "accept", {})], "one two", "rejected"),
        ([("Ada", "reject", {}), ("Ben", "revise", {"t2": "B"})], "rejected", "rejected"),
        (
            [("Ada", "revise", {"t1": "A"}), ("Ben", "revise", {"t1": "B"}), ("Ada", "revise", {"t2": "C"})],
            "B C",
            "one C",
        ),
    ],
)
def test_reviews_in_the_first_format_keep_their_effect(steps, now, first_format):
    assert (outcome(journal(*steps)), outcome(journal(*steps, shown=""))) == (now, first_format)


def test_withdrawing_takes_back_one_persons_reviews_of_either_format():
    old, *new = journal(("Ada", "revise", {"t1": "A"}), ("Ben", "revise", {"t2": "B"}), ("ADA", "withdraw", {}))
    assert outcome([old.replace(shown=""), *new]) == "one B"


def test_an_acceptance_holds_only_for_the_wording_that_was_seen():
    revision, acceptance, withdrawal = journal(
        ("Ada", "revise", {"t1": "A"}), ("Ben", "accept", {}), ("Ada", "withdraw", {})
    )
    digest = review_digest(QUESTION)
    of_question = acceptance.replace(kind="question", item_id="q", digest=digest, shown=digest)

    def is_released(seen):
        reviews = [of_question, revision, acceptance.replace(shown=review_digest(seen)), withdrawal]
        return apply_reviews([QUESTION], [SESSION], reviews, accepted_only=True)[0][0].kept

    assert is_released(SESSION) and not is_released(revised(SESSION, {"t1": "A"}))
