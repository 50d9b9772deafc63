"""Each entry of a pack's `attributes` is the simplest kind of arc: one series, with topics in place of chats."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from haywright.ontology.arcs import ANY_PHOTO, MOST_WEEKS, Arc
from haywright.ontology.attributes import About, Attributes, Entry, Keepsake, Priced
from haywright.ontology.reading import parse
from haywright.ontology.records import PLACEHOLDER

_EVENTS_TO_ORDER = 4


def simple_arcs(words: Attributes, path: Path) -> tuple[Arc, ...]:
    """The arcs, and one of everyday chats on their topics."""
    arcs = []
    for section, entry, kind, series in _series(words):
        chats = [{"topic": topic} for topic in entry.topics or words.pools["topics"]]
        photos = {"photos": entry.applies_to or ANY_PHOTO} if isinstance(entry, About) else {}
        if "ends" in series:
            series["ends"]["chats"] = chats
        name = f"{section}.{entry.name}"[:60]
        cast = {"shop": entry.merchants} if isinstance(entry, Keepsake) else {}
        told = {entry.name: {**series, **photos, "chats": chats}}
        arcs.append(parse(Arc, {"name": name, "area": name, "weeks": MOST_WEEKS, "cast": cast, kind: told}, path, name))
    if arcs or words.has_own_topics:
        arcs.append(
            parse(Arc, {"name": "topics", "chats": [{"topic": each} for each in words.topics()]}, path, "topics")
        )
    return tuple(arcs)


def _swap(patterns: str | Sequence[str], **values: str) -> list[str]:
    """Fill some placeholders, usually with others."""
    listed = [patterns] if isinstance(patterns, str) else patterns
    return [PLACEHOLDER.sub(lambda match: values.get(match[1], match[0]), pattern) for pattern in listed]


def _series(words: Attributes) -> Iterator[tuple[str, Entry, str, dict[str, Any]]]:
    frames, by_day = words.frames, {"called": "{name}"}

    def happened(did: str) -> list[str]:
        return _swap(frames["relative"], did=_swap(did, entity="{thing}")[0])

    for attribute in words.attributes:
        says, asks = _swap(attribute.sentences, entity="{thing}"), _swap(attribute.questions, entity="{it}")
        facts = {attribute.name: {"values": attribute.values, "says": says, "asks": asks}}
        yield "attributes", attribute, "occasions", {**by_day, "facts": facts}
    for event in words.events:
        do, bare = _swap(event.do, entity="{it}")[0], " ".join(event.do.replace("{entity}", "").split())
        ask = {
            "when": _swap(frames["ask_when"], do=do),
            "which": _swap(frames["ask_what"], which="what", do=bare, date="{it}"),
            "event": _swap(f"I {event.did}", entity="{it}")[0],
        }
        again = {
            "count": _swap(frames["ask_how_often"], do=do),
            "same": _swap(frames["ask_same"], do=_swap(event.do, entity="the same kind of thing")[0]),
            "different": _swap(frames["ask_how_many"], plural="kinds of thing", do=bare),
        }
        # An event either recurs with the same entities or does not, so that "when" has one answer.
        recurs = len(words.events) > 1 and words.events.index(event) % 2 == 1
        shape = (
            {"ask": again | {"which": ask["which"]}, "repeats": True}
            if recurs
            else {"ask": ask, "least": _EVENTS_TO_ORDER}
        )
        yield "events", event, "occasions", {**by_day, "says": happened(event.did), **shape}
    for span in words.spans:
        ends = {"says": happened(span.ended), "asks": frames["ask_longer"]}
        pictured = _swap(span.label, entity="{thing}")[0]
        yield "spans", span, "occasions", {**by_day, "says": happened(span.started), "pictured": pictured, "ends": ends}
    for choice in words.choices:
        uses = {"first": "chose", "says": "changed", "declined": "declined", "now": "ask_current"}
        yield (
            "choices",
            choice,
            "changes",
            {key: _swap(frames[frame], role=choice.role, entity="{thing}") for key, frame in uses.items()},
        )
    for keepsake in words.keepsakes:
        says = _swap(frames["bought"], goods=_swap(keepsake.one, entity="{thing}")[0] + " from {shop}", price="{value}")
        total = _swap(frames["ask_total_on"], goods=_swap(keepsake.many, entity="{it}")[0])
        facts = {"price": {"values": _prices(keepsake), "says": says}}
        yield "keepsakes", keepsake, "occasions", {**by_day, "facts": facts, "repeats": True, "ask": {"total": total}}
    yield from ((section, entry, "occasions", {**by_day, **series}) for section, entry, series in _documents(words))


def _documents(words: Attributes) -> Iterator[tuple[str, Entry, Mapping[str, Any]]]:
    frames = words.frames
    for errand in words.errands:
        yield "errands", errand, {
            "names": errand.merchants,
            "picture": {"kind": "receipt", "fields": {"Item": errand.items}},
            "shows": frames["receipt"],
            "facts": {"total": {"values": _prices(errand), "says": "{value}", "printed": "Total"}},
            "repeats": True,
            "ask": {"total": _swap(frames["ask_total_at"], merchant="{it}")},
        }  # fmt: skip
    for outing in words.outings:
        yield "outings", outing, {
            "names": outing.titles,
            "picture": {"kind": "ticket", "fields": {"Date": "{date}", "Ticket no": "@@-####"}},
            "shows": outing.sentences,
            "repeats": True,
            "ask": {"count": _swap(outing.questions, title="{it}")},
        }  # fmt: skip
    for screen in words.screens:
        told = {
            "values": screen.values,
            "says": screen.printed,
            "printed": screen.label,
            "asks": _swap(screen.questions, title="{it}"),
        }
        yield "screens", screen, {
            "names": screen.titles,
            "picture": {"kind": screen.template, "fields": screen.others},
            "shows": screen.sentences,
            "facts": {screen.name: told},
        }  # fmt: skip
    for routine in words.routines:
        asks = _swap(frames["ask_time"], do=routine.do, date="{it}")
        shows = _swap(frames["clock"], did=routine.did)
        told = {
            "values": f"time {routine.hours[0]}-{routine.hours[1]}",
            "says": "{value}",
            "printed": "Time",
            "asks": asks,
        }
        yield "routines", routine, {
            "picture": {"kind": "clock", "title": "Clock"},
            "shows": [text.replace("yesterday", "today").replace("Yesterday", "Today") for text in shows],
            "facts": {"time": told},
        }  # fmt: skip


def _prices(entry: Priced) -> str:
    return f"money {entry.lowest}-{entry.highest}"
