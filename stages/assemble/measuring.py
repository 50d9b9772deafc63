"""What each session costs, and which secrets it holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from haywright.manifests.records import Record
from haywright.manifests.sessions import Session
from haywright.models.tokens import SESSION_TOKENS, TURN_TOKENS, TokenCounter, TokenSettings, image_tokens
from haywright.stages.base import Resources, Services, Worker
from haywright.validators.turns.phrases import find_phrases


class SessionReading(Record):
    tokens: list[int]  # of each turn's text
    secrets: dict[str, int]  # the first turn that holds each


@dataclass(frozen=True)
class SessionReader(Worker[tuple[list[str], list[str]], SessionReading]):
    """Reads (the turns' texts, the secrets to look for)."""

    name = "assemble.read"
    result = SessionReading

    tokens: TokenSettings

    def resources(self) -> Resources:
        return Resources(batch_size=64)

    def load(self, services: Services) -> TokenCounter:
        return TokenCounter(self.tokens)

    def process(self, items: Sequence[tuple[list[str], list[str]]], loaded: TokenCounter) -> list[SessionReading]:
        return [
            SessionReading(tokens=loaded.texts(texts), secrets=_first_turns(texts, secrets)) for texts, secrets in items
        ]


def _first_turns(texts: list[str], secrets: list[str]) -> dict[str, int]:
    first: dict[str, int] = {}
    for number, text in enumerate(texts):
        for found in find_phrases(text, secrets):
            first.setdefault(found.phrase, number)
    return first


@dataclass(frozen=True)
class TurnCost:
    id: str
    text_tokens: int
    image_tokens: int
    pictures: int


@dataclass(frozen=True)
class Card:
    """All that assembly needs to know of a session."""

    id: str
    date: datetime
    turns: tuple[TurnCost, ...]
    secrets: dict[str, int]
    text_tokens: int
    image_tokens: int
    pictures: int
    conversation_id: str | None = None

    @property
    def tokens(self) -> int:
        return self.text_tokens + self.image_tokens

    def until(self, turn_id: str) -> "Card":
        """The session as it stood after one of its turns."""
        count = [turn.id for turn in self.turns].index(turn_id) + 1
        secrets = {secret: turn for secret, turn in self.secrets.items() if turn < count}
        return _card(self.id, self.date, self.turns[:count], secrets, self.conversation_id)


def card_of(session: Session, reading: SessionReading, settings: TokenSettings) -> Card:
    turns = tuple(
        TurnCost(
            turn.id,
            TURN_TOKENS + tokens,
            sum(image_tokens(*settings.released_size(picture.width, picture.height)) for picture in turn.pictures),
            len(turn.pictures),
        )
        for turn, tokens in zip(session.turns, reading.tokens, strict=True)
    )
    return _card(session.id, session.date, turns, reading.secrets, session.conversation_id)


def _card(
    name: str, date: datetime, turns: tuple[TurnCost, ...], secrets: dict[str, int], conversation_id: str | None
) -> Card:
    text = SESSION_TOKENS + sum(turn.text_tokens for turn in turns)
    images, pictures = sum(turn.image_tokens for turn in turns), sum(turn.pictures for turn in turns)
    return Card(name, date, turns, secrets, text, images, pictures, conversation_id)
