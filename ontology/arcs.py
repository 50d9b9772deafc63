"""An arc is a story that a person lives through and talks about: its chats, facts, pictures and questions, as data.

The field descriptions are also the instructions for a model that writes arcs.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from haywright.common.errors import InputError
from haywright.common.userfiles import read_yaml
from haywright.common.validation import suggest
from haywright.ontology.reading import is_table, parse
from haywright.ontology.records import PLACEHOLDER, Label, Part, Text

PEOPLE = ("sister", "brother", "friend", "workmate", "neighbour", "cousin", "child", "partner")
"""The placeholders for the people of a life. Each stands for a first name."""
DRAWN = ("a_name", "a_surname", "a_street", "a_town")
"""Placeholders that give a new local name each time."""
WORLD = frozenset((*PEOPLE, "me", "city", "job", "interest", "other_interest", "pet"))
ANY_PHOTO = "any"
CALENDAR_NAMES = ("months", "days")
RANGE = re.compile(r"(money|number|time) (\d{1,7}) ?- ?(\d{1,7})")
MOST_WEEKS = 52

Season = Literal["spring", "summer", "autumn", "winter"]
Need = Literal[
    "job", "employer", "retired", "student", "partner", "no partner", "renter", "owner", "garden", "no garden",
    "car", "no car", "dog", "cat", "no pet", "ageing mother", "under 50", "over 50", "cold winters",
]  # fmt: skip


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str | int) else value


def _keywords(value: Any) -> Any:
    listed = _listed(value)
    return [str(word).strip().lower() for word in listed] if isinstance(listed, list) else listed


Lines = Annotated[tuple[Text, ...], BeforeValidator(_listed)]
ChatMessage = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=600)]
_VALUES = (
    "A list of at least five; or one pattern, in which # is a digit and @ a letter; or 'money 20-80' (US dollars, "
    "converted for the person), 'number 2-9' or 'time 7-19' (hours); or the name of a pool. {a_name}, {a_surname}, "
    "{a_street} and {a_town} give names that suit the person, as in '{a_surname} Removals'."
)


class ChatOutline(Part):
    """One conversation with an assistant. It may be written as one line: `topic | message | message`."""

    topic: Text = Field(description="What the person wants help with, in lower case: 'packing for a wet weekend'.")
    messages: tuple[ChatMessage, ...] = Field(
        (),
        max_length=12,
        description="The person's first two messages. Each ends with a request that makes sense on its own. They state "
        "no sum, date or time, and nothing that a question asks.",
    )

    @model_validator(mode="before")
    @classmethod
    def _from_a_line(cls, given: Any) -> Any:
        if not isinstance(given, str):
            return given
        topic, *messages = given.split("|")
        return {"topic": topic, "messages": messages}


class DrawnPicture(Part):
    """A picture that code draws, so that every detail in it is known."""

    kind: Label = Field(description="A kind of dense picture, such as till_receipt or floor_plan, or a template.")
    title: Text = Field("{name}", description="The printed heading, of at most 26 characters.")
    called: Text | None = Field(
        None, description="How a question refers to it: 'the floor plan of {it}', or for a change, 'my shelves'."
    )
    topic: str = Field("", description="Which of the kind's built-in vocabularies to use.")
    words: Lines = Field((), description="Words of its own for the kind: items, dishes, tasks. Each is short.")
    people: Lines = Field((), description="First names that it must show, such as {sister}.")
    amounts: tuple[float, float] | None = Field(None, description="The range of one price in US dollars, or of a bar.")
    fields: dict[Text, Lines] = Field({}, description="For a template: values by label, for fields never asked about.")


class Told(Part):
    """Something that differs from one occasion to the next, and that no outside knowledge can supply."""

    values: Lines = Field(min_length=1, description=_VALUES)
    says: Lines = Field(min_length=1, description="Sentences that state {value}, in the first person.")
    asks: Lines = Field((), description="Questions for it, months later. {it} is the occasion: 'Who ran {it}?'")
    request: Lines = Field((), description="If given, the person asks this, and the assistant says the value.")
    private: bool = Field(False, description="Whether the person might ask the assistant to forget it.")
    printed: Text | None = Field(None, description="For a template: the label of the field that prints `says`.")


class Pick(Part):
    """The person later says which item of a picture mattered. A question then reads that item's detail."""

    sort: Label = Field(description="The sort of detail to ask for, such as price.")
    says: Lines = Field(min_length=1, description="Sentences that name {item}: 'I had the {item}.'")
    asks: Lines = Field(min_length=1, description="Questions with {it}: 'How much was the dish I had at {it}?'")


class Ending(Part):
    """Makes each occasion the start of something that lasts for days or weeks, and ends in a later chat."""

    says: Lines = Field(min_length=1, description="Sentences with {when}, and with {name} or {thing}.")
    asks: Lines = Field(min_length=1, description="Questions on which lasted longer, with {first} and {second}.")
    chats: tuple[ChatOutline, ...] = Field(min_length=1)


class Asks(Part):
    """Questions on the occasions themselves. Give only those that the person would really ask."""

    details: dict[Label, Lines] = Field(
        {},
        description="For a picture, by sort of detail: 'price': 'How much was the {item} at {it}?' {other} is the "
        "detail's second name, such as a column. Left out, the kind's own questions serve.",
    )
    of: Label = Field("price", description="The sort of detail that {item} stands for in `count`, `total` and `same`.")
    when: Lines = Field((), description="For the date: 'When did I view {it}?'")
    which: Lines = Field((), description="For what the photo showed: 'Which bird did we see on {it}?'")
    count: Lines = Field((), description="How many. With {item}: of a picture's item. With {it}: of a recurring one.")
    total: Lines = Field((), description="Money spent in all. {item} and {it} narrow it, as for `count`.")
    same: Lines = Field((), description="Whether {first} and {second} agree in their photos' subject, or {item}.")
    different: Lines = Field((), description="How many different subjects the photos show.")
    event: Text | None = Field(None, description="An entry in a list to be put in order: 'viewing {it}'.")


class Series(Part):
    """What occasions and changes share."""

    weeks: tuple[int, int] | None = Field(None, description="From and to which week of the arc. Unset, all of it.")
    photos: Lines = Field(
        (), description=f"Categories, families or topics of entities to show. `{ANY_PHOTO}` allows every other one too."
    )
    picture: DrawnPicture | None = Field(None, description="A drawn picture in each chat, in place of photos.")
    shows: Lines = Field(
        (), description="Sentences beside the picture, which reveal nothing in it. {thing} is a photo's subject."
    )
    chats: tuple[ChatOutline, ...] = Field(
        min_length=1, description="Three or four, in order. Each suits any of the rivals."
    )

    @model_validator(mode="after")
    def _shows_one_thing(self) -> Self:
        if self.photos and self.picture:
            raise ValueError("give photos or a picture, not both")
        if self.picture and not self.shows:
            raise ValueError("a picture needs `shows`: a sentence that goes beside it")
        if self.weeks and not 0 <= self.weeks[0] < self.weeks[1]:
            raise ValueError("weeks must be a start and a later end, such as [0, 4]")
        return self


class Occasions(Series):
    """Several occasions of one kind, each told in a chat of its own: flats viewed, dinners out, quotes."""

    names: Lines = Field(("days",), description=f"What tells them apart: `months`, `days`, or values. {_VALUES}")
    called: Text = Field(description="How the person refers to one later: 'the flat on {name}'.")
    pictured: Text = Field("{thing}", description="The same, by its photo's subject: 'my painting of {thing}'.")
    says: Lines = Field(
        (), description="Sentences that tell of one, with {when}. With photos they hold {name}; a picture prints it."
    )
    facts: dict[Label, Told] = Field({}, description="By a noun that follows 'the', such as 'rent' or 'door code'.")
    links: dict[Text, Text] = Field(
        {},
        description="Two other ways to refer to one, each with the later sentence that ties it to {name}: "
        "'the flat {sister} liked': '{sister} has fallen for the place on {name}.' The two share few words.",
    )
    recap: ChatOutline | None = Field(
        None, description="The chat, after them all, in which links and corrections are told."
    )
    pick: Pick | None = None
    ends: Ending | None = None
    ask: Asks = Asks()
    named_for: Literal["company", "place"] | None = Field(None, description="If {name} is who came along, or where.")
    repeats: bool = Field(False, description="Whether the same subject, or else the same name, comes up again.")
    least: int = Field(2, ge=2, le=8, description="The fewest occasions.")
    weekends: bool = Field(False, description="Whether they fall on Saturdays and Sundays.")

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if self.links and not self.recap:
            raise ValueError("links need a `recap`: the chat in which they are told")
        if self.pick and not self.picture:
            raise ValueError("pick needs a `picture` to pick from")
        if not self.photos and (self.ask.which or self.ask.different):
            raise ValueError("ask.which and ask.different need `photos`")
        if not self.picture and self.ask.details:
            raise ValueError("ask.details needs a `picture`")
        if not (self.says or self.shows or self.facts):
            raise ValueError("give `says`: a sentence that tells of an occasion")
        return self

    def wording(self) -> Iterator["PlaceholderRule"]:
        """Its sentences, with the placeholders that each must and may hold."""
        thing = {"thing"} if self.photos else set()
        dated = bool(self.ask.when or self.ask.event or self.ends)
        yield "called", [self.called], {"name"}, set()
        yield "pictured", [self.pictured], {"thing"}, set()
        yield "says", self.says, {"when"} if dated else set(), {"name", "when", *thing}
        yield "shows", self.shows, thing, set()
        yield "links", self.links.values(), {"name"}, set()
        yield "links", self.links, set(), set()
        for name, told in self.facts.items():
            yield f"facts.{name}.says", told.says, {"value"}, thing
            yield f"facts.{name}.asks", told.asks, {"it"}, set()
            yield f"facts.{name}.request", told.request, set(), set()
        if self.picture:
            yield "picture.title", [self.picture.title], set(), {"name"}
            yield "picture.called", filter(None, [self.picture.called]), {"it"}, set()
        if self.pick:
            yield "pick.says", self.pick.says, {"item"}, set()
            yield "pick.asks", self.pick.asks, {"it"}, set()
        if self.ends:
            yield "ends.says", self.ends.says, {"when"}, {"name", *thing}
            yield "ends.asks", self.ends.asks, {"first", "second"}, set()
            yield "ends.chats", _said(self.ends.chats), set(), set()
        yield "ask", filter(None, (*self.ask.when, *self.ask.which, self.ask.event)), {"it"}, set()
        item = {"item"} if self.picture else set()
        yield "ask", (*self.ask.count, *self.ask.total), set(), {"it", *item}
        yield "ask.same", self.ask.same, {"first", "second", *item}, set()
        for sort, questions in self.ask.details.items():
            yield f"ask.details.{sort}", questions, {"it"}, {"item", "other"}
        yield "ask.different", self.ask.different, set(), set()
        yield "recap", _said(filter(None, [self.recap])), set(), set()


class Changes(Series):
    """One thing that changes several times, and one change that is turned down: a seating plan, a choice."""

    values: Lines = Field((), description=f"What it changes between, if no photo or picture shows that. {_VALUES}")
    first: Lines = Field(min_length=1, description="Sentences that introduce it. With `values` they hold {value}.")
    says: Lines = Field(min_length=1, description="Three sentences that say it has changed.")
    declined: Lines = Field(min_length=1, description="Sentences that say this version was turned down.")
    of: Label = Field("", description="With a picture, the sort of detail that is asked for, such as table.")
    now: Lines = Field(min_length=1, description="Questions for its latest state: 'Which table did {item} end up at?'")
    then: Lines = Field((), description="Questions for its state on {date}.")
    same: Lines = Field((), description="With a picture: whether {item} is now as it was on {date}.")

    @model_validator(mode="after")
    def _changes_one_thing(self) -> Self:
        if bool(self.values) == bool(self.photos or self.picture):
            raise ValueError("give one of values, photos and picture")
        if bool(self.of) != bool(self.picture) or (self.same and not self.picture):
            raise ValueError("a `picture` needs `of`, the sort of detail to ask for; `of` and `same` need a picture")
        return self

    def wording(self) -> Iterator["PlaceholderRule"]:
        """Its sentences, with the placeholders that each must and may hold."""
        thing = {"thing"} if self.photos else set()
        needed = {"value"} if self.values else set() if self.shows else thing
        for name in ("first", "says", "declined"):
            yield name, getattr(self, name), needed, set()
        yield "shows", self.shows, thing, set()
        item, other = ({"item"}, {"other"}) if self.picture else (set(), set())
        yield "now", self.now, item, other
        yield "then and same", (*self.then, *self.same), {"date", *item}, other
        yield "picture", filter(None, (self.picture.title, self.picture.called)) if self.picture else (), set(), set()


class Arc(Part):
    """A story of some weeks. One with only `chats` is everyday talk, which fills a history out.

    Any sentence may name the person's {sister}, {brother}, {friend} (a woman), {workmate} and {neighbour} (men),
    {cousin} (a woman), {child} (a young niece or granddaughter) and their {city}, {job}, {interest} and
    {other_interest}; and with the right need, {partner} or {pet}.
    """

    name: Label
    area: Label = Field("everyday", description="The area of life: home, work, travel, health...")
    needs: Annotated[tuple[Need, ...], BeforeValidator(_keywords)] = Field((), description="What must hold of them.")
    suits: Lines = Field((), description="Words in a persona's job or interests that make it likelier.")
    avoids: Lines = Field((), description="Words in a persona's job or interests that rule it out.")
    claims: Lines = Field((), description="What it changes, such as home or job. No two arcs of a life claim the same.")
    seasons: Annotated[tuple[Season, ...], BeforeValidator(_keywords)] = Field((), description="When it may start.")
    weeks: int = Field(26, ge=1, le=MOST_WEEKS, description="How long it lasts.")
    away: tuple[int, int] | None = Field(None, description="From and to which week the person is away from home.")
    british: bool = Field(False, description="Whether words such as flat and mum are changed for people elsewhere.")
    cast: dict[Label, Lines] = Field({}, description=f"Placeholders of its own, each drawn once. {_VALUES}")
    before: Text | None = Field(None, description="A sentence on {me} that is true until it starts.")
    during: Text | None = Field(None, description="A sentence on {me} that is true all through it.")
    after: Text | None = Field(None, description="A sentence on {me} that is true once it is over.")
    occasions: dict[Label, Occasions] = Field({}, max_length=12, description="By a plural noun, such as 'viewings'.")
    changes: dict[Label, Changes] = Field({}, max_length=12, description="By a noun, such as 'seating plan'.")
    chats: tuple[ChatOutline, ...] = Field(
        (), description="Further chats, in the story's order, that no question is about."
    )

    @property
    def series(self) -> dict[str, Occasions | Changes]:
        return {**self.occasions, **self.changes}

    @property
    def words(self) -> str:
        """All the wording that its chats could hold."""
        texts = [*_said(self.chats), *(value for _, values in self.value_lists() for value in values)]
        for series in self.series.values():
            texts += [*_said(series.chats), *(text for _, some, _, _ in series.wording() for text in some)]
        return PLACEHOLDER.sub("_", " . ".join([*texts, self.during or ""]))

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if not self.series and not self.chats:
            raise ValueError("give occasions, changes or chats")
        if twice := set(self.occasions) & set(self.changes):
            raise ValueError(f"{min(twice)!r} names both occasions and changes. Rename one")
        if self.away and not 0 <= self.away[0] < self.away[1] <= self.weeks:
            raise ValueError(f"away must be a start and a later end within the arc's {self.weeks} weeks")
        known = {*WORLD, *self.cast}
        known -= set() if "partner" in self.needs else {"partner"}
        known -= set() if {"dog", "cat"} & set(self.needs) else {"pet"}
        _check("chats", _said(self.chats), set(), known)
        _check("before, during and after", filter(None, (self.before, self.during, self.after)), set(), known)
        for place, values in self.value_lists():
            _check(place, values, set(), {*known, *DRAWN, "date"} - (set(self.cast) if place == "cast" else set()))
        for name, series in self.series.items():
            if series.weeks and series.weeks[1] > self.weeks:
                raise ValueError(f"{name}.weeks runs past the arc's {self.weeks} weeks. Raise `weeks`")
            for place, texts, needed, allowed in series.wording():
                _check(f"{name}.{place}", texts, needed, allowed | known)
            printed = (*series.picture.words, *series.picture.people) if series.picture else ()
            _check(name, (*_said(series.chats), *printed), set(), known)
        return self

    def value_lists(self) -> Iterator[tuple[str, Sequence[str]]]:
        """Every list that values are drawn from, with its place."""
        yield from (("cast", values) for values in self.cast.values())
        for name, series in self.series.items():
            if isinstance(series, Occasions):
                yield f"{name}.names", series.names
                yield from ((f"{name}.facts.{noun}.values", told.values) for noun, told in series.facts.items())
            elif series.values:
                yield f"{name}.values", series.values
            for values in series.picture.fields.values() if series.picture else ():
                yield f"{name}.picture.fields", values


PlaceholderRule = tuple[str, Iterable[str], set[str], set[str]]
"""A place in an arc, its sentences, the placeholders that they need, and those that they may hold besides."""


def _said(chats: Iterable[ChatOutline]) -> list[str]:
    return [text for chat in chats for text in (chat.topic, *chat.messages)]


def _check(place: str, texts: Iterable[str], needed: set[str], allowed: set[str]) -> None:
    for text in texts:
        used = set(PLACEHOLDER.findall(text))
        if missing := needed - used:
            raise ValueError(f"{place}: {text!r} must hold {{{min(missing)}}}")
        if unknown := used - needed - allowed:
            word = min(unknown)
            cure = {"partner": "Add partner to `needs`.", "pet": "Add dog or cat to `needs`."}.get(word)
            raise ValueError(f"{place}: {text!r} cannot hold {{{word}}}. {cure or suggest(word, needed | allowed)}")


def read_arcs(paths: Sequence[Path]) -> dict[str, tuple[Path, Arc]]:
    """Read files that each hold a list of arcs, or arcs by name. Gives each arc and its file, by the arc's name."""
    found: dict[str, tuple[Path, Arc]] = {}
    for path in paths:
        for place, row in _rows(path):
            arc = parse(Arc, row, path, place)
            if found.setdefault(arc.name, (path, arc))[1] is not arc:
                raise InputError(f"{path}, {place}: another arc is called {arc.name!r}. Rename one of the two.")
    if paths and not found:
        raise InputError(f"{paths[0]} lists no arc. Add some, or delete the file to use the built-in ones.")
    return found


def _rows(path: Path) -> Iterator[tuple[str, Any]]:
    if is_table(path):
        raise InputError(f"{path}: an arc does not fit a table. Write it as arcs.yaml.")
    data = read_yaml(path) or []
    if isinstance(data, Mapping) and "name" not in data:
        data = [{"name": name, **row} if isinstance(row, Mapping) else row for name, row in data.items()]
    for number, row in enumerate(data if isinstance(data, list) else [data], 1):
        yield (f"arc {row['name']!r}" if isinstance(row, Mapping) and "name" in row else f"arc {number}"), row
