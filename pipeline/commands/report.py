"""``haywright report``."""

from pathlib import Path


def command(folders: list[Path], /, *, out: Path, allow_mismatch: bool = False, json: bool = False) -> int:
    """Compare the runs of several evaluations in one report.

    Parameters
    ----------
    folders
        Folders written by `haywright eval` or `haywright score`.
    out
        Where the report goes.
    allow_mismatch
        Show runs on different datasets, or under different judges, side by side under a warning.
    json
        Print the results as JSON.
    """
    from haywright.evaluation.report import REPORT, as_json, compare, print_summary

    summary = compare(folders, out, allow_mismatch=allow_mismatch)
    if json:
        print(as_json(summary))
    else:
        print_summary(summary, out / REPORT)
    return 0
