"""Asking the writer for the angles that conversations on a topic could take."""

import re
from dataclasses import dataclass

from haywright.manifests.records import Record
from haywright.models.chat import BadReply, Chat, Message, Request
from haywright.stages.writer_worker import WriterWorker

_ATTEMPTS = 3


class Subtopics(Record):
    names: list[str]


@dataclass(frozen=True)
class ProposeSubtopics(WriterWorker[str, Subtopics]):
    """Turns a prompt into at most `count` distinct subtopics."""

    name = "subtopics"
    result = Subtopics

    count: int

    def ask(self, prompt: str, chat: Chat) -> Subtopics:
        for attempt in range(_ATTEMPTS):
            request = Request(
                (Message("user", prompt),), "subtopics", 64 + 16 * self.count, seed=self.seed, attempt=attempt
            )
            names = _list_items(chat.complete(request).text)
            if 2 * len(names) >= self.count:
                return Subtopics(names=names[: self.count])
        raise BadReply("the replies were not lists of short phrases")


def _list_items(reply: str) -> list[str]:
    lines = (re.sub(r"^\s*(?:[-*•]|\d+[.)])\s*", "", line).strip(' *."') for line in reply.splitlines())
    phrases = (line for line in lines if 2 <= len(line.split()) <= 12 and not re.search(r"[<>{}]|:$", line))
    return list({phrase.casefold(): phrase for phrase in phrases}.values())
