"""Everything that the two agents may know while they write one session."""

from dataclasses import dataclass

from haywright.validators.turns import TurnRules


@dataclass(frozen=True)
class Cue:
    """The plan for one turn."""

    rules: TurnRules
    photos: tuple[bytes, ...] = ()
    direction: str = ""
    """What the turn should do, in words for a model that follows instructions."""
    scripted: bool = False
    """The turn is its planned sentences and nothing else, so no model is asked."""
    lead: str = ""
    """For a small model: the user's first sentence, or the words that the assistant's answer begins with."""


@dataclass(frozen=True)
class Scene:
    """One session's persona, subject and cues. It holds nothing of any other session."""

    seed: int
    persona: str
    date: str
    topic: str
    background: str
    cues: tuple[Cue, ...]
    guided: bool = False
    """Whether the user is played by a small model, which follows no direction."""


@dataclass(frozen=True)
class Draft:
    """One attempt at a turn."""

    text: str
    rules: TurnRules
    """The cue's rules, as they apply to the way the turn was written."""
    context: str = ""
    """The turn as a small model is shown it later."""
    answer_opening: str = ""
    """How a small model's answer to this turn begins."""
