"""Where the page's charts put their points."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from haywright.evaluation.report.cells import words
from haywright.evaluation.report.statistics import Estimate
from haywright.evaluation.report.summary import RunSummary, Summary

_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 276, 10, 160


@dataclass(frozen=True)
class ChartPoint:
    """An accuracy with its interval, in the picture's coordinates."""

    x: float
    y: float
    low: float
    high: float
    label: str


@dataclass(frozen=True)
class Chart:
    """Accuracy against something, with one curve for each run."""

    title: str
    x_ticks: list[tuple[float, str]]
    curves: list[list[ChartPoint]]

    @property
    def y_ticks(self) -> list[tuple[float, int]]:
        """Each grid line's place and percentage."""
        return [(_y(share / 100), share) for share in (0, 25, 50, 75, 100)]


def by_length(summary: Summary) -> list[Chart]:
    """Return a chart for all questions and one for each ability; none if there is one length."""
    runs, lengths = summary.runs, summary.lengths
    panels = {"All questions": [run.by_length for run in runs]}
    for ability in sorted({ability for run in runs for ability in run.by_ability}):
        panels[words(ability)] = [run.by_ability_and_length.get(ability, {}) for run in runs]
    places = {length: _x(number / max(1, len(lengths) - 1)) for number, length in enumerate(lengths)}

    def curve(number: int, estimates: Mapping[str, Estimate]) -> list[ChartPoint]:
        # Nudged sideways, so that the runs' intervals do not hide one another.
        nudge = (number - (len(runs) - 1) / 2) * min(4, 24 / len(runs))
        return [_point(x + nudge, estimates[length], length) for length, x in places.items() if length in estimates]

    ticks = [(x, length) for length, x in places.items()]
    charts = [Chart(title, ticks, [curve(*each) for each in enumerate(curves)]) for title, curves in panels.items()]
    return charts if len(lengths) > 1 else []


def by_cost(runs: Sequence[RunSummary]) -> list[Chart]:
    """Return accuracy against money, the model's tokens and search time, as far as each was measured."""
    charts = [
        _scatter(
            "Dollars per 100 answers", runs, [100 * ((r.cost or 0) + (r.system_cost or 0)) / r.answers for r in runs]
        ),
        _scatter("Model tokens per answer", runs, [(r.input_tokens + r.output_tokens) / r.answers for r in runs]),
        _scatter("Median search, in milliseconds", runs, [1000 * (r.search_median_s or 0) for r in runs]),
    ]
    return [chart for chart in charts if chart]


def _scatter(title: str, runs: Sequence[RunSummary], amounts: Sequence[float]) -> Chart | None:
    """The scale is logarithmic, since systems differ in cost by orders of magnitude."""
    if not (known := [amount for amount in amounts if amount > 0]):
        return None
    first, last = math.floor(math.log10(min(known))), math.floor(math.log10(max(known))) + 1

    def x(amount: float) -> float:
        return _x((math.log10(amount) - first) / (last - first))

    return Chart(
        title,
        [(x(10.0**power), f"{10.0**power:,.{max(0, -power)}f}") for power in range(first, last + 1)],
        [
            [_point(x(amount), run.accuracy, f"{amount:,.0f}" if amount >= 100 else f"{amount:.3g}")]
            if run.accuracy and amount > 0
            else []
            for run, amount in zip(runs, amounts, strict=True)
        ],
    )


def _point(x: float, accuracy: Estimate, label: str) -> ChartPoint:
    low, high = (accuracy.mean if bound is None else bound for bound in (accuracy.low, accuracy.high))
    return ChartPoint(x, _y(accuracy.mean), _y(low), _y(high), f"{label}: {accuracy.mean:.1%} of {accuracy.n}")


def _x(share: float) -> float:
    return round(_LEFT + (_RIGHT - _LEFT) * share, 1)


def _y(share: float) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * share, 1)
