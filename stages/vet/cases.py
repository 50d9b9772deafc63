"""What each model check is shown of a question."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from haywright.manifests.plans import IMAGE_MARKER, Fact, Question
from haywright.manifests.sessions import Picture, Session
from haywright.manifests.tables import FACTS, SESSIONS, SLOTS
from haywright.models.tokens import TokenSettings
from haywright.stages.base import Context
from haywright.stages.shared.released_pictures import Sized, SizedView, picture_sizes, view_size
from haywright.stages.vet.models import Case
from haywright.stages.vet.rules import rests_on_pictures


def needed_sessions(question: Question) -> list[str]:
    """The evidence and the distractors."""
    return list(dict.fromkeys([*question.evidence_session_ids, *question.distractor_session_ids]))


class CaseMaker:
    """The sessions and facts that questions refer to. A check that does not apply to a question gets no case."""

    def __init__(self, context: Context, tokens: TokenSettings) -> None:
        self._tokens = tokens
        self._sessions = {session.id: session for session in context.read(SESSIONS) if session.kept}
        self._sizes = picture_sizes(self._sessions.values())
        self._entities = {s.id: s.entity for s in context.read(SLOTS) if s.entity and s.sha256 and not s.free}
        self._facts: dict[str, list[Fact]] = defaultdict(list)
        for fact in context.read(FACTS):
            if fact.kept:
                self._facts[fact.session_id].append(fact)

    def is_complete(self, question: Question) -> bool:
        photos = all(picture.sha256 in self._sizes for picture in question.pictures)
        return photos and all(name in self._sessions for name in needed_sessions(question))

    def sessions(self, question: Question) -> list[Session]:
        return self._in_order(needed_sessions(question))

    def facts(self, question: Question) -> list[Fact]:
        return [fact for name in needed_sessions(question) for fact in self._facts[name]]

    def alone(self, question: Question) -> list[Case]:
        """The question with no history."""
        if question.answer_form in ("refusal", "open"):
            return []
        known = (tuple(question.acceptable_answers), tuple(question.options))
        return [Case(question.asked, f"{question.date:%Y/%m/%d %H:%M}", question.answer, question.answer_form, *known)]

    def without_pictures(self, question: Question) -> list[Case]:
        """A question that is meant to need a picture, with the words of its evidence and distractors."""
        cases = self.alone(question) if rests_on_pictures(question, self.facts(question)) else []
        return [replace(case, transcript=_transcript(self.sessions(question))) for case in cases]

    def with_evidence(self, question: Question) -> list[Case]:
        evidence = self._in_order(question.evidence_session_ids)
        pictures: tuple[Sized | SizedView, ...] = (*map(self._sized, _pictures(evidence)), *self._views(question))
        return [replace(case, transcript=_transcript(evidence), pictures=pictures) for case in self.alone(question)]

    def photos(self, question: Question) -> list[Case]:
        """Each evidence photo with its entity. For a refusal it is every photo, since a wrong one could answer it."""
        refusal = question.answer_form == "refusal"
        shown = _pictures(self.sessions(question) if refusal else self._in_order(question.evidence_session_ids))
        named = ((self._entities.get(picture.slot_id), picture) for picture in shown)
        return [Case(answer=entity, pictures=(self._sized(picture),)) for entity, picture in named if entity]

    def to_caption(self, question: Question) -> list[Sized | SizedView]:
        """The pictures that `without_pictures` leaves out, in order."""
        if not self.without_pictures(question):
            return []
        return [*map(self._sized, _pictures(self.sessions(question))), *self._views(question)]

    def with_captions(self, question: Question, captions: Sequence[str]) -> list[Case]:
        """`captions` are those of `to_caption`."""
        words = iter(captions)

        def filled(text: str) -> str:
            first, *rest = text.split(IMAGE_MARKER)
            return first + "".join(f"[picture: {next(words, '')}]{part}" for part in rest)

        cases = self.without_pictures(question)
        return [replace(case, transcript=filled(case.transcript), question=filled(case.question)) for case in cases]

    def _sized(self, picture: Picture) -> Sized:
        return picture.sha256, *self._tokens.released_size(picture.width, picture.height)

    def _views(self, question: Question) -> list[SizedView]:
        return [(each, *view_size(each, self._sizes[each.sha256], self._tokens)) for each in question.pictures]

    def _in_order(self, names: Sequence[str]) -> list[Session]:
        return sorted((self._sessions[name] for name in names), key=lambda session: session.date)


def _pictures(sessions: Sequence[Session]) -> list[Picture]:
    return [picture for session in sessions for turn in session.turns for picture in turn.pictures]


def _transcript(sessions: Sequence[Session]) -> str:
    return "\n\n".join(
        "\n".join([f"[Session of {session.date:%Y/%m/%d %H:%M}]", *(f"{t.role}: {t.text}" for t in session.turns)])
        for session in sessions
    )
