"""Turns a planned session into the scene that the agents write."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from haywright.common.keys import seeded
from haywright.manifests.plans import SessionPlan
from haywright.stages.shared.dialogue_settings import DialogueSettings
from haywright.stages.shared.scene import Cue, Scene
from haywright.stages.suite import Style
from haywright.validators.turns import TurnRules


@dataclass(frozen=True)
class Script:
    """All that the writing of one session depends on."""

    plan: SessionPlan
    persona: str
    kinds: tuple[str, ...]
    """The kind of thing that each photo shows, which is no secret."""
    photos: Mapping[str, str]
    """The hash of each slot's picture, if a writer sees pictures."""
    style: Style = field(compare=False)

    def scene(self, settings: DialogueSettings, seed: int, pixels: Mapping[str, bytes], *, guided: bool) -> Scene:
        """The rules of each turn, as the session's style adapts them. `pixels` are the pictures to show, by slot."""
        plan = self.plan
        known: tuple[str, ...] = (self.persona, plan.topic)
        photos_so_far = 0
        cues = []
        for turn in plan.turns:
            photos_so_far += len(turn.slot_ids)
            rules = TurnRules(
                turn.role,
                *settings.words(turn),
                photos=len(turn.slot_ids),
                photos_so_far=photos_so_far,
                statements=tuple(turn.sentences),
                must_say=tuple(turn.must_say),
                must_not_say=tuple(turn.must_not_say),
                subjects=tuple(dict.fromkeys((*self.kinds, plan.topic))),
                rivals=tuple(turn.rivals),
                known=known,
                closes=turn is plan.turns[-1],
            )
            cues.append(
                Cue(rules, tuple(pixels[slot] for slot in turn.slot_ids if slot in pixels), turn.direction or "")
            )
            known += tuple(turn.sentences)
        own_seed = seeded(seed, plan.id).getrandbits(30)
        date = f"{plan.date:%A, %d %B %Y}"
        scene = Scene(own_seed, self.persona, date, plan.topic, plan.background or "", tuple(cues), guided)
        return self.style(scene, plan)
