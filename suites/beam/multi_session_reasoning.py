"""Multi-session reasoning: a total or a difference of numbers given in different sessions."""

from collections.abc import Sequence

from haywright.manifests.plans import Fact
from haywright.questions.solutions import Solution, exactly
from haywright.suites.beam.domains import Project
from haywright.suites.beam.story import Probe, Story, amounts, listed, stated
from haywright.suites.beam.views import BeamQuery

EFFORT = "effort"


def plant(story: Story, project: Project, number: int) -> Probe:
    measure, operation = story.domain.effort, "difference" if number % 2 else "total"
    free = sum(story.is_free(part, EFFORT) for part in story.parts(project))
    values = amounts(measure, story.random, 2 if number % 2 else min(3, free))
    parts = [story.claim(project, EFFORT) for _ in values]
    beats = [story.measured(part, EFFORT, measure, value) for part, value in zip(parts, values, strict=True)]
    if operation == "total":
        names = listed(f"the {part.name}" for part in parts)
        text = story.worded(operation, project=project.name, work=measure.asks, parts=names)
    else:
        parts = parts if values[0] > values[1] else parts[::-1]
        more, less = (f"{measure.asks} the {part.name}" for part in parts)
        text = story.worded(operation, project=project.name, more=more, less=less)
    return Probe(operation, text, BeamQuery(subjects="|".join(map(str, parts)), operation=operation), beats)


def solve(query: BeamQuery, facts: Sequence[Fact]) -> Solution:
    terms = [exactly(1, stated(facts, subject, EFFORT))[0] for subject in query.subjects.split("|")]
    values = [int(term.value) for term in terms]
    result = sum(values) if query.operation == "total" else values[0] - values[1]
    answer = f"{result} hour{'s' * (result != 1)}"
    return Solution(answer, "integer", [f"The response states: {answer}"], sorted(terms, key=lambda f: f.stated_at))
