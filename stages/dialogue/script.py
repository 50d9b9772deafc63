"""Turns a planned session into the scene that the agents write."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from haywright.common.keys import seeded
from haywright.manifests.plans import SessionPlan
from haywright.stages.shared.dialogue_settings import DialogueSettings
from haywright.stages.shared.scene import Cue, Scene, SharedPicture
from haywright.stages.suite import Style
from haywright.validators.turns import TurnRules


@dataclass(frozen=True)
class Script:
    """All that the writing of one session depends on."""

    plan: SessionPlan
    persona: str
    pictures: Mapping[str, SharedPicture]
    """By slot."""
    photos: Mapping[str, str]
    """The hash of each slot's picture, if a writer sees pictures."""
    style: Style = field(compare=False)

    def scene(self, settings: DialogueSettings, seed: int, pixels: Mapping[str, bytes], *, guided: bool) -> Scene:
        """The rules of each turn, as the session's style adapts them. `pixels` are the pictures to show, by slot."""
        plan = self.plan
        known: tuple[str, ...] = (self.persona, plan.topic)
        subjects = tuple(dict.fromkeys((*(picture.kind for picture in self.pictures.values()), plan.topic)))
        shared: tuple[SharedPicture, ...] = ()
        cues = []
        for turn in plan.turns:
            pictures = tuple(self.pictures[slot] for slot in turn.slot_ids)
            shared += pictures
            known += tuple(filter(None, (turn.opening, turn.request, *(picture.content for picture in pictures))))
            rules = TurnRules(
                turn.role,
                *settings.words(turn),
                photos=len(pictures),
                photos_so_far=len(shared),
                free_pictures=not any(picture.withheld for picture in shared),
                statements=tuple(turn.sentences),
                must_say=tuple(turn.must_say),
                must_not_say=tuple(turn.must_not_say),
                recognisable=tuple(name for picture in self.pictures.values() for name in picture.names),
                subjects=subjects,
                rivals=tuple(turn.rivals),
                known=known,
                background=(plan.life or "", plan.reason or "", *(picture.shown_as for picture in shared)),
                closes=turn is plan.turns[-1],
            )
            photos = tuple(pixels[slot] for slot in turn.slot_ids if slot in pixels)
            cue = Cue(rules, photos, turn.direction or "", pictures=pictures)
            cues.append(replace(cue, opening=turn.opening or "", request=turn.request or ""))
            known += tuple(turn.sentences)
        scene = Scene(
            seed=seeded(seed, plan.id).getrandbits(30),
            persona=self.persona,
            date=f"{plan.date:%A, %d %B %Y}",
            topic=plan.topic,
            background=" ".join(filter(None, (plan.background, plan.reason))),
            cues=tuple(cues),
            guided=guided,
            life=plan.life or "",
            choices=tuple(choice for picture in shared for choice in picture.choices),
        )
        return self.style(scene, plan)
