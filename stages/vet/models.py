"""The checks that ask a model."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import ClassVar, Literal, TypeVar

from pydantic import BaseModel, Field

from haywright.manifests.blobs import Blobs
from haywright.manifests.plans import IMAGE_MARKER, AnswerForm
from haywright.manifests.records import Record
from haywright.models.chat import BadReply, Chat, ChatSettings, Message, Request, open_chat
from haywright.ontology import load_pack
from haywright.questions.matching import match
from haywright.stages.base import Failure, Item, Resources, Result, Services, Worker
from haywright.stages.chat_resources import chat_resources
from haywright.stages.shared.released_pictures import Sized, SizedView, released_bytes

_Shape = TypeVar("_Shape", bound=BaseModel)
_CAPTION_WORDS = 60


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
    pictures: tuple[Sized | SizedView, ...] = ()


class CheckScore(Record):
    """From 0 to 1: how far the model got the answer, or agreed."""

    value: float


class BlindCaption(Record):
    text: str


class _Description(BaseModel):
    caption: str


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


class _Guess(BaseModel):
    answer: str
    probability: float = Field(ge=0, le=1)


class _Guesses(BaseModel):
    guesses: list[_Guess]


@dataclass(frozen=True)
class PromptWorker(Worker[Item, Result]):
    """Puts one prompt of the pack to a model."""

    purpose: ClassVar[str]

    model: ChatSettings
    prompt: str  # the template, so that a new wording asks again
    pack: Path | None = field(default=None, compare=False)

    def resources(self) -> Resources:
        return chat_resources(self.model)

    def load(self, services: Services) -> tuple[Chat, Blobs]:
        return open_chat(self.model, services.replies), services.blobs

    def process(self, items: Sequence[Item], loaded: tuple[Chat, Blobs]) -> list[Result | Failure]:
        results: list[Result | Failure] = []
        for item in items:
            try:
                results.append(self.one(item, *loaded))
            except BadReply as error:
                results.append(Failure(reason="bad_reply", detail=str(error)))
        return results

    @abstractmethod
    def one(self, item: Item, chat: Chat, blobs: Blobs) -> Result: ...

    def ask(self, case: Case, chat: Chat, blobs: Blobs, shape: type[_Shape]) -> _Shape:
        """The model's most likely reply."""
        values = {"question": case.question, "date": case.date, "answer": case.answer, "transcript": case.transcript}
        text = load_pack(self.pack).prompt(self.purpose, **values)
        images = tuple(released_bytes(picture, blobs) for picture in case.pictures)
        message = Message("user", text if images else text.replace(IMAGE_MARKER, "[photo removed]"), images)
        return chat.complete_json(Request((message,), self.purpose, 700, 0.0), shape)


class _Scorer(PromptWorker[Case, CheckScore]):
    result = CheckScore

    def one(self, item: Case, chat: Chat, blobs: Blobs) -> CheckScore:
        return CheckScore(value=self.score(item, chat, blobs))

    @abstractmethod
    def score(self, case: Case, chat: Chat, blobs: Blobs) -> float: ...


def _is_right(case: Case, answer: str) -> bool:
    known = {"acceptable": case.acceptable, "options": case.options}
    return match(case.form, answer, case.answer, question=case.question, **known) == 1


class QuestionOnly(_Scorer):
    """1 if the model knows the answer with no history."""

    name, purpose = "vet.question_only", "vet_question_only"

    def score(self, case: Case, chat: Chat, blobs: Blobs) -> float:
        recall = self.ask(case, chat, blobs, _Recall)
        return float(recall.known and _is_right(case, recall.answer))


class TextJudge(_Scorer):
    """1 if the text alone states the answer."""

    name, purpose = "vet.text_judge", "vet_text_judge"

    def score(self, case: Case, chat: Chat, blobs: Blobs) -> float:
        return float(self.ask(case, chat, blobs, _TextJudgement).answerable_without_image)


class ForcedAnswer(_Scorer):
    """The probability that the model gives the right answer, with the pictures removed.

    One guess could be lucky. A model that cannot tell spreads its probability, and so scores about chance.
    """

    name, purpose, version = "vet.forced_answer", "vet_forced_answer", 2

    def score(self, case: Case, chat: Chat, blobs: Blobs) -> float:
        guesses = self.ask(case, chat, blobs, _Guesses).guesses
        right = sum(guess.probability for guess in guesses if _is_right(case, guess.answer))
        return right / max(1.0, sum(guess.probability for guess in guesses))


class PhotoShows(_Scorer):
    """1 if the photo shows the entity that `answer` names."""

    name, purpose = "vet.photo", "vet_photo"

    def score(self, case: Case, chat: Chat, blobs: Blobs) -> float:
        return float(self.ask(case, chat, blobs, _Look).matches == "yes")


class EvidenceAnswer(_Scorer):
    """1 if the model answers rightly from the evidence and its pictures."""

    name, purpose = "vet.evidence_answer", "vet_evidence_answer"

    def score(self, case: Case, chat: Chat, blobs: Blobs) -> float:
        return float(_is_right(case, self.ask(case, chat, blobs, _Answer).answer))


class Captioner(PromptWorker[Sized | SizedView, BlindCaption]):
    """Describes a picture without sight of any question or chat."""

    name, purpose = "vet.caption", "vet_caption"
    result = BlindCaption

    def one(self, item: Sized | SizedView, chat: Chat, blobs: Blobs) -> BlindCaption:
        words = self.ask(Case(pictures=(item,)), chat, blobs, _Description).caption.replace(IMAGE_MARKER, "").split()
        return BlindCaption(text=" ".join(words[:_CAPTION_WORDS]))


class CaptionAnswer(_Scorer):
    """1 if the model can tell the answer with captions in the pictures' places."""

    name, purpose = "vet.caption_answer", "vet_caption_answer"

    def score(self, case: Case, chat: Chat, blobs: Blobs) -> float:
        recall = self.ask(case, chat, blobs, _Recall)
        return float(recall.known and _is_right(case, recall.answer))
