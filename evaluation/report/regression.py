"""Decide whether a new evaluation is worse than its baseline."""

from collections.abc import Sequence
from dataclasses import dataclass

from haywright.common.errors import InputError
from haywright.evaluation.report.cells import gap
from haywright.evaluation.report.statistics import PASS_MARK, Estimate, over_rows
from haywright.evaluation.rows import UNSURE, Scored


@dataclass(frozen=True)
class ScoreChange:
    """A run's score minus its baseline's over the questions that both were asked, and the questions that flipped."""

    run: str
    baseline: str
    change: Estimate
    regressed: bool
    lost: list[str]
    gained: list[str]

    def __str__(self) -> str:
        cell = gap(self.change)
        return (
            f"{'REGRESSION' if self.regressed else 'No regression'}: {self.run} is {cell.text.rstrip('*')} points "
            + (f"[{cell.interval}] " if cell.interval else "")
            + f"against the baseline over {self.change.n} answers; {len(self.lost)} questions lost, "
            + f"{len(self.gained)} gained."
        )


def changes(new: Sequence[Scored], baseline: Sequence[Scored], max_drop: float) -> list[ScoreChange]:
    """Pair runs by name, or pair the only run of each side. ``max_drop`` is in points.

    A run has regressed if it dropped by more than that, and the paired 95% interval lies wholly below zero.
    """
    if not 0 <= max_drop <= 100:
        raise InputError(f"--max-drop is {max_drop}. Give points of accuracy, from 0 to 100.")
    ours, theirs = (list(dict.fromkeys(row.run for row in rows)) for rows in (new, baseline))
    pairs = [(ours[0], theirs[0])] if len(ours) == len(theirs) == 1 else [(n, n) for n in ours if n in theirs]
    if not pairs:
        raise InputError(
            f"No run has the same name in both evaluations: {ours} against {theirs}. Give the systems one label."
        )
    return [
        _change([row for row in new if row.run == run], [row for row in baseline if row.run == old], max_drop)
        for run, old in pairs
    ]


def _change(new: Sequence[Scored], baseline: Sequence[Scored], max_drop: float) -> ScoreChange:
    before = {(row.length, row.question_id): score for row, score in _scores(baseline)}
    pairs = [
        (row, before[place], now) for row, now in _scores(new) if (place := (row.length, row.question_id)) in before
    ]
    if not pairs:
        raise InputError(f"{new[0].run} and its baseline have no scored question in common. Run both on one subset.")
    change = over_rows([row for row, _, _ in pairs], [now - then for _, then, now in pairs])
    return ScoreChange(
        new[0].run,
        baseline[0].run,
        change,
        regressed=round(-100 * change.mean, 9) > max_drop and change.high is not None and change.high < 0,
        lost=sorted({row.question_id for row, then, now in pairs if then >= PASS_MARK > now}),
        gained=sorted({row.question_id for row, then, now in pairs if now >= PASS_MARK > then}),
    )


def _scores(rows: Sequence[Scored]) -> list[tuple[Scored, float]]:
    """An unsure reply counts as wrong here, or a system could pass by growing vague."""
    return [(row, row.score or 0.0) for row in rows if row.score is not None or row.scorer == UNSURE]
