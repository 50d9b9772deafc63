"""Finds borrowed chats whose user speaks of their own life. In a history, that could overrule a planned fact."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from haywright.manifests.records import Record
from haywright.models.chat import BadReply, Chat, ChatSettings, Message, Request, open_chat
from haywright.models.chat.text import sentences
from haywright.stages.base import Failure, Resources, Services, Worker
from haywright.stages.chat_resources import chat_resources

_OWN_LIFE = re.compile(
    r"\b(?:my|our)\b(?! (?:question|request|prompt|apolog|bad\b|mistake|code|text|essay))"
    r"|\b(?:i|we)(?: have|'ve| had| just| also| once| never| always)* (?:\w{2,}[^e\W]ed|live|own|work|prefer|bought|got"
    r"|went|sold|paid|spent|gave|met|told|said|left|took|had|was|were)\b"
    r"|\b(?:from now on|forget (?:what|that|about)|correction)\b",
    re.I,
)
_QUESTION = """\
Below are the messages that a user sent in one chat with an assistant.

{messages}

Set "tells_of_life" to true if they state or imply anything about the user's own life: people or pets, home, work, \
belongings, gifts, purchases, trips, plans, habits or tastes. Also set it to true if they correct or take back \
something from an earlier chat. General questions, and tasks on a text that the user supplies, do not count."""


def speaks_of_own_life(turns: Sequence[str]) -> bool:
    """The rule: a statement of the user's has a possessive, tells what they did, or takes something back."""
    said = (sentence for turn in turns[::2] for sentence in sentences(turn.replace("’", "'")))
    return any(_OWN_LIFE.search(sentence) for sentence in said if not sentence.endswith("?"))


class OwnLife(Record):
    tells_of_life: bool


class _Reading(BaseModel):
    tells_of_life: bool


@dataclass(frozen=True)
class JudgeOwnLife(Worker[tuple[str, ...], OwnLife]):
    """The judge reads what the rule let through. It is told of no persona, so one reading serves them all."""

    name = "filler_claims"
    result = OwnLife

    judge: ChatSettings

    def resources(self) -> Resources:
        return chat_resources(self.judge)

    def load(self, services: Services) -> Chat:
        return open_chat(self.judge, services.replies)

    def process(self, items: Sequence[tuple[str, ...]], loaded: Chat) -> list[OwnLife | Failure]:
        return [self._read(turns, loaded) for turns in items]

    def _read(self, turns: tuple[str, ...], judge: Chat) -> OwnLife | Failure:
        prompt = _QUESTION.format(messages="\n".join(f"- {' '.join(turn.split())}" for turn in turns[::2]))
        try:
            reading = judge.complete_json(Request((Message("user", prompt),), self.name, 100, temperature=0), _Reading)
        except BadReply as error:
            return Failure(reason="bad_reply", detail=str(error))
        return OwnLife(tells_of_life=reading.tells_of_life)
