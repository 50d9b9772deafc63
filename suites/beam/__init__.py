"""BEAM: ten abilities, asked of one long conversation about a project."""

from haywright.stages.suite import Suite
from haywright.suites.beam.abilities import TYPES
from haywright.suites.beam.audit import check_beam
from haywright.suites.beam.export import export_beam
from haywright.suites.beam.planning import BeamSettings, plan
from haywright.suites.beam.style import adapt

SUITE = Suite(
    title="BEAM",
    question_types=TYPES,
    has_haystack=False,
    plan=plan,
    planner_version=2,
    replans_on=tuple(f"plan.beam.{name}" for name in BeamSettings.model_fields if name != "conversations"),
    settings=BeamSettings,
    sketch=lambda request: plan(request).by_name(),
    style=adapt,
    audit_checks=(check_beam,),
    exporters={"beam": export_beam},
)
