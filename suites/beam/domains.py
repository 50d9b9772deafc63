"""The material that BEAM conversations are planned from: one file per domain in `data/`."""

from functools import cache
from pathlib import Path
from typing import Literal

from haywright.common.userfiles import read_yaml
from haywright.manifests.records import Record

DomainName = Literal["general", "coding", "math"]
_DATA = Path(__file__).parent / "data"


class Project(Record):
    name: str
    aim: str
    subject: str
    parts: list[str] = []


class Measure(Record):
    """A number that each part of a project has."""

    noun: str = ""
    unit: str
    low: int
    high: int
    step: int = 1
    trend: Literal["up", "down"] | None = None  # a best score cannot fall
    asks: str = "What is the {noun} for {part}?"


class Activity(Record):
    did: str
    never: str


class Instruction(Record):
    says: str
    asks: str
    nugget: str


class Preference(Record):
    asks: str
    about: str
    sides: list[str]


class FactWordings(Record):
    """The ways to state one kind of fact, and the questions that follow from it."""

    says: list[str] = []
    asks: list[str]


class Domain(Record):
    parts: list[str] = []  # for projects that list none
    projects: list[Project]
    measures: dict[str, Measure]
    effort: Measure
    unsaid: list[str]
    activities: list[Activity]
    milestones: list[list[str]]
    setbacks: list[str]
    arcs: list[list[str]]
    instructions: list[Instruction]
    preferences: list[Preference]
    names: list[str]
    relations: list[str]
    temperaments: list[str]
    phases: list[str]
    check_ins: list[list[str]]
    for_now: list[str]
    wordings: dict[str, list[str]]
    talk: dict[str, FactWordings]


@cache
def load_domain(name: DomainName) -> Domain:
    own = read_yaml(_DATA / f"{name}.yaml")
    talk = read_yaml(_DATA / "talk.yaml") | own["talk"]
    return Domain.model_validate(read_yaml(_DATA / "shared.yaml") | own | {"talk": talk})
