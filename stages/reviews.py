"""Applies reviewers' decisions to questions and sessions."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TypeVar

from haywright.manifests.journals import Review, ReviewKind, review_digest, reviewer_key
from haywright.manifests.plans import Question
from haywright.manifests.sessions import Session

Reviewed = TypeVar("Reviewed", Question, Session)
Standing = dict[tuple[str, str], list[Review]]
"""The reviews that are in force, oldest first, by the item's id and digest."""


def standing_reviews(reviews: Iterable[Review], kind: ReviewKind) -> Standing:
    """In force are each person's last decision and their revisions, unless they have withdrawn them."""
    standing: Standing = defaultdict(list)
    for review in sorted(reviews, key=lambda review: review.reviewed_at):
        if review.kind == kind:
            item = review.item_id, review.digest
            standing[item] = [earlier for earlier in standing[item] if not _replaces(review, earlier)]
            if review.decision != "withdraw":
                standing[item].append(review)
    return {item: found for item, found in standing.items() if found}


def _replaces(review: Review, earlier: Review) -> bool:
    if not review.shown:  # a review in the first format keeps the effect that it had
        return review.reviewer == earlier.reviewer
    same_person = reviewer_key(review.reviewer) == reviewer_key(earlier.reviewer)
    return same_person and (review.decision == "withdraw" or earlier.decision != "revise")


def ruling(reviews: Sequence[Review]) -> Review | None:
    """The decision that counts. A rejection outweighs a revision, and a revision outweighs an acceptance."""
    order = ("accept", "revise", "reject")
    return max(reversed(reviews), key=lambda review: order.index(review.decision), default=None)


def reworded(item: Reviewed, reviews: Sequence[Review]) -> Reviewed:
    """The item with its standing revisions. Where two change the same text, the later one counts."""
    texts: dict[str, str] = {}
    for review in reviews:
        if review.decision == "revise":
            # A revision in the first format holds every text that differs from the build's.
            texts = texts | review.revision if review.shown else dict(review.revision)
    return revised(item, texts) if texts else item


def revised(item: Reviewed, revision: dict[str, str]) -> Reviewed:
    if isinstance(item, Question):
        return item.replace(text=revision.get("text", item.text))
    return item.replace(turns=[turn.replace(text=revision.get(turn.id, turn.text)) for turn in item.turns])


def counted(item: Question | Session, reviews: Sequence[Review]) -> list[Review]:
    """The standing reviews, less the acceptances of other wording than will be released."""
    released = review_digest(reworded(item, reviews)) if reviews else ""  # type: ignore[type-var]
    return [review for review in reviews if review.decision != "accept" or review.shown in ("", released)]


def apply_reviews(
    questions: Sequence[Question], sessions: Sequence[Session], reviews: Sequence[Review], accepted_only: bool = False
) -> tuple[list[Question], list[Session]]:
    """Reject what reviewers rejected, and put in their revisions.

    `accepted_only` also rejects each question that nobody accepted, or whose evidence sessions nobody accepted.
    """
    on_questions, on_sessions = standing_reviews(reviews, "question"), standing_reviews(reviews, "session")
    of_session = {session.id: _reviews_of(session, on_sessions) for session in sessions}
    decided = []
    for question in questions:
        own = _reviews_of(question, on_questions)
        seen = own and all(of_session.get(session_id) for session_id in question.evidence_session_ids)
        unreviewed = accepted_only and question.kept and not seen
        decided.append(question.rejected("not_reviewed") if unreviewed else as_decided(question, own))
    return decided, [as_decided(session, of_session[session.id]) for session in sessions]


def as_decided(item: Reviewed, reviews: Sequence[Review]) -> Reviewed:
    """The item as a build will take it, given its standing reviews."""
    rejected = any(review.decision == "reject" for review in reviews)
    return item.rejected("review") if rejected else reworded(item, reviews)


def _reviews_of(item: Question | Session, standing: Standing) -> list[Review]:
    return counted(item, standing.get((item.id, review_digest(item)), [])) if standing else []
