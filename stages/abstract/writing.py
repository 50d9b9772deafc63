"""The two things a model does in this stage: it writes backgrounds, and it rewords sentences and questions."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from haywright.common.keys import seeded
from haywright.manifests.plans import IMAGE_MARKER
from haywright.manifests.records import Record
from haywright.models.chat import BadReply, Chat, ChatSettings, Message, Request, open_chat
from haywright.stages.abstract.checks import rewording_fault
from haywright.stages.base import Failure, Resources, Services, Worker
from haywright.stages.chat_resources import chat_resources

_ATTEMPTS = 3
_SAME_WORDS = "Keep every noun, verb and adjective. Change only their order and the small words around them."
_SAME_MEANING = """\
Do these two texts say or ask exactly the same thing? They do not if either has an action, a person, a thing, a \
condition or a hint that the other lacks, or if people or things have changed places.

Original: {planned}
Reworded: {reworded}

Set "same" accordingly, and if it is false say in "difference" what has changed."""


@dataclass(frozen=True)
class Job:
    """One text to write. With `planned` it is a rewording, which must pass the checks."""

    id: str
    purpose: str
    prompt: str
    planned: str | None = None
    keep: tuple[str, ...] = ()
    secrets: tuple[str, ...] = ()


class Wording(Record):
    text: str | None  # null when every attempt was refused
    faults: list[str] = []


class _Comparison(BaseModel):
    same: bool
    difference: str | None = None


@dataclass(frozen=True)
class _WriterAndJudge:
    writer: Chat
    judge: Chat | None


@dataclass(frozen=True)
class Write(Worker[Job, Wording]):
    """Asks the writer, and sends a faulty rewording back with the reason."""

    name = "abstract"
    version = 2
    result = Wording

    writer: ChatSettings
    seed: int
    judge: ChatSettings | None = None

    def resources(self) -> Resources:
        return chat_resources(self.writer, self.judge)

    def load(self, services: Services) -> _WriterAndJudge:
        judge = open_chat(self.judge, services.replies) if self.judge else None
        return _WriterAndJudge(open_chat(self.writer, services.replies), judge)

    def process(self, items: Sequence[Job], loaded: _WriterAndJudge) -> list[Wording | Failure]:
        return [self._write(job, loaded) for job in items]

    def _write(self, job: Job, models: _WriterAndJudge) -> Wording | Failure:
        seed = seeded(self.seed, job.id).getrandbits(24)
        try:
            if job.planned is not None:
                return _reword(job, job.planned, models, seed)
            enough = None if self.writer.trusted else 30  # a small model does not stop by itself
            asking = (Message("user", job.prompt),)
            request = Request(asking, job.purpose, 300, seed=seed, enough_words=enough, prose_only=True)
            return Wording(text=models.writer.complete(request).text)
        except BadReply as error:
            return Failure(reason="bad_reply", detail=str(error))


def _reword(job: Job, planned: str, models: _WriterAndJudge, seed: int) -> Wording:
    asking = Message("user", job.prompt if models.judge else f"{_SAME_WORDS}\n{job.prompt}")
    messages: tuple[Message, ...] = (asking,)
    faults: list[str] = []
    for attempt in range(_ATTEMPTS):
        text = _unquoted(models.writer.complete(Request(messages, job.purpose, 300, seed=seed, attempt=attempt)).text)
        fault = rewording_fault(planned, text, job.keep, job.secrets, judged=models.judge is not None)
        if fault is None and models.judge and text != planned:
            fault = _changed_meaning(models.judge, planned, text)
        if fault is None:
            return Wording(text=text, faults=faults)
        faults.append(fault)
        messages = (asking, Message("assistant", text), Message("user", f"Try again: {fault}."))
    return Wording(text=None, faults=faults)


def _changed_meaning(judge: Chat, planned: str, reworded: str) -> str | None:
    prompt = _SAME_MEANING.format(planned=planned, reworded=reworded).replace(IMAGE_MARKER, "(picture)")
    found = judge.complete_json(Request((Message("user", prompt),), "same_meaning", 200, temperature=0), _Comparison)
    return None if found.same else f"it must mean the same. {found.difference or ''}".rstrip(". ")


def _unquoted(reply: str) -> str:
    text = reply.strip().removeprefix("Sentence:").removeprefix("Question:").strip()
    return text[1:-1] if text[:1] in '"\u201c' and text[-1:] in '"\u201d' else text
