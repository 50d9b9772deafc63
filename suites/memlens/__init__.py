"""MemLens: questions whose evidence, in words and pictures, lies hidden among a life's other chats."""

from haywright.stages.suite import Suite
from haywright.suites.memlens.planning import Planning
from haywright.suites.memlens.subtypes import SUBTYPES, Proposal, Subtype
from haywright.suites.memlens.trial import try_arc

__all__ = ["SUITE", "Proposal", "Subtype", "try_arc"]

SUITE = Suite(
    title="MemLens",
    question_types=tuple(SUBTYPES.values()),
    plan=lambda request, context: Planning(request).run(context),
    planner_version=2,
    replans_on=(
        "plan.rivals",
        "plan.difficulty",
        "plan.exchanges",
        "plan.year",
        "pack.arcs",
        "pack.attributes",
        "pack.personas",
    ),
    sketch=lambda request: Planning(request).sketch(),
    check=lambda request: Planning(request).check(),
)
