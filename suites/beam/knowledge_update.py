"""Knowledge update: a number is given, and later given again with a new value."""

from collections.abc import Sequence

from haywright.manifests.plans import Fact
from haywright.questions.solutions import Solution, Unsolvable
from haywright.suites.beam.domains import Project
from haywright.suites.beam.information_extraction import FORMS
from haywright.suites.beam.story import Probe, Story, amounts, stated
from haywright.suites.beam.views import BeamQuery


def plant(story: Story, project: Project, number: int) -> Probe:
    key = story.draw("measures", sorted(story.domain.measures))
    part, measure = story.claim(project, key), story.domain.measures[key]
    values = amounts(measure, story.random, 2 + number % 2)
    if measure.trend:
        values.sort(reverse=measure.trend == "down")
    beats = [story.measured(part, key, measure, value) for value in values]
    text = story.asking(measure, part)
    subtype, difficulty = ("two_updates", "hard") if number % 2 else ("one_update", "medium")
    return Probe(subtype, text, BeamQuery(subject=str(part), predicate=key), beats, difficulty)


def solve(query: BeamQuery, facts: Sequence[Fact]) -> Solution:
    chain = stated(facts, query.subject, query.predicate)
    if len(chain) < 2:
        raise Unsolvable("the value is never updated")
    answer = chain[-1].surface or chain[-1].value
    return Solution(answer, FORMS[chain[-1].value_type], [f"The response states: {answer}"], chain, chain[-2].surface)
