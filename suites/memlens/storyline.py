"""A storyline is a few sessions that say the same kind of thing about rival subjects, and the questions on them.

Each of its sessions is evidence for one question and a distractor for the others, so nothing marks evidence out.
"""

import random
import string
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from typing import Any, TypeVar

from haywright.common.keys import short_id
from haywright.manifests.documents import DocumentSpec
from haywright.manifests.plans import AnswerForm, Evidence, Fact, Question, SessionPlan, Slot
from haywright.manifests.records import Record
from haywright.ontology.attributes import DIGIT, LETTER, About, Attributes, Entry
from haywright.questions.base import QuestionType
from haywright.questions.gallery import Cast, Gallery, Pictured
from haywright.questions.registry import solve
from haywright.questions.wording import mentions, sentence, spell_day
from haywright.suites.memlens.life import Life

AnyEntry = TypeVar("AnyEntry", bound=Entry)
AnyAbout = TypeVar("AnyAbout", bound=About)

_ENTRIES_COMPARED = 4
# Without letters that print like digits.
_LETTERS = "ACEFHKMNPRTWXY"
_HINTS: dict[AnswerForm, str] = {
    "money": "Answer with the amount and its currency.",
    "integer": "Answer with a number.",
    "date": "Answer with a date, as YYYY/MM/DD.",
    "time": "Answer with a 24-hour time, as HH:MM.",
    "ordering": "Answer with the numbers in brackets, earliest first.",
    "option": "Answer A or B.",
    "yes_no": "Answer Yes or No.",
    "phrase": "Answer in a few words.",
    # The same as for the answerable questions that these imitate.
    "refusal": "Answer in a few words.",
}


class Exhausted(Exception):
    """This life has nothing left from which to make this storyline. The message says what is lacking."""


@dataclass(frozen=True)
class Subtype(QuestionType):
    """One of the paper's subtypes."""

    variants: tuple[Callable[["Draft"], None], ...] = ()
    """The ways to plan a storyline of this type, which are taken in turn."""
    share: int = 0
    """Its weight in the default mix."""


class Storyline(Record):
    """A planned storyline, as it is pinned."""

    basis: str  # a key of the settings and data that it was planned from
    subtype: str
    variant: str
    number: int  # among those of its subtype
    persona: int
    claims: list[str]
    sessions: list[SessionPlan]
    slots: list[Slot]
    facts: list[Fact]
    questions: list[Question]


@dataclass(frozen=True)
class Statement:
    """One sentence of a user's turn, the picture beside it, and the fields of the fact that the two convey."""

    sentence: str
    fact: dict[str, Any]
    shows: Pictured | None = None
    document: DocumentSpec | None = None
    hides: tuple[str, ...] = ()
    """What the document prints and the text may not repeat."""


@dataclass
class Draft:
    """A storyline being planned. It changes neither the life nor the gallery until it is accepted."""

    kind: Subtype
    number: int
    rng: random.Random
    life: Life
    gallery: Gallery
    words: Attributes
    exchanges: int
    size: int
    """How many subjects a storyline should have: one to ask about, and its rivals."""
    claims: list[str] = field(default_factory=list)
    sessions: list[SessionPlan] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)
    worded: set[str] = field(default_factory=set)
    asked_as: dict[tuple[str, ...], str] = field(default_factory=dict)
    cast: Sequence[Pictured] = ()
    category: str | None = None
    topics: Sequence[str] = ()

    @property
    def round(self) -> int:
        """How often this variant has come up before. Balanced choices rotate by it, instead of being drawn."""
        return self.number // len(self.kind.variants)

    def claim(self, claim: str) -> bool:
        """Take something for this storyline, if it is still free."""
        free = claim not in self.life.claims and claim not in self.claims
        if free:
            self.claims.append(claim)
        return free

    def take(self, entries: Sequence[AnyEntry], section: str) -> AnyEntry:
        """An entry that this life has not used."""
        for entry in self.rng.sample(entries, len(entries)):
            if self.claim(predicate(entry)):
                self.topics = entry.topics
                return entry
        raise Exhausted(f"unused {section}")

    def take_with_cast(
        self, entries: Sequence[AnyAbout], section: str, *, size: int | None = None, fewest: int = 2, photos: int = 1
    ) -> tuple[AnyAbout, Cast]:
        """An unused entry, and rival entities that it fits."""
        free = [entry for entry in entries if predicate(entry) not in self.life.claims]
        if not free:
            raise Exhausted(f"unused {section}")
        options: list[tuple[float, AnyAbout, Cast]] = []
        for entry in self.rng.sample(free, len(free)):
            found = self.gallery.cast(entry.applies_to, size or self.size, fewest, photos, self.life.number, self.rng)
            if found:
                options.append((found[0], entry, found[1]))
                if not found[0] or len(options) == _ENTRIES_COMPARED:
                    break
        if not options:
            raise Exhausted(f"{fewest} entities with kept photos that unused {section} fit")
        _, entry, cast = min(options, key=lambda option: option[0])
        self.claim(predicate(entry))
        self.category, self.topics = cast.category, entry.topics
        self.cast = cast.members
        self.secrets += [name for member in cast.members for name in member.names]
        return entry, cast

    def any_value(self, values: Sequence[str]) -> str:
        """One of a list or a pool, or one that fits a pattern."""
        listed = self.words.expand(values)
        if len(listed) > 1:
            return self.rng.choice(listed)
        choices = {DIGIT: string.digits[1:], LETTER: _LETTERS}
        return "".join(self.rng.choice(choices.get(char, char)) for char in listed[0])

    def distinct(self, values: Sequence[str], count: int, scope: str) -> list[str]:
        """Values that differ from each other, and from all that this life has drawn in the same scope."""
        listed = self.words.expand(values)
        offered = (
            self.rng.sample(listed, len(listed)) if len(listed) > 1 else (self.any_value(values) for _ in range(99))
        )
        found = []
        for value in offered:
            if self.claim(f"{scope}={value.casefold()}"):
                found.append(value)
            if len(found) == count:
                return found
        raise Exhausted(f"{count} unused values for {scope}")

    def days(self, count: int, apart: int = 1) -> list[date]:
        """Days of the timeline, in no order."""
        found: list[date] = []
        while len(found) < count:
            day = self.life.any_day(self.rng)
            if all(abs((day - other).days) >= apart for other in found):
                found.append(day)
        return found

    def spell(self, day: date) -> str:
        """A date as the persona writes it."""
        return spell_day(day, self.life.profile.currency)

    def word(self, patterns: str | Sequence[str], **values: object) -> str:
        """A sentence from one of the patterns, or from one of the frames of that name."""
        offered = self.words.frames[patterns] if isinstance(patterns, str) else patterns
        pattern = self.rng.choice([pattern for pattern in offered if pattern not in self.worded] or offered)
        self.worded.add(pattern)
        return sentence(pattern, **values)

    def word_question(self, patterns: str | Sequence[str], **values: object) -> str:
        """Like `word`, but in one pattern throughout, so that no question resembles its own evidence more."""
        offered = tuple(self.words.frames[patterns] if isinstance(patterns, str) else patterns)
        return sentence(self.asked_as.setdefault(offered, self.rng.choice(offered)), **values)

    def tell(self, day: date, *statements: Statement) -> list[Fact]:
        """Add a session in which the user makes these statements, each in a turn of its own."""
        topic = self.rng.choice(self.topics or self.words.pools["topics"])
        name = f"{self.kind.subtype} {self.number} {len(self.sessions)}"
        session = self.life.outline(name, self._free_moment(day), topic, self.exchanges)
        turns, facts = list(session.turns), []
        for exchange, statement in zip(
            self.rng.sample(range(self.exchanges), len(statements)), statements, strict=True
        ):
            turn = turns[2 * exchange]
            slots = self._slots(statement, session, turn.id)
            fact = Fact(
                id=short_id("fact", turn.id, digits=12),
                persona_id=self.life.id,
                session_id=session.id,
                turn_id=turn.id,
                stated_at=session.date,
                sentence=statement.sentence,
                entity=statement.shows.name if statement.shows else None,
                slot_id=slots[0].id if slots else None,
                **statement.fact,
            )
            spoken = [fact.surface] if fact.surface and fact.carrier in ("text", "session_date") else []
            turns[2 * exchange] = turn.replace(
                fact_ids=[fact.id],
                sentences=[statement.sentence],
                slot_ids=[slot.id for slot in slots],
                must_say=[*spoken, *fact.cues],
            )
            facts.append(fact)
            self.slots += slots
            self.secrets += statement.hides
        self.sessions.append(session.replace(turns=turns))
        self.facts += facts
        return facts

    def ask(
        self,
        text: str,
        form: AnswerForm,
        query: dict[str, str],
        evidence: Sequence[Fact],
        keep: Sequence[str],
        *,
        without: Sequence[str] = (),
        labels: dict[str, str] | None = None,
        **fields: Any,
    ) -> None:
        """Add a question, once every session is told. The solver computes its answer, `without` these sessions."""
        taken = {fact.session_id for fact in evidence} | set(without)
        question = Question(
            id=short_id("q", self.life.id, self.kind.subtype, self.number, len(self.questions)),
            persona_id=self.life.id,
            suite="memlens",
            type=self.kind.type,
            subtype=self.kind.subtype,
            text=text,
            format_hint=_HINTS[form],
            date=self.life.afterwards(self.rng),
            answer="",
            answer_form=form,
            query=query,
            must_say=[phrase for phrase in keep if phrase in text],
            evidence=[Evidence(session_id=f.session_id, turn_id=f.turn_id, fact_id=f.id) for f in evidence],
            distractor_session_ids=[session.id for session in self.sessions if session.id not in taken],
            excluded_session_ids=list(without),
            secrets=list(dict.fromkeys(self.secrets)),
            labels=labels or {},
            **fields,
        )
        answer = solve(question, (fact for fact in self.facts if fact.session_id not in without))
        if answer is None:
            raise ValueError(f"the facts planned for {text!r} do not settle it")
        self.questions.append(question.replace(answer=answer))

    def gives_itself_away(self) -> bool:
        """Whether its own wording holds a secret by accident, as when a picture of an oak is framed in oak."""
        text = " . ".join([*(session.topic for session in self.sessions), *(fact.sentence for fact in self.facts)])
        for member in self.cast:
            text = text.replace(member.phrase, "it")
        return any(mentions(text, secret) for secret in set(self.secrets))

    def finish(self, basis: str, variant: str) -> Storyline:
        """The storyline, with every turn told what it must keep to itself."""
        secrets = list(dict.fromkeys(self.secrets))
        spoken = [fact for fact in self.facts if fact.carrier == "text" and fact.surface]
        sessions = []
        for session in self.sessions:
            own = {fact.surface for fact in spoken if fact.session_id == session.id}
            rivals = [fact.surface for fact in spoken if fact.surface not in own]
            turns = [turn.replace(must_not_say=secrets, rivals=rivals) for turn in session.turns]
            sessions.append(session.replace(turns=turns))
        return Storyline(
            basis=basis,
            subtype=self.kind.subtype,
            variant=variant,
            number=self.number,
            persona=self.life.number,
            claims=self.claims,
            sessions=sessions,
            slots=self.slots,
            facts=self.facts,
            questions=[question.replace(labels={"variant": variant, **question.labels}) for question in self.questions],
        )

    def _slots(self, statement: Statement, session: SessionPlan, turn_id: str) -> list[Slot]:
        slot = Slot(id=short_id("slot", turn_id, digits=12), persona_id=self.life.id, session_id=session.id)
        if statement.shows:
            shown = [other.sha256 for other in self.slots if other.sha256]
            photo = self.gallery.photo(statement.shows, self.life.number, shown)
            return [slot.replace(entity=statement.shows.name, category=self.category, sha256=photo)]
        return [slot.replace(document=statement.document)] if statement.document else []

    def _free_moment(self, day: date) -> datetime:
        # Even minutes here and odd ones for filler, so that neither ever moves the other.
        while True:
            moment = self.life.moment(day, self.rng)
            if moment.minute % 2 == 0 and self.claim(moment.isoformat()):
                return moment


def predicate(entry: Entry) -> str:
    """The predicate of the facts that an entry gives rise to, such as `event:sketch`."""
    return f"{type(entry).__name__.lower()}:{entry.name}"
