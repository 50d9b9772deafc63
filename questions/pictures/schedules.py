"""Times and days: a timetable, and a month's calendar."""

import calendar
import random
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from itertools import accumulate

from haywright.questions.pictures.details import IT, Change, Detail, Printed, cells, count, grid, ordinal, series
from haywright.questions.pictures.kind import Kind, PlannedPicture
from haywright.questions.pictures.theme import Theme, fill_up, stock


def _clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def _timetable(theme: Theme, rng: random.Random) -> dict[str, str]:
    stops = fill_up(theme.words, stock("stops"), theme.sized(10, 7), theme.lasting("stops"))
    starts = accumulate((rng.randint(55, 130) for _ in range(theme.sized(6, 4))), initial=rng.randint(350, 440))
    legs = [rng.randint(3, 11) for _ in stops[1:]]
    # Services run at their own pace, so that no time follows from another.
    runs = [list(accumulate((leg + rng.randint(0, 4) for leg in legs), initial=start)) for start in starts]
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


def _month(theme: Theme, rng: random.Random) -> dict[str, str]:
    weeks = calendar.Calendar().monthdayscalendar(theme.day.year, theme.day.month)
    days = {(r, c): day for r, week in enumerate(weeks) for c, day in enumerate(week) if day}
    working = theme.topic == "work"
    open_days = [place for place in days if place[1] < calendar.SATURDAY or not working]
    habits = rng.sample(stock(f"calendar {theme.topic} habits"), 2)
    spare = stock(f"calendar {theme.topic}")
    once = fill_up(theme.words, spare, 12 if working else theme.sized(16, 13), rng, longest=20)
    entries = once + [habit for habit in habits if habit not in once for _ in range(rng.randint(2, 5 - working))]
    places = rng.sample(open_days, len(entries))
    return {
        "month": theme.day.strftime("%B %Y"),
        **{f"day_{r}_{c}": str(day) for (r, c), day in days.items()},
        **dict(zip(cells("entry", places), entries, strict=True)),
    }


def _month_details(printed: Printed) -> Iterator[Detail]:
    first, days, entries = (
        datetime.strptime(printed["month"], "%B %Y").date(),
        printed.grid("day"),
        printed.grid("entry"),
    )
    dates = {place: first.replace(day=int(days[place])) for place in entries}
    for entry in dict.fromkeys(entries.values()):
        places = [place for place, other in entries.items() if other == entry]
        fields = cells("entry", places)
        if len(places) > 1:
            asked = [f'How many times was "{entry}" written on {IT}?', f'On how many days did {IT} say "{entry}"?']
            about = f'the number of days with "{entry}"'
            yield count(f"times:{entry}", len(places), asked, about, cells("entry", entries), named=[entry])
            continue
        day, fields = dates[places[0]], [*fields, *cells("day", places)]
        asked = [f'What date was "{entry}" down for on {IT}?', f'On {IT}, which date had "{entry}" on it?']
        about, others = f'the day of "{entry}"', [str(other) for other in dates.values()]
        yield Detail(
            f"day:{entry}", str(day), asked, about, [*fields, "month"], "date", "region", None, [entry], others
        )
        nth = ordinal(day.day)
        asked = [f"What was written for the {nth} on {IT}?", f"What did {IT} have down for the {nth}?"]
        about = f"the entry for the {nth}"
        yield Detail(
            f"entry:{day}", entry, asked, about, fields, "phrase", "region", None, [nth, entry], list(entries.values())
        )


def _rescheduled(printed: Printed, theme: Theme, rng: random.Random) -> dict[str, str]:
    fields, entries = dict(printed), printed.grid("entry")
    once = [place for place, entry in entries.items() if list(entries.values()).count(entry) == 1]
    free = [place for place in printed.grid("day") if place not in entries]
    cancelled, *moved = cells("entry", rng.sample(once, min(len(free), 4) + 1))
    del fields[cancelled]
    for old, new in zip(moved, cells("entry", rng.sample(free, len(moved))), strict=True):
        fields[new] = fields.pop(old)
    return fields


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
