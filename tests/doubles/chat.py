"""A scripted chat model, whose reply depends only on the request.

The reply to a request with purpose P comes from `respond(ask: Ask) -> str | dict` in tests/doubles/replies/P.py.
A responder should return a reply that is wrong in some way when `ask.invalid` is set.
"""

import hashlib
import importlib
import json
from dataclasses import dataclass, field
from functools import cache
from random import Random

from haywright.models.chat import ChatSettings, Reply

BACKEND = "tests.doubles.chat:ScriptedChat"


@dataclass
class Ask:
    """A request as a responder sees it, whether it came in process or over HTTP."""

    purpose: str
    messages: list[tuple[str, str]]
    """(role, text). An image stands in the text as <image>."""
    images: list[bytes]
    seed: object
    invalid_share: float = 0.0
    random: Random = field(init=False)
    invalid: bool = field(init=False)

    def __post_init__(self):
        self.digest = hashlib.sha256(repr((self.purpose, self.messages, self.seed)).encode()).hexdigest()
        self.random = Random(self.digest)
        self.invalid = self.random.random() < self.invalid_share

    @property
    def last(self):
        return self.messages[-1][1]

    @property
    def prompt(self):
        return "\n\n".join(text for _, text in self.messages)


def respond(ask):
    """The scripted text for a request."""
    reply = _responder(ask.purpose)(ask)
    return reply if isinstance(reply, str) else json.dumps(reply)


def count_tokens(text):
    return len(text) // 4 + 1


@cache
def _responder(purpose):
    name = f"tests.doubles.replies.{purpose.replace('-', '_').replace('.', '_')}"
    try:
        return importlib.import_module(name).respond
    except ModuleNotFoundError as error:
        if error.name != name:
            raise
        raise LookupError(f"no scripted reply for the purpose {purpose!r}: add {name.replace('.', '/')}.py") from None


class ScriptedChat:
    """The in-process backend. Its share of invalid replies is `extra_body: {invalid_share: 0.1}`."""

    def __init__(self, settings):
        self._invalid_share = settings.extra_body.get("invalid_share", 0.0)

    def generate(self, request):
        messages = [
            (message.role, "".join(part if isinstance(part, str) else "<image>" for part in message.parts()))
            for message in request.messages
        ]
        images = [image for message in request.messages for image in message.images]
        ask = Ask(request.purpose, messages, images, (request.seed, request.attempt), self._invalid_share)
        text = respond(ask)
        return Reply(text, count_tokens(ask.prompt), count_tokens(text))


def scripted(invalid_share=0.0, **settings):
    """Settings for the scripted model."""
    return ChatSettings(model="scripted", backend=BACKEND, extra_body={"invalid_share": invalid_share}, **settings)
