"""Summarization: how one part of a project went, told in four steps over four sessions."""

import re
from collections.abc import Sequence

from haywright.manifests.plans import Fact
from haywright.questions.solutions import Solution, exactly
from haywright.suites.beam.domains import Project
from haywright.suites.beam.story import Beat, Probe, Story, stated
from haywright.suites.beam.views import BeamQuery

_FRAMES = {
    "first_step": "Starting on {part}, I {step}.",
    "trouble": "There is trouble with {part}: I {step}.",
    "remedy": "To get past the trouble with {part}, I {step}.",
    "outcome": "Good news on {part} at last: I {step}.",
}
_LINKS = ("At first", "Then", "In response", "Finally")
_YOU = {"I": "you", "my": "your"}


def plant(story: Story, project: Project, number: int) -> Probe:
    """Nothing else is ever said of the part, so the four steps are the whole story."""
    part = story.claim(project, "*")
    beats = [
        Beat(str(part), "step", step, frame.format(part=part, step=step), [part.name], kind=kind)
        for (kind, frame), step in zip(_FRAMES.items(), story.draw("arcs", story.domain.arcs), strict=True)
    ]
    text = story.worded("summary", part=part)
    return Probe("chronological", text, BeamQuery(subject=str(part)), beats, "hard")


def solve(query: BeamQuery, facts: Sequence[Fact]) -> Solution:
    steps = exactly(len(_LINKS), stated(facts, query.subject, "step"))
    told = ["you " + re.sub(r"\b(I|my)\b", lambda word: _YOU[word[0]], step.value) for step in steps]
    answer = " ".join(f"{link} {step}." for link, step in zip(_LINKS, told, strict=True))
    return Solution(answer, "open", [f"The response mentions: {step}" for step in told], steps)
