"""BEAM: a person works through a project with an assistant, answers its questions and asks follow-ups."""

from dataclasses import replace

from haywright.manifests.plans import SessionPlan
from haywright.stages.dialogue.style import everyday_chat
from haywright.stages.shared.scene import Cue, Scene
from haywright.suites.beam.views import REPLY, BeamSession, BeamTurn

_WORKING = {"coding": "Include code where it helps.", "math": "Include formulas and working where they help."}


def adapt(scene: Scene, plan: SessionPlan) -> Scene:
    """Allow code and figures in the technical domains, though not to a small model, which rambles with them."""
    scene = everyday_chat(scene, plan)
    working = "" if scene.guided else _WORKING.get(BeamSession.of(plan.details).domain, "")
    cues = []
    for cue, turn in zip(scene.cues, plan.turns, strict=True):
        cue = replace(cue, rules=replace(cue.rules, technical=bool(working)))
        if BeamTurn.of(turn.details).message_type == REPLY:
            cue = _replying(cue)
        elif turn.role == "assistant" and not scene.guided:
            cue = _asking(replace(cue, direction=working))
        cues.append(cue)
    return replace(scene, cues=tuple(cues))


def _replying(cue: Cue) -> Cue:
    """The planned reply is no fact: a small model's turn opens with it, and a strong model finds its own."""
    return replace(cue, rules=replace(cue.rules, statements=()), lead=" ".join(cue.rules.statements))


def _asking(cue: Cue) -> Cue:
    """Likewise a strong model asks its own question, and asks one only where the next turn will answer it."""
    ending = "End with one question about how they want to go on." if cue.rules.statements else "Ask no question."
    return replace(cue, rules=replace(cue.rules, statements=()), direction=f"{cue.direction} {ending}".strip())
