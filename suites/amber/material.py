"""The material that A-MBER conversations are planned from, in `data/`."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple, TypeVar

from haywright.common.userfiles import read_yaml
from haywright.manifests.records import Record

_DATA = Path(__file__).parent / "data"

Card = TypeVar("Card")

INDIFFERENT = "indifferent"
CANNOT_TELL = "cannot be told from the conversation"


class StudentLine(NamedTuple):
    """A line of the student's, and the mentor's question that it answers."""

    cue: str
    says: str


class Emotion(Record):
    pleasant: bool
    words: list[str]
    voice: str
    experiences: list[tuple[str, str]]


class SchoolDetail(Record):
    cue: str
    says: list[str]
    asks: str
    values: list[str]


class Material(Record):
    emotions: dict[str, Emotion]
    matters: list[tuple[str, str]]
    links: list[StudentLine]
    mentions: list[StudentLine]
    place_mentions: list[StudentLine]
    dismissals: list[StudentLine]
    declarations: list[StudentLine]
    changes: list[StudentLine]
    moved_on: StudentLine
    moved_on_cause: str
    friend: StudentLine
    details: list[SchoolDetail]
    voices: dict[str, list[str]]
    first_greetings: list[str]
    first_welcomes: list[str]
    greetings: list[str]
    welcomes: list[str]
    prompts: list[str]
    last_prompts: list[str]
    farewells: list[str]
    goodbyes: list[str]
    small_talk: list[StudentLine]
    advice: list[str]
    students: list[str]
    mentors: list[str]
    temperaments: list[str]
    stages: list[tuple[str, str, str]]


@cache
def load_material() -> Material:
    return Material.model_validate(read_yaml(_DATA / "school.yaml") | {"emotions": read_yaml(_DATA / "emotions.yaml")})


class Deck:
    """Draws from the material's lists. Nothing comes twice until its list is used up."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._left: dict[tuple[Any, ...], list[Any]] = {}

    def draw(self, cards: Sequence[Card]) -> Card:
        pile = tuple(cards)
        if not self._left.get(pile):
            self._left[pile] = self._random.sample(pile, len(pile))
        card: Card = self._left[pile].pop()
        return card
