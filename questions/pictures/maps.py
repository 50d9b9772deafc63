"""Maps: the floor plan of a home or an office, and a network of coloured lines."""

import random
from collections.abc import Iterator

from haywright.questions.pictures.details import IT, Detail, Printed, count, grid
from haywright.questions.pictures.kind import Kind
from haywright.questions.pictures.theme import Theme, fill_up, stock

WINDOW, SOCKET = "blue", "orange"
_LINE_COLOURS = ("red", "blue", "green", "yellow", "purple", "orange", "black")
_SMALL_ROOMS = (
    "bathroom",
    "utility",
    "pantry",
    "storage",
    "toilets",
    "shower room",
    "laundry",
    "server room",
    "print room",
)


def _floor_plan(theme: Theme, _: random.Random) -> dict[str, str]:
    rng = theme.lasting("rooms")
    across = 3 if theme.topic == "flat" else theme.sized(4, 3)
    rooms = fill_up(stock(f"rooms {theme.topic}"), stock(f"rooms {theme.topic} more"), 2 * across, rng)
    rng.shuffle(rooms)
    rows = [rooms[:across], rooms[across:]]
    widths = [rng.uniform(2.9, 4.3) for _ in range(across)]
    depths = [rng.uniform(3.1, 4.2) for _ in rows]
    sizes = [
        [
            f"{width + rng.uniform(-0.2, 0.2) - 0.5 * (room in _SMALL_ROOMS):.1f} × {depth:.1f} m"
            for room, width in zip(row, widths, strict=True)
        ]
        for row, depth in zip(rows, depths, strict=True)
    ]
    windows = [[" ".join([WINDOW] * rng.randint(1, 3)) for _ in row] for row in rows]
    sockets = [[" ".join([SOCKET] * rng.randint(1, 2 if room in _SMALL_ROOMS else 5)) for room in row] for row in rows]
    return grid("room", rows) | grid("size", sizes) | grid("spots", windows) | grid("sockets", sockets)


def _floor_details(printed: Printed) -> Iterator[Detail]:
    rooms, windows = printed.grid("room"), printed.grid("spots")
    names = list(rooms.values())
    for (row, column), room in rooms.items():
        here = f"room_{row}_{column}"
        asked = [
            f"How many windows did the {room} have on {IT}?",
            f"On {IT}, how many windows were drawn in the {room}?",
        ]
        fields, about = [here, f"spots_{row}_{column}"], f"the number of windows in the {room}"
        yield count(
            f"windows:{room}", windows[row, column].split().count(WINDOW), asked, about, fields, named=[room], most=3
        )
        asked = [
            f"How many sockets did {IT} show in the {room}?",
            f"Going by {IT}, how many power sockets were in the {room}?",
        ]
        fields, about = [here, f"sockets_{row}_{column}"], f"the number of sockets in the {room}"
        yield count(f"sockets:{room}", printed[fields[1]].split().count(SOCKET), asked, about, fields, named=[room])
        sides = {
            "across": (1 - row, column, f"straight across the hall from the {room}"),
            "right": (row, column + 1, f"immediately to the right of the {room}"),
            "left": (row, column - 1, f"immediately to the left of the {room}"),
        }
        for side, (r, c, where) in sides.items():
            if (r, c) in rooms:
                asked = [f"Which room was {where} on {IT}?", f"On {IT}, what was {where}?"]
                key = f"beside:{side}:{room}"
                fields = [here, f"room_{r}_{c}"]
                yield Detail(
                    key, rooms[r, c], asked, f"the room {where}", fields, "phrase", "region", "position", [room], names
                )


def _route_map(theme: Theme, _: random.Random) -> dict[str, str]:
    rng = theme.lasting("network")
    lines, length = theme.sized(7, 4), theme.sized(10, 5)
    stops = fill_up(theme.words, stock("stops"), lines * length, rng)
    rng.shuffle(stops)
    colours = rng.sample(_LINE_COLOURS, lines)
    paths = [stops[line * length : (line + 1) * length] for line in range(lines)]
    return grid("stop", paths) | grid("swatch", ([colour] * length for colour in colours))


def _route_details(printed: Printed) -> Iterator[Detail]:
    stops, colours = printed.grid("stop"), printed.grid("swatch")
    names = list(stops.values())
    for (line, n), stop in stops.items():
        here, colour = f"stop_{line}_{n}", colours[line, n]
        asked = [
            f"What colour was the line through {stop} on {IT}?",
            f"On {IT}, which colour of line stopped at {stop}?",
        ]
        fields, about = [here, f"swatch_{line}_{n}"], f"the colour of the line through {stop}"
        # A caption names the ends of the lines.
        inner = n > 0 and (line, n + 1) in stops
        yield Detail(
            f"line:{stop}",
            colour,
            asked,
            about,
            fields,
            "phrase",
            "fine_detail",
            None,
            [stop],
            list(colours.values()),
            offered=inner,
        )
        if (line, n + 2) in stops:
            ahead = stops[line, n + 2]
            asked = [
                f"Which stop came between {stop} and {ahead} on {IT}?",
                f"On {IT}, what was the one stop on the way from {stop} to {ahead}?",
            ]
            fields, about = [f"stop_{line}_{n + step}" for step in range(3)], f"the stop between {stop} and {ahead}"
            yield Detail(
                f"between:{stop}",
                stops[line, n + 1],
                asked,
                about,
                fields,
                "phrase",
                "region",
                "position",
                [stop, ahead],
                names,
            )
        for step in range(2, 6):
            if (line, n + step) in stops:
                goal = stops[line, n + step]
                asked = [f"On {IT}, how many stops was it from {stop} to {goal}, counting {goal} but not {stop}?"]
                fields, about = (
                    [f"stop_{line}_{n + on}" for on in range(step + 1)],
                    f"the number of stops from {stop} to {goal}",
                )
                yield count(f"stops:{stop}:{goal}", step, asked, about, fields, named=[stop, goal])


KINDS = (
    Kind(
        "floor_plan",
        "floor plan",
        {
            "flat": "the floor plan of a flat",
            "house": "the floor plan of a house",
            "office": "the floor plan of an office",
        },
        _floor_plan,
        _floor_details,
        spatial=True,
    ),
    Kind(
        "route_map",
        "map",
        {way: f"a map of {way} lines" for way in ("metro", "tram", "bus")},
        _route_map,
        _route_details,
        spatial=True,
        arranged="paths",
    ),
)
