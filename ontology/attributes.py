"""A pack's `attributes`: single sentence patterns, each of which `simple_arcs` makes an arc of."""

from collections.abc import Container, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Self

from pydantic import Field, model_validator

from haywright.common.errors import InputError
from haywright.common.userfiles import read_yaml
from haywright.common.validation import suggest
from haywright.ontology.reading import is_table, mapping, parse, table_rows
from haywright.ontology.records import PLACEHOLDER, Label, Part, Text, Texts

DIGIT, LETTER = "#", "@"
_BUILT_IN = Path(__file__).parent / "data"


def _check_placeholders(name: str, texts: str | Sequence[str], needed: set[str]) -> None:
    for text in [texts] if isinstance(texts, str) else texts:
        if set(PLACEHOLDER.findall(text)) != needed:
            wanted = " and ".join(f"{{{word}}}" for word in sorted(needed))
            cure = f"must hold {wanted}, and no other placeholder" if needed else "must hold no placeholder"
            raise ValueError(f"{name}: {text!r} {cure}")


class Entry(Part):
    """Base of every section's entries."""

    placeholders: ClassVar[dict[str, set[str]]] = {}

    name: Label
    topics: Texts = Field((), description="What a chat that states it may be about.")

    @model_validator(mode="after")
    def _has_its_placeholders(self) -> Self:
        for name, needed in self.placeholders.items():
            _check_placeholders(name, getattr(self, name), needed)
        return self


class About(Entry):
    """An entry that concerns an entity in a photo."""

    applies_to: Texts = Field((), description="Categories, families or `landmark`; empty for all.")


class Attribute(About):
    """Something personal about an entity, which no outside knowledge can supply."""

    placeholders = {"sentences": {"entity", "value"}, "questions": {"entity"}}

    values: Texts = Field(min_length=1, description="A list, the name of a pool, or a pattern such as `@##`.")
    sentences: Texts = Field(min_length=1)
    questions: Texts = Field(min_length=1)


class Event(About):
    """Something that takes less than a day, and can happen again."""

    placeholders = {"did": {"entity"}, "do": {"entity"}}

    did: Text
    do: Text


class SpanEntry(About):
    """Something that lasts for days or weeks."""

    placeholders = {"started": {"entity"}, "ended": {"entity"}, "label": {"entity"}}

    started: Text
    ended: Text
    label: Text


class ChoiceEntry(About):
    """A role that one entity holds at a time."""

    placeholders = {"role": set()}

    role: Text


class Priced(Entry):
    """Base of things that cost money. Prices are in dollars, and scaled to the persona's currency."""

    merchants: Texts = Field(min_length=1)
    lowest: int = Field(5, ge=1)
    highest: int = Field(60, ge=2)

    @model_validator(mode="after")
    def _has_a_range(self) -> Self:
        if self.highest <= self.lowest:
            raise ValueError("highest must be above lowest")
        return self


class Errand(Priced):
    """Shopping that leaves a receipt."""

    items: Texts = Field(min_length=1)


class Keepsake(Priced, About):
    """Something bought because of an entity."""

    placeholders = {"one": {"entity"}, "many": {"entity"}}

    one: Text
    many: Text
    printed: Text | None = Field(None, description="Has no effect.")


class Outing(Entry):
    """A visit that leaves a ticket."""

    placeholders = {"sentences": set(), "questions": {"title"}}

    titles: Texts = Field(min_length=1)
    sentences: Texts = Field(min_length=1)
    questions: Texts = Field(min_length=1)


class ScreenEntry(Entry):
    """A screenshot or a form, whose title says what it is about and whose one field is asked for."""

    placeholders = {"sentences": set(), "questions": {"title"}, "printed": {"value"}}

    template: Label = "app_screen"
    titles: Texts = Field(min_length=1)
    label: Text = "Message"
    values: Texts = Field(min_length=1)
    printed: Text = "{value}"
    others: dict[Text, Texts] = Field({}, description="Further fields by label, which are never asked for.")
    sentences: Texts = Field(min_length=1)
    questions: Texts = Field(min_length=1)


class Routine(Entry):
    """A moment of the day at which a clock is photographed."""

    placeholders = {"did": set(), "do": set()}

    did: Text
    do: Text
    hours: tuple[int, int] = (7, 21)

    @model_validator(mode="after")
    def _has_hours(self) -> Self:
        if not 0 <= self.hours[0] < self.hours[1] <= 24:
            raise ValueError("hours must be a start and a later end between 0 and 24")
        return self


class Attributes(Part):
    """A pack's entries, and the frames and pools that word them."""

    attributes: tuple[Attribute, ...] = ()
    events: tuple[Event, ...] = ()
    spans: tuple[SpanEntry, ...] = ()
    choices: tuple[ChoiceEntry, ...] = ()
    errands: tuple[Errand, ...] = ()
    keepsakes: tuple[Keepsake, ...] = ()
    outings: tuple[Outing, ...] = ()
    screens: tuple[ScreenEntry, ...] = ()
    routines: tuple[Routine, ...] = ()
    pools: dict[str, tuple[str, ...]]
    frames: dict[str, tuple[str, ...]]

    @property
    def has_own_topics(self) -> bool:
        """Whether the pack replaces the pool of topics."""
        return self.pools["topics"] != _built_in().pools["topics"]

    def topics(self) -> list[str]:
        """Everything that a chat may be about."""
        entries = (entry for section in _SECTIONS for entry in getattr(self, section))
        return list(dict.fromkeys([*self.pools["topics"], *(topic for entry in entries for topic in entry.topics)]))


_SECTIONS: dict[str, type[Entry]] = {
    "attributes": Attribute,
    "events": Event,
    "spans": SpanEntry,
    "choices": ChoiceEntry,
    "errands": Errand,
    "keepsakes": Keepsake,
    "outings": Outing,
    "screens": ScreenEntry,
    "routines": Routine,
}
_LISTS = ("pools", "frames")
# A pack may still replace them.
_RETIRED_FRAMES = (
    "dated", "calendar", "calendar_past", "screenshot", "message",
    "ask_calendar", "ask_same_as_message", "ask_order", "ask_colour",
)  # fmt: skip


class _Listed(Part):
    values: Texts = Field(min_length=1)


def load_attributes(paths: Sequence[Path] = ()) -> Attributes:
    """The entries of a pack's files. Its pools and frames replace ours one by one."""
    return _with_files(_built_in(), paths) if paths else _built_in()


def unused_keys(path: Path, named_pools: Container[str]) -> dict[str, list[str]]:
    """By the reason, what a file holds that shapes no plan."""
    given = {section: dict(rows) for section, rows in _read(path).items()}
    pools, frames, keepsakes = (given.get(section, {}).items() for section in (*_LISTS, "keepsakes"))
    return {
        "the built-in arcs have no such sections to empty. To leave out a subtype, set plan.mix": [
            section for section in _SECTIONS if given.get(section) == {}
        ],
        "nothing in the pack draws on it": [
            place for place, row in pools if row["name"] != "topics" and row["name"] not in named_pools
        ],
        "no sentence is made from such a frame any more": [
            place for place, row in frames if row["name"] in _RETIRED_FRAMES
        ],
        "a keepsake's price is told beside its photo, and not printed": [
            f"{place}.printed" for place, row in keepsakes if "printed" in row
        ],
    }


@cache
def _built_in() -> Attributes:
    return _with_files(None, sorted(_BUILT_IN.glob("attributes*.yaml")))


def _with_files(base: Attributes | None, paths: Sequence[Path]) -> Attributes:
    lists = {section: dict(getattr(base, section, {})) for section in _LISTS}
    sections: dict[str, dict[str, tuple[Entry, str]]] = {}
    for path in paths:
        for section, rows in _read(path).items():
            if section in _LISTS:
                for place, row in rows:
                    values = parse(_Listed, {"values": row["values"]}, path, place).values
                    if section == "frames" and base and row["name"] not in _RETIRED_FRAMES:
                        _check_frames(row["name"], values, base, f"{path}, {place}")
                    lists[section][row["name"]] = values
                continue
            entries = sections.setdefault(section, {})
            for place, row in rows:
                entry = parse(_SECTIONS[section], row, path, place)
                if entry.name in entries:
                    raise InputError(f"{path}, {place}: {entry.name!r} is already in {section}. Rename one of the two.")
                entries[entry.name] = (entry, f"{path}, {place}")
    for entries in sections.values():
        for entry, place in entries.values():
            _check_values(entry, lists["pools"], place)
    own = {section: tuple(entry for entry, _ in entries.values()) for section, entries in sections.items()}
    return Attributes(**{**(dict(base) if base else {}), **own, **lists})


def _read(path: Path) -> dict[str, Iterator[tuple[str, dict[str, Any]]]]:
    if is_table(path):
        return {"attributes": table_rows(path)}
    found = mapping(read_yaml(path), path, "top level", f"sections such as {', '.join(_SECTIONS)}")
    for section in found:
        if section not in Attributes.model_fields:
            raise InputError(f"{path}: unknown section {section!r}. {suggest(section, Attributes.model_fields)}")
    return {section: _rows(path, section, entries) for section, entries in found.items()}


def _rows(path: Path, section: str, entries: Any) -> Iterator[tuple[str, dict[str, Any]]]:
    for name, row in mapping(entries or {}, path, section, "a name for each entry, as in 'guide: ...'").items():
        place = f"{section}.{name}"
        fields = {"values": row} if section in _LISTS else mapping(row, path, place, "keys and values")
        yield place, {**fields, "name": name}


def _check_frames(name: str, frames: Sequence[str], base: Attributes, place: str) -> None:
    if name not in base.frames:
        raise InputError(f"{place}: unknown frame. {suggest(name, base.frames)}")
    try:
        _check_placeholders(name, frames, set(PLACEHOLDER.findall(base.frames[name][0])))
    except ValueError as error:
        raise InputError(f"{place}: {error}.") from None


def _check_values(entry: Entry, pools: dict[str, Any], place: str) -> None:
    for name in ("values", "titles"):
        values: Sequence[str] = getattr(entry, name, [])
        if len(values) == 1 and values[0] not in pools and not {DIGIT, LETTER} & set(values[0]):
            raise InputError(
                f"{place}: {name} has the one value {values[0]!r}, which leaves no rival. List more, "
                f"give a pattern such as '@##', or name a pool. {suggest(values[0], pools)}"
            )
