"""A suite: one kind of benchmark, declared as one object."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from haywright.common.plugins import load_plugin
from haywright.common.settings import Settings
from haywright.manifests.plans import SessionPlan
from haywright.manifests.replies import Usage
from haywright.manifests.store import Location
from haywright.questions.suite import SuiteTraits, built_in_suites
from haywright.stages.base import Context
from haywright.stages.shared.planning import PlanRequest, PlanRows
from haywright.stages.shared.scene import Scene
from haywright.validators.audit.findings import Finding
from haywright.validators.audit.release import Release

Style = Callable[[Scene, SessionPlan], Scene]


@dataclass(frozen=True, kw_only=True)
class Suite(SuiteTraits):
    """Everything that is particular to a benchmark. A config names it as `suite: package.module:Name`."""

    plan: Callable[[PlanRequest, Context], PlanRows]
    """Plans lives, sessions and questions. The same request must give the same rows, and a larger one only add rows.

    To pin its choices, it may write tables of its own to the context and read them back with `context.previous`.
    """
    planner_version: int = 1
    """Raise it when `plan` gives other rows for the same request. Lives that were planned before then stay."""
    replans_on: tuple[str, ...] = ()
    """The settings, beside `seed`, whose change asks for a new plan in place of those lives."""
    settings: type[Settings] = Settings
    """Its own section: `plan.NAME` for a built-in suite, and `plan.options` for a user's."""
    sketch: Callable[[PlanRequest], Mapping[str, list[Any]]] | None = None
    """For `--dry-run`: rows like those that `plan` would give, by table name, made without photos or models."""
    estimate: Callable[[PlanRequest, Context], Usage | None] | None = None
    """For `--dry-run`: the model calls that `plan` makes."""
    check: Callable[[PlanRequest], None] | None = None
    """Raises `InputError` for a request that cannot be planned, before any stage runs."""
    style: Style | None = None
    """Has the last word on how a session is written. Without one, it is an everyday chat."""
    audit_checks: tuple[Callable[[Release], Iterable[Finding]], ...] = ()
    """Run beside the checks that every release gets."""
    exporters: Mapping[str, Callable[[Location, Path], object]] = field(default_factory=dict, hash=False)
    """By format name: a function of the workspace and the folder to write."""


def load_suite(name: str) -> Suite:
    """A built-in suite, or the one at `package.module:Name`."""
    suite: Suite = load_plugin(name, Suite, built_in_suites())
    return suite
