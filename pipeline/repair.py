"""Makes the release valid again after a takedown, with no model but the tokenizer."""

import tempfile
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from haywright.manifests.head import Snapshot
from haywright.manifests.images import Tombstone
from haywright.manifests.records import R, Table
from haywright.manifests.release import RELEASE_FOLDER, TOKENIZER_FILE
from haywright.manifests.replies import ReplyLog
from haywright.manifests.store import Store
from haywright.manifests.tables import HISTORIES, QUESTIONS, REVIEWS, TOMBSTONES
from haywright.manifests.views import refresh_manifests
from haywright.pipeline.config import Config, recorded_config
from haywright.pipeline.migration import migrate
from haywright.pipeline.runner.freshness import recipe_of
from haywright.pipeline.runner.machines import Compute, RunSettings
from haywright.pipeline.runner.progress import Reporter
from haywright.pipeline.runner.stage_loop import Runner
from haywright.pipeline.runner.stage_order import select_stages
from haywright.stages.base import Failure, Item, Result, Services, Worker


def repair_release(store: Store) -> None:
    """Run `assemble` and `export` again on what the present release was made from. The caller holds the lease."""
    migrate(store)
    if snapshot := store.head.release:
        tables = dict(snapshot.tables)
        with (
            _released_config(store, snapshot) as config,
            Compute(store.files, RunSettings(), None, Reporter(quiet=True)) as compute,
        ):
            for stage in select_stages(config, start="assemble"):
                recipe = recipe_of(stage, store, tables)
                tables |= Runner(store, compute).execute(stage, recipe, tables, snapshot.config).tables
    refresh_manifests(store)


def questions_lost(store: Store, tombstones: Sequence[Tombstone], affected: Collection[str]) -> list[str]:
    """The released questions that a repair would drop, found by running `assemble` in memory. Nothing is written."""
    snapshot = store.head.release
    if snapshot is None or not affected:
        return []
    released = [question for question in store.read_released(QUESTIONS) if question.kept]
    # Other lives stay as they are, unless the repair also takes in new reviews.
    reviewed = store.head.stages["export"].recipe.inputs[REVIEWS.name] != store.digest(REVIEWS)
    personas = {question.persona_id for question in released if reviewed or question.id in affected}
    rehearsal = _MemoryContext(store, tombstones, personas)
    with _released_config(store, snapshot) as config:
        select_stages(config, only="assemble")[0].run(rehearsal)
    left = {history.question_id for history in rehearsal.written[HISTORIES.name] if history.kept}
    return sorted(question.id for question in released if question.persona_id in personas and question.id not in left)


@dataclass
class _MemoryContext:
    """A stage's context that shows some lives of the release, with more tombstones, and keeps its output in memory."""

    store: Store
    tombstones: Sequence[Tombstone]
    personas: Collection[str]
    written: dict[str, list[Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.blobs = self.store.blobs

    def read(self, table: Table[R]) -> list[R]:
        rows: list[Any] = self.store.read_released(table)
        if "persona_id" in table.record.model_fields:
            return [row for row in rows if row.persona_id in self.personas]
        rows += self.tombstones if table.name == TOMBSTONES.name else ()
        return rows

    def previous(self, table: Table[R], *, even_if_forced: bool = False) -> list[R]:
        return self.read(table)

    def changed(self, *settings: str) -> bool:
        return False

    def map(self, worker: Worker[Item, Result], items: Sequence[Item]) -> list[Result | Failure]:
        loaded = worker.load(Services(self.blobs, ReplyLog(self.store.files)))
        return list(worker.process(worker.prepare(items, self.blobs), loaded))

    def write(self, table: Table[R], rows: Iterable[R]) -> None:
        self.written[table.name] = list(rows)

    def release(self, name: str, data: bytes | Iterable[bytes]) -> None:
        """A rehearsal releases nothing."""

    def note(self, message: str) -> None:
        """The repair itself leaves the notes."""

    shortfall = note


@contextmanager
def _released_config(store: Store, snapshot: Snapshot) -> Iterator[Config]:
    """The release's config. A workspace that has moved away from its local tokenizer uses the release's copy."""
    config, released = recorded_config(store, snapshot.config), f"{RELEASE_FOLDER}/{TOKENIZER_FILE}"
    with tempfile.TemporaryDirectory() as scratch:
        if not Path(config.tokens.tokenizer).exists() and store.files.exists(released):
            (copy := Path(scratch, TOKENIZER_FILE)).write_bytes(store.files.read(released))
            config = config.model_copy(update={"tokens": config.tokens.model_copy(update={"tokenizer": str(copy)})})
        yield config
