"""Reduce scored rows to the figures that every output shows."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from statistics import fmean

import numpy as np

from haywright.evaluation.report.regression import ScoreChange
from haywright.evaluation.report.statistics import PASS_MARK, Estimate, correlation, over_rows, widened
from haywright.evaluation.report.validity import Validity
from haywright.evaluation.rows import RETRIEVED, UNSURE, Scored
from haywright.manifests.formats.streams import length_label

_MOST_LABEL_VALUES = 8
FAILURES = ("retrieval", "reasoning", "answered_unanswerable", "failed_call", "unknown")


@dataclass(frozen=True)
class RunSummary:
    """The results of one model with one system. Shares are from 0 to 1, and None where nothing was measured."""

    run: str
    datasets: list[str]
    judges: list[str]
    answers: int
    unscored: int
    failed_calls: int
    failed_judgments: int
    cut: int
    accuracy: Estimate | None
    by_ability: dict[str, Estimate]
    by_subtype: dict[str, Estimate]
    by_length: dict[str, Estimate]
    by_tag: dict[str, Estimate]
    by_ability_and_length: dict[str, dict[str, Estimate]]
    coverage: float | None
    accuracy_when_attempted: float | None
    refusal_accuracy: float | None
    evidence_recall: float | None
    failures: dict[str, int]
    input_tokens: int
    output_tokens: int
    judge_tokens: int
    cost: float | None
    judge_cost: float | None
    unsure: int
    accuracy_range: tuple[float, float] | None
    """With every unsure reply wrong, and with every one right. ``accuracy`` leaves them out."""
    pictures_lost: int
    """The retrieval failures in which the evidence's words reached the model, but not its picture."""
    cached_tokens: int
    sessions_added: int
    ingest_s: float | None
    search_median_s: float | None
    search_p95_s: float | None
    system_cost: float | None


@dataclass(frozen=True)
class Difference:
    """The first run's score minus the second's, over the answers that both gave, and how many only one got right."""

    first: str
    second: str
    difference: Estimate
    first_only: int
    second_only: int


@dataclass(frozen=True)
class Summary:
    """All runs, and how they compare."""

    runs: list[RunSummary]
    lengths: list[str]
    differences: list[Difference]
    ability_correlations: dict[str, dict[str, float | None]]
    mismatches: list[str]
    notes: list[str]
    validity: Validity | None = None
    changes: list[ScoreChange] = field(default_factory=list)


def summarise(rows: Sequence[Scored]) -> Summary:
    """Summarise each run. Runs on different data or under different judges are flagged, and never paired."""
    rows = sorted(rows, key=lambda row: (row.run, row.length or 0, row.question_id))
    by_run = _group(rows, lambda row: [row.run])
    runs = [_summarise_run(name, own) for name, own in by_run.items()]
    differences = [each for pair in combinations(by_run.values(), 2) if (each := _difference(*pair))]
    lengths = [length_label(length) for length in sorted({row.length for row in rows}, key=lambda n: n or 0)]
    mismatches = _mismatches(runs)
    return Summary(
        runs, lengths, differences, {} if mismatches else _correlations(runs), mismatches, _notes(runs, by_run)
    )


def _group(rows: Iterable[Scored], keys: Callable[[Scored], Iterable[str]]) -> dict[str, list[Scored]]:
    groups = defaultdict(list)
    for row in rows:
        for key in filter(None, keys(row)):
            groups[key].append(row)
    return groups


def _estimate(rows: Sequence[Scored]) -> Estimate:
    found = over_rows(rows, [row.score or 0.0 for row in rows])
    return found if found.low is None else widened(found, 0)


def _by(rows: Iterable[Scored], keys: Callable[[Scored], Iterable[str]]) -> dict[str, Estimate]:
    return {key: _estimate(group) for key, group in _group(rows, keys).items()}


def _by_length(rows: Iterable[Scored]) -> dict[str, Estimate]:
    return _by(rows, lambda row: [length_label(row.length)])


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return fmean(known) if known else None


def _total(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) if known else None


def _summarise_run(name: str, rows: Sequence[Scored]) -> RunSummary:
    scored = [row for row in rows if row.score is not None]
    answerable = [row for row in rows if not row.unanswerable]
    attempted = [row for row in answerable if row.prediction and not row.refused]
    values = Counter(tag.partition("=")[0] for tag in {tag for row in rows for tag in row.tags if "=" in tag})
    labels = {name for name, count in values.items() if 1 < count <= _MOST_LABEL_VALUES}
    wrong = [row for row in scored if (row.score or 0) < PASS_MARK]
    failures = Counter(map(failure_of, wrong))
    unsure, points = sum(row.scorer == UNSURE for row in rows), sum(row.score or 0 for row in scored)
    searches = [row.search_s for row in rows if row.search_s is not None]
    return RunSummary(
        run=name,
        datasets=sorted({row.dataset for row in rows}),
        judges=sorted({row.judge for row in rows}),
        answers=len(rows),
        unscored=len(rows) - len(scored) - unsure,
        failed_calls=sum(row.error is not None for row in rows),
        failed_judgments=sum(row.judge_error is not None for row in rows),
        cut=sum(row.turns_cut > 0 for row in rows),
        accuracy=_estimate(scored) if scored else None,
        by_ability=_by(scored, lambda row: [row.ability]),
        by_subtype=_by(scored, lambda row: [row.subtype]),
        by_length=_by_length(scored),
        by_tag=_by(scored, lambda row: [tag for tag in row.tags if tag.partition("=")[0] in labels]),
        by_ability_and_length={key: _by_length(own) for key, own in _group(scored, lambda row: [row.ability]).items()},
        coverage=len(attempted) / len(answerable) if answerable else None,
        accuracy_when_attempted=_mean(row.score for row in attempted),
        refusal_accuracy=_mean(row.score for row in rows if row.unanswerable),
        evidence_recall=_mean(row.evidence_recall for row in answerable),
        failures={kind: failures[kind] for kind in FAILURES},
        input_tokens=sum(row.input_tokens for row in rows),
        output_tokens=sum(row.output_tokens for row in rows),
        judge_tokens=sum(row.judge_tokens for row in rows),
        cost=_total(row.cost for row in rows),
        judge_cost=_total(row.judge_cost for row in rows),
        unsure=unsure,
        accuracy_range=(points / (len(scored) + unsure), (points + unsure) / (len(scored) + unsure))
        if unsure
        else None,
        pictures_lost=sum(row.lost_picture for row in wrong if failure_of(row) == "retrieval"),
        cached_tokens=sum(row.cached_tokens for row in rows),
        sessions_added=sum(row.sessions_added for row in rows),
        ingest_s=_total(row.ingest_s for row in rows),
        search_median_s=float(np.median(searches)) if searches else None,
        search_p95_s=float(np.percentile(searches, 95)) if searches else None,
        system_cost=_total(row.system_cost for row in rows),
    )


def failure_of(row: Scored) -> str:
    """Name the one of ``FAILURES`` that explains a wrong answer."""
    if row.error or row.judge_error:
        return "failed_call"
    if row.unanswerable:
        return "answered_unanswerable"
    if row.evidence_recall is None:
        return "unknown"
    return "retrieval" if row.evidence_recall < RETRIEVED else "reasoning"


def _difference(first: Sequence[Scored], second: Sequence[Scored]) -> Difference | None:
    def key(row: Scored) -> tuple[object, ...]:
        return row.dataset, row.judge, row.length, row.question_id

    theirs = {key(row): row.score for row in second if row.score is not None}
    pairs = [(row, row.score, theirs[key(row)]) for row in first if row.score is not None and key(row) in theirs]
    if not pairs:
        return None
    return Difference(
        first[0].run,
        second[0].run,
        over_rows([row for row, _, _ in pairs], [own - other for _, own, other in pairs]),
        first_only=sum(own >= PASS_MARK > other for _, own, other in pairs),
        second_only=sum(other >= PASS_MARK > own for _, own, other in pairs),
    )


def _correlations(runs: Sequence[RunSummary]) -> dict[str, dict[str, float | None]]:
    """Correlate abilities over the cells (run, length)."""
    cells: dict[str, dict[tuple[str, str], float]] = defaultdict(dict)
    for run in runs:
        for ability, by_length in run.by_ability_and_length.items():
            cells[ability].update({(run.run, length): each.mean for length, each in by_length.items()})

    def between(first: str, second: str) -> float | None:
        shared = [cell for cell in cells[first] if cell in cells[second]]
        return correlation([cells[first][cell] for cell in shared], [cells[second][cell] for cell in shared])

    return {first: {second: between(first, second) for second in sorted(cells)} for first in sorted(cells)}


def _mismatches(runs: Sequence[RunSummary]) -> list[str]:
    found = []
    for what in ("datasets", "judges"):
        sides: dict[str, list[str]] = defaultdict(list)
        for run in runs:
            sides[" + ".join(getattr(run, what))].append(run.run)
        if len(sides) > 1:
            listed = "; ".join(f"{used} ({', '.join(names)})" for used, names in sides.items())
            found.append(f"These runs used different {what}, so they are not comparable: {listed}.")
    return found


def _notes(runs: Sequence[RunSummary], by_run: dict[str, list[Scored]]) -> list[str]:
    notes = []
    if len({frozenset((row.length, row.question_id) for row in own) for own in by_run.values()}) > 1:
        notes.append("The runs cover different questions or lengths. Compare them by their paired differences.")
    if len({row.marked for own in by_run.values() for row in own if row.key}) > 1:
        notes.append("Only some of these runs were asked to mark their final answer, so their prompts differ a little.")
    for run in runs:
        if run.unscored:
            notes.append(f"{run.run}: {run.unscored} open answers need a judge and are not scored; give --judge.")
        if run.accuracy_range:
            notes.append(
                f"{run.run}: the rules are unsure of {run.unsure} replies, which the accuracy leaves out. With them it "
                f"lies from {run.accuracy_range[0]:.1%} to {run.accuracy_range[1]:.1%}; give --judge to settle them."
            )
        notes += [f"{run.run}: {remark}." for remark in sorted({row.remark for row in by_run[run.run] if row.remark})]
        if errors := [row.failure for row in by_run[run.run] if row.failure]:
            waiting = sum(row.error is not None and row.score is None for row in by_run[run.run])
            later = f", {waiting} of them only once there is a judge" if waiting else ""
            notes.append(f"{run.run}: {len(errors)} failed calls count as wrong{later}. The first: {errors[0]}")
        if run.cut:
            notes.append(f"{run.run}: {run.cut} contexts did not fit, and were cut by the overflow rule.")
    return notes
