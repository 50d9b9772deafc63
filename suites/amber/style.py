"""A-MBER: a student talks with a teacher or a counsellor. Turns are spoken, so they are short."""

from dataclasses import replace
from random import Random

from haywright.manifests.plans import SessionPlan, TurnPlan
from haywright.stages.shared.scene import Cue, Scene
from haywright.suites.amber.conversation import VERBATIM
from haywright.suites.amber.material import load_material
from haywright.suites.amber.views import AmberTurn


def adapt(scene: Scene, plan: SessionPlan) -> Scene:
    """Anchor turns stand as planned. A small model writes only the mentor's replies to what the student tells."""
    leads = load_material().advice
    leads = Random(scene.seed).sample(leads, len(leads))
    cues = []
    for place, (cue, turn) in enumerate(zip(scene.cues, plan.turns, strict=True)):
        replies = turn.role == "assistant" and bool(plan.turns[place - 1].fact_ids)
        if not replies and (scene.guided or _is_fixed(turn)):
            cue = replace(cue, scripted=True)
        elif scene.guided:
            cue = replace(cue, lead=leads[place // 2 % len(leads)])
        elif replies:
            cue = _mentor(cue, answered_freely=not all(map(_is_fixed, plan.turns[place + 1 : place + 2])))
        else:
            cue = replace(cue, direction=f"The student's voice is {AmberTurn.of(turn.details).voice_style}.")
        cues.append(cue)
    return replace(scene, cues=tuple(cues))


def _is_fixed(turn: TurnPlan) -> bool:
    return turn.direction == VERBATIM or not turn.fact_ids


def _mentor(cue: Cue, *, answered_freely: bool) -> Cue:
    """The mentor's planned question is the one that the student's next line answers, so the turn must end on it."""
    manner = "Respond to what the student has just said, and close that subject."
    if not answered_freely:
        manner += " Say nothing that would need an answer."
    direction = f"{manner} Ask one question only, at the very end."
    return replace(
        cue, rules=replace(cue.rules, statements=()), direction=direction, request=" ".join(cue.rules.statements)
    )
