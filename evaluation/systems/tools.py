"""The models that a system may use. Every call through them is cached, capped and counted."""

import io
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np
from PIL import Image

from haywright.common.errors import Stopped
from haywright.common.keys import sha256
from haywright.evaluation.cache import Cache
from haywright.evaluation.config import EvalConfig
from haywright.models.chat import IMAGE_MARKER, BadReply, Chat, ChatSettings, Message, Request, open_chat, serving
from haywright.models.decode import decode
from haywright.models.embedder import open_embedder
from haywright.models.encoders import Encoder
from haywright.models.tokens import TURN_TOKENS, TokenCounter, image_tokens

NO_PICTURE = "[photo]"
# A built-in memory goes on without the part, since one refusal would otherwise fail every later question.
PART_REFUSED = "the model refused or could not read parts of a history, which the memory went without"

# One picture is shown for many questions.
digest = lru_cache(maxsize=512)(sha256)


@dataclass
class ToolUsage:
    """Calls and tokens, whether paid for now or found in the cache."""

    calls: int = 0
    input: int = 0
    output: int = 0
    cached: int = 0  # the part of `input` that the server read from its prompt cache
    _lock: threading.Lock = field(default_factory=threading.Lock, repr=False)

    def add(self, input_tokens: int, output_tokens: int, cached_tokens: int = 0) -> None:
        """Count one call."""
        with self._lock:
            self.calls += 1
            self.input += input_tokens
            self.output += output_tokens
            self.cached += cached_tokens


def price(model: ChatSettings, input_tokens: int, output_tokens: int, cached_tokens: int = 0) -> float | None:
    """Return the cost, or None for a model without prices."""
    return model.usage(1, input_tokens, output_tokens, cached_tokens).cost


class Shared:
    """The embedder, the image encoder and the tokenizer, each loaded at most once, when first used."""

    def __init__(self, config: EvalConfig) -> None:
        self._config = config
        self._lock = threading.Lock()
        self._pictures: dict[str, np.ndarray] = {}
        self.embedder = open_embedder(config.embedder)
        self.count = lru_cache(maxsize=1 << 16)(lambda text: self._counter.text(text))

    @cached_property
    def _counter(self) -> TokenCounter:
        return TokenCounter(self._config.tokens)

    @cached_property
    def _encoder(self) -> Encoder:
        return self._config.siglip.load()

    def picture_scores(self, query: str | bytes, images: Sequence[bytes]) -> np.ndarray:
        """Return each picture's cosine with a text or with another picture."""
        with self._lock:
            asked = self._encoder.embed_texts([query]) if isinstance(query, str) else self._vectors([query])
            return np.asarray(self._vectors(images) @ asked[0])

    def _vectors(self, images: Sequence[bytes]) -> np.ndarray:
        names = [digest(image) for image in images]
        if new := {name: image for name, image in zip(names, images, strict=True) if name not in self._pictures}:
            vectors = self._encoder.embed_images([decode(image).image for image in new.values()])
            self._pictures.update(zip(new, vectors, strict=True))
        return np.stack([self._pictures[name] for name in names])


class Tools:
    """The run's chat model, text embedder, image encoder and tokenizer."""

    _cache: Cache
    _chat: Chat
    _helpers: ThreadPoolExecutor | None = None

    def __init__(self, model: ChatSettings, shared: Shared) -> None:
        self._model, self._shared = model, shared
        self.pictures: Sequence[str] = ()
        self._stopped = threading.Event()
        self.usage = ToolUsage()

    def ask(
        self,
        prompt: str,
        purpose: str = "memory",
        max_tokens: int = 512,
        images: Sequence[bytes] = (),
        *,
        attempt: int = 0,
    ) -> str:
        """Return the model's reply to one message."""
        return self.chat([Message("user", prompt, tuple(images))], purpose, max_tokens, attempt=attempt)

    def describe(self, image: bytes, prompt: str, purpose: str, max_tokens: int) -> str:
        """Ask about one picture, with a prompt that holds nothing of a history.

        The reply then outlasts a takedown of any other picture.
        """
        return self.about([digest(image)], self.usage).ask(prompt, purpose, max_tokens, [image])

    def ask_all(
        self, prompts: Sequence[str], purpose: str = "memory", max_tokens: int = 512, *, skip_refused: bool = False
    ) -> list[str]:
        """Ask many things at once. With ``skip_refused``, a prompt that gets no usable reply gives an empty one."""

        def ask(prompt: str) -> str:
            try:
                return self.ask(prompt, purpose, max_tokens)
            except BadReply:
                if not skip_refused:
                    raise
                return ""

        return list((self._helpers.map if self._helpers else map)(ask, prompts))

    def chat(self, messages: Sequence[Message], purpose: str, max_tokens: int, *, attempt: int = 0) -> str:
        """Return the model's reply to a conversation, at temperature 0 unless the model's settings give another."""
        self.check_running()
        if not self._model.sees_images:
            messages = [Message(each.role, each.text.replace(IMAGE_MARKER, NO_PICTURE)) for each in messages]
        temperature = self._model.temperature or 0.0
        request = Request(tuple(messages), purpose, max_tokens, temperature, attempt=attempt, accept_cut=True)
        with self._cache.asking(self._chat.key(request), self.pictures):
            reply = self._chat.complete(request)
        self.usage.add(reply.input_tokens, reply.output_tokens, reply.cached_input_tokens)
        return reply.text

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        """Return one vector of unit length for each text."""
        return self._shared.embedder.embed(texts)

    def picture_scores(self, query: str | bytes, images: Sequence[bytes]) -> np.ndarray:
        """Return each picture's SigLIP cosine with a text or with another picture."""
        return self._shared.picture_scores(query, images)

    def count(self, text: str, images: Sequence[bytes] = ()) -> int:
        """Return what a message costs in a context."""
        sizes = [Image.open(io.BytesIO(image)).size for image in images if self._model.sees_images]
        return TURN_TOKENS + int(self._shared.count(text)) + sum(image_tokens(*size) for size in sizes)

    @classmethod
    @contextmanager
    def open(cls, model: ChatSettings, cache: Cache, shared: Shared) -> Iterator["Tools"]:
        """For the harness: connect to a model, whose server, if it is to be started, stops with the block."""
        tools = cls(model, shared)
        tools._cache, tools._chat = cache, open_chat(model, cache.replies)
        with serving(model), ThreadPoolExecutor(model.concurrency) as tools._helpers:
            yield tools

    def about(self, pictures: Sequence[str], usage: ToolUsage | None = None) -> "Tools":
        """For the harness: the same tools, counting apart, for work on a history with these pictures."""
        other = copy(self)
        other.pictures, other.usage = pictures, usage or ToolUsage()
        return other

    def cost(self) -> float | None:
        """For the harness: the price of ``usage``."""
        return price(self._model, self.usage.input, self.usage.output, self.usage.cached)

    def stop(self) -> None:
        """For the harness: refuse further calls."""
        self._stopped.set()

    def check_running(self) -> None:
        """For the harness: raise Stopped once ``stop`` was called."""
        if self._stopped.is_set():
            raise Stopped("The evaluation was stopped.")
