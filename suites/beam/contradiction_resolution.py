"""Contradiction resolution: the user did something, and later says that they never have."""

from collections.abc import Sequence

from haywright.manifests.plans import Fact
from haywright.questions.solutions import Solution, Unsolvable, exactly
from haywright.suites.beam.domains import Project
from haywright.suites.beam.story import Beat, Probe, Story, stated
from haywright.suites.beam.views import BeamQuery


def plant(story: Story, project: Project, number: int) -> Probe:
    activity = story.draw("activities", story.domain.activities)
    part = story.claim(project, activity.did)
    # The denial comes second. The other way round, both statements could be true.
    claims = (("did", activity.did, "Last week I"), ("never", f"never {activity.never}", "I have"))
    beats = [
        Beat(str(part), activity.did, claim, f"{lead} {claim} for {part}.", [part.name], claim, kind=kind)
        for kind, claim, lead in claims
    ]
    query = BeamQuery(subject=str(part), predicate=activity.did)
    return Probe("never_statement", story.worded("contradiction", done=activity.never, part=part), query, beats)


def solve(query: BeamQuery, facts: Sequence[Fact]) -> Solution:
    claim, denial = exactly(2, stated(facts, query.subject, query.predicate))
    if claim.value.startswith("never ") or not denial.value.startswith("never "):
        raise Unsolvable("the two statements do not contradict each other")
    did, never = f"you {claim.value} for {claim.subject}", f"you have {denial.value} for it"
    nuggets = [
        "The response points out that the user's statements contradict each other",
        f"The response mentions: {did}",
        f"The response mentions: {never}",
        "The response asks which statement is correct",
    ]
    answer = f"Your statements contradict each other. You said that {did}, and later that {never}. Which is correct?"
    return Solution(answer, "open", nuggets, [claim, denial])
