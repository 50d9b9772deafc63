"""Systems that keep the history as it is."""

from haywright.evaluation.systems.blind import without_pictures
from haywright.evaluation.systems.protocol import Question, Session, Turn


class FullContext:
    """The whole history. If it has to be cut, the earliest turns go."""

    repeats_history = True

    def __init__(self) -> None:
        self.turns: list[Turn] = []

    def add(self, session: Session) -> None:
        """Keep every turn."""
        self.turns += session.turns

    def search(self, question: Question) -> list[Turn]:
        """Return everything, latest first."""
        return self.turns[::-1]


class TextOnly(FullContext):
    """Control: the whole history without its pictures."""

    def add(self, session: Session) -> None:
        """Keep every turn's text."""
        self.turns += map(without_pictures, session.turns)


class LastSession(FullContext):
    """A-MBER's session-local policy."""

    repeats_history = False

    def add(self, session: Session) -> None:
        """Forget all earlier sessions."""
        self.turns = list(session.turns)


class NoContext(FullContext):
    """Control: the question alone."""

    repeats_history = False

    def add(self, session: Session) -> None:
        """Keep nothing."""
