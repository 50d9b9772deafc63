"""Tells a series of occasions, each in a chat of its own."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import TypeVar

from haywright.manifests.plans import AnswerForm
from haywright.ontology.arcs import CALENDAR_NAMES, Occasions, Told
from haywright.ontology.names import MONTHS
from haywright.questions.gallery import Cast, Pictured
from haywright.questions.pictures import Detail, PlannedPicture
from haywright.suites.memlens import showing
from haywright.suites.memlens.diary import Span, divided
from haywright.suites.memlens.showing import Shown
from haywright.suites.memlens.telling import PlannedChat, Telling
from haywright.suites.memlens.world import DrawnValue, Unfit

Item = TypeVar("Item")

_DAYS_AGO = {0: "today", 1: "yesterday", 2: "two days ago", 3: "three days ago"}
# Past those that have words of their own, the date is written out.
_DELAYS = (0, 0, 0, 1, 1, 2, 3, 4, 5, 6)
_MOST_OCCASIONS = 6
FEWEST_EVENTS = 3
"""Fewer are not worth putting in order."""
_LEFT_UNSAID = 0.4
RECAP_DAYS = 21
"""How soon after the last occasion a chat looks back on them."""


@dataclass(frozen=True)
class Link:
    """Another way to refer to an occasion. `called` is still a pattern, since it may name a person in two ways."""

    called: str
    predicate: str
    role: str | None


@dataclass
class Occasion:
    id: str
    script: PlannedChat
    name: DrawnValue
    day: date
    entity: Pictured | None
    named_in_words: bool = False
    shown: Shown | None = None
    picked: Detail | None = None
    ended: PlannedChat | None = None
    told: dict[str, DrawnValue] = field(default_factory=dict)
    links: list[Link] = field(default_factory=list)

    def read(self, detail: Detail | None) -> tuple[PlannedPicture, Detail] | None:
        """A detail, with the picture that it is read from."""
        return (self.shown.picture, detail) if self.shown and detail else None


@dataclass
class ToldOccasions:
    """A series as it was told. Its facts' predicates begin with `key`."""

    key: str
    series: Occasions
    cast: Cast | None
    occasions: list[Occasion] = field(default_factory=list)
    unseen: Pictured | None = None
    """A rival entity that no chat shows."""
    spare: dict[str, DrawnValue] = field(default_factory=dict)
    """By noun, a value that no occasion has, for a correction."""
    corrected: tuple[Occasion, str] | None = None
    forgotten: tuple[Occasion, str] | None = None

    @property
    def by_calendar(self) -> bool:
        """Whether its occasions are known by their month or day."""
        return self.series.names[0] in CALENDAR_NAMES

    def form_of(self, noun: str) -> AnswerForm:
        """The form of one of its facts."""
        return next((each.told[noun].form for each in self.occasions if noun in each.told), "phrase")


def tell_occasions(telling: Telling, name: str, series: Occasions) -> ToldOccasions:
    """Raises Unfit."""
    run, entities = _cast(telling, f"{telling.arc.name}/{name}", series)
    first, last = telling.span(series.weeks)
    # The chat that looks back needs a day after them all.
    last = min(last, telling.world.end - timedelta(RECAP_DAYS // 2))
    spans = _spans(telling, series, (first, last), len(entities))
    count, entities = len(spans), entities[: len(spans)]
    names = _names(telling, run, count)
    values = {noun: telling.draw(told.values, count + 1, count) for noun, told in series.facts.items()}
    unsaid = {noun: telling.rng.randrange(count) for noun in series.facts if telling.rng.random() < _LEFT_UNSAID}
    trip = telling.trip(series)
    lengths = _lengths(telling, spans) if series.ends else [0] * count
    for number, (span, entity, length) in enumerate(zip(spans, entities, lengths, strict=True)):
        # An ending is told on its day or the next.
        span = (span[0], span[1] - timedelta(length + bool(length)))
        # Nothing that lasts, such as a foster dog's stay, runs on while the person is away.
        stretches = ((day, day + timedelta(length + bool(length))) for day in telling.diary.free_days(span, trip))
        days = [stretch[0] for stretch in stretches if telling.diary.is_home_for(stretch, trip)]
        if length and not days:
            continue
        day = telling.diary.book(days, telling.rng, weekend=series.weekends)
        told_by = min(span[1] + timedelta(1), day + timedelta(length - 1) if length else date.max)
        told = {
            noun: drawn[number]
            for noun, drawn in values.items()
            if unsaid.get(noun) != number or not may_go_unsaid(series.facts[noun])
        }
        occasion = _tell_one(telling, run, name, (day, told_by), names[number] if names else None, entity, told)
        if length:
            _tell_ending(telling, run, name, occasion, occasion.day + timedelta(length))
    if len(run.occasions) < min(count, 2):
        raise Unfit("time at home. Give it more weeks")
    run.spare = {noun: drawn[count] for noun, drawn in values.items() if len(drawn) > count}
    return run


def may_go_unsaid(told: Told) -> bool:
    """Whether the person states it in a sentence of its own."""
    return not (told.request or told.printed or "{thing}" in told.says[0])


def _cast(telling: Telling, key: str, series: Occasions) -> tuple[ToldOccasions, Sequence[Pictured | None]]:
    rng, ask = telling.rng, series.ask
    size = max(series.least, telling.rules.size)
    if series.repeats:
        size += rng.randint(1, 2)
    elif ask.count:
        size += rng.randint(0, 1)
    elif ask.event:
        size = max(size, FEWEST_EVENTS)
    lists = [told.values for told in series.facts.values()] + (
        [] if series.repeats and not series.photos else [series.names]
    )
    size = min(size, max(series.least + series.repeats, min([_MOST_OCCASIONS, *map(telling.most, lists)])))
    if not series.photos:
        return ToldOccasions(key, series, None), [None] * size
    if series.repeats:
        cast = showing.cast_for(telling, series, rng.randint(2, size - 1), 2, photos=2)
        return ToldOccasions(key, series, cast), _with_repeats(telling, cast.members, size)
    cast = showing.cast_for(telling, series, size + 1, 2)
    return ToldOccasions(
        key, series, cast, unseen=cast.members[size] if len(cast.members) > size else None
    ), cast.members[:size]


def _with_repeats(telling: Telling, members: Sequence[Item], size: int) -> list[Item]:
    """Each at least once, and none more than three times where that can be helped."""
    again = [*members, *members] if size <= 3 * len(members) else [*members] * size
    drawn = [*members, *telling.rng.sample(again, size - len(members))]
    return telling.rng.sample(drawn, size)


def _names(telling: Telling, run: ToldOccasions, count: int) -> list[DrawnValue]:
    if run.by_calendar:
        return []
    if run.series.repeats and not run.cast:
        return _with_repeats(telling, telling.draw(run.series.names, 2), count)
    return telling.draw(run.series.names, count)


def _spans(telling: Telling, series: Occasions, span: Span, count: int) -> list[Span]:
    """A stretch of time for each occasion, and fewer occasions if there is too little."""
    if series.names[0] == "months":
        return _months(telling, series, span, count)
    while series.ends and count > 2 and len(_possible_lengths(divided(span, count))) < count:
        count -= 1
    return divided(span, count)


def _possible_lengths(spans: Sequence[Span]) -> range:
    """So far apart that counting the first or the last day in or out changes no answer."""
    return range(5, min((last - first).days for first, last in spans) - 1, 3)


def _months(telling: Telling, series: Occasions, span: Span, count: int) -> list[Span]:
    """A calendar is shown as its month begins, and anything else as it ends."""
    begins = series.picture is not None and series.picture.kind == "month_calendar"
    first, last = (1, 4) if begins else (23, 28)
    months = [(date(span[0].year, month, first), date(span[0].year, month, last)) for month in range(1, 13)]
    whole = [month for month in months if span[0] <= month[0] and month[1] <= span[1]]
    free = [month for month in whole if any(map(telling.diary.is_free, month))]
    if len(free) < 2:
        raise Unfit("two months. Give it more weeks")
    return sorted(telling.rng.sample(free, min(count, len(free))))


def _lengths(telling: Telling, spans: Sequence[Span]) -> list[int]:
    possible = _possible_lengths(spans)
    if len(possible) < len(spans):
        raise Unfit(f"time for {len(spans)} spans of different lengths. Give it more weeks")
    return telling.rng.sample(possible, len(spans))


def _tell_one(
    telling: Telling,
    run: ToldOccasions,
    label: str,
    span: Span,
    name: DrawnValue | None,
    entity: Pictured | None,
    told: dict[str, DrawnValue],
) -> Occasion:
    """It happens on the first day of `span`, and is told no later than its last."""
    series, rng, trip, day = run.series, telling.rng, telling.trip(run.series), span[0]
    says = telling.pattern(series.says) if series.says else ""
    # A written date would let a search for words find an occasion that is known by its day.
    latest = 0 if "{when}" not in says else 1 if trip else max(_DAYS_AGO) if run.by_calendar else max(_DELAYS)
    latest = min(latest, (span[1] - day).days)
    delays = [n for n in _DELAYS if n <= latest and telling.diary.is_free(day + timedelta(n), trip)]
    script = telling.script(label, day + timedelta(rng.choice(delays)), series.chats, len(run.occasions), about=day)
    name = name or _calendar_name(telling, series, day)
    occasion = Occasion(f"{run.key} {len(run.occasions) + 1}", script, name, day, entity, told=told)
    run.occasions.append(occasion)
    patterns = [says, *(telling.pattern(series.facts[noun].says) for noun in told)]
    apart = says and "{thing}" not in "".join(patterns) and rng.random() < telling.rules.level.apart
    beside = script.turn(1 if apart else 0)
    sentence = _state(telling, occasion, script, says, day)
    dated = sentence if "{when}" in says else ""
    _record_day(telling, script, 0 if dated else beside, (occasion.id, f"{run.key}:day"), day, dated)
    if "{name}" in says and not run.by_calendar:
        occasion.named_in_words = True
        fields = {"surface": name.written, "sentence": sentence}
        script.fact(0, occasion.id, f"{run.key}:name", name.canonical, "phrase", **fields)
    printed = _tell_facts(telling, run, occasion, patterns[1:])
    if series.picture:
        _show_document(telling, run, occasion, beside, printed)
    # Last in its turn, so that the picture follows it.
    if series.shows:
        script.say(beside, telling.sentence(series.shows, thing=entity.phrase if entity else ""))
    if run.cast and entity:
        showing.show_photo(telling, script, beside, run.cast, entity, occasion.id, f"{run.key}:shows")
    return occasion


def _calendar_name(telling: Telling, series: Occasions, day: date) -> DrawnValue:
    if series.names[0] == "months":
        return DrawnValue(f"{day:%Y-%m}", MONTHS[day.month - 1])
    return DrawnValue(str(day), telling.world.spell(day), "date")


def _state(telling: Telling, occasion: Occasion, script: PlannedChat, pattern: str, day: date) -> str:
    """Say that something happened on a day."""
    thing = occasion.entity.phrase if occasion.entity else ""
    sentence = telling.sentence((pattern,), name=occasion.name.written, when=_when(telling, script, day), thing=thing)
    if sentence:
        script.say(0, sentence)
    return sentence


def _when(telling: Telling, script: PlannedChat, day: date) -> str:
    return _DAYS_AGO.get((script.date.date() - day).days) or f"on {telling.world.spell(day)}"


def _record_day(
    telling: Telling, script: PlannedChat, turn: int, about: tuple[str, str], day: date, sentence: str
) -> None:
    """`about` is the subject and the predicate. With no sentence, only the chat's own date tells the day."""
    when = _when(telling, script, day)
    carrier = "text" if when.startswith("on ") else "session_date"
    surface = when.removeprefix("on ") if sentence else None
    script.fact(turn, *about, str(day), "date", carrier=carrier, surface=surface, sentence=sentence)


def _tell_facts(telling: Telling, run: ToldOccasions, occasion: Occasion, patterns: Sequence[str]) -> dict[str, str]:
    """Returns the sentences that a document is to print, by their noun."""
    script, printed = occasion.script, {}
    for (noun, value), pattern in zip(occasion.told.items(), patterns, strict=True):
        told, thing = run.series.facts[noun], occasion.entity.phrase if occasion.entity else ""
        if told.printed:
            printed[noun] = telling.word(pattern, value=value.written)
            continue
        sentence, turn = telling.sentence((pattern,), value=value.written, thing=thing), 0
        if told.request:
            script.ask_for(script.turn(1), telling.sentence(told.request))
            turn = script.turn(1, "assistant")
        script.say(turn, sentence)
        script.value(turn, occasion.id, f"{run.key}:the {noun}", value, sentence=sentence)
    return printed


def _show_document(
    telling: Telling, run: ToldOccasions, occasion: Occasion, turn: int, printed: dict[str, str]
) -> None:
    series, script, name = run.series, occasion.script, occasion.name
    document = series.picture
    assert document is not None
    if showing.is_dense(telling, document):
        identity = f"{run.key}/{'' if run.by_calendar else name.canonical}"
        picture = showing.lay_out(telling, document, identity, occasion.day, name.written)
        occasion.shown = showing.show_picture(telling, script, turn, picture)
        slot, title = occasion.shown.slot, "title"
    else:
        labels = {noun: series.facts[noun].printed or noun for noun in printed}
        texts = {labels[noun]: text for noun, text in printed.items()}
        slot = showing.show_form(telling, script, turn, document, name.written, occasion.day, texts)
        title = showing.field_name(showing.title_label(document))
        for noun, label in labels.items():
            fields = {"carrier": "document", "field": showing.field_name(label), "slot_id": slot.id}
            script.value(turn, occasion.id, f"{run.key}:the {noun}", occasion.told[noun], **fields)
    if "{name}" in document.title and not (run.by_calendar or occasion.named_in_words):
        fields = {"carrier": "document", "field": title, "slot_id": slot.id, "surface": name.written}
        script.fact(turn, occasion.id, f"{run.key}:name", name.canonical, "phrase", **fields)
    if series.pick and occasion.shown and (details := list(occasion.shown.details(series.pick.sort).values())):
        occasion.picked = showing.evenly(details, telling.rng)
        item = occasion.picked.key.partition(":")[2]
        sentence = telling.sentence(series.pick.says, item=item)
        script.say(0, sentence)
        script.fact(0, occasion.id, f"{run.key}:pick", item, "phrase", surface=item, sentence=sentence)


def _tell_ending(telling: Telling, run: ToldOccasions, label: str, occasion: Occasion, day: date) -> None:
    ends, told_on = run.series.ends, day + timedelta(telling.rng.randint(0, 1))
    assert ends is not None
    script = occasion.ended = telling.script(f"{label} ending", told_on, ends.chats, len(run.occasions) - 1, about=day)
    pattern = telling.pattern(ends.says)
    sentence = _state(telling, occasion, script, pattern, day)
    _record_day(telling, script, 0, (occasion.id, f"{run.key}:end"), day, sentence)
    if "{name}" in pattern:
        script.keep(0, occasion.name.written)
    if "{thing}" in pattern and run.cast and occasion.entity:
        showing.show_photo(telling, script, 0, run.cast, occasion.entity, occasion.id, f"{run.key}:shows")
