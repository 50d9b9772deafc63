"""Runs stages in order, and commits each one that succeeds."""

import logging
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib import metadata
from typing import Any

from haywright.common.errors import InputError, Stopped
from haywright.common.keys import content_key
from haywright.manifests.head import Recipe, Snapshot, StageState, TableState
from haywright.manifests.records import Table
from haywright.manifests.release import IMAGES_FOLDER, INDEX_FILE, RELEASE_FOLDER
from haywright.manifests.store import Store
from haywright.pipeline.runner.freshness import RELEASING_STAGE, is_outdated, recipe_of, stale_because
from haywright.pipeline.runner.machines import Compute
from haywright.pipeline.runner.stage_context import STAGING_FOLDER, StageContext
from haywright.pipeline.runner.stage_order import STAGES
from haywright.stages.base import Stage

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Runner:
    """The caller holds the store's lease."""

    store: Store
    compute: Compute
    force: bool = False
    retry_failed: bool = False
    allow_partial: bool = False
    upgrade: bool = False

    def run(self, stages: Sequence[Stage]) -> list[str]:
        """Run those that are stale, and return their names."""
        ran: list[str] = []
        for position, stage in enumerate(stages):
            if missing := [table.name for table in stage.inputs if not self._is_built(table)]:
                raise InputError(f"{stage.name} needs {missing[0]}, which is not built yet. Use --until {stage.name}.")
            tables = self.store.head.tables
            recipe = recipe_of(stage, self.store, tables)
            if reasons := self._reasons(stage, recipe):
                if not ran:
                    self.compute.expect(stages[position:])
                self.compute.reporter.say(f"{stage.name}: running, as {reasons[0]}")
                self.execute(stage, recipe, tables, self.store.head.config)
                ran.append(stage.name)
            if (shortfalls := self.store.head.stages[stage.name].shortfalls) and not self.allow_partial:
                raise Stopped(
                    f"{stage.name} ran short: {'; '.join(text.rstrip('.') for text in shortfalls[:5])}. "
                    "Change the settings, or pass --allow-partial to go on with what there is."
                )
        return ran

    def execute(
        self, stage: Stage, recipe: Recipe, tables: Mapping[str, TableState], config: dict[str, Any]
    ) -> StageState:
        """Run one stage on the given versions of its inputs, and commit it."""
        started, key = time.monotonic(), content_key(stage.name, recipe.version, recipe.settings)[:16]
        afresh, last = self.force or self._upgrades(stage), self.store.head.stages.get(stage.name)
        context = StageContext(stage, key, self.store, tables, self.compute, afresh, self.retry_failed)
        try:
            self.store.files.delete_folder(STAGING_FOLDER)
            with self.compute.running(stage.name):
                stage.run(context)
                for message in (*context.notes, *context.shortfalls):
                    log.info("%s: %s", stage.name, message)
            state = StageState(
                recipe=recipe,
                key=key,
                code_version=metadata.version("haywright"),
                pinned_from=last.oldest_version if last and is_outdated(stage, self.store) and not afresh else None,
                seconds=round(time.monotonic() - started, 2),
                tables={table.name: context.written[table.name] for table in stage.outputs} | context.written,
                failures=context.failures,
                notes=context.notes,
                shortfalls=context.shortfalls,
            )
            release = self.store.head.release
            if stage.name == RELEASING_STAGE:
                release = Snapshot(config=config, tables={**tables, **state.tables}, files=self._publish())
            self.store.commit(stages={**self.store.head.stages, stage.name: state}, release=release)
        finally:
            self.store.verify_lease()  # or the staged files are a successor's
            self.store.files.delete_folder(STAGING_FOLDER)
        return state

    def _is_built(self, table: Table[Any]) -> bool:
        """A table that an earlier version of its stage did not write yet reads as empty."""
        built = (stage for stage in STAGES if stage.name in self.store.head.stages)
        return self.store.has(table) or any(table in stage.outputs for stage in built)

    def _upgrades(self, stage: Stage) -> bool:
        return self.upgrade and is_outdated(stage, self.store)

    def _reasons(self, stage: Stage, recipe: Recipe) -> list[str]:
        if self.force or self._upgrades(stage):
            return [f"--{'force' if self.force else 'upgrade'} was given"]
        reasons = stale_because(stage, recipe, self.store)
        if not reasons and self.retry_failed and self.store.head.stages[stage.name].failures:
            return ["it has failed items to retry"]
        return reasons

    def _publish(self) -> dict[str, int]:
        """Move the staged files into place: pictures first and the index last, so no file names a missing one."""
        self.store.verify_lease()
        files = self.store.files
        staged = {
            RELEASE_FOLDER + name[len(STAGING_FOLDER) :]: size for name, size in files.sizes(STAGING_FOLDER).items()
        }
        for name in sorted(staged, key=lambda name: (f"/{IMAGES_FOLDER}/" not in name, name.endswith(INDEX_FILE))):
            files.move(STAGING_FOLDER + name[len(RELEASE_FOLDER) :], name)
        # Files that the user put beside the release stay.
        earlier = self.store.head.release.files if self.store.head.release else {}
        for name in files.sizes(RELEASE_FOLDER).keys() - staged.keys():
            if name in earlier or name.startswith((f"{RELEASE_FOLDER}/{IMAGES_FOLDER}/", f"{RELEASE_FOLDER}/dataset_")):
                files.delete(name)
        return staged
