"""Choose the questions that fill each subtype's quota, and explain what is missing."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence

from haywright.manifests.plans import Question, Quota
from haywright.stages.assemble.together import CONFLICT, NO_ROOM

TAKEN_DOWN = "taken_down"
_CURES = {
    "too_little_text": "plan more sessions for each persona, or lower the longest length or assemble.min_fill",
    "evidence_too_long": "raise the shortest length, or shorten the sessions",
    NO_ROOM: "a life's evidence exceeds the longest length: raise that length, or raise plan.personas",
    CONFLICT: "another question's evidence would change or give away the answer: raise plan.spare_share",
}


class Quotas:
    """A question that is taken down holds its place, so that none enters unseen."""

    def __init__(self, quotas: Iterable[Quota], previous: Sequence[Question], first: Collection[str] = ()) -> None:
        """The questions named in `first` come before the others, whatever their ranks."""
        self._placed, self._first = {q.id for q in previous if q.kept or q.reasons == [TAKEN_DOWN]}, first
        self._wanted: Counter[tuple[str, str]] = Counter()
        for quota in quotas:
            self._wanted[quota.type, quota.subtype] += quota.wanted

    def apply(self, questions: Sequence[Question]) -> list[Question]:
        """Keep each subtype's lowest ranks, and reject the others as surplus."""
        filled: Counter[tuple[str, str]] = Counter()
        surplus = set()
        for question in sorted(questions, key=lambda q: (q.id not in self._first, q.rank, q.id)):
            subtype = (question.type, question.subtype)
            if self._holds_a_place(question) and filled[subtype] < self._wanted[subtype]:
                filled[subtype] += 1
            elif question.kept or question.reasons == [TAKEN_DOWN]:
                surplus.add(question.id)
        return [question.rejected("surplus") if question.id in surplus else question for question in questions]

    def shortfalls(self, questions: Sequence[Question]) -> list[str]:
        """A message for each subtype that has too few."""
        filled = Counter((q.type, q.subtype) for q in questions if self._holds_a_place(q))
        losses: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for question in sorted(questions, key=lambda question: (question.rank, question.id)):
            if not self._holds_a_place(question):
                losses[question.type, question.subtype].update(question.reasons[:1])
        return [
            f"{subtype[1]}: {filled[subtype]} of {count} questions ({_explain(losses[subtype])})"
            for subtype, count in self._wanted.items()
            if filled[subtype] < count
        ]

    def _holds_a_place(self, question: Question) -> bool:
        return question.kept or (question.reasons == [TAKEN_DOWN] and question.id in self._placed)


def _explain(losses: Counter[str]) -> str:
    if not losses:
        return "no more could be planned"
    lost = ", ".join(f"{count} {reason}" for reason, count in losses.most_common())
    return "; ".join([f"lost: {lost}", *(cure for reason, cure in _CURES.items() if reason in losses)])
