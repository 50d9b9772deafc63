"""Plans the A-MBER suite: a student's sessions with a teacher or a counsellor."""

from itertools import islice
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from haywright.common.keys import seeded
from haywright.common.settings import Settings
from haywright.questions.solutions import ConversationPlan
from haywright.stages.base import Context
from haywright.stages.shared.planning import PlanRequest, PlanRows
from haywright.suites.amber.conversation import AmberShape, plan_conversation
from haywright.suites.amber.mix import PAPER_SHARES, Shares, allowed_kinds, kinds


def _text_keys(shares: Any) -> Any:
    """YAML reads the levels as numbers."""
    return {str(key): weight for key, weight in shares.items()} if isinstance(shares, dict) else shares


Weights = Annotated[dict[str, Annotated[float, Field(ge=0)]], BeforeValidator(_text_keys)]


class AmberSettings(Settings):
    """The size of A-MBER conversations, and the target shares. Shares are weights; a value left out has none."""

    conversations: int = Field(2, ge=1, le=10_000, description="Conversations, each with its own student.")
    sessions: int = Field(5, ge=3, le=30, description="Weekly sessions in a conversation.")
    questions: int = Field(16, ge=1, le=24, description="Questions in a conversation, each with its own anchor turn.")
    small_talk: int = Field(1, ge=0, le=6, description="Exchanges in each session that no question is about.")
    levels: Weights = Field(PAPER_SHARES["level"], description="Shares of the memory levels.")
    reasoning: Weights = Field(PAPER_SHARES["reasoning"], description="Shares of the reasoning structures.")
    content: Weights = Field(PAPER_SHARES["content"], description="Shares of the content types.")
    tasks: Weights = Field(PAPER_SHARES["task"], description="Shares of the tasks.")
    adversarial: Weights = Field(PAPER_SHARES["adversarial"], description="Shares of the adversarial conditions.")

    @property
    def shares(self) -> Shares:
        return dict(
            zip(PAPER_SHARES, (self.levels, self.reasoning, self.content, self.tasks, self.adversarial), strict=True)
        )

    @model_validator(mode="after")
    def _shares_can_be_met(self) -> Self:
        for axis, weights in self.shares.items():
            if unknown := sorted(weights.keys() - PAPER_SHARES[axis].keys()):
                raise ValueError(f"{unknown[0]!r} is not a known {axis}; use {', '.join(PAPER_SHARES[axis])}")
        if not allowed_kinds(self.shares):
            raise ValueError(
                "no item can have these shares (level 0, for one, must be direct); give more values a share"
            )
        return self


def plan(request: PlanRequest, context: Context | None = None) -> PlanRows:
    return PlanRows.of(amber_conversations(request.options, request.seed))


def amber_conversations(settings: AmberSettings, seed: int) -> list[ConversationPlan]:
    """The shares hold over the whole set, and more conversations leave the first unchanged."""
    sequence, shape = kinds(settings.shares, seeded(seed, "amber")), AmberShape(settings.sessions, settings.small_talk)
    plans, stressed = [], 0
    for number in range(settings.conversations):
        own = list(islice(sequence, settings.questions))
        plans.append(plan_conversation(seed, number, own, shape, stressed))
        stressed += sum(kind.task == "modality_stress" for kind in own)
    return plans
