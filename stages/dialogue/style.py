"""An everyday chat between a person and an assistant, in which facts and photos come up in passing."""

from dataclasses import replace

from haywright.manifests.plans import SessionPlan
from haywright.stages.shared.scene import Scene
from haywright.validators.turns import find_phrases

_ANY_TOPIC = "making good use of free time"


def everyday_chat(scene: Scene, plan: SessionPlan) -> Scene:
    """Keep each turn's secrets and rival values out of every turn of the session, and out of its topic."""
    secrets = tuple(dict.fromkeys(secret for turn in plan.turns for secret in turn.must_not_say))
    rivals = tuple(dict.fromkeys(rival for turn in plan.turns for rival in turn.rivals))
    cues = []
    for cue in scene.cues:
        planned = {found.phrase for found in find_phrases(" ".join(cue.rules.statements), secrets)}
        unsaid = tuple(secret for secret in secrets if secret in cue.rules.must_not_say or secret not in planned)
        cues.append(replace(cue, rules=replace(cue.rules, must_not_say=unsaid, rivals=rivals)))
    topic = _ANY_TOPIC if find_phrases(scene.topic, (*secrets, *rivals)) else scene.topic
    return replace(scene, topic=topic, cues=tuple(cues))
