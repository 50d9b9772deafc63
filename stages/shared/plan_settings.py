"""The `plan` section of the config."""

from typing import Annotated, Any, Literal

from pydantic import Field, field_validator

from haywright.common.settings import Settings

QUESTIONS_PER_PERSONA = 36


class PlanSettings(Settings):
    """What is asked, and of how many lives."""

    questions: int = Field(789, ge=1, le=100_000, description="How many questions the release should hold.")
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
    difficulty: Literal["easy", "standard", "hard"] = Field(
        "standard",
        description="How indirectly questions refer to things, and how few words they share with their evidence. "
        "`easy` has one rival fewer than `rivals`, and `hard` one more.",
    )
    exchanges: int = Field(3, ge=1, le=12, description="Pairs of turns, the user's and the assistant's, in a session.")
    year: int = Field(2024, ge=1950, le=2200, description="The year in which the sessions take place.")
    proposals: int = Field(3, ge=0, le=10, description="Has no effect. `init --about` has a model write arcs instead.")
    options: dict[str, Any] = Field({}, description="The settings of a suite of your own.")

    @field_validator("mix")
    @classmethod
    def _has_a_weight(cls, mix: dict[str, float]) -> dict[str, float]:
        if mix and not any(mix.values()):
            raise ValueError("give at least one subtype a weight above 0")
        return mix
