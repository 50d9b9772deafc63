"""The checks that ask a model."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar, Literal, TypeVar

from pydantic import BaseModel

from haywright.manifests.blobs import Blobs
from haywright.manifests.plans import IMAGE_MARKER, AnswerForm
from haywright.manifests.records import Record
from haywright.models.chat import BadReply, Chat, ChatSettings, Message, Request, open_chat
from haywright.ontology import load_pack
from haywright.questions.matching import match
from haywright.stages.base import Failure, Resources, Services, Worker
from haywright.stages.chat_resources import chat_resources
from haywright.stages.shared.released_pictures import Sized, released_bytes

_Shape = TypeVar("_Shape", bound=BaseModel)
FORCED_ANSWERS = 3


@dataclass(frozen=True)
class Case:
    """What one check is shown. Fields that it does not use are left empty, so they stay out of its key."""

    question: str = ""
    date: str = ""
    answer: str = ""
    form: AnswerForm = "phrase"
    acceptable: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    transcript: str = ""
    pictures: tuple[Sized, ...] = ()


class Score(Record):
    """From 0 to 1: how far the model got the answer, or agreed."""

    value: float


class _Recall(BaseModel):
    known: bool
    answer: str = ""


class _TextJudgement(BaseModel):
    quotes: list[str] = []
    answerable_without_image: bool


class _Answer(BaseModel):
    working: str = ""
    answer: str


class _Look(BaseModel):
    seen: str = ""
    matches: Literal["yes", "no", "unsure"]


@dataclass(frozen=True)
class _Asker(Worker[Case, Score]):
    purpose: ClassVar[str]
    result = Score

    model: ChatSettings
    prompt: str  # the template, so that a new wording asks again
    pack: Path | None = field(default=None, compare=False)

    def resources(self) -> Resources:
        return chat_resources(self.model)

    def load(self, services: Services) -> tuple[Chat, Blobs]:
        return open_chat(self.model, services.replies), services.blobs

    def process(self, items: Sequence[Case], loaded: tuple[Chat, Blobs]) -> list[Score | Failure]:
        results: list[Score | Failure] = []
        for case in items:
            try:
                results.append(Score(value=self.score(case, *loaded)))
            except BadReply as error:
                results.append(Failure(reason="bad_reply", detail=str(error)))
        return results

    @abstractmethod
    def score(self, case: Case, chat: Chat, blobs: Blobs) -> float: ...

    def ask(self, case: Case, chat: Chat, blobs: Blobs, shape: type[_Shape], attempt: int | None = None) -> _Shape:
        """The model's most likely reply, or with `attempt` a sampled one."""
        values = {"question": case.question, "date": case.date, "answer": case.answer, "transcript": case.transcript}
        text = load_pack(self.pack).prompt(self.purpose, **values)
        images = tuple(released_bytes(picture, blobs) for picture in case.pictures)
        message = Message("user", text if images else text.replace(IMAGE_MARKER, "[photo removed]"), images)
        temperature = 0.0 if attempt is None else 1.0
        return chat.complete_json(Request((message,), self.purpose, 700, temperature, seed=attempt or 0), shape)


def _is_right(case: Case, answer: str) -> bool:
    return match(case.form, answer, case.answer, acceptable=case.acceptable, options=case.options) == 1


class QuestionOnly(_Asker):
    """1 if the model knows the answer with no history."""

    name, purpose = "vet.question_only", "vet_question_only"

    def score(self, case: Case, chat: Chat, blobs: Blobs) -> float:
        recall = self.ask(case, chat, blobs, _Recall)
        return float(recall.known and _is_right(case, recall.answer))


class TextJudge(_Asker):
    """1 if the text alone states the answer."""

    name, purpose = "vet.text_judge", "vet_text_judge"

    def score(self, case: Case, chat: Chat, blobs: Blobs) -> float:
        return float(self.ask(case, chat, blobs, _TextJudgement).answerable_without_image)


class ForcedAnswer(_Asker):
    """The share of forced guesses that are right with the pictures removed."""

    name, purpose = "vet.forced_answer", "vet_forced_answer"

    def score(self, case: Case, chat: Chat, blobs: Blobs) -> float:
        guesses = [self.ask(case, chat, blobs, _Answer, attempt).answer for attempt in range(FORCED_ANSWERS)]
        return sum(_is_right(case, guess) for guess in guesses) / FORCED_ANSWERS


class PhotoShows(_Asker):
    """1 if the photo shows the entity that `answer` names."""

    name, purpose = "vet.photo", "vet_photo"

    def score(self, case: Case, chat: Chat, blobs: Blobs) -> float:
        return float(self.ask(case, chat, blobs, _Look).matches == "yes")


class EvidenceAnswer(_Asker):
    """1 if the model answers rightly from the evidence and its pictures."""

    name, purpose = "vet.evidence_answer", "vet_evidence_answer"

    def score(self, case: Case, chat: Chat, blobs: Blobs) -> float:
        return float(_is_right(case, self.ask(case, chat, blobs, _Answer).answer))
