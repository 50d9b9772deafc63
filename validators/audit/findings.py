"""What a check reports."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal

CheckOutcome = Literal["verified", "failed", "unverifiable", "inconclusive"]

_EXAMPLES = 5


@dataclass(frozen=True)
class Finding:
    """One check's result. `inconclusive` means too few items; `unverifiable`, that the content cannot settle it."""

    check: str
    outcome: CheckOutcome
    summary: str
    counts: dict[str, int] = field(default_factory=dict)
    figures: dict[str, float] = field(default_factory=dict)
    examples: list[str] = field(default_factory=list)
    subtype: str | None = None


class Tally:
    """Counts the cases of one rule, and keeps the first few that break it."""

    def __init__(self, check: str, rule: str) -> None:
        self._check, self._rule = check, rule
        self._counts: Counter[str] = Counter()
        self._examples: list[str] = []

    def add(self, fault: str | None, place: str = "") -> None:
        """Count one case, which passes unless `fault` says what is wrong."""
        self._counts["failed" if fault else "verified"] += 1
        example = f"{place}: {fault}" if place else fault
        if fault and example and len(self._examples) < _EXAMPLES and example not in self._examples:
            self._examples.append(example)

    def skip(self, count: int = 1) -> None:
        """Count cases that the content cannot settle."""
        self._counts["unverifiable"] += count

    def finding(self, **figures: float) -> Finding:
        counts = {name: self._counts[name] for name in ("verified", "failed", "unverifiable")}
        order: tuple[CheckOutcome, ...] = ("failed", "verified", "unverifiable")
        outcome: CheckOutcome = next((name for name in order if counts[name]), "inconclusive")
        return Finding(self._check, outcome, self._rule, counts, figures, self._examples)
