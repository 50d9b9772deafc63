"""Everything that the two agents may know while they write one session."""

from dataclasses import dataclass

from haywright.validators.turns import Choice, TurnRules


@dataclass(frozen=True)
class SharedPicture:
    """One picture of a session. The writers are told `shown_as`, `content` and `withheld`, and nothing else."""

    shown_as: str
    """The kind of picture, such as "a photo of a bridge", which is no secret."""
    kind: str
    content: str = ""
    """What it shows, if no question depends on it."""
    withheld: str = ""
    """What the chat must leave unsaid, in general words. Empty if it may be talked about freely."""
    names: tuple[str, ...] = ()
    """The names of a hidden photo's subject."""
    choices: tuple[Choice, ...] = ()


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
    opening: str = ""
    """The plan's words before the planned sentences."""
    request: str = ""
    """What the plan has the speaker ask after them."""
    pictures: tuple[SharedPicture, ...] = ()


@dataclass(frozen=True)
class Scene:
    """One session's persona, subject and cues. It holds no word of any other session."""

    seed: int
    persona: str
    date: str
    topic: str
    background: str
    cues: tuple[Cue, ...]
    guided: bool = False
    """Whether the user is played by a small model, which follows no direction."""
    life: str = ""
    """What is true of the person on this date, less the secrets."""
    choices: tuple[Choice, ...] = ()
    """What a judge must be unable to answer without the pictures."""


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
    fixed: bool = False
    """Whether all its words are the plan's."""
