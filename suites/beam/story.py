"""One conversation's narrative, and the probes that abilities plant in it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from random import Random
from typing import TypeVar

from haywright.common.keys import seeded
from haywright.manifests.plans import Fact
from haywright.suites.beam.domains import Domain, Measure, Project
from haywright.suites.beam.views import BeamQuery

Option = TypeVar("Option")

_SYMBOLS = {"USD": "$", "CAD": "$", "AUD": "$", "NZD": "$", "GBP": "£", "EUR": "€"}
DAY = "{day}"  # in a sentence: the day before the session in which it is said


@dataclass(frozen=True)
class ProjectPart:
    """One part of one project, such as the flooring of a kitchen renovation."""

    name: str
    project: Project

    def __str__(self) -> str:
        return f"{self.project.name}'s {self.name}"


@dataclass(frozen=True)
class Beat:
    """A fact that has no place in the conversation yet."""

    subject: str
    predicate: str
    value: str
    sentence: str = ""
    """Empty if the wordings of its kind state it."""
    cues: Sequence[str] = ()
    surface: str | None = None
    value_type: str = "phrase"
    unit: str | None = None
    over: str | None = None
    """What a preference turns down."""
    kind: str = ""
    """Names its wordings, where the predicate does not."""


@dataclass(frozen=True)
class Probe:
    """A question, and its beats in the order in which they are said, each in a session of its own."""

    subtype: str
    text: str
    query: BeamQuery
    beats: Sequence[Beat]
    difficulty: str = "medium"
    secrets: Sequence[str] = ()


@dataclass
class Story:
    """Hands out subjects so that no two probes, and no background fact, speak of the same thing."""

    domain: Domain
    projects: Sequence[Project]
    people: dict[str, str]  # name: relation
    currency: str
    random: Random
    has_photos: bool = False
    claimed: set[tuple[str, str]] = field(default_factory=set)
    _drawn: dict[str, list[int]] = field(default_factory=dict)

    def parts(self, project: Project) -> list[ProjectPart]:
        return [ProjectPart(name, project) for name in project.parts or self.domain.parts]

    def is_free(self, part: ProjectPart, predicate: str) -> bool:
        return self.claimed.isdisjoint({(str(part), predicate), (str(part), "*")})

    def claim(self, project: Project, predicate: str) -> ProjectPart:
        """A part of which nothing else will state this predicate; with `*`, any predicate."""
        part = self.random.choice([part for part in self.parts(project) if self.is_free(part, predicate)])
        self.claimed.add((str(part), predicate))
        return part

    def draw(self, pile: str, options: Sequence[Option]) -> Option:
        """An option that does not come again until the pile is used up."""
        if not self._drawn.get(pile):
            self._drawn[pile] = self.random.sample(range(len(options)), len(options))
        return options[self._drawn[pile].pop()]

    def worded(self, kind: str, **parts: object) -> str:
        """One of the ways to put a question. The choice leaves the rest of the plan as it is."""
        named = {name: str(part) for name, part in parts.items()}
        return seeded(self.people, named).choice(self.domain.wordings[kind]).format(**named)

    def asking(self, measure: Measure, part: ProjectPart) -> str:
        return self.worded("plain", question=measure.asks.format(noun=measure.noun, part=part))

    def measured(self, part: ProjectPart, predicate: str, measure: Measure, amount: int) -> Beat:
        """The statement of one number."""
        if measure.unit != "money":
            surface = f"{amount} {measure.unit}"
        else:
            surface = f"{_SYMBOLS[self.currency]}{amount}" if self.currency in _SYMBOLS else f"{amount} {self.currency}"
        kind = "money" if measure.unit == "money" else "integer"
        return Beat(str(part), predicate, str(amount), "", [part.name], surface, kind, measure.unit)


def amounts(measure: Measure, random: Random, count: int) -> list[int]:
    """Different values of a measure."""
    return random.sample(range(measure.low, measure.high + 1, measure.step), count)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def listed(items: Iterable[str]) -> str:
    *first, last = items
    return f"{', '.join(first)} and {last}" if first else last


def spelled(day: datetime) -> str:
    return f"{day:%B} {day.day}, {day.year}"


def stated(facts: Iterable[Fact], subject: str, predicate: str) -> list[Fact]:
    """What was said of one subject, oldest first."""
    found = (fact for fact in facts if fact.subject == subject and fact.predicate == predicate)
    return sorted(found, key=lambda fact: fact.stated_at)
