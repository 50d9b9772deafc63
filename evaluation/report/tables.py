"""Lay a summary out as tables, once, for the terminal, HTML and LaTeX."""

import re
from collections.abc import Callable, Mapping, Sequence

from haywright.evaluation.report import validity_tables
from haywright.evaluation.report.cells import (
    NOTHING,
    Cell,
    ReportTable,
    counts,
    duration,
    gap,
    money,
    percent,
    share,
    words,
)
from haywright.evaluation.report.statistics import DRAWS, ENOUGH_PERSONAS, Estimate
from haywright.evaluation.report.summary import FAILURES, RunSummary, Summary
from haywright.evaluation.rows import RETRIEVED


def tables(summary: Summary) -> list[ReportTable]:
    """Return every table that has something to show, the overview first."""
    runs, validity = summary.runs, summary.validity
    found = [
        _overview(runs),
        _breakdown("By ability", "Ability", runs, lambda run: run.by_ability),
        _breakdown("By subtype", "Subtype", runs, lambda run: run.by_subtype),
        _breakdown("By length", "Tokens", runs, lambda run: run.by_length, [n for n in summary.lengths if n != "all"]),
        _breakdown("By label", "Label", runs, lambda run: run.by_tag),
        _differences(summary),
        _coverage(runs),
        _failures(runs),
        _correlations(summary.ability_correlations),
        _tokens(runs),
        _times([run for run in runs if run.search_median_s is not None]),
        *([*validity_tables.main_tables(validity), *validity_tables.detail_tables(validity)] if validity else ()),
    ]
    return [table for table in found if table.rows]


def _overview(runs: Sequence[RunSummary]) -> ReportTable:
    def cells(run: RunSummary) -> list[Cell]:
        failed = run.failed_calls + run.failed_judgments
        return [percent(run.accuracy), *counts(run.answers, failed, run.cut, run.unscored, run.unsure)]

    return ReportTable(
        "Overview",
        f"Accuracy in percent, with 95% intervals from {DRAWS} bootstrap draws clustered by persona (widened to the "
        f"question-level interval below {ENOUGH_PERSONAS} personas). Failed calls count as wrong. Unscored and unsure "
        "replies need a judge, and are left out.",
        ["Run", "Accuracy", "Answers", "Failed", "Cut", "Unscored", "Unsure"],
        [(run.run, cells(run)) for run in runs],
    )


def _differences(summary: Summary) -> ReportTable:
    return ReportTable(
        "Paired differences",
        "Points of accuracy, over the answers that both runs gave. A star marks an interval that excludes zero.",
        ["Runs", "Difference", "Pairs", "Only first right", "Only second right"],
        [
            (f"{d.first} minus {d.second}", [gap(d.difference), *counts(d.difference.n, d.first_only, d.second_only)])
            for d in summary.differences
        ],
    )


def _coverage(runs: Sequence[RunSummary]) -> ReportTable:
    return ReportTable(
        "Coverage and refusal",
        "Coverage is the share of answerable questions that were attempted, in percent.",
        ["Run", "Coverage", "Right when attempted", "Right on unanswerable"],
        [(r.run, [share(r.coverage), share(r.accuracy_when_attempted), share(r.refusal_accuracy)]) for r in runs],
    )


def _failures(runs: Sequence[RunSummary]) -> ReportTable:
    return ReportTable(
        "Retrieval against reasoning failures",
        f"Answers scoring under 0.5. Retrieval: under {RETRIEVED:.0%} of the evidence reached the model. "
        "Unknown: the dataset labels no evidence, or the system names no sources. "
        "Picture lost: the retrieval failures in which the words came, but not the picture.",
        ["Run", "Evidence recall", *map(words, FAILURES), "Picture lost"],
        [(r.run, [share(r.evidence_recall), *counts(*r.failures.values(), r.pictures_lost)]) for r in runs],
    )


def _tokens(runs: Sequence[RunSummary]) -> ReportTable:
    def cells(run: RunSummary) -> list[Cell]:
        model = [*counts(run.input_tokens, run.cached_tokens, run.output_tokens), money(run.cost)]
        return [*model, money(run.system_cost), *counts(run.judge_tokens), money(run.judge_cost)]

    return ReportTable(
        "Tokens and cost",
        "Building the memory is included. Cached is the part of the input that the server read from its prompt cache. "
        "A stored reply counts as when it was first asked. Cost needs the model's prices; the system declares its own.",
        ["Run", "Input", "Cached", "Output", "Cost", "System's cost", "Judge tokens", "Judge cost"],
        [(run.run, cells(run)) for run in runs],
    )


def _times(runs: Sequence[RunSummary]) -> ReportTable:
    return ReportTable(
        "Ingest and search",
        "Time spent inside the system's own calls. Histories run side by side, so ingest time can exceed the run's.",
        ["Run", "Sessions added", "Ingest time", "Median search", "95th percentile"],
        [
            (r.run, [*counts(r.sessions_added), *map(duration, (r.ingest_s, r.search_median_s, r.search_p95_s))])
            for r in runs
        ],
    )


def provenance(summary: Summary) -> str:
    """Name the data and the judge behind the figures."""
    controls = [summary.validity] if summary.validity else []
    datasets = sorted({name for run in summary.runs for name in run.datasets} | {each.dataset for each in controls})
    judges = sorted({name for run in summary.runs for name in run.judges} | {each.judge for each in controls})
    return f"Dataset {', '.join(datasets) or 'none'}. Scored by {'; '.join(judges) or 'nothing'}."


def latex(summary: Summary) -> str:
    """Return all tables as LaTeX for the booktabs package."""
    lines = []
    for table in (each for each in tables(summary) if not each.prose):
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
) -> ReportTable:
    keys = sorted({key for run in runs for key in part(run)}) if keys is None else keys
    rows = [(words(key), [percent(part(run).get(key)) for run in runs]) for key in keys]
    return ReportTable(title, "Accuracy in percent, with 95% intervals.", [what, *(run.run for run in runs)], rows)


def _correlations(matrix: Mapping[str, Mapping[str, float | None]]) -> ReportTable:
    rows = [
        (words(name), [NOTHING if rho is None else Cell(f"{rho:.2f}", shade=rho) for rho in row.values()])
        for name, row in matrix.items()
    ]
    measured = any(rho is not None for first, row in matrix.items() for second, rho in row.items() if first != second)
    caption = "Spearman's rho over the runs at each length. A dash: accuracy did not vary."
    return ReportTable(
        "Correlation between abilities", caption, ["Ability", *map(words, matrix)], rows if measured else []
    )
