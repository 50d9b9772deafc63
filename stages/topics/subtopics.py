"""Asking the writer for the angles that conversations on a topic could take."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from haywright.manifests.records import Record
from haywright.models.chat import BadReply, Chat, ChatSettings, Message, Request, open_chat
from haywright.stages.base import Failure, Resources, Services, Worker
from haywright.stages.chat_resources import chat_resources

_ATTEMPTS = 3


class Subtopics(Record):
    names: list[str]


@dataclass(frozen=True)
class ProposeSubtopics(Worker[str, Subtopics]):
    """Turns a prompt into at most `count` distinct subtopics."""

    name = "subtopics"
    result = Subtopics

    writer: ChatSettings
    seed: int
    count: int

    def resources(self) -> Resources:
        return chat_resources(self.writer)

    def load(self, services: Services) -> Chat:
        return open_chat(self.writer, services.replies)

    def process(self, items: Sequence[str], loaded: Chat) -> list[Subtopics | Failure]:
        return [self._propose(prompt, loaded) for prompt in items]

    def _propose(self, prompt: str, chat: Chat) -> Subtopics | Failure:
        for attempt in range(_ATTEMPTS):
            request = Request(
                (Message("user", prompt),), "subtopics", 64 + 16 * self.count, seed=self.seed, attempt=attempt
            )
            try:
                names = _list_items(chat.complete(request).text)
            except BadReply as error:
                return Failure(reason="bad_reply", detail=str(error))
            if 2 * len(names) >= self.count:
                return Subtopics(names=names[: self.count])
        return Failure(reason="bad_reply", detail="the replies were not lists of short phrases")


def _list_items(reply: str) -> list[str]:
    lines = (re.sub(r"^\s*(?:[-*•]|\d+[.)])\s*", "", line).strip(' *."') for line in reply.splitlines())
    phrases = (line for line in lines if 2 <= len(line.split()) <= 12 and not re.search(r"[<>{}]|:$", line))
    return list({phrase.casefold(): phrase for phrase in phrases}.values())
