"""The material that A-MBER conversations are planned from, in `data/`."""

from functools import cache
from pathlib import Path

from haywright.common.userfiles import read_yaml
from haywright.manifests.records import Record

_DATA = Path(__file__).parent / "data"

INDIFFERENT = "indifferent"
CANNOT_TELL = "cannot be told from the conversation"


class Emotion(Record):
    pleasant: bool
    words: list[str]
    voice: str
    experiences: list[tuple[str, str]]


class Detail(Record):
    says: str
    asks: str
    values: list[str]


class Material(Record):
    emotions: dict[str, Emotion]
    matters: list[tuple[str, str]]
    links: list[str]
    mentions: list[str]
    place_mentions: list[str]
    dismissals: list[str]
    declarations: list[str]
    changes: list[str]
    moved_on: str
    moved_on_cause: str
    friend: str
    details: list[Detail]
    voices: dict[str, list[str]]
    greetings: list[str]
    welcomes: list[str]
    prompts: list[str]
    follow_ups: list[str]
    farewells: list[str]
    goodbyes: list[str]
    small_talk: list[str]
    advice: list[str]
    students: list[str]
    mentors: list[str]
    temperaments: list[str]
    stages: list[tuple[str, str, str]]


@cache
def load_material() -> Material:
    return Material.model_validate(read_yaml(_DATA / "school.yaml") | {"emotions": read_yaml(_DATA / "emotions.yaml")})
