"""Where the reviews stand: what each item will be released as, and what each person has decided."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from haywright.manifests.journals import Review, ReviewKind, review_digest, reviewer_key
from haywright.manifests.plans import Question
from haywright.manifests.sessions import Session
from haywright.stages.reviews import counted, ruling, standing_reviews
from haywright.stages.reviews import reworded as with_revisions

KINDS: tuple[ReviewKind, ...] = ("question", "session", "image")


@dataclass(frozen=True)
class UnderReview:
    """Something to decide on, with its standing reviews."""

    kind: ReviewKind
    id: str
    digest: str  # of the item as the build wrote it
    item: Any  # a question or a session with its revisions put in, or an image's row
    reviews: Sequence[Review]

    @property
    def shown(self) -> str:
        """The digest of the wording that a page shows now."""
        return self.digest if self.kind == "image" or not self.reviews else review_digest(self.item)

    @property
    def counting(self) -> Sequence[Review]:
        """An acceptance lapses when someone changes the wording."""
        return self.reviews if self.kind == "image" else counted(self.item, self.reviews)

    @property
    def outcome(self) -> str | None:
        return decided.decision if (decided := ruling(self.counting)) else None

    @property
    def released(self) -> Any:
        """The question or session with the status that the reviews give it, whether or not a build has run since."""
        if self.outcome == "reject":
            return self.item.rejected("review")
        if "review" not in self.item.reasons:
            return self.item
        others = [reason for reason in self.item.reasons if reason != "review"]
        return self.item.replace(reasons=others, status="rejected" if others else "kept")

    def by(self, name: str) -> list[Review]:
        return [review for review in self.reviews if reviewer_key(review.reviewer) == reviewer_key(name)]

    def decision_of(self, name: str) -> Review | None:
        """A person's last decision, if it still counts."""
        own = self.by(name)
        return own[-1] if own and own[-1] in self.counting else None


class Decisions:
    """An index of all the reviews in a workspace."""

    def __init__(self, reviews: Sequence[Review]) -> None:
        self.all = sorted(reviews, key=lambda review: review.reviewed_at)
        self._standing = {kind: standing_reviews(reviews, kind) for kind in KINDS}
        self._reviewed = {item_id for standing in self._standing.values() for item_id, _ in standing}
        self._names = {reviewer_key(review.reviewer): review.reviewer for review in reversed(self.all)}

    def name(self, name: str) -> str:
        """The spelling under which a person first decided."""
        return self._names.get(reviewer_key(name), name)

    def has(self, item_id: str) -> bool:
        """Whether any review is on this item, in its present form or an earlier one."""
        return item_id in self._reviewed

    def standing(self, kind: ReviewKind) -> list[Review]:
        return [review for reviews in self._standing[kind].values() for review in reviews]

    def on(self, item: Any) -> UnderReview:
        """The subject that a question, a session or an image's row is."""
        if isinstance(item, dict):
            digest = item["sha256"] or ""
            return UnderReview("image", item["id"], digest, item, self._standing["image"].get((item["id"], digest), []))
        kind: ReviewKind = "question" if isinstance(item, Question) else "session"
        digest = review_digest(item)
        reviews = self._standing[kind].get((item.id, digest), [])
        return UnderReview(kind, item.id, digest, with_revisions(item, reviews), reviews)

    def released(self, item: Question | Session) -> Any:
        """A question or a session with the text and the status that the reviews give it."""
        return self.on(item).released if self.has(item.id) or "review" in item.reasons else item
