"""Let a takedown reach an evaluation's output."""

import warnings
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from haywright.evaluation.cache import Cache
from haywright.evaluation.controls.stored import CONTROLS
from haywright.evaluation.report import comparisons, write_report
from haywright.evaluation.rows import PREDICTIONS, SCORES, Prediction, Row, Scored, read_rows, write_rows
from haywright.evaluation.traces import Traces
from haywright.manifests.formats.readers import Benchmark
from haywright.manifests.store import HEAD_FILE, Store


@dataclass(frozen=True)
class Purged:
    """How many cached replies (answers, captions, notes, verdicts) and predictions were removed."""

    replies: int = 0
    predictions: int = 0


def purge(out: Path, released_sha256s: Collection[str], *, dry_run: bool = False) -> Purged:
    """Remove all that came from a history or question with one of these released files, and write the reports again.

    It loads no model, and is safe to repeat. Reports that `haywright report` made from the folder are purged too.
    ``dry_run`` only counts.
    """
    if not (out / "cache").is_dir():
        return Purged()
    gone, tables = set(released_sha256s), [out / PREDICTIONS, out / CONTROLS / PREDICTIONS]
    with Cache.open(out) as cache:
        replies = cache.depending_on(gone)
        predictions = sum(not gone.isdisjoint(row.pictures) for path in tables for row in read_rows(path, Prediction))
        if not dry_run:
            for key in replies:
                cache.replies.forget(key)
            for path in tables:
                _purge_table(path, Prediction, gone)
            for folder in (out, *comparisons(out)):
                _purge_report(folder, gone)
    return Purged(len(replies), predictions)


def _purge_table(path: Path, kind: type[Row], gone: set[str]) -> None:
    rows = read_rows(path, kind)
    if len(kept := [row for row in rows if gone.isdisjoint(row.pictures)]) < len(rows):
        write_rows(path, kind, kept)


def _purge_report(folder: Path, gone: set[str]) -> None:
    runs, controls = read_rows(folder / SCORES, Scored), read_rows(folder / CONTROLS / SCORES, Scored)
    kept_runs, kept_controls = ([row for row in rows if gone.isdisjoint(row.pictures)] for rows in (runs, controls))
    answered = [row for place in (folder, folder / CONTROLS) for row in read_rows(place / PREDICTIONS, Prediction)]
    with Traces.open(folder) as traces:
        traces.keep_only({row.trace for row in (*kept_runs, *kept_controls, *answered)}, gone)
    before = len(runs) + len(controls)
    if removed := before - len(kept_runs) - len(kept_controls):
        note = f"A takedown removed {removed} of {before} answers. Run the evaluation again."
        # The scores go last, so that an interrupted purge is done again.
        write_report(folder, kept_runs, [note], controls=kept_controls)
        for path in (folder / CONTROLS / SCORES, folder / SCORES):
            _purge_table(path, Scored, gone)


def note_in_workspace(benchmark: Benchmark, out: Path) -> None:
    """Tell a workspace where it was evaluated."""
    if benchmark.workspace and (store := Store(benchmark.workspace)).files.exists(HEAD_FILE):
        try:
            store.note_export("eval", out)
        except OSError as error:
            # A shared, read-only workspace can still be evaluated.
            problem = f"{benchmark.workspace} is not writable ({error}), so a takedown will not reach {out}."
            warnings.warn(problem, stacklevel=2)
