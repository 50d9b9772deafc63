"""A workspace's status: which stages are fresh, what became of their rows, and what they cost."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel

from haywright.common.errors import InputError
from haywright.manifests.lease import current_holder
from haywright.manifests.records import R, Table
from haywright.manifests.replies import Usage
from haywright.manifests.spending import Spending
from haywright.manifests.store import Location, Store
from haywright.manifests.tables import OUTLINES, PLANNED_QUESTIONS, SCRIPTS, WORDED_QUESTIONS
from haywright.pipeline.config import Config, recorded_config
from haywright.pipeline.forecast import Forecast, caption_usage, expected_pictures, forecast
from haywright.pipeline.migration import migrate
from haywright.pipeline.runner.freshness import is_outdated, recipe_of, stale_because
from haywright.pipeline.runner.machines import Compute, RunSettings
from haywright.pipeline.runner.progress import Reporter
from haywright.pipeline.runner.stage_context import StageContext
from haywright.pipeline.runner.stage_order import select_stages
from haywright.stages.base import Stage
from haywright.stages.plan import Plan
from haywright.stages.screen import Screen


class TableStatus(BaseModel):
    name: str
    kept: int
    rejected: int
    failed: int
    reasons: dict[str, int]


class StageStatus(BaseModel):
    name: str
    fresh: bool
    why: list[str]  # why it is stale
    outdated: bool = False  # it holds an earlier release's work, which `--upgrade` would do again
    tables: list[TableStatus] = []
    seconds: float | None = None  # of its last run
    usage: Usage  # over all its runs
    estimate: Usage | None = None  # for a dry run, with nothing cached
    notes: list[str] = []
    shortfalls: list[str] = []


class Status(BaseModel):
    workspace: str
    running: bool
    stages: list[StageStatus]
    questions: int | None = None  # in the release
    fingerprint: str | None = None
    forecast: Forecast | None = None  # for a dry run


def status(workspace: Location) -> Status:
    """Compare a workspace with the config of its last build. Nothing is changed or loaded."""
    store = Store.open(workspace)
    migrate(store)
    return report(store, select_stages(recorded_config(store)))


def estimate(
    store: Store, config: Config, stages: Sequence[Stage], force: bool = False, upgrade: bool = False
) -> Status:
    """The status, with what each stale stage would need, and the total."""
    result = report(store, stages, force=force, upgrade=upgrade)
    pictures, compute = expected_pictures(config), Compute(store.files, RunSettings(), None, Reporter(quiet=True))
    sketch: dict[str, list[Any]] = {}
    for stage, row in zip(stages, result.stages, strict=True):
        if not row.fresh:
            sketch = _sketch(stage) if isinstance(stage, Plan) else sketch
            usage = stage.estimate(_SketchContext(stage, "", store, store.head.tables, compute, sketch=sketch))
            usage = caption_usage(config, pictures) if isinstance(stage, Screen) else usage
            row.estimate = usage if usage and usage.calls else None
    stale = {row.name: row.estimate for row in result.stages if not row.fresh}
    result.forecast = forecast(config, stale, pictures, lambda table: sketch.get(table.name) or store.read(table))
    return result


def report(store: Store, stages: Sequence[Stage], *, force: bool = False, upgrade: bool = False) -> Status:
    spending, rows = Spending(store.files), []
    outdated: dict[str, str] = {}  # each table of a stale stage, and that stage
    for stage in stages:
        why = ["--force was given"] if force else _why(stage, store)
        why = ["--upgrade was given"] if upgrade and is_outdated(stage, store) else why
        if not why and (earlier := [outdated[table.name] for table in stage.inputs if table.name in outdated]):
            why = [f"it may change when {earlier[0]} has run"]
        row = StageStatus(name=stage.name, fresh=not why, why=why, usage=spending.by_stage.get(stage.name, Usage()))
        row.outdated = is_outdated(stage, store)
        if why:
            outdated |= {table.name: stage.name for table in stage.outputs}
        if state := store.head.stages.get(stage.name):
            row.seconds, row.notes, row.shortfalls = state.seconds, state.notes, state.shortfalls
            for name, table in state.tables.items():
                counts = {status: table.counts.get(status, 0) for status in ("kept", "rejected", "failed")}
                row.tables.append(TableStatus(name=name, reasons=table.reasons, **counts))
        rows.append(row)
    holder = current_holder(store.files)
    result = Status(workspace=store.files.location, running=bool(holder and holder.alive), stages=rows)
    try:
        index = store.release_index()
    except InputError:
        return result
    return result.model_copy(update={"questions": index.questions, "fingerprint": index.fingerprint})


def _why(stage: Stage, store: Store) -> list[str]:
    try:
        return stale_because(stage, recipe_of(stage, store, store.head.tables), store)
    except (InputError, OSError) as error:  # an archived workspace may have outlived its source files
        return [f"its source files cannot be read: {error}"]


@dataclass
class _SketchContext(StageContext):
    """Reads a sketch of the plan in place of the tables that are missing or out of date."""

    sketch: Mapping[str, list[Any]] = field(default_factory=dict)

    def read(self, table: Table[R]) -> list[R]:
        return self.sketch.get(table.name) or super().read(table)


def _sketch(plan: Plan) -> dict[str, list[Any]]:
    tables = plan.sketch()
    # Wording changes no session's size.
    worded = {
        SCRIPTS.name: tables.get(OUTLINES.name, []),
        WORDED_QUESTIONS.name: tables.get(PLANNED_QUESTIONS.name, []),
    }
    return {**tables, **worded}
