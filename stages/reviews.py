"""Applies reviewers' decisions to questions and sessions."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

from haywright.manifests.journals import Review, ReviewKind, review_digest
from haywright.manifests.plans import Question
from haywright.manifests.sessions import Session

Reviewed = TypeVar("Reviewed", Question, Session)


def standing_reviews(reviews: Iterable[Review], kind: ReviewKind) -> dict[tuple[str, str], list[Review]]:
    """Each reviewer's last decision, oldest first, by (item id, digest of what they saw)."""
    last: dict[tuple[str, str], dict[str, Review]] = defaultdict(dict)
    for review in sorted(reviews, key=lambda review: review.reviewed_at):
        if review.kind == kind:
            by_reviewer = last[review.item_id, review.digest]
            by_reviewer.pop(review.reviewer, None)
            by_reviewer[review.reviewer] = review
    return {item: list(by_reviewer.values()) for item, by_reviewer in last.items()}


def ruling(reviews: Sequence[Review]) -> Review | None:
    """The decision that counts: any rejection, else the latest revision, else an acceptance."""
    order = ("accept", "revise", "reject")
    return max(reversed(reviews), key=lambda review: order.index(review.decision), default=None)


def revised(item: Reviewed, revision: dict[str, str]) -> Reviewed:
    if isinstance(item, Question):
        return item.replace(text=revision.get("text", item.text))
    return item.replace(turns=[turn.replace(text=revision.get(turn.id, turn.text)) for turn in item.turns])


def apply_reviews(
    questions: Sequence[Question], sessions: Sequence[Session], reviews: Sequence[Review], accepted_only: bool = False
) -> tuple[list[Question], list[Session]]:
    """Reject what reviewers rejected, and put in their revisions.

    `accepted_only` also rejects each question that nobody accepted, or whose evidence sessions nobody accepted.
    """
    on_questions, on_sessions = standing_reviews(reviews, "question"), standing_reviews(reviews, "session")
    session_rulings = {session.id: _ruling_on(session, on_sessions) for session in sessions}
    decided = []
    for question in questions:
        decision = _ruling_on(question, on_questions)
        seen = decision and all(session_rulings.get(session_id) for session_id in question.evidence_session_ids)
        unreviewed = accepted_only and question.kept and not seen
        decided.append(question.rejected("not_reviewed") if unreviewed else _decide(question, decision))
    return decided, [_decide(session, session_rulings[session.id]) for session in sessions]


def _ruling_on(item: Question | Session, standing: dict[tuple[str, str], list[Review]]) -> Review | None:
    return ruling(standing.get((item.id, review_digest(item)), [])) if standing else None


def _decide(item: Reviewed, review: Review | None) -> Reviewed:
    if review is None or review.decision == "accept":
        return item
    return item.rejected("review") if review.decision == "reject" else revised(item, review.revision)
