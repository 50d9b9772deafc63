"""What the planners of BEAM and A-MBER share: the plan of whole conversations, as tables."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from haywright.manifests.plans import Quota
from haywright.manifests.records import Table
from haywright.manifests.tables import FACTS, OUTLINES, PERSONAS, PLANNED_QUESTIONS, QUOTAS, SLOTS
from haywright.questions.solutions import Conversation
from haywright.stages.base import Context


def _tables(plans: Sequence[Conversation]) -> list[tuple[Table[Any], list[Any]]]:
    questions = [question for plan in plans for question in plan.questions]
    wanted = Counter((question.type, question.subtype) for question in questions)
    return [
        (PERSONAS, [plan.persona for plan in plans]),
        (SLOTS, [slot for plan in plans for slot in plan.slots]),
        (FACTS, [fact for plan in plans for fact in plan.facts]),
        (OUTLINES, [session for plan in plans for session in plan.sessions]),
        (PLANNED_QUESTIONS, questions),
        (QUOTAS, [Quota(type=kind, subtype=subtype, wanted=n) for (kind, subtype), n in sorted(wanted.items())]),
    ]


def write_conversations(context: Context, plans: Sequence[Conversation]) -> None:
    """Write the six tables of a plan. Every planned question is wanted."""
    for table, rows in _tables(plans):
        context.write(table, rows)


def sketch_conversations(plans: Sequence[Conversation]) -> dict[str, list[Any]]:
    """The same rows by table name, for estimates."""
    return {table.name: rows for table, rows in _tables(plans)}
