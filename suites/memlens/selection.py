"""Chooses, from all that the lives offer, the questions that fill each quota."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from haywright.manifests.plans import Question, SessionPlan
from haywright.suites.memlens.subtypes import Subtype
from haywright.suites.memlens.telling import DifficultyLevel
from haywright.suites.memlens.year import Year

_LIVES_COMPARED = 6
_NAME_OR_NUMBER = re.compile(r"(?<=[\w,] )[A-Z][\w'-]*|\S*\d\S*")
_OPENING_WORDS = 5
# Past this share of all questions, a wording is taken only when nothing else is offered.
_MOST_OF_ONE_WORDING = 0.01
# A variant with less than this part of its share comes first, so that a small plan still tests every ability.
_LEAST_OF_SHARE = 0.7
_USUAL_ANSWERS = {"option": 2, "yes_no": 2, "integer": 5}
# What counts against a question, each in units of one question too many of its variant.
_PER_QUESTION_OF_LIFE = 0.5
_PER_NEW_SESSION = 0.25
_PER_QUESTION_OF_SERIES = 1.5
_PER_SAME_WORDING = 0.6
_PER_SAME_WORDING_IN_LIFE = 6.0
_PER_SAME_OPEN_ANSWER = 1.0
_PER_SAME_CLOSED_ANSWER = 3.0
# The more lives share a topic, the better its words can be learnt, and the more its overuse counts.
_PER_OVERUSE_OF_TOPIC_AND_LIFE, _FEWEST_LIVES_COUNTED, _MOST_LIVES_COUNTED = 2.0, 4, 20
# And what counts for it: neither a caption nor OCR text holds its answer.
_FOR_A_CLOSE_LOOK = 8.0


def needed(question: Question) -> list[str]:
    """The sessions that are in each of its histories."""
    return [*question.evidence_session_ids, *question.distractor_session_ids]


class _Traits(NamedTuple):
    """What a question may have in common with those already chosen. Each is a key to count them by."""

    life: tuple[str, ...]
    variant: tuple[str, ...]
    series: tuple[str, ...]
    wording: tuple[str, ...]
    wording_in_life: tuple[str, ...]
    answer: tuple[str, ...]
    form: tuple[str, ...]

    @classmethod
    def of(cls, question: Question) -> "_Traits":
        series = question.query.get("predicate", "").partition(":")[0]
        opening = _NAME_OR_NUMBER.sub("", question.text).split()[:_OPENING_WORDS]
        return cls(
            ("life", question.persona_id),
            ("variant", question.subtype, question.labels.get("variant", "")),
            ("series", question.persona_id, series),
            ("wording", *opening),
            ("wording in life", question.persona_id, *opening),
            ("answer", question.subtype, question.answer),
            ("form", question.subtype, question.answer_form),
        )


class _TopicUse:
    """How often the chats with a picture are evidence, by their topic.

    Lives share their arcs. If some topics were asked about more than others, a chat's words would mark it as evidence.
    """

    def __init__(self) -> None:
        self._topics: dict[str, str] = {}  # by session id
        self._told: Counter[str] = Counter()
        self._asked: Counter[str] = Counter()
        self._uses = 0

    def add(self, sessions: Iterable[SessionPlan]) -> None:
        topics = {each.id: each.topic for each in sessions if any(turn.slot_ids for turn in each.turns)}
        self._topics |= topics
        self._told.update(topics.values())

    def take(self, question: Question) -> None:
        self._asked.update(topics := self._of(question))
        self._uses += len(topics)

    def overuse(self, question: Question) -> float:
        """By how many uses for each chat the topics of its evidence are ahead of the mean, added up."""
        return sum(
            (self._asked[topic] + 0.5) / self._told[topic] - self._uses / len(self._topics)
            for topic in self._of(question)
        )

    def _of(self, question: Question) -> list[str]:
        return [self._topics[name] for name in question.evidence_session_ids if name in self._topics]


class Selection:
    """Keeps variants in their proportions, closed answers even, wordings varied, lives and topics equally loaded."""

    def __init__(
        self,
        subtypes: Mapping[str, Subtype],
        fits: Callable[[Question, Mapping[str, SessionPlan]], bool],
        level: DifficultyLevel,
    ) -> None:
        self._subtypes, self._fits, self._level = subtypes, fits, level
        self._offers: dict[str, dict[str, dict[str, Question]]] = defaultdict(lambda: defaultdict(dict))
        """By subtype, life and id."""
        self._traits: dict[str, _Traits] = {}
        self._counts: Counter[tuple[str, ...]] = Counter()
        self._sessions: set[str] = set()
        self._topics = _TopicUse()
        self._lives = 0
        self.chosen: dict[str, list[Question]] = {subtype: [] for subtype in subtypes}
        self.too_long: set[str] = set()
        """The subtypes of which a question was passed over, since its evidence would not fit."""

    def add(self, year: Year) -> None:
        """Make a life's questions available."""
        self._topics.add(year.sessions)
        self._lives += 1
        sessions = {session.id: session for session in year.sessions}
        for question in year.questions:
            if question.kept and question.subtype in self._subtypes:
                if self._fits(question, sessions):
                    self._offers[question.subtype][year.persona.id][question.id] = question
                    self._traits[question.id] = _Traits.of(question)
                else:
                    self.too_long.add(question.subtype)

    def keep(self, earlier: Iterable[Question], targets: Mapping[str, int]) -> None:
        """Take again, as far as they are still offered and wanted, the questions of the last run."""
        for old in sorted(earlier, key=lambda question: question.rank):
            question = self._offers[old.subtype][old.persona_id].get(old.id)
            if question and len(self.chosen[old.subtype]) < targets.get(old.subtype, 0):
                self._take(question)

    def fill(self, targets: Mapping[str, int]) -> None:
        """The subtypes advance together, so that they share sessions and lives."""
        most_alike = _MOST_OF_ONE_WORDING * sum(targets.values())

        def standing(question: Question) -> tuple[bool, bool, float, str]:
            traits, weights = self._traits[question.id], self._subtypes[question.subtype].variants
            share = weights.get(question.labels.get("variant", ""), 0) / (sum(weights.values()) or 1)
            has_enough = self._counts[traits.variant] >= round(_LEAST_OF_SHARE * share * targets[question.subtype])
            return self._counts[traits.wording] > most_alike, has_enough, self._cost(question), question.id

        due = [subtype for subtype, target in targets.items() if len(self.chosen[subtype]) < target]
        while due:
            subtype = min(due, key=lambda subtype: len(self.chosen[subtype]) / targets[subtype])
            if offers := self._of_least_asked_lives(subtype):
                self._take(min(offers, key=standing))
            if not offers or len(self.chosen[subtype]) >= targets[subtype]:
                due.remove(subtype)

    def _of_least_asked_lives(self, subtype: str) -> Sequence[Question]:
        offers = self._offers[subtype]
        lives = sorted((life for life in offers if offers[life]), key=lambda life: self._counts["life", life])
        return [question for life in lives[:_LIVES_COMPARED] for question in offers[life].values()]

    def _take(self, question: Question) -> None:
        del self._offers[question.subtype][question.persona_id][question.id]
        self.chosen[question.subtype].append(question)
        self._sessions.update(needed(question))
        self._counts.update(self._traits[question.id])
        self._topics.take(question)

    def _cost(self, question: Question) -> float:
        traits, counts, weights = self._traits[question.id], self._counts, self._subtypes[question.subtype].variants
        rarity = max(weights.values(), default=1) / weights.get(question.labels.get("variant", ""), 1)
        lives = min(max(self._lives, _FEWEST_LIVES_COUNTED), _MOST_LIVES_COUNTED)
        return (
            rarity * (counts[traits.variant] + 0.5)
            + _PER_QUESTION_OF_LIFE * counts[traits.life]
            + _PER_NEW_SESSION * len(set(needed(question)) - self._sessions)
            + _PER_QUESTION_OF_SERIES * counts[traits.series]
            + _PER_SAME_WORDING * counts[traits.wording]
            + _PER_SAME_WORDING_IN_LIFE * counts[traits.wording_in_life]
            + _PER_OVERUSE_OF_TOPIC_AND_LIFE * lives * self._topics.overuse(question)
            + self._answer_cost(question, traits)
            + self._level.per_shared_word * int(question.labels.get("shared_words", 0))
            - self._level.per_hop * int(question.labels.get("hops", 1))
            - _FOR_A_CLOSE_LOOK * (question.labels.get("grain") in ("region", "fine_detail"))
        )

    def _answer_cost(self, question: Question, traits: _Traits) -> float:
        """Where there are only a few answers, what counts is how far this one is ahead of an even share."""
        same = self._counts[traits.answer]
        if answers := _USUAL_ANSWERS.get(question.answer_form):
            return _PER_SAME_CLOSED_ANSWER * (same - self._counts[traits.form] / answers)
        return 0 if question.answer_form == "refusal" else _PER_SAME_OPEN_ANSWER * same
