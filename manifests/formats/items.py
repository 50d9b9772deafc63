"""The one shape that every benchmark's questions are read into."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from haywright.common.errors import InputError
from haywright.manifests.formats.conventions import Conventions, conventions_of


@dataclass(frozen=True)
class ItemPicture:
    """A turn's or a question's image. ``path`` is None where the benchmark publishes no pixels (LoCoMo)."""

    path: Path | None
    file: str = ""
    url: str | None = None
    caption: str | None = None


@dataclass(frozen=True)
class ItemTurn:
    """One message. ``<image>`` in the text marks where each picture goes."""

    id: str
    role: str
    text: str
    images: tuple[ItemPicture, ...] = ()
    has_answer: bool = False
    speaker: str | None = None
    delivery: str | None = None


@dataclass(frozen=True)
class ItemSession:
    """One dated conversation. The date is spelled as in the source, and empty if it has none."""

    id: str
    date: str
    turns: tuple[ItemTurn, ...]


@dataclass(frozen=True)
class Item:
    """A question with its history and everything needed to score an answer.

    ``form`` is None where the file does not state one. ``nuggets`` are BEAM's rubric or A-MBER's key points.
    ``persona`` groups the items about one person. Items with one ``conversation`` are cut from one history.
    """

    id: str
    suite: str
    ability: str
    question: str
    answer: str
    sessions: tuple[ItemSession, ...]
    subtype: str = ""
    question_date: str = ""
    length: int | None = None
    persona: str | None = None
    form: str | None = None
    refusal: bool = False
    old_answer: str | None = None
    acceptable: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    nuggets: tuple[str, ...] = ()
    rationale: str = ""
    evidence_sessions: tuple[str, ...] = ()
    evidence_turns: tuple[str, ...] = ()
    anchor_turn: str | None = None
    tags: Mapping[str, str] = field(default_factory=dict)
    # Stored answers are keyed by the compared fields, so later ones must stay out of the comparison.
    conversation: str | None = field(default=None, compare=False)
    question_images: tuple[ItemPicture, ...] = field(default=(), compare=False)

    @property
    def conventions(self) -> Conventions:
        """How it is asked and graded."""
        found = conventions_of(self.suite, self.ability)
        return replace(found, shows_turn_ids=True) if self.form == "turn_set" else found

    def visible_sessions(self) -> tuple[ItemSession, ...]:
        """Return the history up to and including the anchor turn; all of it if there is no anchor."""
        if self.anchor_turn is None:
            return self.sessions
        for number, session in enumerate(self.sessions):
            for position, turn in enumerate(session.turns):
                if turn.id == self.anchor_turn:
                    return (*self.sessions[:number], replace(session, turns=session.turns[: position + 1]))
        raise InputError(
            f"Question {self.id}: its anchor turn {self.anchor_turn} is not in its history. Correct the id."
        )

    def pictures(self) -> Iterator[ItemPicture]:
        """Yield every picture of the history."""
        return (picture for session in self.sessions for turn in session.turns for picture in turn.images)
