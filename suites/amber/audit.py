"""The audit's checks of an A-MBER release."""

from collections.abc import Iterator

from haywright.suites.amber.conversation import DELIVERIES
from haywright.suites.amber.material import load_material
from haywright.suites.amber.tasks import solve
from haywright.suites.amber.views import AmberLabels, AmberQuery, AmberTurn
from haywright.validators.audit.findings import Finding, Tally
from haywright.validators.audit.release import AuditedItem, AuditedTurn, Release
from haywright.validators.audit.solved import rubrics_agree
from haywright.validators.turns import find_phrases

_REACH = {"Level 0": (0, 0), "Level 1": (0, 0), "Level 2": (1, 1), "Level 3": (2, None)}
"""How many sessions before the anchor's the earliest evidence lies: at least, and at most."""


def check_amber(release: Release) -> Iterator[Finding]:
    yield rubrics_agree(release, solve)
    yield from _anchors(release)


def _anchors(release: Release) -> Iterator[Finding]:
    ends = Tally("amber.anchor_last", "A history ends with its anchor turn")
    unnamed = Tally("amber.implicit_emotion", "No implicit emotion is named in its anchor turn or that turn's delivery")
    levels = Tally("amber.memory_level", "Evidence lies where its level says; at level 3, wholly in earlier sessions")
    deliveries = Tally("amber.modality", "A missing or ambiguous delivery covers the anchor and the turn before it")
    for item in release.items:
        turns = item.sessions[-1].turns if item.sessions else ()
        at_anchor = bool(turns) and turns[-1].id == item.fields.get("anchor_turn_id")
        ends.add(None if at_anchor else "it ends with another turn", item.place)
        if not at_anchor:
            continue
        labels = AmberLabels.of(item.fields.get("labels") or {})
        levels.add(_misplaced(item, labels.memory_level), item.place)
        query = AmberQuery.of(release.questions[item.id].query) if item.id in release.questions else None
        if query and query.emotion and query.expression == "implicit":
            unnamed.add(_naming(turns[-1], query.emotion), item.place)
        if wanted := DELIVERIES.get(labels.modality_condition):
            hidden = all(_delivery(turn) == wanted for turn in turns[-2:])
            deliveries.add(None if hidden else f"the delivery should be {wanted!r}", item.place)
    for tally in (ends, unnamed, levels, deliveries):
        yield tally.finding()


def _delivery(turn: AuditedTurn) -> str:
    return AmberTurn.of(dict(turn.details)).voice_style


def _naming(anchor: AuditedTurn, emotion: str) -> str | None:
    known = load_material().emotions.get(emotion)
    found = find_phrases(f"{anchor.text} {_delivery(anchor)}", [emotion, *(known.words if known else ())])
    return f"the anchor says {found[0].phrase!r}" if found else None


def _misplaced(item: AuditedItem, level: str) -> str | None:
    if level not in _REACH:
        return f"{level!r} is not a memory level"
    ago = {session.id: back for back, session in enumerate(reversed(item.sessions))}
    distances = [ago[session] for session, _ in item.evidence_turns]
    least, most = _REACH[level]
    if not distances or max(distances) < least or (most is not None and max(distances) > most):
        return f"{level}, but its evidence lies {sorted(distances)} sessions before the anchor"
    if level == "Level 3" and 0 in distances:
        return "Level 3, but some evidence is in the anchor's own session"
    if (level == "Level 0") != (item.evidence_turns == {(item.sessions[-1].id, item.fields["anchor_turn_id"])}):
        return f"{level}, but the anchor is the whole evidence at level 0 and at no other"
    return None
