"""Who sits where: a booking site's seat map, and the tables at a dinner."""

import random
from collections.abc import Iterator

from haywright.questions.pictures.details import IT, Change, Detail, Printed, cells, count, grid, series
from haywright.questions.pictures.kind import Kind, PlannedPicture
from haywright.questions.pictures.theme import Theme

TAKEN = "grey"
_LETTERS = "ABCDEFGHJKLMNPQRST"
_AT_A_TABLE = 6


def _seat_map(theme: Theme, rng: random.Random) -> dict[str, str]:
    lasting = theme.lasting("seats")
    free = lasting.choice(("green", "blue", "purple", "orange"))
    if theme.topic in ("plane", "train"):
        first = lasting.randint(1, 18)
        rows = [str(first + row) for row in range(theme.sized(22, 9))]
        columns = list(_LETTERS[: 6 if theme.topic == "plane" else 4])
    else:
        rows, columns = list(_LETTERS[: theme.sized(18, 7)]), [str(n + 1) for n in range(theme.sized(20, 8))]
    seats = []
    for _ in rows:
        unsold = rng.sample(range(len(columns)), rng.randint(1, min(5, len(columns))))
        seats.append([free if column in unsold else TAKEN for column in range(len(columns))])
    return series("row", rows) | series("column", columns) | grid("swatch", seats)


def _seat_details(printed: Printed) -> Iterator[Detail]:
    columns, seats = printed.series("column"), printed.grid("swatch")
    for r, row in enumerate(printed.series("row")):
        places = [(r, c) for c in range(len(columns))]
        free = [c for _, c in places if seats[r, c] != TAKEN]
        fields, name = [f"row_{r}", *cells("swatch", places)], f"row {row}"
        asked = [
            f"How many seats were still free in {name} on {IT}?",
            f"On {IT}, how many seats could I have picked from in {name}?",
        ]
        yield count(f"free:{row}", len(free), asked, f"the number of free seats in {name}", fields, named=[name])
        for side, c in (("left", free[0]), ("right", free[-1])) if free and columns[0].isdigit() else ():
            asked = [f"What number was the free seat furthest to the {side} in {name} on {IT}?"]
            about = f"the free seat furthest to the {side} in {name}"
            yield Detail(
                f"seat:{side}:{row}",
                columns[c],
                asked,
                about,
                [*fields, f"column_{c}"],
                "integer",
                "fine_detail",
                "position",
                [name],
                columns,
            )
        if len(free) == 1 and not columns[0].isdigit():
            asked, seats_here = (
                [f"Which was the only free seat in {name} on {IT}?"],
                [row + column for column in columns],
            )
            fields = [*fields, f"column_{free[0]}"]
            yield Detail(
                f"seat:only:{row}",
                seats_here[free[0]],
                asked,
                f"the free seat in {name}",
                fields,
                "phrase",
                "fine_detail",
                "position",
                [name],
                seats_here,
            )


def _resold(printed: Printed, theme: Theme, rng: random.Random) -> dict[str, str]:
    seats = printed.grid("swatch")
    free = next(colour for colour in seats.values() if colour != TAKEN)
    fields = dict(printed)
    for row in range(len(printed.series("row"))):
        places = [place for place in seats if place[0] == row]
        unsold = [place for place in places if seats[place] != TAKEN]
        if len(unsold) > 1:
            fields |= dict.fromkeys(cells("swatch", rng.sample(unsold, rng.randrange(len(unsold)))), TAKEN)
        else:  # some tickets come back
            fields |= dict.fromkeys(cells("swatch", rng.sample(places, rng.randint(1, 3))), free)
    return fields


def _seating_plan(theme: Theme, rng: random.Random) -> dict[str, str]:
    tables = theme.sized(16 if theme.topic == "wedding" else 12, 4)
    guests = theme.names(tables * _AT_A_TABLE, rng)
    rng.shuffle(guests)
    seated = (guests[table * _AT_A_TABLE : (table + 1) * _AT_A_TABLE] for table in range(tables))
    return series("table", range(1, tables + 1)) | grid("guest", seated)


def _seating_details(printed: Printed) -> Iterator[Detail]:
    tables, guests = printed.series("table"), printed.grid("guest")
    names = list(guests.values())
    for (table, seat), guest in guests.items():
        here = f"guest_{table}_{seat}"
        asked = [f"Which table was {guest} at on {IT}?", f"On {IT}, what number was {guest}'s table?"]
        yield Detail(
            f"table:{guest}",
            tables[table],
            asked,
            f"{guest}'s table",
            [here, f"table_{table}"],
            "integer",
            "region",
            "position",
            [guest],
            tables,
        )
        before, after, facing = ((table, (seat + step) % _AT_A_TABLE) for step in (-1, 1, _AT_A_TABLE // 2))
        asked = [
            f"Who was directly opposite {guest} on {IT}?",
            f"On {IT}, who sat straight across the table from {guest}?",
        ]
        fields = [here, *cells("guest", [facing])]
        yield Detail(
            f"opposite:{guest}",
            guests[facing],
            asked,
            f"who sat opposite {guest}",
            fields,
            "phrase",
            "region",
            "position",
            [guest],
            names,
        )
        pair = sorted((guests[before], guests[after]))
        between = f"between {pair[0]} and {pair[1]}"
        asked, fields = (
            [f"Who was seated {between} on {IT}?", f"On {IT}, who had the seat {between}?"],
            [here, *cells("guest", [before, after])],
        )
        yield Detail(
            f"between:{':'.join(pair)}",
            guest,
            asked,
            f"who sat {between}",
            fields,
            "phrase",
            "region",
            "position",
            pair,
            names,
        )
        yield Detail(
            f"seat:{table}:{seat}",
            guest,
            [f"Who had that seat on {IT}?"],
            "who had that seat",
            [here],
            "phrase",
            "region",
            "position",
            [guest],
            names,
            offered=False,
        )


def _reseated(printed: Printed, theme: Theme, rng: random.Random) -> dict[str, str]:
    fields, guests = dict(printed), printed.grid("guest")
    moving = cells("guest", rng.sample(list(guests), len(guests) // 6 * 2))
    for one, other in zip(moving[::2], moving[1::2], strict=True):
        fields[one], fields[other] = fields[other], fields[one]
    return fields


def _new_occupants(before: PlannedPicture, after: PlannedPicture) -> Iterator[Change]:
    for table, seat in before.printed.grid("guest"):
        old, new = (picture.detail(f"seat:{table}:{seat}") for picture in (before, after))
        if old.value != new.value:
            yield Change(old, new, new, f"Who was given {old.value}'s old seat on {IT}?")


KINDS = (
    Kind(
        "seat_map",
        "seat map",
        {
            where: f"a booking site's map of the free seats in a {where}"
            for where in ("theatre", "plane", "train", "cinema")
        },
        _seat_map,
        _seat_details,
        _resold,
        spatial=True,
    ),
    Kind(
        "seating_plan",
        "seating plan",
        {event: f"the seating plan for a {event}" for event in ("wedding", "dinner")},
        _seating_plan,
        _seating_details,
        _reseated,
        _new_occupants,
        spatial=True,
        arranged="rings",
    ),
)
