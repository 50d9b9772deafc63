"""Small coloured things in columns: sticky notes on a whiteboard, and tablets in a weekly pill box."""

import calendar
import random
from collections.abc import Iterator

from haywright.questions.pictures.details import EMPTY, IT, Change, Detail, Printed, cells, count, grid, series
from haywright.questions.pictures.kind import Kind, PlannedPicture
from haywright.questions.pictures.theme import Theme, fill_up, stock

_NOTES = ("yellow", "pink", "green", "blue", "orange")
_COLUMNS = (
    ("Ideas", "To do", "Doing", "Waiting", "Done", "Dropped"),
    ("Maybe", "Next week", "This week", "Stuck", "Finished", "Parked"),
    ("Someday", "Later", "Next", "Now", "Done", "On hold"),
)
_PILLS = ("white", "red", "yellow", "blue", "green")
_DOSES = ("morning", "noon", "evening", "night")
_DAYS = dict(zip((day.upper() for day in calendar.day_abbr), calendar.day_name, strict=True))

Pile = list[tuple[str, str]]
"""The task and the colour of each note in a column, from the top down."""


def _stuck(piles: list[Pile]) -> dict[str, str]:
    notes = {(row, column): note for column, pile in enumerate(piles) for row, note in enumerate(pile)}
    tasks, colours = zip(*notes.values(), strict=True)
    return dict(zip(cells("note", notes) + cells("swatch", notes), tasks + colours, strict=True))


def _has_room(pile: Pile, theme: Theme) -> bool:
    return len(pile) < theme.sized(9, 5)


def _whiteboard(theme: Theme, rng: random.Random) -> dict[str, str]:
    columns = theme.lasting("columns").choice(_COLUMNS)
    headings = columns if theme.roomy else columns[1:-1]
    tasks = fill_up(theme.words, stock(f"tasks {theme.topic}"), theme.sized(42, 13), rng)
    rng.shuffle(tasks)
    piles: list[Pile] = [[(tasks.pop(), rng.choice(_NOTES))] for _ in headings]
    for task in tasks:
        rng.choice([pile for pile in piles if _has_room(pile, theme)]).append((task, rng.choice(_NOTES)))
    return series("column", headings) | _stuck(piles)


def _board_details(printed: Printed) -> Iterator[Detail]:
    headings, notes, colours = printed.series("column"), printed.grid("note"), printed.grid("swatch")
    tasks = list(notes.values())
    for (row, column), task in notes.items():
        here, note = f"note_{row}_{column}", f'the "{task}" note'
        asked = [f"Which column was {note} in on {IT}?", f"On {IT}, what heading was {note} under?"]
        yield Detail(
            f"column:{task}",
            headings[column],
            asked,
            f"the column of {note}",
            [here, f"column_{column}"],
            "phrase",
            "region",
            "position",
            [task],
            headings,
        )
        asked, fields = (
            [f"What colour was {note} on {IT}?", f'On {IT}, what colour of note was "{task}" written on?'],
            [here, f"swatch_{row}_{column}"],
        )
        yield Detail(
            f"colour:{task}",
            colours[row, column],
            asked,
            f"the colour of {note}",
            fields,
            "phrase",
            "fine_detail",
            None,
            [task],
            _NOTES,
        )
        if below := notes.get((row + 1, column)):
            asked, fields = [f"What was on the note just below {note} on {IT}?"], [here, f"note_{row + 1}_{column}"]
            yield Detail(
                f"below:{task}",
                below,
                asked,
                f"the note below {note}",
                fields,
                "phrase",
                "region",
                "position",
                [task, below],
                tasks,
            )
    for colour in _NOTES:
        asked, number = [f"How many {colour} notes were on {IT}?"], list(colours.values()).count(colour)
        yield count(
            f"notes:{colour}",
            number,
            asked,
            f"the number of {colour} notes",
            cells("swatch", colours),
            named=[f"{colour} notes"],
        )


def _progressed(printed: Printed, theme: Theme, rng: random.Random) -> dict[str, str]:
    headings, colours = printed.series("column"), printed.grid("swatch")
    piles: list[Pile] = [[] for _ in headings]
    for place, task in printed.grid("note").items():
        piles[place[1]].append((task, colours[place]))
    # Notes go back as well as forward, or the later column could be guessed.
    for note in rng.sample([note for pile in piles for note in pile], len(colours) // 2):
        source = next(pile for pile in piles if note in pile)
        if roomy := [pile for pile in piles if pile is not source and _has_room(pile, theme)]:
            source.remove(note)
            target = rng.choice(roomy)
            target.insert(rng.randint(0, len(target)), note)
    return {"title": printed["title"]} | series("column", headings) | _stuck(piles)


def _moved_notes(before: PlannedPicture, after: PlannedPicture) -> Iterator[Change]:
    tasks = before.printed.grid("note").values()
    moves = {task: (before.detail(f"column:{task}"), after.detail(f"column:{task}")) for task in tasks}
    for task, (old, new) in moves.items():
        if old.value != new.value:
            yield Change(old, new, old, f'Which column had the "{task}" note been in before it was moved on {IT}?')


def _dose(rng: random.Random) -> str:
    return " ".join(sorted(rng.sample(_PILLS, rng.randint(1, 4))))


def _pill_box(theme: Theme, rng: random.Random) -> dict[str, str]:
    doses = _DOSES if theme.sized(4, 3) == len(_DOSES) else _DOSES[:3]
    return series("row", doses) | series("column", _DAYS) | grid("spots", ([_dose(rng) for _ in _DAYS] for _ in doses))


def _pill_details(printed: Printed) -> Iterator[Detail]:
    doses, days = printed.series("row"), printed.series("column")
    for (row, column), text in printed.grid("spots").items():
        pills, slot = [] if text == EMPTY else text.split(), f"{_DAYS[days[column]]} {doses[row]}"
        fields = [f"row_{row}", f"column_{column}", f"spots_{row}_{column}"]
        asked = [f"How many tablets were in {IT} for {slot}?", f"In {IT}, how many tablets were set out for {slot}?"]
        yield count(
            f"tablets:{slot}", len(pills), asked, f"the number of tablets for {slot}", fields, named=[slot], most=4
        )
        if len(pills) == 1:
            asked, about = (
                [f"What colour was the single tablet for {slot} in {IT}?"],
                f"the colour of the tablet for {slot}",
            )
            yield Detail(
                f"colour:{slot}", pills[0], asked, about, fields, "phrase", "fine_detail", None, [slot], _PILLS
            )


def _refilled(printed: Printed, theme: Theme, rng: random.Random) -> dict[str, str]:
    return dict(printed) | {name: _dose(rng) for name in cells("spots", printed.grid("spots")) if rng.random() < 0.5}


KINDS = (
    Kind(
        "whiteboard",
        "whiteboard",
        dict.fromkeys(("work", "moving", "renovation", "event", "study"), "a whiteboard with tasks on sticky notes"),
        _whiteboard,
        _board_details,
        _progressed,
        _moved_notes,
        spatial=True,
    ),
    Kind(
        "pill_box",
        "pill box",
        {"pills": "a weekly pill box, filled"},
        _pill_box,
        _pill_details,
        _refilled,
        spatial=True,
    ),
)
