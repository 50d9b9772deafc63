"""Turn scores into JSON, LaTeX, HTML and terminal tables."""

import json
import os
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

from haywright.common.errors import InputError
from haywright.evaluation.report.page import render
from haywright.evaluation.report.summary import Summary, summarise
from haywright.evaluation.report.tables import latex, provenance, tables
from haywright.evaluation.rows import PREDICTIONS, SCORES, Scored, read_rows, write_file, write_rows

__all__ = ["OUTPUTS", "REPORT", "Summary", "as_json", "compare", "print_summary", "write_report"]

REPORT = "report.html"
OUTPUTS = ("results.json", "tables.tex", REPORT)
COMPARED_IN = "compared_in.txt"
# Whether each has room for its intervals.
_TERMINAL_TABLES = {"Overview": True, "By ability": False, "By length": False, "Paired differences": True}


def write_report(out: Path, rows: Sequence[Scored], notes: Sequence[str] = ()) -> Summary:
    """Write ``results.json``, ``tables.tex`` and ``report.html`` into a folder."""
    summary = summarise(rows)
    summary.notes.extend(notes)
    for name, content in zip(OUTPUTS, (as_json(summary), latex(summary), render(summary, rows)), strict=True):
        write_file(out / name, content)
    return summary


def compare(folders: Sequence[Path], out: Path, *, allow_mismatch: bool = False) -> Summary:
    """Write one report on the scored runs of several evaluation folders.

    Runs on different datasets or under different judges are refused, unless ``allow_mismatch`` is set.
    """
    if (out / PREDICTIONS).exists():
        raise InputError(f"{out} holds an evaluation of its own. Give another folder as --out.")
    rows: list[Scored] = []
    for number, folder in enumerate(folders, 1):
        if not (folder / SCORES).is_file():
            raise InputError(f"{folder} has no {SCORES}. Give a folder that `haywright eval` or `score` has written.")
        taken, own = {(row.run, row.length) for row in rows}, read_rows(folder / SCORES, Scored)
        clashing = {row.run for row in own if (row.run, row.length) in taken}
        names = {row.run for row in (*rows, *own)}
        labels = (folder.name, str(folder), f"{folder}, {number}")
        label = next(each for each in labels if names.isdisjoint(f"{run} ({each})" for run in clashing))
        rows += [replace(row, run=f"{row.run} ({label})") if row.run in clashing else row for row in own]
    if not allow_mismatch and (mismatches := summarise(rows).mismatches):
        raise InputError(f"{' '.join(mismatches)} Run or score them alike, or pass --allow-mismatch.")
    for folder in folders:
        # A takedown follows these links to the copies of a folder's rows.
        links = dict.fromkeys([*comparisons(folder), out.resolve()])
        write_file(folder / COMPARED_IN, "".join(f"{os.path.relpath(link, folder.resolve())}\n" for link in links))
    write_rows(out / SCORES, Scored, rows)
    return write_report(out, rows)


def comparisons(folder: Path) -> list[Path]:
    """Return the folders into which ``compare`` has copied this one's rows."""
    links = (folder / COMPARED_IN).read_text(encoding="utf-8").splitlines() if (folder / COMPARED_IN).exists() else []
    return [(folder / link).resolve() for link in links]


def as_json(summary: Summary) -> str:
    """Return the content of ``results.json``."""
    return json.dumps(asdict(summary), indent=2)


def print_summary(summary: Summary, page: Path) -> None:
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
    for line in (provenance(summary), *summary.mismatches, *summary.notes, f"Report: {page}"):
        console.print(line, soft_wrap=True)
