"""What a memory system is given, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol


@dataclass(frozen=True)
class Turn:
    """One message. Its id is its position (``D3:5`` is the fifth turn of the third session) and tells nothing else.

    ``images`` are encoded files, one for each ``<image>`` marker in the text.
    """

    id: str
    session: int
    position: int
    date: str
    role: str
    speaker: str
    text: str
    images: tuple[bytes, ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class Session:
    """One dated conversation, numbered from 1."""

    number: int
    date: str
    turns: tuple[Turn, ...]


@dataclass(frozen=True)
class Question:
    """What is asked, and when. The date is empty if the benchmark gives none.

    A question may carry ``images`` of its own, one for each ``<image>`` marker in its text.
    """

    text: str
    date: str = ""
    images: tuple[bytes, ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class Note:
    """Something that a memory wrote itself. ``sources`` are the ids of the turns behind it, if it knows them."""

    text: str
    images: tuple[bytes, ...] = field(default=(), repr=False)
    sources: tuple[str, ...] | None = None


class MemorySystem(Protocol):
    """A memory under test. A new one is made for every history, and is called from one thread only.

    The class is called with the system's ``options``, and with ``tools`` if it has a parameter of that name. Where a
    dataset asks questions in mid-history, more sessions follow a search. Two members are optional: ``close()`` is
    called after the last search, and ``cost`` is the money that this instance has spent so far by its own means.
    """

    def add(self, session: Session) -> None:
        """Take in the next session."""

    def search(self, question: Question) -> Sequence[Turn | Note | str]:
        """Return what the model should read, most important first."""
