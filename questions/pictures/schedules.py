"""Times and days: a timetable, and a month's calendar."""

import calendar
import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from itertools import accumulate

from haywright.questions.pictures.details import (
    IT,
    Change,
    Detail,
    Printed,
    cells,
    count,
    grid,
    ordinal,
    series,
    singles,
)
from haywright.questions.pictures.kind import Kind, PlannedPicture
from haywright.questions.pictures.theme import Theme, fill_up, stock

_HALVES = {"morning": range(8 * 60, 12 * 60, 15), "afternoon": range(13 * 60, 17 * 60 + 1, 15)}


def _clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def _timetable(theme: Theme, rng: random.Random) -> dict[str, str]:
    stops = fill_up(theme.words, stock("stops"), theme.sized(18, 7), theme.lasting("stops"))
    starts = accumulate((rng.randint(35, 70) for _ in range(theme.sized(10, 4))), initial=rng.randint(350, 440))
    legs = [rng.randint(2, 7) for _ in stops[1:]]
    # Services run at their own pace, so that no time follows from another.
    runs = [list(accumulate((leg + rng.randint(0, 3) for leg in legs), initial=start)) for start in starts]
    return series("row", stops) | grid("time", ([_clock(run[stop]) for run in runs] for stop in range(len(stops))))


def _timetable_details(printed: Printed) -> Iterator[Detail]:
    stops, times = printed.series("row"), printed.grid("time")
    for (row, column), time in times.items():
        if row:
            stop, service = stops[row], f"the {times[0, column]} from {stops[0]}"
            wordings = (
                f"According to {IT}, when did {service} get to {stop}?",
                f"What time was {service} due at {stop} on {IT}?",
            )
            yield Detail(
                f"time:{stop}:{times[0, column]}",
                time,
                wordings,
                f"the time at which {service} was due at {stop}",
                [f"row_{row}", f"time_0_{column}", f"time_{row}_{column}"],
                "time",
                named=[stop, times[0, column]],
                others=[other for place, other in times.items() if place[0] == row],
            )


def _retimed(printed: Printed, theme: Theme, rng: random.Random) -> dict[str, str]:
    fields = dict(printed)
    delays: dict[int, int] = defaultdict(int)
    for (row, column), time in printed.grid("time").items():
        delays[column] += rng.choice((0, 0, 1, 2, 3)) if row else 0
        fields[f"time_{row}_{column}"] = _clock(int(time[:2]) * 60 + int(time[3:]) + delays[column])
    return fields


def _open_places(days: Iterable[tuple[int, int]], theme: Theme) -> list[tuple[int, int]]:
    """Where entries may stand. Each week has two rows of them, for mornings and afternoons; a small page uses one."""
    closed = calendar.SATURDAY if theme.topic == "work" else calendar.SUNDAY
    return [(2 * week + half, day) for week, day in days if day < closed for half in range(theme.sized(2, 1))]


def _written(entries: Mapping[tuple[int, int], str], theme: Theme, rng: random.Random) -> dict[str, str]:
    """The fields of these entries, with a time for each where there is room."""
    fields = dict(zip(cells("entry", entries), entries.values(), strict=True))
    times = [_clock(rng.choice([*_HALVES.values()][row % 2])) for row, _ in entries]
    return fields | (dict(zip(cells("time", entries), times, strict=True)) if theme.roomy else {})


def _month(theme: Theme, rng: random.Random) -> dict[str, str]:
    weeks = calendar.Calendar().monthdayscalendar(theme.day.year, theme.day.month)
    days = {(r, c): day for r, week in enumerate(weeks) for c, day in enumerate(week) if day}
    places, habits = _open_places(days, theme), rng.sample(stock(f"calendar {theme.topic} habits"), 2)
    again = [habit for habit in habits if habit not in theme.words for _ in range(rng.randint(2, 4))]
    size = len(places) - len(again) - theme.sized(6, 3)
    entries = fill_up(theme.words, stock(f"calendar {theme.topic}"), size, rng, longest=20) + again
    return {
        "month": theme.day.strftime("%B %Y"),
        **{f"day_{r}_{c}": str(day) for (r, c), day in days.items()},
        **_written(dict(zip(rng.sample(places, len(entries)), entries, strict=True)), theme, rng),
    }


def _month_details(printed: Printed) -> Iterator[Detail]:
    first = datetime.strptime(printed["month"], "%B %Y").date()
    days, entries, times = (printed.grid(stem) for stem in ("day", "entry", "time"))
    dates = {(row, column): first.replace(day=int(days[row // 2, column])) for row, column in entries}
    for entry in dict.fromkeys(entries.values()):
        places = [place for place, other in entries.items() if other == entry]
        if len(places) > 1:
            asked = [f'How many times was "{entry}" written on {IT}?', f'How often did {IT} say "{entry}"?']
            about = f'the number of entries for "{entry}"'
            yield count(f"times:{entry}", len(places), asked, about, cells("entry", entries), named=[entry])
            continue
        (row, column), day = places[0], dates[places[0]]
        fields = [f"entry_{row}_{column}", f"day_{row // 2}_{column}"]
        asked = [f'What date was "{entry}" down for on {IT}?', f'On {IT}, which date had "{entry}" on it?']
        about, others = f'the day of "{entry}"', [str(other) for other in dates.values()]
        yield Detail(
            f"day:{entry}", str(day), asked, about, [*fields, "month"], "date", "region", None, [entry], others
        )
        when = ordinal(day.day)
        if time := times.get((row, column)):
            when, timed = f"{[*_HALVES][row % 2]} of the {when}", [fields[0], f"time_{row}_{column}"]
            asked, about = [f'What time was "{entry}" down for on {IT}?'], f'the time of "{entry}"'
            yield Detail(f"at:{entry}", time, asked, about, timed, "time", named=[entry], others=list(times.values()))
        asked = [f"What was written for the {when} on {IT}?", f"What did {IT} have down for the {when}?"]
        key, about = f"entry:{day}:{row % 2}", f"the entry for the {when}"
        yield Detail(key, entry, asked, about, fields, "phrase", "region", None, [when, entry], list(entries.values()))


def _rescheduled(printed: Printed, theme: Theme, rng: random.Random) -> dict[str, str]:
    entries = printed.grid("entry")
    once = singles(entries.values())
    free = [place for place in _open_places(printed.grid("day"), theme) if place not in entries]
    left = rng.sample([place for place, entry in entries.items() if entry in once], min(len(free), 4) + 1)
    gone = {*cells("entry", left), *cells("time", left)}
    # The first of them is cancelled, and the others move.
    moved = {new: entries[old] for old, new in zip(left[1:], rng.sample(free, len(left) - 1), strict=True)}
    return {name: text for name, text in printed.items() if name not in gone} | _written(moved, theme, rng)


def _moved_entries(before: PlannedPicture, after: PlannedPicture) -> Iterator[Change]:
    later = {detail.key: detail for detail in after.details}
    for old in before.details:
        new = later.get(f"day:{old.value}") if old.sort == "entry" else None
        if new and new.value != before.detail(new.key).value:
            yield Change(old, new, new, f"On {IT}, what date did the entry from the {old.named[0]} move to?")


KINDS = (
    Kind(
        "timetable",
        "timetable",
        {way: f"a {way} timetable" for way in ("bus", "train", "ferry")},
        _timetable,
        _timetable_details,
        _retimed,
    ),
    Kind(
        "month_calendar",
        "calendar",
        dict.fromkeys(("home", "work", "training", "care"), "a wall calendar with a month of handwritten entries"),
        _month,
        _month_details,
        _rescheduled,
        _moved_entries,
    ),
)
