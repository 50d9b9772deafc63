"""Keeps the lives that an earlier version of a planner made, beside those of the present one."""

from collections import defaultdict
from itertools import count

from haywright.manifests.plans import Slot
from haywright.manifests.tables import FACTS, IMAGES, OUTLINES, PERSONAS, PLANNED_QUESTIONS, SLOTS
from haywright.stages.base import Context
from haywright.stages.shared.planning import PlanRows


def earlier_lives(context: Context, planner_version: int) -> PlanRows:
    """The stored rows of each persona that this version of the planner would not make again."""
    personas = [persona for persona in context.previous(PERSONAS) if persona.planner_version < planner_version]
    if not (ids := {persona.id for persona in personas}):
        return PlanRows()
    rows = PlanRows(
        personas,
        [row for row in context.previous(OUTLINES) if row.persona_id in ids],
        [row for row in context.previous(SLOTS) if row.persona_id in ids],
        [row for row in context.previous(FACTS) if row.persona_id in ids],
        [row for row in context.previous(PLANNED_QUESTIONS) if row.persona_id in ids],
    )
    _replace_lost_photos(context, rows)
    return rows


def merged(earlier: PlanRows, planned: PlanRows) -> PlanRows:
    """The earlier lives, any further filler for them, and then the new lives."""
    old = {persona.id for persona in earlier.personas}
    if not old:
        return planned
    taken = {key for session in earlier.sessions for key in (session.id, (session.persona_id, session.date))}
    spare_ranks = count(1 + max((session.spare_rank or 0 for session in earlier.sessions), default=0))
    filler = [
        session.replace(spare_rank=next(spare_ranks))
        for session in sorted(planned.sessions, key=lambda session: session.spare_rank or 0)
        if session.persona_id in old and session.spare_rank is not None
        if taken.isdisjoint((session.id, (session.persona_id, session.date)))
        if not any(turn.fact_ids or turn.slot_ids for turn in session.turns)
    ]
    first_rank = 1 + max((question.rank for question in earlier.questions), default=0)
    return PlanRows(
        earlier.personas + [row for row in planned.personas if row.id not in old],
        earlier.sessions + filler + [row for row in planned.sessions if row.persona_id not in old],
        earlier.slots + [row for row in planned.slots if row.persona_id not in old],
        earlier.facts + [row for row in planned.facts if row.persona_id not in old],
        earlier.questions
        + [row.replace(rank=first_rank + row.rank) for row in planned.questions if row.persona_id not in old],
        planned.quotas,
    )


def _replace_lost_photos(context: Context, rows: PlanRows) -> None:
    """Give a slot another photo of its entity. Where there is none, the questions that need its session go."""
    photos: dict[str | None, list[str]] = defaultdict(list)
    for image in context.read(IMAGES):
        if image.kept and image.sha256:
            photos[image.entity].append(image.sha256)
    # What a model read in one photo is not true of another.
    read = {fact.slot_id for fact in rows.facts if fact.read_by_model}
    shown = {slot.sha256 for slot in rows.slots}

    def mended(slot: Slot) -> Slot:
        if not slot.sha256 or not slot.kept or slot.sha256 in photos[slot.entity]:
            return slot
        if slot.id in read or not photos[slot.entity]:
            return slot.rejected("image_lost")
        return slot.replace(sha256=min(photos[slot.entity], key=lambda sha256: (sha256 in shown, sha256)))

    rows.slots = list(map(mended, rows.slots))
    lost = {slot.session_id for slot in rows.slots if not slot.kept}
    rows.questions = [
        question
        if lost.isdisjoint([*question.evidence_session_ids, *question.distractor_session_ids])
        else question.rejected("image_lost")
        for question in rows.questions
    ]
