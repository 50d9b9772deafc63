"""Instruction following: a standing instruction, and much later a request that it applies to."""

from collections.abc import Sequence

from haywright.manifests.plans import Fact
from haywright.questions.solutions import Solution, exactly
from haywright.suites.beam.domains import Project
from haywright.suites.beam.story import Beat, Probe, Story, stated
from haywright.suites.beam.views import BeamQuery


def plant(story: Story, project: Project, number: int) -> Probe:
    rule = story.draw("instructions", story.domain.instructions)
    occasion, _, demand = rule.says.partition(" always ")
    beat = Beat(occasion, "instruction", rule.nugget, f"{occasion}, always {demand}", ["always"])
    text = story.worded("plain", question=rule.asks.format(part=story.random.choice(story.parts(project))))
    return Probe("standing_instruction", text, BeamQuery(subject=occasion), [beat])


def solve(query: BeamQuery, facts: Sequence[Fact]) -> Solution:
    (rule,) = exactly(1, stated(facts, query.subject, "instruction"))
    return Solution(f"The response {rule.value}.", "open", [f"The response {rule.value}"], [rule])
