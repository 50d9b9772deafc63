"""Temporal reasoning: the days between two events, dated in the text or by their sessions."""

from collections.abc import Sequence
from datetime import datetime

from haywright.manifests.plans import Fact
from haywright.questions.solutions import Solution, exactly
from haywright.suites.beam.domains import Project
from haywright.suites.beam.story import DAY, Beat, Probe, Story, spelled, stated
from haywright.suites.beam.views import BeamQuery


def plant(story: Story, project: Project, number: int) -> Probe:
    first, second = story.draw("milestones", story.domain.milestones)
    part = story.claim(project, "milestone")
    when, cues = ("Today", ["today"]) if number % 2 else (f"On {DAY},", [])
    beats = [
        Beat(str(part), event, "", f"{when} I {event} {part}.", [part.name, *cues], value_type="date", kind="milestone")
        for event in (first, second)
    ]
    text = story.worded("days", first=first, second=second, part=part)
    query = BeamQuery(subject=str(part), first=first, second=second)
    return Probe(
        "session_dates" if number % 2 else "stated_dates", text, query, beats, "hard" if number % 2 else "medium"
    )


def solve(query: BeamQuery, facts: Sequence[Fact]) -> Solution:
    events = [exactly(1, stated(facts, query.subject, event))[0] for event in (query.first, query.second)]
    start, end = (datetime.fromisoformat(event.value) for event in events)
    days = (end - start).days
    answer = f"{days} day{'s' * (days != 1)}"
    rationale = f"From {spelled(start)} to {spelled(end)} is {answer}."
    return Solution(answer, "integer", [f"The response states: {answer}"], events, rationale=rationale)
