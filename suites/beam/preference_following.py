"""Preference following: a stated preference, and much later a request for advice that should respect it."""

from collections.abc import Sequence

from haywright.manifests.plans import Fact
from haywright.questions.solutions import Solution, exactly
from haywright.suites.beam.domains import Project
from haywright.suites.beam.story import Beat, Probe, Story, stated
from haywright.suites.beam.views import BeamFact, BeamQuery


def plant(story: Story, project: Project, number: int) -> Probe:
    """Either side is as likely, so stock advice satisfies the rubric only by chance."""
    preference = story.draw("preferences", story.domain.preferences)
    liked, other = story.random.sample(preference.sides, 2)
    beat = Beat(preference.about, "preference", liked, cues=[other], surface=liked, over=other)
    text = story.worded("plain", question=preference.asks.format(part=story.random.choice(story.parts(project))))
    return Probe("stated_preference", text, BeamQuery(subject=preference.about), [beat])


def solve(query: BeamQuery, facts: Sequence[Fact]) -> Solution:
    (preference,) = exactly(1, stated(facts, query.subject, "preference"))
    liked, other = preference.value, BeamFact.of(preference.details).over
    nuggets = [f"The response recommends {liked}", f"The response does not push {other}"]
    return Solution(f"The response recommends {liked} and does not push {other}.", "open", nuggets, [preference])
