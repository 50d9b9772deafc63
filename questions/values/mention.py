"""A value that a text gives, and when two of them are the same."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from decimal import Decimal
from typing import Generic, NamedTuple, TypeVar

SMALL_CHANGE = "cent"
"""The currency of "50 cents", which could be part of any other."""


class Day(NamedTuple):
    """A calendar date, whose year the text may leave out."""

    year: int | None
    month: int
    day: int


Value = Decimal | Day | datetime.time
V = TypeVar("V", covariant=True)


@dataclass(frozen=True)
class Mention(Generic[V]):
    """A value and its place in the text."""

    value: V
    start: int
    end: int
    currency: str | None = None
    other_reading: V | None = None
    """What else the words may mean: 4:45 may be 16:45, and 05/06/2024 may be in May or in June."""

    def overlaps(self, others: Iterable["Mention[object]"]) -> bool:
        return any(self.start < other.end and other.start < self.end for other in others)

    def equals(self, other: "Mention[object]") -> bool:
        """Whether the two are the same value. A year or a currency counts only where both give one."""
        return self._same_currency(other) and _same(self.value, other.value)

    def may_equal(self, other: "Mention[object]") -> bool:
        """Whether some reading of one is some reading of the other."""
        ours, theirs = ([each.value, each.other_reading] for each in (self, other))
        return self._same_currency(other) and any(a is not None and _same(a, b) for a in ours for b in theirs)

    def _same_currency(self, other: "Mention[object]") -> bool:
        return len({self.currency, other.currency} - {None, SMALL_CHANGE}) < 2


def _same(one: object, other: object) -> bool:
    if isinstance(one, Day) and isinstance(other, Day) and None in (one.year, other.year):
        return one[1:] == other[1:]
    return one == other
