"""MemLens: questions whose evidence, in words and pictures, lies hidden among a life's other chats."""

from haywright.stages.suite import Suite
from haywright.suites.memlens.mix import SUBTYPES
from haywright.suites.memlens.planning import Planning

SUITE = Suite(
    title="MemLens",
    question_types=tuple(SUBTYPES.values()),
    plan=lambda request, context: Planning(request).run(context),
    planner_version=2,
    replans_on=("plan.rivals", "plan.exchanges", "plan.year", "pack.attributes", "pack.personas"),
    sketch=lambda request: Planning(request).sketch(),
    estimate=lambda request, context: Planning(request).estimate(context),
    check=lambda request: Planning(request).check(),
)
