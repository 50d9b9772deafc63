"""Build every history of one persona."""

import hashlib
import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from haywright.common.keys import content_key
from haywright.manifests.plans import Fact, Question
from haywright.manifests.records import Record
from haywright.manifests.sessions import History
from haywright.questions import registry
from haywright.stages.assemble.measuring import Card
from haywright.stages.assemble.packing import pack
from haywright.stages.base import Worker

Choice = dict[int, list[Card]]
"""The sessions at each budget."""


@dataclass(frozen=True)
class Life:
    """One persona's questions and usable sessions. `pins` are the last build's sessions, by question and budget."""

    questions: list[Question]
    cards: list[Card]
    facts: list[Fact]
    pins: dict[str, dict[int, list[str]]]


class Assembled(Record):
    histories: list[History]
    rejections: dict[str, str]  # by question id


class _UnbuildableError(Exception):
    """Its argument is the reason for the ledger."""


@dataclass(frozen=True)
class Assembler(Worker[Life, Assembled]):
    name = "assemble.histories"
    result = Assembled

    seed: int
    lengths: tuple[int, ...]
    min_fill: float
    text_per_image: int

    @property
    def recipe(self) -> str:
        return content_key(self.version, self.seed, self.text_per_image)[:12]

    def process(self, items: Sequence[Life], loaded: object) -> list[Assembled]:
        return [_Builder(self, life).build() for life in items]


class _Builder:
    def __init__(self, rules: Assembler, life: Life) -> None:
        self.rules, self.life = rules, life
        self.cards = {card.id: card for card in life.cards}
        self.facts: dict[str, list[Fact]] = defaultdict(list)
        for fact in life.facts:
            self.facts[fact.session_id].append(fact)
        self.conversations: dict[str, Choice] = {}

    def build(self) -> Assembled:
        histories, rejections = [], {}
        for question in self.life.questions:
            try:
                choice = self._shared(question) if question.conversation_id else self._own(question)
            except _UnbuildableError as error:
                rejections[question.id] = str(error)
            else:
                histories += [self._history(question, budget, cards) for budget, cards in choice.items()]
        return Assembled(histories=histories, rejections=rejections)

    def _own(self, question: Question) -> Choice:
        required = self._required([question])
        self._verify(question, required)
        barred = {*question.excluded_session_ids, *(card.id for card in required)}
        predicates = registry.predicates(question)
        bearing = {fact.session_id for fact in self.life.facts if predicates is None or fact.predicate in predicates}
        pool = [
            card
            for card in self.life.cards
            if card.id not in barred
            and card.date < question.date
            and card.secrets.keys().isdisjoint(question.secrets)
            and (card.id not in bearing or self._solves(question, [*required, card]))
        ]
        while True:
            choice = self._choose(question, required, pool, self.rules.text_per_image)
            wrong = next((cards for cards in choice.values() if not self._solves(question, cards)), None)
            if wrong is None:
                return choice
            # Sessions that are harmless one by one changed the answer together.
            added = range(len(required), len(wrong))
            pool.remove(next(wrong[n] for n in added if not self._solves(question, wrong[: n + 1])))

    def _shared(self, question: Question) -> Choice:
        name = question.conversation_id or ""
        if name not in self.conversations:
            required = self._required([each for each in self.life.questions if each.conversation_id == name])
            barred = {card.id for card in required}
            pool = [c for c in self.life.cards if c.id not in barred and c.conversation_id in (None, name)]
            self.conversations[name] = self._choose(question, required, pool, None)
        choice = {budget: _visible(question, cards) for budget, cards in self.conversations[name].items()}
        for cards in choice.values():
            self._verify(question, cards)
        return choice

    def _required(self, questions: Iterable[Question]) -> list[Card]:
        names, anchors = [], set()
        for question in questions:
            names += [*question.evidence_session_ids, *question.distractor_session_ids]
            anchors.add(question.anchor_turn_id)
        if anchors != {None}:
            names += [card.id for card in self.life.cards if any(turn.id in anchors for turn in card.turns)]
        return [self.cards[name] for name in dict.fromkeys(names)]

    def _verify(self, question: Question, cards: list[Card]) -> None:
        turns = {(card.id, turn.id) for card in cards for turn in card.turns}
        if any((evidence.session_id, evidence.turn_id) not in turns for evidence in question.evidence):
            raise _UnbuildableError("evidence_missing")
        if any(card.date > question.date for card in cards):
            raise _UnbuildableError("asked_too_early")
        if not {card.id for card in cards}.isdisjoint(question.excluded_session_ids):
            raise _UnbuildableError("excluded_session")
        if not all(card.secrets.keys().isdisjoint(question.secrets) for card in cards):
            raise _UnbuildableError("leak")
        if not self._solves(question, cards):
            raise _UnbuildableError("wrong_answer")

    def _choose(self, question: Question, required: list[Card], pool: list[Card], text_per_image: int | None) -> Choice:
        """Nested histories, shortest first. A pinned one stays while it is valid, and a repair starts from it."""
        if len({_minute(card) for card in required}) < len(required):
            raise _UnbuildableError("same_date")
        pins = self.life.pins.get(question.id, {})
        tier = {name: budget for budget in sorted(pins, reverse=True) for name in pins[budget]}
        salt = f"{self.rules.seed}/{question.id}/"
        if not question.conversation_id:
            pool = sorted(pool, key=lambda card: hashlib.sha256((salt + card.id).encode()).digest())
        pool = _at_distinct_times(sorted(pool, key=lambda card: tier.get(card.id, math.inf)), required)
        fill = 0 if question.anchor_turn_id else self.rules.min_fill
        only = question.labels.get("budget")
        choice: Choice = {}
        chosen = required
        for budget in (length for length in self.rules.lengths if only in (None, str(length))):
            if sum(card.tokens for card in chosen) > budget:
                raise _UnbuildableError("evidence_too_long")
            taken, least = {card.id for card in chosen}, math.ceil(fill * budget)
            free = [card for card in pool if card.id not in taken]
            pin = set(pins.get(budget, ()))
            packed: list[Card] | None = [*chosen, *(card for card in free if card.id in pin)]
            intact = packed and {c.id for c in packed} == pin and least <= sum(c.tokens for c in packed) <= budget
            if not intact:
                tiers = [list(cards) for _, cards in groupby(free, lambda card: tier.get(card.id))]
                tries = (pack(chosen, tiers[: n + 1], least, budget, text_per_image) for n in range(len(tiers) or 1))
                packed = next(filter(None, tries), None)
            if not packed:
                raise _UnbuildableError("too_little_text")
            if not choice and text_per_image and (pictures := sum(card.pictures for card in packed)):
                # Evidence may crowd the shortest history with pictures. The longer ones then keep that pace.
                text_per_image = min(text_per_image, sum(card.text_tokens for card in packed) // pictures)
            choice[budget] = chosen = packed
        if not choice:
            raise _UnbuildableError("length_not_built")
        return choice

    def _stated(self, cards: Iterable[Card]) -> list[Fact]:
        facts = ((card, fact) for card in cards for fact in self.facts.get(card.id, ()))
        return [fact for card, fact in facts if any(turn.id == fact.turn_id for turn in card.turns)]

    def _solves(self, question: Question, cards: list[Card]) -> bool:
        return registry.solve(question, self._stated(cards)) == question.answer

    def _history(self, question: Question, budget: int, cards: list[Card]) -> History:
        return History(
            question_id=question.id,
            budget=budget,
            session_ids=[card.id for card in sorted(cards, key=_minute)],
            text_tokens=sum(card.text_tokens for card in cards),
            image_tokens=sum(card.image_tokens for card in cards),
            recipe=self.rules.recipe,
        )


def _visible(question: Question, cards: list[Card]) -> list[Card]:
    """A conversation as it stood when the question was asked."""
    cards = sorted(cards, key=_minute)
    if question.anchor_turn_id is None:
        return [card for card in cards if card.date <= question.date]
    for number, card in enumerate(cards):
        if any(turn.id == question.anchor_turn_id for turn in card.turns):
            return [*cards[:number], card.until(question.anchor_turn_id)]
    raise _UnbuildableError("anchor_missing")


def _at_distinct_times(pool: list[Card], required: list[Card]) -> list[Card]:
    by_minute = {_minute(card): card for card in required}
    return [card for card in pool if by_minute.setdefault(_minute(card), card) is card]


def _minute(card: Card) -> int:
    """Released dates go no finer than this."""
    return (card.date.toordinal() * 24 + card.date.hour) * 60 + card.date.minute
