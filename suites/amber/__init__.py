"""A-MBER: reading a student's feeling at an anchor turn from what was said in earlier sessions."""

from haywright.stages.suite import Suite
from haywright.suites.amber.audit import check_amber
from haywright.suites.amber.export import export_amber
from haywright.suites.amber.planning import AmberSettings, plan
from haywright.suites.amber.style import adapt
from haywright.suites.amber.tasks import TYPES

SUITE = Suite(
    title="A-MBER",
    question_types=TYPES,
    has_haystack=False,
    uses_photos=False,
    cites_turns=True,
    plan=plan,
    planner_version=2,
    replans_on=tuple(f"plan.amber.{name}" for name in AmberSettings.model_fields if name != "conversations"),
    settings=AmberSettings,
    sketch=lambda request: plan(request).by_name(),
    style=adapt,
    audit_checks=(check_amber,),
    exporters={"amber": export_amber},
)
