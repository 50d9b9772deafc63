"""Lay a summary out as tables, once, for the terminal, HTML and LaTeX."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from haywright.evaluation.report.statistics import DRAWS, ENOUGH_PERSONAS, Estimate
from haywright.evaluation.report.summary import FAILURES, RETRIEVED, RunSummary, Summary


@dataclass(frozen=True)
class Cell:
    """A figure, its interval, the number of answers behind it, and how strongly to shade it (-1 to 1)."""

    text: str
    interval: str = ""
    n: int | None = None
    shade: float | None = None


@dataclass(frozen=True)
class Table:
    """A titled table whose rows each start with a label."""

    title: str
    caption: str
    header: list[str]
    rows: list[tuple[str, list[Cell]]] = field(default_factory=list)


_NOTHING = Cell("-")


def tables(summary: Summary) -> list[Table]:
    """Return every table that has something to show, the overview first."""
    runs = summary.runs
    found = [
        Table(
            "Overview",
            f"Accuracy in percent, with 95% intervals from {DRAWS} bootstrap draws clustered by persona (widened "
            f"to the "
            f"question-level interval below {ENOUGH_PERSONAS} personas). Failed calls count as wrong.",
            ["Run", "Accuracy", "Answers", "Failed", "Cut", "Unscored"],
            [
                (
                    r.run,
                    [
                        _estimate(r.accuracy),
                        *_counts(r.answers, r.failed_calls + r.failed_judgments, r.cut, r.unscored),
                    ],
                )
                for r in runs
            ],
        ),
        _breakdown("By ability", "Ability", runs, lambda run: run.by_ability),
        _breakdown("By subtype", "Subtype", runs, lambda run: run.by_subtype),
        _breakdown("By length", "Tokens", runs, lambda run: run.by_length, [n for n in summary.lengths if n != "all"]),
        _breakdown("By label", "Label", runs, lambda run: run.by_tag),
        Table(
            "Paired differences",
            "Points of accuracy, over the answers that both runs gave. A star marks an interval that excludes zero.",
            ["Runs", "Difference", "Pairs"],
            [
                (f"{each.first} minus {each.second}", [_gap(each.difference), *_counts(each.difference.n)])
                for each in summary.differences
            ],
        ),
        Table(
            "Coverage and refusal",
            "Coverage is the share of answerable questions that were attempted, in percent.",
            ["Run", "Coverage", "Right when attempted", "Right on unanswerable"],
            [
                (r.run, [_share(r.coverage), _share(r.accuracy_when_attempted), _share(r.refusal_accuracy)])
                for r in runs
            ],
        ),
        Table(
            "Retrieval against reasoning failures",
            f"Answers scoring under 0.5. Retrieval: under {RETRIEVED:.0%} of the evidence reached the model. "
            "Unknown: the dataset labels no evidence, or the system names no sources.",
            ["Run", "Evidence recall", *(_words(kind) for kind in FAILURES)],
            [(r.run, [_share(r.evidence_recall), *_counts(*r.failures.values())]) for r in runs],
        ),
        _correlations(summary.ability_correlations),
        Table(
            "Tokens and cost",
            "Building the memory is included. A cached reply counts at its first price. Cost needs the model's prices.",
            ["Run", "Input", "Output", "Cost", "Judge tokens", "Judge cost"],
            [
                (
                    r.run,
                    [
                        *_counts(r.input_tokens, r.output_tokens),
                        _money(r.cost),
                        *_counts(r.judge_tokens),
                        _money(r.judge_cost),
                    ],
                )
                for r in runs
            ],
        ),
    ]
    return [table for table in found if table.rows]


def provenance(summary: Summary) -> str:
    """Name the data and the judge behind the figures."""
    datasets = sorted({name for run in summary.runs for name in run.datasets})
    judges = sorted({name for run in summary.runs for name in run.judges})
    return f"Dataset {', '.join(datasets) or 'none'}. Scored by {'; '.join(judges) or 'nothing'}."


def latex(summary: Summary) -> str:
    """Return all tables as LaTeX for the booktabs package."""
    lines = []
    for table in tables(summary):
        caption = " ".join([f"{table.title}.", table.caption, provenance(summary), *summary.mismatches])
        lines += [r"\begin{table}", r"\centering", rf"\caption{{{_tex(caption)}}}"]
        lines += [rf"\begin{{tabular}}{{l{'r' * (len(table.header) - 1)}}}", r"\toprule"]
        lines += [" & ".join(map(_tex, table.header)) + r" \\", r"\midrule"]
        for label, cells in table.rows:
            figures = [_tex(c.text) + (rf" {{\scriptsize [{c.interval}]}}" if c.interval else "") for c in cells]
            lines.append(" & ".join([f"{{{_tex(label)}}}", *figures]) + r" \\")
        lines += [r"\bottomrule", r"\end{tabular}", r"\end{table}", ""]
    return "\n".join(lines)


def _tex(text: str) -> str:
    named = {"\\": "backslash", "~": "asciitilde", "^": "asciicircum", "<": "less", ">": "greater", "|": "bar"}
    return re.sub(r"[\\~^<>|&%$#_{}]", lambda c: rf"\text{named[c[0]]}{{}}" if c[0] in named else "\\" + c[0], text)


def _breakdown(
    title: str,
    what: str,
    runs: Sequence[RunSummary],
    part: Callable[[RunSummary], Mapping[str, Estimate]],
    keys: Sequence[str] | None = None,
) -> Table:
    keys = sorted({key for run in runs for key in part(run)}) if keys is None else keys
    rows = [(_words(key), [_estimate(part(run).get(key)) for run in runs]) for key in keys]
    return Table(title, "Accuracy in percent, with 95% intervals.", [what, *(run.run for run in runs)], rows)


def _correlations(matrix: Mapping[str, Mapping[str, float | None]]) -> Table:
    rows = [
        (_words(name), [_NOTHING if rho is None else Cell(f"{rho:.2f}", shade=rho) for rho in row.values()])
        for name, row in matrix.items()
    ]
    measured = any(rho is not None for first, row in matrix.items() for second, rho in row.items() if first != second)
    caption = "Spearman's rho over the runs at each length. A dash: accuracy did not vary."
    return Table("Correlation between abilities", caption, ["Ability", *map(_words, matrix)], rows if measured else [])


def _words(name: str) -> str:
    return (name[:1].upper() + name[1:]).replace("_", " ").replace("=", ": ")


def _estimate(value: Estimate | None, sign: str = "") -> Cell:
    if value is None:
        return _NOTHING
    interval = (
        "" if value.low is None or value.high is None else f"{100 * value.low:{sign}.1f}, {100 * value.high:{sign}.1f}"
    )
    return Cell(f"{100 * value.mean:{sign}.1f}", interval, value.n, value.mean)


def _gap(value: Estimate) -> Cell:
    cell, clear = _estimate(value, "+"), (value.low or 0) > 0 or (value.high or 0) < 0
    return Cell(cell.text + "*" * clear, cell.interval, shade=value.mean)


def _share(value: float | None) -> Cell:
    return _NOTHING if value is None else Cell(f"{100 * value:.1f}")


def _counts(*values: int) -> list[Cell]:
    return [Cell(f"{value:,}") for value in values]


def _money(value: float | None) -> Cell:
    return _NOTHING if value is None else Cell(f"${value:,.{2 if value >= 1 else 4}f}")
