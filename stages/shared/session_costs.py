"""What a session can cost in tokens, before it is written."""

from collections.abc import Iterable
from dataclasses import dataclass

from haywright.manifests.plans import SessionPlan
from haywright.models.tokens import SESSION_TOKENS, TOKENS_PER_WORD, TURN_TOKENS, TokenSettings
from haywright.stages.shared.dialogue_settings import DialogueSettings

EVIDENCE_SHARE = 0.6
"""Of the shortest history, the most that a question's evidence and distractors may take."""


@dataclass(frozen=True)
class Costs:
    """Estimates from the word limits of turns and the size of released images."""

    dialogue: DialogueSettings
    tokens: TokenSettings

    def most(self, sessions: Iterable[SessionPlan]) -> float:
        """If every turn is as long as it may be."""
        return self._total(sessions, 1)

    def least(self, sessions: Iterable[SessionPlan]) -> float:
        """If every turn is as short as it may be."""
        return self._total(sessions, 0)

    def _total(self, sessions: Iterable[SessionPlan], bound: int) -> float:
        total = 0.0
        for session in sessions:
            total += SESSION_TOKENS
            for turn in session.turns:
                words = self.dialogue.words(turn)[bound]
                total += TURN_TOKENS + words * TOKENS_PER_WORD + len(turn.slot_ids) * self.tokens.image_tokens
        return total
