"""The controls' figures for a workspace's dataset card and datasheet."""

import re

from haywright.evaluation.controls.stored import CONTROLS, Controlled
from haywright.evaluation.report.cells import Cell, ReportTable
from haywright.evaluation.report.validity import Validity, assess
from haywright.evaluation.report.validity_tables import main_tables
from haywright.evaluation.rows import SCORES, Scored, read_rows
from haywright.manifests.store import Store
from haywright.manifests.tables import EXPORTS

_NOT_MEASURED = (
    "The validity controls were not measured on this release. `haywright eval --controls` measures what captions "
    "lose, the floor of a forced guess, whether planted defects show, and the smallest gap that can be detected."
)


def measured_validity(store: Store) -> Validity | None:
    """Return the figures of the latest evaluation that ran the controls on the present release."""
    fingerprint = store.release_index().fingerprint
    notes = sorted((note for note in store.read(EXPORTS) if note.format == "eval"), key=lambda note: note.exported_at)
    for out in (store.anchor / note.path for note in reversed(notes)):
        about = Controlled.read(out)
        if about and about.dataset == fingerprint and (rows := read_rows(out / CONTROLS / SCORES, Scored)):
            return assess(about, rows, read_rows(out / SCORES, Scored))
    return None


def validity_markdown(store: Store) -> str:
    """Return the figures as Markdown without a heading, or a note that they were not measured."""
    if (validity := measured_validity(store)) is None:
        return _NOT_MEASURED
    broken = f"Questions that look broken: {len(validity.broken)} of the {validity.asked} that were asked."
    return "\n\n".join([*map(_markdown, main_tables(validity)), broken])


def _markdown(table: ReportTable) -> str:
    rows = [table.header, ["---"] * len(table.header), *([label, *map(_text, cells)] for label, cells in table.rows)]
    caption = re.sub(r"([\\`*_<>\[\]|])", r"\\\1", table.caption)
    return "\n".join([caption, "", *(f"| {' | '.join(row)} |" for row in rows)])


def _text(cell: Cell) -> str:
    return cell.text.rstrip("*") + (f" ({cell.interval.replace(', ', ' to ')})" if cell.interval else "")
