"""Chooses, from all that the lives offer, the questions that fill each quota."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence

from haywright.manifests.plans import Question, SessionPlan
from haywright.suites.memlens.subtypes import Subtype
from haywright.suites.memlens.year import Year

_LIVES_COMPARED = 6
_NAME_OR_NUMBER = re.compile(r"(?<=[\w,] )[A-Z][\w'-]*|\S*\d\S*")
_CLOSED_FORMS = ("option", "yes_no", "integer")
# What counts against a question, each in units of one question too many of its variant.
_PER_QUESTION_OF_LIFE = 0.5
_PER_NEW_SESSION = 0.25
_PER_QUESTION_OF_SERIES = 1.5
_PER_SAME_WORDING = 0.6
_PER_SAME_ANSWER = 3.0


def needed(question: Question) -> list[str]:
    """The sessions that are in each of its histories."""
    return [*question.evidence_session_ids, *question.distractor_session_ids]


class Selection:
    """Keeps variants in their proportions, closed answers even, wordings varied, and lives equally loaded."""

    def __init__(
        self,
        subtypes: Mapping[str, Subtype],
        fits: Callable[[Question, Mapping[str, SessionPlan]], bool],
        per_hop: float,
    ) -> None:
        self._subtypes, self._fits, self._per_hop = subtypes, fits, per_hop
        self._offers: dict[str, dict[str, list[Question]]] = defaultdict(dict)
        self._sessions: set[str] = set()
        self._counts: Counter[tuple[str, ...]] = Counter()
        self.chosen: dict[str, list[Question]] = {subtype: [] for subtype in subtypes}
        self.too_long: set[str] = set()
        """The subtypes of which a question was passed over, since its evidence would not fit."""

    def add(self, year: Year) -> None:
        """Make a life's questions available."""
        sessions = {session.id: session for session in year.sessions}
        for question in year.questions:
            if question.kept and question.subtype in self._subtypes:
                if self._fits(question, sessions):
                    self._offers[question.subtype].setdefault(year.persona.id, []).append(question)
                else:
                    self.too_long.add(question.subtype)

    def keep(self, earlier: Iterable[Question], targets: Mapping[str, int]) -> None:
        """Take again, as far as they are still offered and wanted, the questions of the last run."""
        offered = {q.id: q for lives in self._offers.values() for questions in lives.values() for q in questions}
        for question in sorted(earlier, key=lambda question: question.rank):
            if question.id in offered and len(self.chosen[question.subtype]) < targets.get(question.subtype, 0):
                self._take(offered[question.id])

    def fill(self, targets: Mapping[str, int]) -> None:
        """The subtypes advance together, so that they share sessions and lives."""
        due = [subtype for subtype, target in targets.items() if len(self.chosen[subtype]) < target]
        while due:
            subtype = min(due, key=lambda subtype: len(self.chosen[subtype]) / targets[subtype])
            lives = [life for life, questions in self._offers[subtype].items() if questions]
            lives.sort(key=lambda life: self._counts["life", life])
            if offers := [question for life in lives[:_LIVES_COMPARED] for question in self._offers[subtype][life]]:
                self._take(min(offers, key=lambda question: (self._cost(question), question.id)))
            if not offers or len(self.chosen[subtype]) >= targets[subtype]:
                due.remove(subtype)

    def _take(self, question: Question) -> None:
        self._offers[question.subtype][question.persona_id].remove(question)
        self.chosen[question.subtype].append(question)
        self._sessions.update(needed(question))
        self._counts.update(_traits(question))

    def _cost(self, question: Question) -> float:
        life, variant, series, wording, answer = (self._counts[trait] for trait in _traits(question))
        weights: Sequence[float] = list(self._subtypes[question.subtype].variants.values()) or [1]
        weight = self._subtypes[question.subtype].variants.get(question.labels.get("variant", ""), 1)
        return (
            (variant + 0.5) * max(weights) / weight
            + _PER_QUESTION_OF_LIFE * life
            + _PER_NEW_SESSION * len(set(needed(question)) - self._sessions)
            + _PER_QUESTION_OF_SERIES * series
            + _PER_SAME_WORDING * wording
            + _PER_SAME_ANSWER * self._lead(question, answer)
            - self._per_hop * int(question.labels.get("hops", 1))
        )

    def _lead(self, question: Question, count: int) -> float:
        """How far its answer is ahead of an even share, where there are only a few answers."""
        if question.answer_form not in _CLOSED_FORMS:
            return count * (question.answer_form != "refusal") / 3
        same_form = sum(other.answer_form == question.answer_form for other in self.chosen[question.subtype])
        return count - same_form / (5 if question.answer_form == "integer" else 2)


def _traits(question: Question) -> tuple[tuple[str, ...], ...]:
    series = question.query.get("predicate", "").partition(":")[0]
    return (
        ("life", question.persona_id),
        ("variant", question.subtype, question.labels.get("variant", "")),
        ("series", question.persona_id, question.subtype, series),
        ("wording", " ".join(_NAME_OR_NUMBER.sub("", question.text).split()[:5])),
        ("answer", question.subtype, question.answer),
    )
