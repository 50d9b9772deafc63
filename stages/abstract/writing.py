"""The two things a model does in this stage: it writes backgrounds, and it rewords sentences and questions."""

from dataclasses import dataclass

from haywright.common.keys import seeded
from haywright.manifests.records import Record
from haywright.models.chat import Chat, Message, Request
from haywright.stages.abstract.checks import rewording_fault
from haywright.stages.writer_worker import WriterWorker

_ATTEMPTS = 3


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


@dataclass(frozen=True)
class Write(WriterWorker[Job, Wording]):
    """Asks the writer, and sends a faulty rewording back with the reason."""

    name = "abstract"
    result = Wording

    def ask(self, job: Job, chat: Chat) -> Wording:
        messages: tuple[Message, ...] = (Message("user", job.prompt),)
        seed = seeded(self.seed, job.id).getrandbits(24)
        if job.planned is None:
            enough = None if self.writer.trusted else 30  # a small model does not stop by itself
            request = Request(messages, job.purpose, 300, seed=seed, enough_words=enough, prose_only=True)
            return Wording(text=chat.complete(request).text)
        faults: list[str] = []
        for attempt in range(_ATTEMPTS):
            text = _unquoted(chat.complete(Request(messages, job.purpose, 300, seed=seed, attempt=attempt)).text)
            fault = rewording_fault(job.planned, text, job.keep, job.secrets)
            if fault is None:
                return Wording(text=text, faults=faults)
            faults.append(fault)
            messages = (messages[0], Message("assistant", text), Message("user", f"Try again: {fault}."))
        return Wording(text=None, faults=faults)


def _unquoted(reply: str) -> str:
    text = reply.strip().removeprefix("Sentence:").removeprefix("Question:").strip()
    return text[1:-1] if text[:1] in '"\u201c' and text[-1:] in '"\u201d' else text
