"""Tables and their cells, as the terminal, HTML, LaTeX and Markdown all take them."""

from dataclasses import dataclass, field

from haywright.evaluation.report.statistics import Estimate


@dataclass(frozen=True)
class Cell:
    """A figure, its interval, the number of answers behind it, and how strongly to shade it (-1 to 1)."""

    text: str
    interval: str = ""
    n: int | None = None
    shade: float | None = None


@dataclass(frozen=True)
class ReportTable:
    """A titled table whose rows each start with a label. ``prose`` is set where the cells hold words."""

    title: str
    caption: str
    header: list[str]
    rows: list[tuple[str, list[Cell]]] = field(default_factory=list)
    prose: bool = False


NOTHING = Cell("-")


def words(name: str) -> str:
    """Turn a name from a dataset into a label."""
    return (name[:1].upper() + name[1:]).replace("_", " ").replace("=", ": ")


def percent(value: Estimate | None, sign: str = "") -> Cell:
    """An estimate in percent."""
    if value is None:
        return NOTHING
    interval = (
        "" if value.low is None or value.high is None else f"{100 * value.low:{sign}.1f}, {100 * value.high:{sign}.1f}"
    )
    return Cell(f"{100 * value.mean:{sign}.1f}", interval, value.n, value.mean)


def gap(value: Estimate | None) -> Cell:
    """A difference in points, starred if its interval excludes zero."""
    if value is None:
        return NOTHING
    cell, clear = percent(value, "+"), (value.low or 0) > 0 or (value.high or 0) < 0
    return Cell(cell.text + "*" * clear, cell.interval, shade=value.mean)


def share(value: float | None) -> Cell:
    """A plain percentage."""
    return NOTHING if value is None else Cell(f"{100 * value:.1f}")


def counts(*values: int) -> list[Cell]:
    """Whole numbers."""
    return [Cell(f"{value:,}") for value in values]


def money(value: float | None) -> Cell:
    """Dollars."""
    return NOTHING if value is None else Cell(f"${value:,.{2 if value >= 1 else 4}f}")


def duration(seconds: float | None) -> Cell:
    """Seconds, or milliseconds below one second."""
    if seconds is None:
        return NOTHING
    return Cell(f"{seconds:,.1f} s" if seconds >= 1 else f"{1000 * seconds:.1f} ms")
