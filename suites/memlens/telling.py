"""One arc as it is told in one life: its chats, facts and pictures, and the questions that could be asked of them."""

import random
import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from typing import Any, Literal

from haywright.common.keys import short_id
from haywright.manifests.plans import Fact, Question, Role, SessionPlan, Slot, TurnPlan
from haywright.ontology.arcs import Arc, ChatOutline, Series
from haywright.ontology.pictures import PictureKind
from haywright.questions.gallery import Gallery
from haywright.suites.memlens.diary import Diary, Span
from haywright.suites.memlens.world import DrawnValue, Unfit, World

Difficulty = Literal["easy", "standard", "hard"]

RELATION = "relation"
"""The predicate of the facts that say who each person is."""

_ROLES: tuple[Role, Role] = ("user", "assistant")
_LAST_SENTENCE = re.compile(r"(?<=[.?!])\s+(?=[^.?!]*[.?!]*$)")


@dataclass(frozen=True)
class DifficultyLevel:
    """What a difficulty sets."""

    more_rivals: int
    apart: float
    """How often a picture comes a turn after the words that say what it is of, and so shares few with a question."""
    by_link: float
    """How often a question refers to an occasion by what another chat says of it."""
    by_relation: float
    """How often it then says "my sister" for the name, which a third chat explains."""
    per_hop: float
    """What each hop counts for a question when questions are chosen."""
    per_shared_word: float
    """What each word that it shares with its evidence counts against it."""


LEVELS: dict[Difficulty, DifficultyLevel] = {
    "easy": DifficultyLevel(-1, 0, 0, 0, per_hop=0, per_shared_word=0),
    "standard": DifficultyLevel(0, 0.85, 0.7, 0.5, per_hop=2.5, per_shared_word=1),
    "hard": DifficultyLevel(1, 1, 1, 1, per_hop=6, per_shared_word=6),
}


@dataclass(frozen=True)
class LifeRules:
    """What shapes every life of a plan."""

    seed: int
    exchanges: int
    rivals: int
    difficulty: Difficulty
    image_tokens: int
    pools: Mapping[str, Sequence[str]]
    picture_kinds: Mapping[str, PictureKind]

    @property
    def level(self) -> DifficultyLevel:
        return LEVELS[self.difficulty]

    @property
    def size(self) -> int:
        """How many occasions a series should have: one to ask about, and its rivals."""
        return max(2, self.rivals + 1 + self.level.more_rivals)


class PlannedChat:
    """One chat, while it is being planned."""

    def __init__(
        self, world: World, name: str, moment: datetime, chat: ChatOutline, exchanges: int, **cast: str
    ) -> None:
        self.id, self.persona_id = short_id("sess", world.id, name, digits=12), world.id
        self.date, self._currency = moment, world.profile.currency
        self.topic = world.word(chat.topic, **cast)
        self.reason = f"{world.names['me']} wants help with {self.topic}."
        self.turns = [TurnPlan(id=f"{self.id}_{n + 1}", role=_ROLES[n % 2]) for n in range(2 * exchanges)]
        self.facts: list[Fact] = []
        self.slots: list[Slot] = []
        self.secrets: list[str] = []
        self.rivals: list[str] = []
        for exchange, message in enumerate(chat.messages[:exchanges]):
            *opening, request = _LAST_SENTENCE.split(world.sentence(message, **cast))
            self._change(2 * exchange, opening=" ".join(opening) or None, request=request)

    def turn(self, exchange: int, role: Role = "user") -> int:
        """The number of a turn. In a short chat, what is meant for a later exchange goes into the last."""
        return min(2 * exchange, len(self.turns) - 2) + _ROLES.index(role)

    def say(self, turn: int, sentence: str) -> None:
        self._change(turn, sentences=[*self.turns[turn].sentences, sentence])

    def keep(self, turn: int, phrase: str) -> None:
        """Have the turn hold these very words."""
        self._change(turn, must_say=list(dict.fromkeys([*self.turns[turn].must_say, phrase])))

    def ask_for(self, turn: int, request: str) -> None:
        self._change(turn, request=request)

    def show(self, turn: int, **fields: Any) -> Slot:
        """Share a picture."""
        slot_id = short_id("slot", self.turns[turn].id, digits=12)
        self.slots.append(Slot(id=slot_id, persona_id=self.persona_id, session_id=self.id, **fields))
        self._change(turn, slot_ids=[slot_id])
        return self.slots[-1]

    def fact(self, turn: int, subject: str, predicate: str, value: str, value_type: str, **fields: Any) -> Fact:
        """Record what a turn conveys. What a document prints is not the writer's concern, so no turn lists it."""
        planned = self.turns[turn]
        fact = Fact(
            id=short_id("fact", planned.id, subject, predicate, fields.get("field"), digits=12),
            persona_id=self.persona_id,
            session_id=self.id,
            turn_id=planned.id,
            stated_at=self.date,
            subject=subject,
            predicate=predicate,
            value=value,
            value_type=value_type,
            **fields,
        )
        if all(known.id != fact.id for known in self.facts):
            self.facts.append(fact)
        if fact.carrier != "document":
            self._change(turn, fact_ids=[*planned.fact_ids, fact.id])
            if fact.surface:
                self.keep(turn, fact.surface)
        return fact

    def value(self, turn: int, subject: str, predicate: str, value: DrawnValue, **fields: Any) -> Fact:
        """Record a drawn value, as it is written."""
        unit = self._currency if value.form == "money" else None
        fields = {"unit": unit, "surface": value.written, **fields}
        return self.fact(turn, subject, predicate, value.canonical, value.form, **fields)

    @property
    def text(self) -> str:
        """All the words that are planned for it."""
        return " . ".join([self.topic, *(planned_words(turn) for turn in self.turns)])

    def outline(self, life: str) -> SessionPlan:
        """The session, with every turn told what it must keep to itself."""
        secrets, rivals = list(dict.fromkeys(self.secrets)), list(dict.fromkeys(self.rivals))
        return SessionPlan(
            id=self.id,
            persona_id=self.persona_id,
            date=self.date,
            style="chat",
            topic=self.topic,
            life=life or None,
            reason=self.reason,
            turns=[turn.replace(must_not_say=secrets, rivals=rivals) for turn in self.turns],
        )

    def _change(self, turn: int, **fields: Any) -> None:
        self.turns[turn] = self.turns[turn].replace(**fields)


def planned_words(turn: TurnPlan) -> str:
    """A turn's opening, sentences and request."""
    return " ".join(filter(None, (turn.opening, *turn.sentences, turn.request)))


@dataclass(eq=False)
class Telling:
    """Changes nothing else about the life until the year accepts it."""

    arc: Arc
    diary: Diary
    gallery: Gallery
    rules: LifeRules
    rng: random.Random
    start: date
    introductions: Sequence[PlannedChat]
    """The chats that say who each person is."""
    shown: set[str]
    """The entities that the life has shown so far."""
    may_repeat: bool
    """Whether it may show those again, and even the same photos, for want of others."""
    cast: dict[str, str] = field(default_factory=dict)
    scripts: list[PlannedChat] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    _turns: dict[Sequence[str], int] = field(default_factory=dict)

    @property
    def world(self) -> World:
        return self.diary.world

    def span(self, weeks: tuple[int, int] | None = None) -> Span:
        """The days of some of the arc's weeks, or of all."""
        first, last = weeks or (0, self.arc.weeks)
        return self.start + timedelta(weeks=first), self.start + timedelta(7 * last - 1)

    def trip(self, series: Series) -> Span | None:
        """The days away from home, if the series takes place during them."""
        away, weeks = self.arc.away, series.weeks
        return self.span(away) if away and weeks and away[0] <= weeks[0] and weeks[1] <= away[1] else None

    def script(
        self, name: str, day: date, chats: Sequence[ChatOutline], number: int = 0, *, about: date | None = None
    ) -> PlannedChat:
        """Begin the nth chat of a list. Past the list's end, only a topic is given, so that no words come twice.

        `about` is the day that it tells of. A day is told of once it is nearly over.
        """
        chat = chats[number] if number < len(chats) else ChatOutline(topic=chats[number % len(chats)].topic)
        label = f"{self.arc.name}/{name}/{number}"
        moment = self.diary.moment(day, self.rng, evening=about == day)
        self.scripts.append(PlannedChat(self.world, label, moment, chat, self.rules.exchanges, **self.cast))
        return self.scripts[-1]

    def word(self, pattern: str, /, **values: object) -> str:
        return self.world.word(pattern, **{**self.cast, **values})

    def sentence(self, patterns: Sequence[str], /, **values: object) -> str:
        """From the next of the patterns. They take turns, from a random one on."""
        return self.world.sentence(self.pattern(patterns), **{**self.cast, **values})

    def pattern(self, patterns: Sequence[str]) -> str:
        turn = self._turns[patterns] = self._turns.get(patterns, self.rng.randrange(len(patterns))) + 1
        return patterns[turn % len(patterns)]

    def most(self, given: Sequence[str]) -> int:
        """About how many different values there are to draw."""
        listed = self.rules.pools.get(given[0], given) if len(given) == 1 else given
        return len(listed) if len(listed) > 1 and "{a_" not in "".join(listed) else sys.maxsize

    def draw(self, given: Sequence[str], count: int, fewest: int | None = None, **known: str) -> list[DrawnValue]:
        """So many values that all differ, or at least `fewest`."""
        listed = self.rules.pools.get(given[0], given) if len(given) == 1 else given
        values = self.world.values(listed, self.rng, **{**self.cast, **known})
        found = [value for _, value in zip(range(count), values, strict=False)]
        if len(found) < (fewest or count):
            raise Unfit(f"{fewest or count} different values in place of {', '.join(given)}")
        return found
