"""Give a life one history at each length. Each question sees it as far as its own date."""

import math
from collections import Counter
from collections.abc import Sequence

from haywright.common.keys import seeded
from haywright.manifests.plans import Question
from haywright.stages.assemble.filling import Layout, fill, pace_after, pinned_first
from haywright.stages.assemble.life import (
    CardsByLength,
    HistoryRules,
    Pins,
    UnbuildableError,
    WrittenLife,
    at_distinct_times,
    minute,
    visible,
)
from haywright.stages.assemble.measuring import Card
from haywright.stages.assemble.packing import tokens

CONFLICT, NO_ROOM = "conflicts_in_life", "no_room_in_life"


class SharedHistories:
    """Questions are taken in order of priority. One that is too much for a short length starts at a longer one.

    If any question is rejected, the others' histories are not final: assemble again, with a spare in its place.
    """

    def __init__(self, layout: Layout, life: WrittenLife) -> None:
        self._layout, self._life, self._rules = layout, life, HistoryRules(life)
        self._carried = max(life.picture_tokens.values(), default=0)
        self._pins = _longest_pins(life)
        self._choices: dict[str, CardsByLength] = {}
        self._rejections: dict[str, str] = {}
        questions = self._compatible(self._by_priority())
        try:
            if not self._rejections:
                self._build(questions)
        except UnbuildableError as error:
            self._rejections = {question.id: str(error) for question in questions}

    def of(self, question: Question) -> CardsByLength:
        """The sessions that the question sees at each budget. Raises UnbuildableError."""
        if question.id in self._rejections:
            raise UnbuildableError(self._rejections[question.id])
        return self._choices.get(question.id, {})

    def _by_priority(self) -> list[Question]:
        """Released questions first. The others take turns by subtype, so that a short length keeps the mix."""
        sizes, seen = Counter(question.subtype for question in self._life.questions), Counter[str]()
        turn = {}
        for question in sorted(self._life.questions, key=lambda question: (question.rank, question.id)):
            turn[question.id] = (seen[question.subtype] + seeded(question.id).random()) / sizes[question.subtype]
            seen[question.subtype] += 1
        ordered = sorted(
            self._life.questions, key=lambda q: (min(self._life.pins.get(q.id, ()), default=math.inf), turn[q.id])
        )
        # Every length needs a question that is late enough to see a whole history.
        last_session = max((card.date for card in self._life.cards), default=ordered[0].date)
        closing = max(ordered, key=lambda question: min(question.date, last_session))
        return [closing, *(question for question in ordered if question is not closing)]

    def _compatible(self, questions: list[Question]) -> list[Question]:
        """The questions that hold together, and whose sessions fit the longest length."""
        kept: list[Question] = []
        required: list[Card] = []
        for question in questions:
            own = self._rules.required([question])
            joined = _union(required, own)
            reason = self._rules.fault(question, own)
            if not reason and tokens(joined) > self._layout.lengths[-1] - self._carried:
                reason = NO_ROOM if kept else "evidence_too_long"
            if not reason and not self._may_join(question, kept, required):
                reason = CONFLICT
            if reason:
                self._rejections[question.id] = reason
            else:
                kept, required = [*kept, question], joined
        return kept

    def _may_join(self, question: Question, others: Sequence[Question], cards: list[Card]) -> bool:
        """Whether the question holds on these sessions, and its own leave the other questions sound."""
        joined = _union(cards, self._rules.required([question]))
        if len({minute(card) for card in joined}) < len(joined):
            return False
        touched = [other for other in others if any(self._rules.bears(card, other) for card in joined[len(cards) :])]
        return not any(self._rules.fault(each, visible(each, joined)) for each in (question, *touched))

    def _build(self, questions: list[Question]) -> None:
        required = self._rules.required(questions)
        haystack = self._haystack(questions, required)
        asked: list[Question] = []
        chosen: list[Card] = []
        pace = self._layout.text_per_image
        for budget in self._layout.lengths:
            for question in (each for each in questions if each not in asked):
                joined = _union(chosen, self._rules.required([question]))
                if tokens(joined) <= budget - self._carried and self._may_join(question, asked, chosen):
                    asked, chosen = [*asked, question], joined
                elif not asked:
                    break
            if not asked:
                continue
            # The sessions of the questions that still wait come first, since they must find room later.
            chosen = self._filled(asked, chosen, pinned_first([*required, *haystack], self._pins), budget, pace)
            pace = pace if self._choices else pace_after(chosen, pace)
            for question in asked:
                self._choices.setdefault(question.id, {})[budget] = visible(question, chosen)
        self._rejections = {question.id: NO_ROOM for question in questions if question not in asked}

    def _haystack(self, questions: Sequence[Question], required: list[Card]) -> list[Card]:
        """The other sessions that spoil no question which would see them."""
        taken = {card.id for card in required}
        pool = [card for card in self._life.cards if card.id not in taken]
        for question in questions:
            earlier = [card for card in pool if card.date <= question.date]
            if self._rules.fault(question, visible(question, [*required, *earlier])):
                harmless = self._rules.harmless(question, visible(question, required), earlier)
                pool = [*harmless, *(card for card in pool if card.date > question.date)]
        pool = self._layout.shuffled(questions[0].persona_id, pool)
        return at_distinct_times(pinned_first(pool, self._pins), required)

    def _filled(self, asked: list[Question], base: list[Card], pool: list[Card], budget: int, pace: int) -> list[Card]:
        pool = [card for card in pool if card.date <= max(question.date for question in asked)]
        carried = max(self._life.picture_tokens.get(question.id, 0) for question in asked)
        while True:
            chosen = fill(base, pool, self._pins, budget, self._layout.min_fill, carried, pace)
            spoilers = (self._rules.spoiler(question, chosen, len(base)) for question in asked)
            if (spoiler := next(filter(None, spoilers), None)) is None:
                return chosen
            pool.remove(spoiler)


def _longest_pins(life: WrittenLife) -> Pins:
    """The life's whole history at each budget, which is that of its latest question."""
    pins: Pins = {}
    for budget, names in (pin for own in life.pins.values() for pin in own.items()):
        pins[budget] = max(pins.get(budget, []), names, key=len)
    return pins


def _union(cards: list[Card], more: list[Card]) -> list[Card]:
    return list({card.id: card for card in (*cards, *more)}.values())
