"""Turn scores into JSON, LaTeX, HTML and terminal tables."""

import json
import os
import shutil
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from haywright.common.errors import InputError
from haywright.evaluation.controls.stored import Controlled
from haywright.evaluation.report import regression
from haywright.evaluation.report.page import QUESTION_PAGES, REPORT, pages
from haywright.evaluation.report.summary import Summary, summarise
from haywright.evaluation.report.tables import latex, provenance, tables
from haywright.evaluation.report.validity import assess
from haywright.evaluation.rows import PREDICTIONS, SCORES, Scored, read_rows, write_file, write_rows
from haywright.evaluation.traces import Traces

__all__ = ["REPORT", "Summary", "as_json", "compare", "print_summary", "remove_report", "write_report"]

_RESULTS, _TABLES = "results.json", "tables.tex"
COMPARED_IN = "compared_in.txt"
# Whether each has room for its intervals.
_TERMINAL_TABLES = {
    "Overview": True,
    "By ability": False,
    "By length": False,
    "Paired differences": True,
    "Ingest and search": False,
    "Controls: the ladder": True,
    "Controls: findings": True,
    "Controls: planted defects": False,
}


def write_report(
    out: Path,
    rows: Sequence[Scored],
    notes: Sequence[str] = (),
    *,
    controls: Sequence[Scored] = (),
    changes: Sequence[regression.ScoreChange] = (),
) -> Summary:
    """Write ``results.json``, ``tables.tex`` and ``report.html`` into a folder."""
    about = Controlled.read(out) if controls else None
    controls = [row for row in controls if about and row.model == about.reader]
    summary = replace(summarise(rows), validity=assess(about, controls, rows) if about else None, changes=list(changes))
    summary.notes.extend(notes)
    if failed := [row.failure for row in controls if row.failure]:
        summary.notes.append(f"{len(failed)} calls of the controls failed, and are left out. The first: {failed[0]}")
    if unscored := sum(row.score is None and not row.failure for row in controls):
        summary.notes.append(f"{unscored} replies of the controls need a judge, and are left out; give --judge.")
    remove_report(out)
    with Traces.open(out) as traces:
        for name, content in pages(summary, rows, controls, traces):
            write_file(out / name, content)
    write_file(out / _TABLES, latex(summary))
    write_file(out / _RESULTS, as_json(summary))
    return summary


def remove_report(out: Path) -> None:
    """Delete what ``write_report`` wrote."""
    for name in (_RESULTS, _TABLES, REPORT):
        (out / name).unlink(missing_ok=True)
    if (out / QUESTION_PAGES).is_dir():
        shutil.rmtree(out / QUESTION_PAGES)


def compare(
    folders: Sequence[Path],
    out: Path | None,
    *,
    allow_mismatch: bool = False,
    baseline: Path | None = None,
    max_drop: float = 0.0,
) -> Summary:
    """Summarise the scored runs of several evaluation folders, and write one report on them unless ``out`` is None.

    Runs on different datasets or under different judges are refused, unless ``allow_mismatch`` is set. With a
    ``baseline``, the summary's ``changes`` say which runs fell more than ``max_drop`` points below it.
    """
    if out and (out / PREDICTIONS).exists():
        raise InputError(f"{out} holds an evaluation of its own. Give another folder as --out.")
    sources = [(folder, _scored(folder)) for folder in (*folders, *filter(None, [baseline]))]
    rows: list[Scored] = []
    for number, (folder, own) in enumerate(sources, 1):
        rows += _named_apart(own, rows, (folder.name, str(folder), f"{folder}, {number}"))
    summary = summarise(rows)
    if summary.mismatches and not allow_mismatch:
        raise InputError(f"{' '.join(summary.mismatches)} Run or score them alike, or pass --allow-mismatch.")
    changes = []
    if baseline:
        changes = [change for _, own in sources[:-1] for change in regression.changes(own, sources[-1][1], max_drop)]
    if out is None:
        return replace(summary, changes=changes)
    for folder, _ in sources:
        # A takedown follows these links to the copies of a folder's rows.
        links = dict.fromkeys([*comparisons(folder), out.resolve()])
        write_file(folder / COMPARED_IN, "".join(f"{os.path.relpath(link, folder.resolve())}\n" for link in links))
    write_rows(out / SCORES, Scored, rows)
    with Traces.open(out, create=True) as traces:
        for folder, own in sources:
            with Traces.open(folder) as theirs:
                traces.copy_from(theirs, {row.trace for row in own})
        traces.keep_only({row.trace for row in rows})
    return write_report(out, rows, changes=changes)


def _scored(folder: Path) -> list[Scored]:
    if not (folder / SCORES).is_file():
        raise InputError(f"{folder} has no {SCORES}. Give a folder that `haywright eval` or `score` has written.")
    return read_rows(folder / SCORES, Scored)


def _named_apart(own: Sequence[Scored], earlier: Sequence[Scored], labels: Sequence[str]) -> list[Scored]:
    """Add the first label that helps to the names of runs that ``earlier`` has at the same length."""
    taken = {(row.run, row.length) for row in earlier}
    clashing = {row.run for row in own if (row.run, row.length) in taken}
    names = {row.run for row in (*earlier, *own)}
    label = next(each for each in labels if names.isdisjoint(f"{run} ({each})" for run in clashing))
    return [replace(row, run=f"{row.run} ({label})") if row.run in clashing else row for row in own]


def comparisons(folder: Path) -> list[Path]:
    """Return the folders into which ``compare`` has copied this one's rows, and those made from them in turn."""
    found = [folder.resolve()]
    for each in found:
        links = (each / COMPARED_IN).read_text(encoding="utf-8").splitlines() if (each / COMPARED_IN).exists() else []
        found += [linked for link in links if (linked := (each / link).resolve()) not in found]
    return found[1:]


def as_json(summary: Summary) -> str:
    """Return the content of ``results.json``."""
    return json.dumps(asdict(summary), indent=2)


def print_summary(summary: Summary, page: Path | None) -> None:
    """Print the main tables, and whatever qualifies them."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console = Console(markup=False, highlight=False)
    for table in tables(summary):
        if (roomy := _TERMINAL_TABLES.get(table.title)) is not None:
            grid = Table(title=table.title, title_justify="left", box=box.SIMPLE_HEAD, collapse_padding=True)
            for position, name in enumerate(table.header):
                grid.add_column(Text(name), justify="right" if position else "left", overflow="fold")
            for label, cells in table.rows:
                figures = (
                    Text.assemble(c.text, (f" [{c.interval}]" if c.interval and roomy else "", "dim")) for c in cells
                )
                grid.add_row(Text(label), *figures)
            console.print(grid)
    lines = [provenance(summary), *summary.mismatches, *summary.notes, *map(str, summary.changes)]
    if summary.validity and summary.validity.broken:
        lines.append(f"{len(summary.validity.broken)} questions look broken; the report lists them.")
    for line in (*lines, *([f"Report: {page}"] if page else ())):
        console.print(line, soft_wrap=True)
