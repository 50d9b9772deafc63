"""One persona's questions and sessions, and what makes a history valid for a question."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from haywright.manifests.plans import Fact, Question
from haywright.questions import registry
from haywright.stages.assemble.measuring import Card

CardsByLength = dict[int, list[Card]]
"""The sessions at each budget."""
Pins = dict[int, list[str]]
"""The last build's session ids at each budget."""


@dataclass(frozen=True)
class WrittenLife:
    """One persona's questions and usable sessions."""

    questions: list[Question]
    cards: list[Card]
    facts: list[Fact]
    pins: dict[str, Pins]  # by question id
    picture_tokens: dict[str, int] = field(default_factory=dict)  # by question id, for those that carry pictures


class UnbuildableError(Exception):
    """Its argument is the reason for the ledger."""


class HistoryRules:
    """Tells whether sessions of one life may stand in a question's history."""

    def __init__(self, life: WrittenLife) -> None:
        self._life = life
        self._cards = {card.id: card for card in life.cards}
        self._facts: dict[str, list[Fact]] = defaultdict(list)
        for fact in life.facts:
            self._facts[fact.session_id].append(fact)

    def required(self, questions: Iterable[Question]) -> list[Card]:
        """The evidence, the distractors and the anchors' sessions."""
        names, anchors = [], set()
        for question in questions:
            names += [*question.evidence_session_ids, *question.distractor_session_ids]
            anchors.add(question.anchor_turn_id)
        if anchors - {None}:
            names += [card.id for card in self._life.cards if any(turn.id in anchors for turn in card.turns)]
        return [self._cards[name] for name in dict.fromkeys(names)]

    def fault(self, question: Question, cards: Sequence[Card]) -> str | None:
        """Why these sessions are no history for the question; None if they are one."""
        turns = {(card.id, turn.id) for card in cards for turn in card.turns}
        if any((evidence.session_id, evidence.turn_id) not in turns for evidence in question.evidence):
            return "evidence_missing"
        if any(card.date > question.date for card in cards):
            return "asked_too_early"
        if not {card.id for card in cards}.isdisjoint(question.excluded_session_ids):
            return "excluded_session"
        if not all(card.secrets.keys().isdisjoint(question.secrets) for card in cards):
            return "leak"
        return None if self.solves(question, cards) else "wrong_answer"

    def verify(self, question: Question, cards: Sequence[Card]) -> None:
        if reason := self.fault(question, cards):
            raise UnbuildableError(reason)

    def bears(self, card: Card, question: Question) -> bool:
        """Whether the session is barred from the question's history, or has a fact that could change the answer."""
        predicates = registry.predicates(question)
        facts = self._facts.get(card.id, ())
        return _is_barred(card, question) or any(predicates is None or fact.predicate in predicates for fact in facts)

    def harmless(self, question: Question, required: Sequence[Card], cards: Iterable[Card]) -> list[Card]:
        """Those of `cards` that could each join the required sessions."""
        allowed = (card for card in cards if not _is_barred(card, question))
        return [card for card in allowed if not self.bears(card, question) or self.solves(question, [*required, card])]

    def spoiler(self, question: Question, cards: Sequence[Card], sound: int) -> Card | None:
        """The session that changes the answer together with those before it. The first `sound` are known to be fine."""
        if self.solves(question, cards):
            return None
        return next(cards[n] for n in range(sound, len(cards)) if not self.solves(question, cards[: n + 1]))

    def solves(self, question: Question, cards: Iterable[Card]) -> bool:
        facts = ((card, fact) for card in cards for fact in self._facts.get(card.id, ()))
        stated = [fact for card, fact in facts if any(turn.id == fact.turn_id for turn in card.turns)]
        return registry.solve(question, stated) == question.answer


def _is_barred(card: Card, question: Question) -> bool:
    return card.id in question.excluded_session_ids or not card.secrets.keys().isdisjoint(question.secrets)


def visible(question: Question, cards: Iterable[Card]) -> list[Card]:
    """A history as it stood when the question was asked, oldest first."""
    cards = sorted(cards, key=minute)
    if question.anchor_turn_id is None:
        return [card for card in cards if card.date <= question.date]
    for number, card in enumerate(cards):
        if any(turn.id == question.anchor_turn_id for turn in card.turns):
            return [*cards[:number], card.until(question.anchor_turn_id)]
    raise UnbuildableError("anchor_missing")


def at_distinct_times(pool: Iterable[Card], required: Iterable[Card]) -> list[Card]:
    by_minute = {minute(card): card for card in required}
    return [card for card in pool if by_minute.setdefault(minute(card), card) is card]


def minute(card: Card) -> int:
    """Released dates go no finer than this."""
    return (card.date.toordinal() * 24 + card.date.hour) * 60 + card.date.minute
