"""Writes one session per item, many at once."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from haywright.manifests.blobs import Blobs
from haywright.manifests.records import Record
from haywright.manifests.sessions import Verdict
from haywright.models.chat import Chat, ChatSettings, open_chat
from haywright.models.embedder import EmbedderSettings, open_embedder
from haywright.stages.base import Failure, Resources, Services, Worker
from haywright.stages.chat_resources import chat_resources
from haywright.stages.dialogue.conversation import Conversation, Writer, converse
from haywright.stages.dialogue.guided import GuidedWriter, RemoteGuidedWriter
from haywright.stages.dialogue.instructed import InstructedWriter
from haywright.stages.dialogue.phrasebook import Phrasebook
from haywright.stages.dialogue.script import Script
from haywright.stages.shared.dialogue_settings import DialogueSettings
from haywright.validators.turns import Chain, CheckResult

SHOWN_SIDE = 768
"""The longer side of a photo as the writers see it."""
_AIDED_ATTEMPTS = 2  # the last ones, on which code supplies what the model keeps getting wrong


class WrittenTurn(Record):
    text: str
    verdicts: list[Verdict]


class Written(Record):
    """A session's turns. If there are `reasons`, the last turn is the one that kept failing those checks."""

    turns: list[WrittenTurn]
    reasons: list[str]


@dataclass(frozen=True)
class _Models:
    chats: Mapping[str, Chat]
    chain: Chain
    blobs: Blobs


@dataclass(frozen=True)
class WriteSessions(Worker[Script, Written]):
    name = "dialogue"
    result = Written

    seed: int
    writer: ChatSettings
    assistant: ChatSettings
    judge: ChatSettings | None
    embedder: EmbedderSettings
    settings: DialogueSettings
    prompts: Mapping[str, str] = field(hash=False)

    def resources(self) -> Resources:
        resources = chat_resources(self.writer, self.assistant, self.judge)
        if self.writer.base_url == self.assistant.base_url:
            return resources
        # A session waits on one model at a time, so filling two servers takes the slots of both.
        return replace(resources, concurrency=self.writer.concurrency + self.assistant.concurrency)

    def load(self, services: Services) -> _Models:
        writer = open_chat(self.writer, services.replies)
        assistant = writer if self.assistant == self.writer else open_chat(self.assistant, services.replies)
        judge = open_chat(self.judge, services.replies) if self.judge else None
        chain = Chain(open_embedder(self.embedder), judge, self.settings.semantic_threshold)
        return _Models({"user": writer, "assistant": assistant}, chain, services.blobs)

    def process(self, items: Any, loaded: _Models) -> Sequence[Written | Failure]:
        return [self._write(script, loaded) for script in items]

    def _write(self, script: Script, models: _Models) -> Written | Failure:
        pixels = {slot: _shown(models.blobs.get(sha256)) for slot, sha256 in script.photos.items()}
        scene = script.scene(self.settings, self.seed, pixels, guided=not self.writer.trusted)
        phrases = Phrasebook(self.prompts, script.plan.style)
        writers = {role: self._writer(chat, phrases) for role, chat in models.chats.items()}
        conversation = converse(scene, writers, models.chain, self.settings.attempts)
        if conversation.failures and conversation.failures[0].check == "reply":
            return Failure(reason="no_reply", detail=conversation.failures[0].reason)
        return _written(conversation)

    def _writer(self, chat: Chat, phrases: Phrasebook) -> Writer:
        unaided = max(1, self.settings.attempts - _AIDED_ATTEMPTS)
        if not chat.settings.trusted:
            return (GuidedWriter if chat.settings.is_local else RemoteGuidedWriter)(chat, phrases, unaided)
        return InstructedWriter(chat, phrases, unaided)


def _shown(data: bytes) -> bytes:
    from haywright.models.decode import decode, encode_jpeg

    return encode_jpeg(decode(data, at_least=SHOWN_SIDE).image, SHOWN_SIDE)


def on_record(verdicts: Iterable[CheckResult], attempt: int) -> list[Verdict]:
    """The checks' findings as they are stored."""
    return [Verdict(attempt=attempt, check=v.check, outcome=v.outcome, detail=v.reason or None) for v in verdicts]


def _written(conversation: Conversation) -> Written:
    turns = [
        WrittenTurn(
            text=attempts[-1].text,
            verdicts=[found for number, each in enumerate(attempts) for found in on_record(each.verdicts, number)],
        )
        for attempts in conversation.attempts
    ]
    return Written(turns=turns, reasons=[failure.check for failure in conversation.failures])
