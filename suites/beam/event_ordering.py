"""Event ordering: the order in which the user brought up a project's setbacks."""

from collections.abc import Sequence

from haywright.manifests.plans import Fact
from haywright.questions.solutions import Solution, exactly
from haywright.suites.beam.domains import Project
from haywright.suites.beam.story import Beat, Probe, Story, stated
from haywright.suites.beam.views import BeamQuery

EVENTS = 4


def setback_beat(project: Project, event: str) -> Beat:
    return Beat(project.name, "setback", event, surface=event)


def plant(story: Story, project: Project, number: int) -> Probe:
    events = [story.draw("setbacks", story.domain.setbacks) for _ in range(EVENTS)]
    story.claimed.update((project.name, event) for event in events)
    beats = [setback_beat(project, event) for event in events]
    shown = events
    while shown == events:
        shown = story.random.sample(events, EVENTS)
    text = story.worded("ordering", project=project.name, events="; ".join(shown))
    return Probe("mention_sequence", text, BeamQuery(subject=project.name, events="|".join(shown)), beats, "hard")


def solve(query: BeamQuery, facts: Sequence[Fact]) -> Solution:
    asked = query.events.split("|")
    events = exactly(len(asked), [fact for fact in stated(facts, query.subject, "setback") if fact.value in asked])
    answer = "\n".join(f"{place}. {event.value}" for place, event in enumerate(events, 1))
    return Solution(answer, "open", [event.value for event in events], events)
