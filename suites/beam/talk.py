"""The words of a BEAM conversation: how each fact is put, what is asked about it, and what the writers know."""

import re
from collections.abc import Iterator, Sequence
from itertools import cycle

from haywright.common.keys import seeded
from haywright.suites.beam.domains import Project
from haywright.suites.beam.story import Beat, ProjectPart, Story, capitalised, listed

PLAIN = "plain"
_THIRD_PERSON = {"my": "their", "myself": "themself"}


class Talk:
    """Takes each list of wordings in rotation. It draws nothing from the story, so the facts never depend on it."""

    def __init__(self, story: Story, seed: str) -> None:
        self._story, self._seed = story, seed
        self._parts = {str(part): part for project in story.projects for part in story.parts(project)}
        self._rotations: dict[tuple[str, ...], Iterator[str]] = {}

    def says(self, beat: Beat, focus: ProjectPart) -> str:
        """The person's words for a fact."""
        part, domain = self._part(beat, focus), self._story.domain
        if beat.sentence:
            return beat.sentence.replace(str(part), self._called(part))
        sentence = self._fill(domain.talk[beat.predicate].says, part, beat)
        return f"{sentence[:-1]} {self._next(domain.for_now)}." if beat.predicate in domain.measures else sentence

    def asks(self, beat: Beat | None, focus: ProjectPart) -> str:
        """A question that follows from the fact, or without one a question on the part in focus."""
        kind = (beat.kind or beat.predicate) if beat else PLAIN
        return self._fill(self._story.domain.talk[kind].asks, self._part(beat, focus), beat)

    def life(self, place: int, day: int, phase: str) -> str:
        """What holds on this day of a project. It has none of the facts, which the writers would repeat."""
        *finished, project = self._story.projects[: place + 1]
        since = f"has been at it for {day // 7} weeks" if day >= 14 else "has only just begun"
        parts = listed(part.name for part in self._story.parts(project))
        life = f"The person is {_aim(project)}, and {since}. The stage they have reached: {phase}. Its parts: {parts}."
        return life + (f" Before this they were {listed(map(_aim, finished))}." if finished else "")

    def reason(self, beats: Sequence[Beat], focus: ProjectPart, main_questions: int) -> str:
        """Why the person writes: the things that the session's main questions are about."""
        points = [
            "a setback" if beat.predicate == "setback" else self._called(self._part(beat, focus))
            for beat in beats
            if beat.predicate != "aim"
        ]
        points += [self._called(focus)] * (len(beats) < main_questions)
        return f"They have come to work through {listed(dict.fromkeys(points or [focus.project.name]))}."

    def off_limits(self, beats: Sequence[Beat]) -> str:
        """Keeps the chats from a request that a standing instruction covers, and from going against a preference."""
        requests = [beat.subject.removeprefix("Whenever I ask ") for beat in beats if beat.predicate == "instruction"]
        tastes = [beat.subject for beat in beats if beat.predicate == "preference"]
        asks = " or ".join(request.replace("you ", "the assistant ") for request in requests)
        return f"Unless told to, the person does not ask {asks}, and nobody takes a side on {' or '.join(tastes)}."

    def _part(self, beat: Beat | None, focus: ProjectPart) -> ProjectPart:
        return self._parts.get(beat.subject, focus) if beat else focus

    def _called(self, part: ProjectPart) -> str:
        """Projects may have parts of the same name."""
        return str(part) if len(self._story.projects) > 1 else f"the {part.name}"

    def _next(self, wordings: Sequence[str]) -> str:
        pile = tuple(wordings)
        if pile not in self._rotations:
            self._rotations[pile] = cycle(seeded(self._seed, pile).sample(pile, len(pile)))
        return next(self._rotations[pile])

    def _fill(self, frames: Sequence[str], part: ProjectPart, beat: Beat | None) -> str:
        value = (beat.surface or beat.value) if beat else ""
        return capitalised(
            self._next(frames).format(
                part=self._called(part),
                name=part.name.removesuffix(" unit"),
                project=part.project.name,
                subject=part.project.subject,
                value=value,
                relation=self._story.people.get(value, ""),
                about=beat.subject if beat else "",
                other=beat.over if beat else "",
            )
        )


def _aim(project: Project) -> str:
    return re.sub(r"\b(?:my|myself)\b", lambda word: _THIRD_PERSON[word[0]], project.aim)
