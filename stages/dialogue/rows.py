"""The rows of the sessions table, and what is said of them when the stage ends."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from haywright.common.keys import short_id
from haywright.manifests.plans import SessionPlan
from haywright.manifests.records import Table
from haywright.manifests.sessions import Picture, Session, Turn
from haywright.manifests.tables import IMAGES, RENDERINGS, SLOTS
from haywright.stages.base import Failure
from haywright.stages.dialogue.borrowed import BorrowedChat
from haywright.stages.dialogue.filler import Filler
from haywright.stages.dialogue.worker import Written

Read = Callable[[Table[Any]], list[Any]]


def slot_pictures(read: Read) -> dict[str, Picture]:
    """The picture of each slot that has one."""
    photos = {image.sha256: image for image in read(IMAGES) if image.sha256 and image.width}
    drawn = {rendering.slot_id: rendering for rendering in read(RENDERINGS) if rendering.kept}
    pictures = {}
    for slot in read(SLOTS):
        image = drawn.get(slot.id) if slot.document else photos.get(slot.sha256 or "")
        if slot.kept and image and image.sha256 and image.width and image.height:
            pictures[slot.id] = Picture(slot_id=slot.id, sha256=image.sha256, width=image.width, height=image.height)
    return pictures


def empty_session(plan: SessionPlan) -> Session:
    return Session(
        id=plan.id, persona_id=plan.persona_id, date=plan.date, style=plan.style, topic=plan.topic, details=plan.details
    )


def written_session(plan: SessionPlan, written: Written | Failure, pictures: Mapping[str, Picture]) -> Session:
    if isinstance(written, Failure):
        return empty_session(plan).replace(details=plan.details | {"failure": written.detail}).failed(written.reason)
    turns = [
        Turn(
            id=planned.id,
            role=planned.role,
            text=turn.text,
            pictures=[pictures[slot] for slot in planned.slot_ids],
            fact_ids=planned.fact_ids,
            verdicts=turn.verdicts,
            details=planned.details,
        )
        for planned, turn in zip(plan.turns, written.turns, strict=False)
    ]
    session = empty_session(plan).replace(turns=turns)
    return session.rejected(*written.reasons) if written.reasons else session


def borrowed_session(plan: SessionPlan, chat: BorrowedChat) -> Session:
    planned = [turn.id for turn in plan.turns]
    ids = planned + [short_id("turn", plan.id, place, digits=12) for place in range(len(planned), len(chat.turns))]
    turns = [
        Turn(id=ids[place], role="assistant" if place % 2 else "user", text=text)
        for place, text in enumerate(chat.turns)
    ]
    return empty_session(plan).replace(
        topic="borrowed filler", turns=turns, source=chat.source, details={"imported": "true"}
    )


def summary(sessions: Sequence[Session], filler: Filler | None) -> list[str]:
    turns = [turn for session in sessions for turn in session.turns if turn.verdicts]
    failed = Counter(found.check for turn in turns for found in turn.verdicts if found.outcome == "fail")
    last = [found for turn in turns for found in turn.verdicts if found.attempt == turn.verdicts[-1].attempt]
    unjudged = Counter(found.check for found in last if found.outcome == "not_run")
    notes = []
    if failed:
        again = sum(turn.verdicts[-1].attempt > 0 for turn in turns)
        notes.append(f"{again} of {len(turns)} turns were written again ({_counts(failed)}).")
    if unjudged:
        notes.append(f"Checks recorded as not run, mostly for want of a trusted `judge`: {_counts(unjudged)}.")
    if filler is not None:
        notes.append(
            f"{len(filler.chats)} filler chats were fit to use; passed over: {_counts(filler.passed_over) or 'none'}."
        )
    return notes


def _counts(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in counts.most_common())
