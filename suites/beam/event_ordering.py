"""Event ordering: the order in which the user brought up a project's setbacks."""

from collections.abc import Sequence
from random import Random

from haywright.manifests.plans import Fact
from haywright.questions.solutions import Solution, exactly
from haywright.suites.beam.domains import Project
from haywright.suites.beam.story import Beat, Probe, Story, stated

EVENTS = 4
_FRAMES = ("Work on {project} has been held up by {event}.", "I have lost time on {project} because of {event}.")


def setback_beat(project: Project, event: str, random: Random) -> Beat:
    sentence = random.choice(_FRAMES).format(project=project.name, event=event)
    return Beat(project.name, "setback", event, sentence, surface=event)


def plant(story: Story, project: Project, number: int) -> Probe:
    events = [story.draw("setbacks", story.domain.setbacks) for _ in range(EVENTS)]
    story.claimed.update((project.name, event) for event in events)
    beats = [setback_beat(project, event, story.random) for event in events]
    shown = events
    while shown == events:
        shown = story.random.sample(events, EVENTS)
    text = story.worded("ordering", project=project.name, events="; ".join(shown))
    return Probe("mention_sequence", text, {"subject": project.name, "events": "|".join(shown)}, beats, "hard")


def solve(query: dict[str, str], facts: Sequence[Fact]) -> Solution:
    asked = query["events"].split("|")
    events = exactly(len(asked), [fact for fact in stated(facts, query["subject"], "setback") if fact.value in asked])
    answer = "\n".join(f"{place}. {event.value}" for place, event in enumerate(events, 1))
    return Solution(answer, "open", [event.value for event in events], events)
