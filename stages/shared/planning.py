"""What a suite's planner is asked for, and what it gives back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from haywright.manifests.plans import Fact, Persona, Question, Quota, SessionPlan, Slot
from haywright.manifests.records import Table
from haywright.manifests.tables import FACTS, OUTLINES, PERSONAS, PLANNED_QUESTIONS, QUOTAS, SLOTS
from haywright.models.chat import ChatSettings
from haywright.models.tokens import TokenSettings
from haywright.questions.solutions import ConversationPlan
from haywright.stages.shared.dialogue_settings import DialogueSettings
from haywright.stages.shared.plan_settings import PlanSettings


@dataclass
class PlanRows:
    """The rows of a plan. Without `quotas`, every question is wanted."""

    personas: list[Persona] = field(default_factory=list)
    sessions: list[SessionPlan] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    quotas: list[Quota] = field(default_factory=list)

    @classmethod
    def of(cls, conversations: Iterable[ConversationPlan]) -> "PlanRows":
        rows = cls()
        for each in conversations:
            rows.personas.append(each.persona)
            rows.sessions += each.sessions
            rows.slots += each.slots
            rows.facts += each.facts
            rows.questions += each.questions
        return rows

    def tables(self) -> dict[Table[Any], list[Any]]:
        return {
            PERSONAS: self.personas,
            SLOTS: self.slots,
            FACTS: self.facts,
            OUTLINES: self.sessions,
            PLANNED_QUESTIONS: self.questions,
            QUOTAS: self.quotas,
        }

    def by_name(self) -> dict[str, list[Any]]:
        return {table.name: rows for table, rows in self.tables().items()}


@dataclass(frozen=True, kw_only=True)
class PlanRequest:
    """The config as a planner needs it."""

    seed: int
    lengths: Sequence[int]
    pack: Path | None
    writer: ChatSettings
    vision: ChatSettings | None
    tokens: TokenSettings
    dialogue: DialogueSettings
    plan: PlanSettings
    options: Any
    """The suite's own section, as an instance of its `settings`."""
    earlier: PlanRows = field(default_factory=PlanRows)
    """Lives that an earlier version of the planner made. They stay, and their questions fill the quotas first.

    Of the rows that the planner gives for one of these personas, only further spare sessions without facts are used.
    """
