"""A-MBER: a student talks with a teacher or a counsellor. Turns are spoken, so they are short."""

from dataclasses import replace
from random import Random

from haywright.manifests.plans import SessionPlan
from haywright.stages.shared.scene import Scene
from haywright.suites.amber.conversation import VERBATIM
from haywright.suites.amber.material import load_material


def adapt(scene: Scene, plan: SessionPlan) -> Scene:
    """Anchor turns stand as planned. A small model writes only the teacher's replies to what the student tells."""
    leads = load_material().advice
    leads = Random(scene.seed).sample(leads, len(leads))
    cues = []
    for place, (cue, turn) in enumerate(zip(scene.cues, plan.turns, strict=True)):
        replies = turn.role == "assistant" and bool(plan.turns[place - 1].fact_ids)
        if turn.direction == VERBATIM or not (turn.fact_ids or replies) or (scene.guided and not replies):
            cue = replace(cue, scripted=True)
        elif scene.guided:
            cue = replace(cue, lead=leads[place // 2 % len(leads)])
        elif replies:
            ending = f"Then end with a question like this one: {' '.join(turn.sentences)}"
            cue = replace(cue, rules=replace(cue.rules, statements=()), direction=f"Respond briefly. {ending}")
        else:
            cue = replace(cue, direction=f"The student's voice is {turn.details['voice_style']}.")
        cues.append(cue)
    return replace(scene, cues=tuple(cues))
