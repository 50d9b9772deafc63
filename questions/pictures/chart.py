"""A bar chart whose values are not printed, and must be read against the gridlines."""

import calendar
import random
from collections.abc import Iterator
from datetime import timedelta

from haywright.questions.pictures.details import IT, Detail, Printed, count, ordinal, series
from haywright.questions.pictures.kind import Kind
from haywright.questions.pictures.theme import Theme

GRIDLINES = 10
# The measure, the usual range of values, and whether there is a bar for each month and not each day.
_TOPICS = {
    "running": ("km run", (1, 10), False),
    "energy": ("kWh used", (100, 500), True),
    "sleep": ("hours slept", (4, 10), False),
    "spending": ("amount spent", (100, 1000), True),
    "study": ("minutes studied", (10, 100), False),
}
_ASKED = {
    "km run": "how many km did I run",
    "kWh used": "how many kWh did I use",
    "hours slept": "how many hours did I sleep",
    "amount spent": "how much did I spend",
    "minutes studied": "how many minutes did I study",
}
_MONTHS = dict(zip(calendar.month_abbr[1:], calendar.month_name[1:], strict=True))


def _bars(theme: Theme, rng: random.Random) -> dict[str, str]:
    measure, usual, monthly = _TOPICS[theme.topic]
    low, high = theme.amounts or usual
    step = next(size * 10**power for power in range(12) for size in (1, 2, 5) if size * 10**power * GRIDLINES >= high)
    top = max(4, min(GRIDLINES, int(high // step)))
    heights = range(max(1, min(top - 3, round(low / step))), top + 1)
    if monthly:
        labels = [list(_MONTHS)[(theme.day.month - 1 + n) % 12] for n in range(12)]
    else:
        labels = [str((theme.day - timedelta(back)).day) for back in range(theme.sized(21, 14), 0, -1)]
    return {
        "measure": theme.words[0] if theme.words else measure,
        **series("tick", range(step * GRIDLINES, -1, -step)),
        **series("column", labels),
        **series("bar", (rng.choice(heights) for _ in labels)),
    }


def _details(printed: Printed) -> Iterator[Detail]:
    measure, bars = printed["measure"], [int(bar) for bar in printed.series("bar")]
    ticks = printed.series("tick")[::-1]
    for n, label in enumerate(printed.series("column")):
        when = _MONTHS.get(label) or f"the {ordinal(int(label))}"
        how_much = _ASKED.get(measure, f"what was the figure for {measure}")
        during = f"{'in' if label in _MONTHS else 'on'} {when}"
        asked = [f"Going by {IT}, {how_much} {during}?", f"{how_much} {during}, according to {IT}?"]
        fields = [f"column_{n}", f"bar_{n}", f"tick_{GRIDLINES - bars[n]}"]
        others = [ticks[bar] for bar in bars]
        yield Detail(
            f"value:{label}",
            ticks[bars[n]],
            asked,
            f"the {measure} for {when}",
            fields,
            "integer",
            "fine_detail",
            None,
            [when],
            others,
        )
    periods = "months" if printed["column_0"] in _MONTHS else "days"
    for height in sorted(set(bars))[:-1]:
        what = f"{periods} above {ticks[height]}"
        fields = [f"tick_{GRIDLINES - height}", *(f"bar_{n}" for n in range(len(bars)))]
        asked = [f"How many {periods} were over {ticks[height]} on {IT}?"]
        yield count(f"above:{height}", sum(bar > height for bar in bars), asked, f"the number of {what}", fields)


KINDS = (
    Kind(
        "chart",
        "chart",
        {topic: f"an app's bar chart of {measure}" for topic, (measure, _, _) in _TOPICS.items()},
        _bars,
        _details,
        spatial=True,
    ),
)
