"""The runner's side of a stage's context: it computes the results that are missing, and keeps the ledger."""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from haywright.common.errors import Stopped
from haywright.common.keys import content_key
from haywright.manifests.head import TableState
from haywright.manifests.records import R, Record, Table
from haywright.manifests.results import Results
from haywright.manifests.store import Store
from haywright.pipeline.runner.actor_pool import KeyedItem
from haywright.pipeline.runner.freshness import changed_settings
from haywright.pipeline.runner.machines import Compute
from haywright.pipeline.runner.worker_process import CRASHED, ERROR
from haywright.stages.base import Failure, Item, Result, Stage, Worker

STAGING_FOLDER = "store/staging"

_SAVE_SECONDS = 1.0
_COMPACT_SECONDS = 300.0
_SUSTAINED_ERRORS = 20


@dataclass
class StageContext:
    stage: Stage
    stage_key: str
    store: Store
    tables: Mapping[str, TableState]  # the versions to read
    compute: Compute
    force: bool = False
    retry_failed: bool = False
    written: dict[str, TableState] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    shortfalls: list[str] = field(default_factory=list)
    failures: int = 0
    _done: dict[str, Any] = field(default_factory=dict)
    _stores: dict[str, Results[Any]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.blobs = self.store.blobs

    def read(self, table: Table[R]) -> list[R]:
        if table not in self.stage.inputs:
            raise TypeError(f"{self.stage.name} reads {table.name}, which is not among its inputs")
        return self.store.read(table, self.tables.get(table.name))

    def previous(self, table: Table[R], *, even_if_forced: bool = False) -> list[R]:
        if self.force and not even_if_forced:
            return []
        state, last = self.tables.get(table.name), self.store.head.stages.get(self.stage.name)
        if table in self.stage.inputs:
            state = self.store.find_version(table, last.recipe.inputs.get(table.name, "")) if last else None
        return self.store.read(table, state) if state and self.store.intact(state) else []

    def changed(self, *settings: str) -> bool:
        last = self.store.head.stages.get(self.stage.name)
        changes = changed_settings(self.stage, last.recipe) if last else []
        return any(f"{key}.".startswith(f"{name}.") for key in changes for name in settings)

    def write(self, table: Table[R], rows: Iterable[R]) -> None:
        self.written[table.name] = self.store.write_table(table, rows, self.stage_key)

    def release(self, name: str, data: bytes | Iterable[bytes]) -> None:
        self.store.files.write(f"{STAGING_FOLDER}/{name}", data)

    def note(self, message: str) -> None:
        if message not in self.notes:
            self.notes.append(message)

    def shortfall(self, message: str) -> None:
        self.shortfalls.append(message)

    def map(self, worker: Worker[Item, Result], items: Sequence[Item]) -> list[Result | Failure]:
        recipe = content_key(worker.name, worker.version, worker)
        keys = [content_key(recipe, worker.key(item)) for item in items]
        results = self._results(f"{worker.name}-{worker.version}", worker.result)
        failures = self._results(f"{worker.name}-{worker.version}-failures", Failure)
        if worker.durable or not self.force:
            self._done |= results.find(set(keys) - self._done.keys())
            if not self.retry_failed:
                self._done |= failures.find(set(keys) - self._done.keys())
        if jobs := list({key: item for key, item in zip(keys, items, strict=True) if key not in self._done}.items()):
            self._compute(worker, jobs, results, failures)
        if keys:
            self._compact(results, failures)
        found = [self._done[key] for key in keys]
        failed = [result for result in found if isinstance(result, Failure)]
        self.failures += len(failed)
        if broken := [failure for failure in failed if failure.reason in (ERROR, CRASHED)]:
            if len(broken) == len(self._done) and any(failure.reason == ERROR for failure in broken):
                raise _sustained(worker, broken)
            self.note(f"{worker.name}: {len(broken)} failed, the first with {broken[0].detail}. See --retry-failed.")
        return found

    def _results(self, name: str, record: type[Record]) -> Results[Any]:
        return self._stores.setdefault(name, Results(self.store.files, name, record))

    def _compact(self, *stores: Results[Any]) -> None:
        self.store.verify_lease()
        for results in stores:
            results.compact()

    def _compute(
        self, worker: Worker[Any, Any], jobs: list[KeyedItem], results: Results[Any], failures: Results[Any]
    ) -> None:
        unsaved: dict[str, Any] = {}
        errors: list[Failure] = []
        finished, saved_at = 0, time.monotonic()
        compacted_at = saved_at

        def save() -> None:
            nonlocal saved_at
            # An unexpected error is not remembered: its cause may be gone by the next run.
            failures.add({k: r for k, r in unsaved.items() if isinstance(r, Failure) and r.reason != ERROR})
            results.add({k: r for k, r in unsaved.items() if not isinstance(r, Failure)})
            unsaved.clear()
            saved_at = time.monotonic()

        with self.compute.reporter.bar(f"{self.stage.name}: {worker.name}", len(jobs)) as advance:
            try:
                for arrived in self.compute.pool(worker).run(jobs):
                    self._done |= arrived
                    unsaved |= arrived
                    finished += len(arrived)
                    advance(len(arrived))
                    errors += [r for r in arrived.values() if isinstance(r, Failure) and r.reason in (ERROR, CRASHED)]
                    if len(errors) >= max(_SUSTAINED_ERRORS, finished / 2):
                        raise _sustained(worker, errors)
                    if time.monotonic() - saved_at >= _SAVE_SECONDS:
                        save()
                    if time.monotonic() - compacted_at >= _COMPACT_SECONDS:
                        self._compact(results, failures)
                        compacted_at = time.monotonic()
            finally:
                save()


def _sustained(worker: Worker[Any, Any], errors: list[Failure]) -> Stopped:
    return Stopped(f"{worker.name} keeps failing ({len(errors)} items), the first with {errors[0].detail}.")
