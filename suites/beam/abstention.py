"""Abstention: a detail that was never given, of a subject that was discussed."""

from collections.abc import Sequence

from haywright.manifests.plans import Fact
from haywright.questions.solutions import Solution, exactly
from haywright.suites.beam.domains import Project
from haywright.suites.beam.story import Probe, Story, amounts, stated
from haywright.suites.beam.views import BeamQuery


def plant(story: Story, project: Project, number: int) -> Probe:
    """Every other probe asks for a measure that the conversation gives for other parts."""
    known, missing = story.random.sample(sorted(story.domain.measures), 2)
    if number % 2:
        part = story.claim(project, missing)
        other = story.claim(project, missing)
        measure = story.domain.measures[missing]
        lure = story.measured(other, missing, measure, amounts(measure, story.random, 1)[0])
        query = BeamQuery(subject=str(part), predicate=missing, detail=measure.noun)
        return Probe("other_subject", story.asking(measure, part), query, [lure], "hard")
    part, measure, detail = (
        story.claim(project, known),
        story.domain.measures[known],
        story.draw("unsaid", story.domain.unsaid),
    )
    mention = story.measured(part, known, measure, amounts(measure, story.random, 1)[0])
    query = BeamQuery(subject=str(part), predicate=detail, detail=detail)
    text = story.worded("plain", question=f"What is the {detail} for {part}?")
    return Probe("missing_detail", text, query, [mention], secrets=[detail])


def solve(query: BeamQuery, facts: Sequence[Fact]) -> Solution:
    exactly(0, stated(facts, query.subject, query.predicate))
    gap = f"no information about the {query.detail} for {query.subject}"
    return Solution(f"The conversation has {gap}.", "refusal", [f"The response says that there is {gap}"], [])
