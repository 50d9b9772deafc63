"""The `dialogue` section of the config."""

from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from haywright.common.settings import Settings
from haywright.manifests.plans import Role, TurnPlan
from haywright.validators.turns.chain import SEMANTIC_THRESHOLD

_LEAST_SPAN = 20
_ROOM_AROUND_PLAN = 45


def _word_range(words: tuple[int, int]) -> tuple[int, int]:
    if not 1 <= words[0] <= words[1] - _LEAST_SPAN:
        raise ValueError(f"give the fewest and the most words, at least {_LEAST_SPAN} apart, like [40, 90]")
    return words


WordRange = Annotated[tuple[int, int], AfterValidator(_word_range)]


class DialogueSettings(Settings):
    """How sessions are written and checked."""

    user_words: WordRange = Field((80, 160), description="The fewest and the most words in a user's turn.")
    assistant_words: WordRange = Field((250, 350), description="The fewest and the most words in an assistant's turn.")
    attempts: int = Field(6, ge=1, le=20, description="Tries at a turn before its session is given up.")
    semantic_threshold: float = Field(
        SEMANTIC_THRESHOLD,
        gt=0,
        le=1,
        description="A sentence this close to a secret leaks it. The default suits the default embedder.",
    )
    pool: float = Field(
        1.3,
        ge=1,
        le=20,
        description="Spare sessions are written until a persona has this many times the longest length.",
    )
    filler_files: list[Path] = Field(
        [], description="ShareGPT or UltraChat files whose chats take the place of text-only spare sessions."
    )

    def words(self, turn: TurnPlan) -> tuple[int, int]:
        """The word range of a turn, widened if its planned sentences leave no room to write around them."""
        ranges: dict[Role, tuple[int, int]] = {"user": self.user_words, "assistant": self.assistant_words}
        fewest, most = ranges[turn.role]
        planned = sum(len(sentence.split()) for sentence in (turn.opening or "", *turn.sentences, turn.request or ""))
        return fewest, max(most, planned + _ROOM_AROUND_PLAN if planned else 0)
