"""Tables of rows and columns: a rota in colours, and the kinds that a pack declares."""

import calendar
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from haywright.ontology.pictures import PictureKind
from haywright.ontology.records import fill
from haywright.questions.pictures.details import IT, Detail, Printed, cells, count, grid, series
from haywright.questions.pictures.kind import Kind
from haywright.questions.pictures.theme import Theme, fill_up, stock

_COLOURS = ("red", "blue", "green", "yellow", "purple", "orange")
_DAYS = dict(zip(calendar.day_abbr, calendar.day_name, strict=True))


def _coded(rows: int, columns: int, meanings: Sequence[str], theme: Theme, rng: random.Random) -> dict[str, str]:
    """Cells that are only colours, and the key to them."""
    colours = theme.lasting("key").sample(_COLOURS, len(meanings))
    swatches = grid("swatch", (rng.choices(colours, k=columns) for _ in range(rows)))
    return series("meaning", meanings) | series("swatch", colours) | swatches


@dataclass(frozen=True)
class _Questions:
    """Wordings with `{picture}`, `{row}`, and `{column}` for a cell or `{value}` for a count along a row."""

    cell: Sequence[str]
    counts: Sequence[str]

    def details(self, printed: Printed) -> Iterator[Detail]:
        rows, columns = printed.series("row"), [_DAYS.get(column, column) for column in printed.series("column")]
        key = dict(zip(printed.series("swatch"), printed.series("meaning"), strict=True))
        stem = "swatch" if key else "cell"
        values = {place: key.get(text, text) for place, text in printed.grid(stem).items()}
        legend = {meaning: [f"swatch_{n}", f"meaning_{n}"] for n, meaning in enumerate(key.values())}
        others = list(dict.fromkeys(values.values()))
        for (r, c), value in values.items():
            asked = [fill(wording, picture=IT, row=rows[r], column=columns[c]) for wording in self.cell]
            fields = [f"row_{r}", f"column_{c}", f"{stem}_{r}_{c}", *legend.get(value, ())]
            yield Detail(
                f"cell:{rows[r]}:{columns[c]}",
                value,
                asked,
                f"the entry for {rows[r]} under {columns[c]}",
                fields,
                "integer" if value.isdigit() else "phrase",
                "fine_detail" if key else "text",
                named=[rows[r], columns[c]],
                others=others,
            )
        for r, row in enumerate(rows if key else ()):
            places = [place for place in values if place[0] == r]
            for value in key.values():
                asked = [fill(wording, picture=IT, row=row, value=value) for wording in self.counts]
                number, fields = (
                    sum(values[place] == value for place in places),
                    [f"row_{r}", *cells(stem, places), *legend[value]],
                )
                if asked:
                    yield count(
                        f"count:{row}:{value}",
                        number,
                        asked,
                        f"how often {row} had {value}",
                        fields,
                        named=[row, value],
                        most=4,
                    )


def _redrawn(printed: Printed, theme: Theme, rng: random.Random) -> dict[str, str]:
    stem = "swatch" if printed.series("meaning") else "cell"
    texts = printed.grid(stem)
    values = list(texts.values())
    return dict(printed) | {name: rng.choice(values) for name in cells(stem, texts) if rng.random() < 0.4}


def _rota(theme: Theme, rng: random.Random) -> dict[str, str]:
    lasting = theme.lasting("rota")
    team = 13 if theme.topic in ("shifts", "volunteering") else 7  # a household is smaller than a workplace
    people = theme.names(max(theme.sized(team, 5), min(len(theme.people), 7)), lasting)
    spare = stock(f"rota {theme.topic}")
    duties = fill_up(theme.words, spare, min(5, len(theme.words)) if len(theme.words) > 2 else 5, lasting, longest=20)
    return series("row", sorted(people)) | series("column", _DAYS) | _coded(len(people), len(_DAYS), duties, theme, rng)


def from_pack(declared: PictureKind) -> Kind:
    """The kind that a pack declares."""

    def lay_out(theme: Theme, rng: random.Random) -> dict[str, str]:
        rows = fill_up(theme.words, declared.rows, theme.sized(10, 7), theme.lasting("rows"))
        rows.sort(key=[*declared.rows, *theme.words].index)
        columns = declared.columns[: theme.sized(8, 5)]
        heads = series("row", rows) | series("column", columns)
        if declared.as_colours:
            return heads | _coded(len(rows), len(columns), declared.values, theme, rng)
        values = declared.values or range(declared.numbers[0], declared.numbers[1] + 1)
        return heads | grid("cell", ([rng.choice(values) for _ in columns] for _ in rows))

    details = _Questions(declared.questions, declared.count_questions).details
    topics: dict[str, str] = {declared.look: declared.shown_as}
    return Kind(
        declared.name,
        declared.noun,
        topics,
        lay_out,
        details,
        _redrawn,
        spatial=declared.as_colours,
        template=TABLE.name,
    )


_ROTA = _Questions(
    ("What was {row} down for on {column}, on {picture}?", "According to {picture}, what did {row} have on {column}?"),
    ('On {picture}, how many days had {row} down for "{value}"?',),
)
TABLE = Kind("table", "table", {}, _rota, _ROTA.details)
"""Stands for every pack's kinds once they are planned. Their answers do not depend on their wording."""
KINDS = (
    Kind(
        "rota",
        "rota",
        dict.fromkeys(("shifts", "chores", "care", "volunteering"), "a colour-coded rota for the week"),
        _rota,
        _ROTA.details,
        _redrawn,
        spatial=True,
    ),
)
