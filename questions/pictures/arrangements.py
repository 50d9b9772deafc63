"""Things in rows, with no word written on them: shelves, a fridge and a vegetable bed."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from haywright.questions.pictures.details import EMPTY, IT, Change, Detail, Printed, cells, count, grid, singles
from haywright.questions.pictures.kind import Kind, PlannedPicture
from haywright.questions.pictures.theme import Theme, stock

COLOURS = ("red", "yellow", "green", "blue", "purple", "orange", "white", "black")
_NTH = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh")
_PLURALS = {
    "tomato": "tomatoes",
    "strawberry": "strawberries",
    "radish": "radishes",
    "box": "boxes",
    "corn": "corn cobs",
    "chilli": "chillies",
    "broccoli": "heads of broccoli",
    "cheese": "pieces of cheese",
    "milk": "cartons of milk",
    "grapes": "bunches of grapes",
    "watermelon": "watermelon slices",
    "butter": "packs of butter",
    "ketchup": "bottles of ketchup",
    "juice": "bottles of juice",
    "yoghurt": "pots of yoghurt",
    "jam": "jars of jam",
}
_ALSO_CALLED = {
    "mug": ("cup",),
    "aubergine": ("eggplant", "brinjal"),
    "corn": ("sweetcorn", "maize"),
    "chilli": ("chili", "hot pepper"),
    "plant": ("pot", "succulent"),
    "pumpkin": ("squash",),
    "milk": ("carton",),
    "watermelon": ("melon",),
    "box": ("gift", "present"),
    "radish": ("beet", "beetroot"),
    "clock": ("alarm",),
    "yoghurt": ("yogurt",),
    "can": ("cola", "soda", "coke"),
    "jam": ("jelly", "jar"),
    "ketchup": ("tomato sauce",),
    "lettuce": ("cabbage",),
    "jug": ("pitcher",),
    "bucket": ("pail",),
    "leek": ("spring onion",),
    "cucumber": ("courgette", "zucchini"),
}


def _split(thing: str) -> tuple[str, str]:
    """The colour, if it has one, and the noun."""
    colour, _, noun = thing.rpartition(" ")
    return colour, noun


def _plural(noun: str) -> str:
    return _PLURALS.get(noun, f"{noun}s")


def _other_names(thing: str) -> list[str]:
    colour, noun = _split(thing)
    return [f"{colour} {other}".strip() for other in (*_ALSO_CALLED.get(noun, ()), _plural(noun)) if other != noun]


@dataclass(frozen=True)
class _Holder:
    """What the things stand in, and how people speak of places in it."""

    name: str
    row: str
    on: str
    """The preposition before a row."""
    inside: str
    """The preposition before the whole."""
    sizes: tuple[tuple[int, int], tuple[int, int]]
    """Its rows and columns, in a roomy picture and in a small one."""
    coloured: bool = False

    def choices(self, theme: Theme) -> list[str]:
        nouns = stock(f"{self.name} {theme.topic}")
        return [f"{colour} {noun}" for colour in COLOURS for noun in nouns] if self.coloured else list(nouns)

    def lay_out(self, theme: Theme, rng: random.Random) -> dict[str, str]:
        rows, columns = self.sizes[theme.sized(0, 1)]
        size, choices = rows * columns - 2, self.choices(theme)
        if self.coloured:
            things = rng.sample(choices, size)
        else:
            # Two kinds stay out, to be added later or asked for in vain. A few come more than once.
            things = rng.sample(choices, min(len(choices) - 2, size * 3 // 5))
            extra = [thing for thing in things[:6] for _ in range(rng.randint(2, 4))]
            things = (things + extra)[:size]
        things += [EMPTY] * (rows * columns - len(things))
        rng.shuffle(things)
        return grid("thing", (things[row * columns : (row + 1) * columns] for row in range(rows)))

    def _row(self, row: int, rows: int) -> str:
        if row in (0, rows - 1):
            return f"the {'top' if row == 0 else 'bottom'} {self.row}"
        return f"the {_NTH[row]} {self.row} from the top"

    def details(self, printed: Printed) -> Iterator[Detail]:
        things = printed.grid("thing")
        whole, everywhere = f"{self.inside} {IT}", cells("thing", things)
        nouns = [_split(thing)[1] for thing in things.values() if thing != EMPTY]
        for noun in dict.fromkeys(nouns):
            if (number := nouns.count(noun)) > 1 or self.coloured:
                many = _plural(noun)
                asked = [f"How many {many} were there {whole}?", f"How many {many} could you count {whole}?"]
                yield count(f"count:{noun}", number, asked, f"the number of {many}", everywhere, named=[many])
        unique = singles(things.values()) - {EMPTY}
        for place, thing in things.items():
            yield from self._at(things, place, nouns)
            if thing in unique:
                yield from self._around(things, place, nouns)

    def _at(self, things: dict[tuple[int, int], str], place: tuple[int, int], nouns: Sequence[str]) -> Iterator[Detail]:
        (row, column), (last_row, last_column) = place, max(things)
        thing, where = things[place], f"{self.on} {self._row(row, last_row + 1)}"
        colour, noun = _split(thing)
        end = {0: "at the far left", last_column: "at the far right"}.get(column)
        asked = [f"{self.inside} {IT}, what was {end or 'in that place'} {where}?"]
        about, fields = f"what was {end or 'in that place'} {where}", cells("thing", [place])
        yield Detail(
            f"place:{row}:{column}",
            thing,
            asked,
            about,
            fields,
            "phrase",
            "region",
            "position",
            [noun],
            list(things.values()),
            _other_names(thing),
            offered=False,
        )
        if thing == EMPTY:
            return
        if end:
            asked = [f"{self.inside} {IT}, what {'kind of thing ' * self.coloured}was {end} {where}?"]
            yield Detail(
                f"end:{row}:{column}",
                noun,
                asked,
                about,
                fields,
                "phrase",
                "region",
                "position",
                [noun],
                nouns,
                _other_names(noun),
            )
        in_row = [other for other in things if other[0] == row]
        if colour and noun in singles(_split(things[other])[1] for other in in_row):
            part = "pot of the " * (noun == "plant") + noun
            asked = [
                f"{self.inside} {IT}, what colour was the {part} {where}?",
                f"Which colour was the {part} {where} of {IT}?",
            ]
            about = f"the colour of the {part} {where}"
            yield Detail(
                f"colour:{noun}:{row}",
                colour,
                asked,
                about,
                cells("thing", in_row),
                "phrase",
                "fine_detail",
                None,
                [noun],
                COLOURS,
            )

    def _around(
        self, things: dict[tuple[int, int], str], place: tuple[int, int], nouns: Sequence[str]
    ) -> Iterator[Detail]:
        (row, column), thing = place, things[place]
        asked = [
            f"Counting from the top, which {self.row} of {IT} had the {thing} {self.on} it?",
            f"{self.inside} {IT}, which {self.row} held the {thing}, if the top one is number 1?",
        ]
        rows = [str(number + 1) for number in range(max(things)[0] + 1)]
        yield Detail(
            f"row:{thing}",
            str(row + 1),
            asked,
            f"the {self.row} of the {thing}",
            cells("thing", [place]),
            "integer",
            "region",
            "position",
            [thing],
            rows,
        )
        for side, other in (("left", (row, column - 1)), ("right", (row, column + 1))):
            if things.get(other, EMPTY) != EMPTY:
                noun, where = _split(things[other])[1], f"just to the {side} of the {thing}"
                what = "What kind of thing" if self.coloured else "What"
                asked = [f"{what} was {where} {self.inside} {IT}?", f"{self.inside} {IT}, {what.lower()} was {where}?"]
                fields = cells("thing", [place, other])
                yield Detail(
                    f"beside:{side}:{thing}",
                    noun,
                    asked,
                    f"what was {where}",
                    fields,
                    "phrase",
                    "region",
                    "position",
                    [thing, noun],
                    nouns,
                    _other_names(noun),
                )

    def change(self, printed: Printed, theme: Theme, rng: random.Random) -> dict[str, str]:
        """One thing goes, one comes, and up to six change places."""
        things = printed.grid("thing")
        unique = singles(things.values()) - {EMPTY}
        places = [place for place, thing in things.items() if thing in unique]
        gone, *moving = rng.sample(places, min(7, len(places)))
        gap = rng.choice([place for place, thing in things.items() if thing == EMPTY])
        things[gap] = rng.choice([thing for thing in self.choices(theme) if thing not in things.values()])
        things[gone] = EMPTY
        for one, other in zip(moving[::2], moving[1::2], strict=False):
            things[one], things[other] = things[other], things[one]
        return dict(printed) | dict(zip(cells("thing", things), things.values(), strict=True))

    def compare(self, before: PlannedPicture, after: PlannedPicture) -> Iterator[Change]:
        earlier, later = before.printed.grid("thing"), after.printed.grid("thing")
        gone, come = set(earlier.values()) - set(later.values()), set(later.values()) - set(earlier.values())
        named = ", and what colour was it" * self.coloured
        for row, column in earlier:
            old, new = (picture.detail(f"place:{row}:{column}") for picture in (before, after))
            if gone == {old.value}:
                yield Change(old, new, old, f"What disappeared from {IT}{named}?")
            elif come == {new.value}:
                yield Change(old, new, new, f"What new thing turned up {self.inside} {IT}{named}?")
            elif old.value in singles(earlier.values()) and new.value not in (old.value, EMPTY):
                yield Change(old, new, new, f"What took the place of the {old.value} {self.inside} {IT}{named}?")

    def kind(self, noun: str, topics: dict[str, str]) -> Kind:
        return Kind(self.name, noun, topics, self.lay_out, self.details, self.change, self.compare, spatial=True)


KINDS = (
    _Holder("shelf", "shelf", "on", "on", ((5, 7), (4, 6)), coloured=True).kind(
        "shelves",
        {
            "kitchen": "open kitchen shelves full of colourful things",
            "living": "living-room shelves full of colourful things",
            "workshop": "workshop shelves full of colourful things",
            "pottery": "shelves of glazed pottery",
        },
    ),
    _Holder("fridge", "shelf", "on", "in", ((5, 5), (5, 4))).kind("fridge", {"food": "the inside of a fridge"}),
    _Holder("garden_bed", "row", "in", "in", ((4, 7), (4, 5))).kind(
        "vegetable bed", {"vegetables": "a garden planner's picture of a raised bed"}
    ),
)
