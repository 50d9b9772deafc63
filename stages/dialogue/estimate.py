"""How long a session will be, and what it will cost, before it is written."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from haywright.manifests.plans import SessionPlan, TurnPlan
from haywright.manifests.replies import Usage
from haywright.models.chat import ChatSettings
from haywright.models.tokens import SESSION_TOKENS, TOKENS_PER_WORD, TURN_TOKENS
from haywright.stages.shared.dialogue_settings import DialogueSettings

_PROMPT_TOKENS = 450
_SHOWN_IMAGE_TOKENS = 600
_JUDGE_TOKENS = 40
_TRIES_PER_TURN = 1.2


@dataclass(frozen=True)
class WritingForecast:
    """Takes each turn to be of middling length. A reasoning model's thinking is not counted."""

    settings: DialogueSettings
    image_tokens: int
    models: Mapping[str, ChatSettings]
    judge: ChatSettings | None

    def session_tokens(self, plan: SessionPlan) -> float:
        """The room that the session will take in a history."""
        pictures = sum(len(turn.slot_ids) for turn in plan.turns)
        return SESSION_TOKENS + pictures * self.image_tokens + sum(map(self._turn_tokens, plan.turns))

    def text_only_share(self, plans: Iterable[SessionPlan], text_per_image: int) -> float:
        """The share of a history that sessions without pictures must fill for it to keep this ratio."""
        pictured = [(plan, count) for plan in plans if (count := sum(len(turn.slot_ids) for turn in plan.turns))]
        if not pictured:
            return 0.0
        per_picture = sum(self.session_tokens(plan) for plan, _ in pictured) / sum(count for _, count in pictured)
        return max(0.0, 1 - per_picture / (text_per_image + self.image_tokens))

    def usage(self, plan: SessionPlan) -> Usage:
        """The calls of the two agents and the judge."""
        usage = Usage()
        text, images = _PROMPT_TOKENS + TOKENS_PER_WORD * len((plan.life or "").split()), 0
        for turn in plan.turns:
            model, written = self.models[turn.role], self._turn_tokens(turn)
            images += len(turn.slot_ids)
            read = text + images * _SHOWN_IMAGE_TOKENS * model.sees_images
            usage += model.usage(1, round(read * _TRIES_PER_TURN), round(written * _TRIES_PER_TURN))
            text += written
        if self.judge:
            readings = bool(images) + bool(plan.life or any(turn.sentences for turn in plan.turns))
            usage += self.judge.usage(readings, readings * round(text), readings * _JUDGE_TOKENS)
        return usage

    def _turn_tokens(self, turn: TurnPlan) -> float:
        return TURN_TOKENS + TOKENS_PER_WORD * sum(self.settings.words(turn)) / 2
