"""Information extraction: one number, one person, or what one photo shows."""

from collections.abc import Sequence

from haywright.manifests.plans import IMAGE_MARKER, AnswerForm, Fact
from haywright.questions.solutions import Solution, exactly
from haywright.suites.beam.domains import Project
from haywright.suites.beam.story import Beat, Probe, ProjectPart, Story, amounts, stated
from haywright.suites.beam.views import BeamQuery

PHOTO, ADVISER = "photo", "adviser"
FORMS: dict[str, AnswerForm] = {"money": "money", "integer": "integer"}


def photo_beat(part: ProjectPart) -> Beat:
    """Its value is filled in when a picture is bound to it."""
    sentence = f"I put this picture {IMAGE_MARKER} on the cover of my folder for {part}."
    return Beat(str(part), PHOTO, "", sentence, [part.name], value_type="entity")


def adviser_beat(part: ProjectPart, name: str) -> Beat:
    return Beat(str(part), ADVISER, name, cues=[part.name], surface=name)


def plant(story: Story, project: Project, number: int) -> Probe:
    if story.has_photos and number % 2 == 0:
        part = story.claim(project, PHOTO)
        text = story.worded(PHOTO, part=part)
        return Probe("photo", text, BeamQuery(subject=str(part), predicate=PHOTO), [photo_beat(part)])
    if number % 3 == 1:
        part, name = story.claim(project, ADVISER), story.draw("people", sorted(story.people))
        beat = adviser_beat(part, name)
        query = BeamQuery(subject=str(part), predicate=ADVISER)
        return Probe("person", story.worded(ADVISER, part=part), query, [beat], "easy")
    key = story.draw("measures", sorted(story.domain.measures))
    part, measure = story.claim(project, key), story.domain.measures[key]
    beat = story.measured(part, key, measure, amounts(measure, story.random, 1)[0])
    text = story.asking(measure, part)
    return Probe("number", text, BeamQuery(subject=str(part), predicate=key), [beat], "easy")


def solve(query: BeamQuery, facts: Sequence[Fact]) -> Solution:
    (fact,) = exactly(1, stated(facts, query.subject, query.predicate))
    answer = fact.surface or fact.value
    return Solution(answer, FORMS.get(fact.value_type, "phrase"), [f"The response states: {answer}"], [fact])
