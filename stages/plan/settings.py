"""The `plan` section of the config."""

from typing import Annotated

from pydantic import Field, field_validator

from haywright.common.settings import Settings
from haywright.common.validation import suggest
from haywright.questions.base import QuestionType
from haywright.questions.registry import question_types
from haywright.stages.plan.amber import AmberSettings
from haywright.stages.plan.beam import BeamSettings

QUESTIONS_PER_PERSONA = 36


def memlens_types() -> dict[str, QuestionType]:
    """The MemLens types by subtype."""
    return {kind.subtype: kind for kind in question_types("memlens").values()}


class PlanSettings(Settings):
    """What is asked, and of how many lives."""

    questions: int = Field(789, ge=1, le=100_000, description="How many MemLens questions the release should hold.")
    mix: dict[str, Annotated[float, Field(ge=0)]] = Field(
        {}, description="Weights by subtype, such as {entity: 2, counting: 1}. Empty, it is the paper's mix."
    )
    spare_share: float = Field(
        0.15, ge=0, le=5, description="Further questions to plan, as a share of each subtype's, for those that fail."
    )
    personas: int | None = Field(
        None, ge=1, le=10_000, description=f"How many lives. Unset, one for every {QUESTIONS_PER_PERSONA} questions."
    )
    rivals: int = Field(
        2, ge=1, le=4, description="Rival subjects, each with its own value, that a question's history should hold."
    )
    exchanges: int = Field(3, ge=1, le=12, description="Pairs of turns, the user's and the assistant's, in a session.")
    year: int = Field(2024, ge=1950, le=2200, description="The year in which the sessions take place.")
    proposals: int = Field(
        3, ge=0, le=10, description="Attributes and events that a strong writer adds per category, of each."
    )
    beam: BeamSettings = Field(default_factory=BeamSettings, description="For `suite: beam`.")
    amber: AmberSettings = Field(default_factory=AmberSettings, description="For `suite: amber`.")

    @field_validator("mix")
    @classmethod
    def _names_subtypes(cls, mix: dict[str, float]) -> dict[str, float]:
        for subtype in mix:
            if subtype not in memlens_types():
                raise ValueError(f"there is no subtype {subtype!r}. {suggest(subtype, memlens_types())}")
        if mix and not any(mix.values()):
            raise ValueError("give at least one subtype a weight above 0")
        return mix

    def weights(self) -> dict[str, float]:
        """The subtypes in use, and their weights."""
        weights = self.mix or {subtype: float(kind.share) for subtype, kind in memlens_types().items()}
        return {subtype: weight for subtype, weight in sorted(weights.items()) if weight}

    def quotas(self) -> dict[str, int]:
        """Questions per subtype. Each gets one before any gets two, and a larger total lowers none."""
        weights = self.weights()
        quotas = dict.fromkeys(weights, 0)
        for _ in range(self.questions):
            due = max(weights, key=lambda subtype: (not quotas[subtype], weights[subtype] / (quotas[subtype] + 0.5)))
            quotas[due] += 1
        return {subtype: wanted for subtype, wanted in quotas.items() if wanted}
