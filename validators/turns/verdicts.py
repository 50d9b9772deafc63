"""What a turn must obey, and what a check says of it."""

import re
from dataclasses import dataclass

from haywright.manifests.plans import Role
from haywright.manifests.sessions import Outcome

END_MARKER = "[END]"
AWAITING_JUDGE = "the rules found nothing, and no trusted judge has read the session"


@dataclass(frozen=True)
class TurnRules:
    """The plan for one turn, as far as the checks need it."""

    role: Role
    min_words: int
    max_words: int
    photos: int = 0
    """How many photos this turn shares."""
    photos_so_far: int = 0
    """How many the session has shared, this turn's included."""
    free_pictures: bool = False
    """Whether no question depends on any picture shared so far."""
    statements: tuple[str, ...] = ()
    """The planned sentences, which the turn quotes or paraphrases."""
    must_say: tuple[str, ...] = ()
    must_not_say: tuple[str, ...] = ()
    """Names, aliases, giveaways and values that only a picture may reveal."""
    recognisable: tuple[str, ...] | None = None
    """The secrets that a description could give away; unset, all. No description gives away an invented name."""
    subjects: tuple[str, ...] = ()
    """What may be talked about freely: the session's topic, and the kind of thing that each photo shows."""
    rivals: tuple[str, ...] = ()
    """Values that would compete with a planned one."""
    known: tuple[str, ...] = ()
    """Text whose names and values may be repeated: the persona, and what the session has planned so far."""
    background: tuple[str, ...] = ()
    """Text whose names may be repeated, but not its sums, dates or times: the person's life."""
    stock: tuple[str, ...] = ()
    """Fixed phrases that code put into the turn. They cannot hint at a secret, so their meaning is not checked."""
    earlier: tuple[str, ...] = ()
    """The session's earlier turns."""
    closes: bool = False
    """Whether this is the session's last turn."""
    wants_end_marker: bool = False
    """Whether the writer was asked to sign off the last turn with END_MARKER."""
    technical: bool = False
    """Allows code, lists and figures of the writer's own, as in a conversation about programming."""

    @property
    def planned(self) -> tuple[str, ...]:
        """All the text whose names and values the turn may hold."""
        return (*self.statements, *self.must_say, *self.known)


@dataclass(frozen=True)
class CheckResult:
    """One check's finding. The reason for a failure is worded for the writer, who gets it as feedback."""

    check: str
    outcome: Outcome
    reason: str = ""
    score: float | None = None


def without_signals(name: str) -> str:
    """A user's text with round brackets where it would pass for a picture's marker or for END_MARKER."""
    return re.sub(r"<(image)>|\[([A-Z]+)\]", lambda signal: f"({signal[1] or signal[2]})", name)


def verdict(check: str, fault: str | None, score: float | None = None) -> CheckResult:
    """A pass, or a failure if there is a fault."""
    return CheckResult(check, "fail" if fault else "pass", fault or "", score)
