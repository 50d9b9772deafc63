"""The base of workers that put each item to the writer alone."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from haywright.models.chat import BadReply, Chat, ChatSettings, open_chat
from haywright.stages.base import Failure, Item, Resources, Result, Services, Worker
from haywright.stages.chat_resources import chat_resources


@dataclass(frozen=True)
class WriterWorker(Worker[Item, Result]):
    """An item whose `ask` raises `BadReply` fails as `bad_reply`."""

    writer: ChatSettings
    seed: int

    def resources(self) -> Resources:
        return chat_resources(self.writer)

    def load(self, services: Services) -> Chat:
        return open_chat(self.writer, services.replies)

    def process(self, items: Sequence[Item], loaded: Chat) -> list[Result | Failure]:
        results: list[Result | Failure] = []
        for item in items:
            try:
                results.append(self.ask(item, loaded))
            except BadReply as error:
                results.append(Failure(reason="bad_reply", detail=str(error)))
        return results

    @abstractmethod
    def ask(self, item: Item, chat: Chat, /) -> Result:
        """Get one item's result from the writer."""
