"""Let a takedown reach an evaluation's output."""

import warnings
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from haywright.evaluation.cache import Cache
from haywright.evaluation.report import comparisons, write_report
from haywright.evaluation.rows import PREDICTIONS, SCORES, Prediction, Scored, read_rows, write_rows
from haywright.manifests.formats.readers import Benchmark
from haywright.manifests.store import HEAD_FILE, Store


@dataclass(frozen=True)
class Purged:
    """How many cached replies (answers, captions, notes, verdicts) and predictions were removed."""

    replies: int = 0
    predictions: int = 0


def purge(out: Path, released_sha256s: Collection[str]) -> Purged:
    """Remove all that came from a history holding one of these released files, and write the reports again.

    It loads no model, and is safe to repeat. Reports that `haywright report` made from the folder are purged too.
    """
    if not (out / "cache").is_dir():
        return Purged()
    gone = set(released_sha256s)
    with Cache.open(out) as cache:
        replies = cache.forget(gone)
        for folder in (out, *comparisons(out)):
            _purge_report(folder, gone)
        rows = read_rows(out / PREDICTIONS, Prediction)
        kept = [row for row in rows if gone.isdisjoint(row.pictures)]
        if len(kept) < len(rows):
            write_rows(out / PREDICTIONS, Prediction, kept)
    return Purged(replies, len(rows) - len(kept))


def _purge_report(folder: Path, gone: set[str]) -> None:
    rows = read_rows(folder / SCORES, Scored)
    kept = [row for row in rows if gone.isdisjoint(row.pictures)]
    if len(kept) < len(rows):
        note = f"A takedown removed {len(rows) - len(kept)} of {len(rows)} answers. Run the evaluation again."
        # The scores go last, so that an interrupted purge is done again.
        write_report(folder, kept, [note])
        write_rows(folder / SCORES, Scored, kept)


def note_in_workspace(benchmark: Benchmark, out: Path) -> None:
    """Tell a workspace where it was evaluated."""
    if benchmark.workspace and (store := Store(benchmark.workspace)).files.exists(HEAD_FILE):
        try:
            store.note_export("eval", out)
        except OSError as error:
            # A shared, read-only workspace can still be evaluated.
            problem = f"{benchmark.workspace} is not writable ({error}), so a takedown will not reach {out}."
            warnings.warn(problem, stacklevel=2)
