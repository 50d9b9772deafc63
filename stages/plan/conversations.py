"""What the planners of BEAM and A-MBER share: the plan of whole conversations, as tables."""

from collections import Counter
from collections.abc import Sequence

from haywright.manifests.plans import Quota
from haywright.manifests.tables import FACTS, OUTLINES, PERSONAS, PLANNED_QUESTIONS, QUOTAS, SLOTS
from haywright.questions.solutions import Conversation
from haywright.stages.base import Context


def write_conversations(context: Context, plans: Sequence[Conversation]) -> None:
    """Write the six tables of a plan. Every planned question is wanted."""
    questions = [question for plan in plans for question in plan.questions]
    wanted = Counter((question.type, question.subtype) for question in questions)
    context.write(PERSONAS, (plan.persona for plan in plans))
    context.write(SLOTS, (slot for plan in plans for slot in plan.slots))
    context.write(FACTS, (fact for plan in plans for fact in plan.facts))
    context.write(OUTLINES, (session for plan in plans for session in plan.sessions))
    context.write(PLANNED_QUESTIONS, questions)
    context.write(
        QUOTAS, (Quota(type=kind, subtype=subtype, wanted=n) for (kind, subtype), n in sorted(wanted.items()))
    )
