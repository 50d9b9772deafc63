"""``haywright report``."""

from pathlib import Path

from haywright.common.errors import InputError


def command(
    folders: list[Path],
    /,
    *,
    out: Path | None = None,
    baseline: Path | None = None,
    max_drop: float | None = None,
    allow_mismatch: bool = False,
    json: bool = False,
) -> int:
    """Compare the runs of several evaluations in one report, or check them against a baseline.

    Parameters
    ----------
    folders
        Folders written by `haywright eval` or `haywright score`.
    out
        Where the report goes. With --baseline it may be left out, and nothing is written.
    baseline
        An earlier evaluation's folder. Exit with status 1 if a run has regressed from its namesake there.
    max_drop
        The points of accuracy that a run may lose; 0 by default. A larger drop is a regression if its paired 95%
        interval lies below zero.
    allow_mismatch
        Show runs on different datasets, or under different judges, side by side under a warning.
    json
        Print the results as JSON.
    """
    from haywright.evaluation.report import REPORT, as_json, compare, print_summary

    if baseline is None and max_drop is not None:
        raise InputError("--max-drop needs --baseline, the folder of the evaluation to compare with.")
    if baseline is None and out is None:
        raise InputError("Give --out for the report, or --baseline to check for a regression.")
    summary = compare(folders, out, allow_mismatch=allow_mismatch, baseline=baseline, max_drop=max_drop or 0.0)
    if json:
        print(as_json(summary))
    else:
        print_summary(summary, out and out / REPORT)
    return int(any(change.regressed for change in summary.changes))
