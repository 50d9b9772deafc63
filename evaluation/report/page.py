"""The HTML report: one file, with no script and nothing loaded from elsewhere."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files

from haywright.evaluation.report.statistics import Estimate
from haywright.evaluation.report.summary import Summary
from haywright.evaluation.report.tables import provenance, tables
from haywright.evaluation.rows import Scored
from haywright.manifests.formats.streams import length_label

# Okabe and Ito's palette, which colour-blind readers can tell apart.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#777777")
_DASHES = ("none", "6 3", "2 3")
_LEFT, _RIGHT, _TOP, _BOTTOM = 56, 276, 10, 160
_EXAMPLES_PER_RUN = 50


@dataclass(frozen=True)
class _Point:
    x: float
    y: float
    low: float
    high: float
    label: str


def render(summary: Summary, rows: Sequence[Scored]) -> str:
    """Return the page. Every text from a dataset or a model is escaped."""
    import jinja2

    environment = jinja2.Environment(autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True)
    template = environment.from_string((files(__package__) / "report.html.j2").read_text(encoding="utf-8"))
    runs, lengths = summary.runs, summary.lengths
    panels = {"All questions": [run.by_length for run in runs]}
    for ability in sorted({ability for run in runs for ability in run.by_ability}):
        panels[ability.replace("_", " ").capitalize()] = [run.by_ability_and_length.get(ability, {}) for run in runs]
    return template.render(
        summary=summary,
        provenance=provenance(summary),
        tables=tables(summary),
        styles=[(_COLOURS[n % len(_COLOURS)], _DASHES[n // len(_COLOURS) % len(_DASHES)]) for n in range(len(runs))],
        x_ticks=[(_x(n, len(lengths)), label) for n, label in enumerate(lengths)],
        y_ticks=[(_y(share / 100), share) for share in (0, 25, 50, 75, 100)],
        panels={
            title: [
                _curve(curve, lengths, (n - (len(runs) - 1) / 2) * min(4, 24 / len(runs)))
                for n, curve in enumerate(curves)
            ]
            for title, curves in panels.items()
            if len(lengths) > 1
        },
        examples={run.run: _examples([row for row in rows if row.run == run.run]) for run in runs},
        length_label=length_label,
    )


def _x(position: int, count: int) -> float:
    return round(_LEFT + (_RIGHT - _LEFT) * position / max(1, count - 1), 1)


def _y(share: float) -> float:
    return round(_BOTTOM - (_BOTTOM - _TOP) * share, 1)


def _curve(by_length: Mapping[str, Estimate], lengths: Sequence[str], nudge: float) -> list[_Point]:
    """Place one run's points, nudged sideways so that the runs' intervals do not hide one another."""
    return [
        _Point(
            _x(position, len(lengths)) + nudge,
            _y(each.mean),
            _y(each.mean if each.low is None else each.low),
            _y(each.mean if each.high is None else each.high),
            f"{length}: {each.mean:.1%} of {each.n}",
        )
        for position, length in enumerate(lengths)
        if (each := by_length.get(length))
    ]


def _examples(rows: Sequence[Scored]) -> list[Scored]:
    """Choose the answers to show: failed calls, then an even spread of the rest."""
    failed = [row for row in rows if row.error or row.judge_error][: _EXAMPLES_PER_RUN // 2]
    others = [row for row in rows if not (row.error or row.judge_error)]
    return failed + others[:: -(-len(others) // (_EXAMPLES_PER_RUN - len(failed))) or 1]
