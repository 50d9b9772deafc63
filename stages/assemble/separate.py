"""Give each question its own histories, or those of its conversation."""

from haywright.manifests.plans import Question
from haywright.stages.assemble.filling import Layout, fill, pace_after, pinned_first
from haywright.stages.assemble.life import (
    CardsByLength,
    HistoryRules,
    UnbuildableError,
    WrittenLife,
    at_distinct_times,
    minute,
    visible,
)
from haywright.stages.assemble.measuring import Card


class SeparateHistories:
    def __init__(self, layout: Layout, life: WrittenLife) -> None:
        self._layout, self._life, self._rules = layout, life, HistoryRules(life)
        self._conversations: dict[str, CardsByLength] = {}

    def of(self, question: Question) -> CardsByLength:
        """The question's sessions at each budget. Raises UnbuildableError."""
        return self._in_conversation(question) if question.conversation_id else self._own(question)

    def _own(self, question: Question) -> CardsByLength:
        required = self._rules.required([question])
        self._rules.verify(question, required)
        taken = {card.id for card in required}
        earlier = [card for card in self._life.cards if card.id not in taken and card.date < question.date]
        pool = self._layout.shuffled(question.id, self._rules.harmless(question, required, earlier))
        while True:
            choice = self._choose(question, required, pool, self._layout.text_per_image)
            spoilers = (self._rules.spoiler(question, cards, len(required)) for cards in choice.values())
            if (spoiler := next(filter(None, spoilers), None)) is None:
                return choice
            pool.remove(spoiler)

    def _in_conversation(self, question: Question) -> CardsByLength:
        name = question.conversation_id or ""
        if name not in self._conversations:
            required = self._rules.required([each for each in self._life.questions if each.conversation_id == name])
            taken = {card.id for card in required}
            pool = [c for c in self._life.cards if c.id not in taken and c.conversation_id in (None, name)]
            self._conversations[name] = self._choose(question, required, pool, None)
        choice = {budget: visible(question, cards) for budget, cards in self._conversations[name].items()}
        for cards in choice.values():
            self._rules.verify(question, cards)
        return choice

    def _choose(self, question: Question, required: list[Card], pool: list[Card], pace: int | None) -> CardsByLength:
        """Nested histories, shortest first."""
        if len({minute(card) for card in required}) < len(required):
            raise UnbuildableError("same_date")
        pins, carried = self._life.pins.get(question.id, {}), self._life.picture_tokens.get(question.id, 0)
        pool = at_distinct_times(pinned_first(pool, pins), required)
        share = 0 if question.anchor_turn_id else self._layout.min_fill
        only = question.labels.get("budget")
        choice: CardsByLength = {}
        chosen = required
        for budget in (length for length in self._layout.lengths if only in (None, str(length))):
            chosen = fill(chosen, pool, pins, budget, share, carried, pace)
            pace = pace_after(chosen, pace) if pace and not choice else pace
            choice[budget] = chosen
        if not choice:
            raise UnbuildableError("length_not_built")
        return choice
