"""What goes to a chat model and what comes back."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from haywright.manifests.plans import IMAGE_MARKER

MessageRole = Literal["system", "user", "assistant"]


@dataclass(frozen=True)
class Message:
    """One message. Images are encoded files, placed at the text's `<image>` markers or else before it."""

    role: MessageRole
    text: str
    images: tuple[bytes, ...] = ()

    def parts(self) -> list[str | bytes]:
        """Text and images in reading order."""
        if not self.images:
            return [self.text]
        if IMAGE_MARKER not in self.text:
            return [*self.images, self.text] if self.text else [*self.images]
        images = list(self.images)
        first, *rest = self.text.split(IMAGE_MARKER)
        parts: list[str | bytes] = [first]
        for text in rest:
            parts += [images.pop(0), text] if images else [text]
        return [part for part in (*parts, *images) if part.strip()]


@dataclass(frozen=True)
class Request:
    """One call to a model. Equal requests share one stored reply, so raise `attempt` to get another."""

    messages: tuple[Message, ...]
    purpose: str
    """The kind of work, such as "dialogue". Endpoints receive it in the X-Haywright-Purpose header."""
    max_tokens: int = 512
    temperature: float | None = None
    """None takes the settings' value, and failing that the model's own."""
    seed: int = 0
    attempt: int = 0
    json_schema: Mapping[str, Any] | None = None
    enough_words: int | None = None
    """Lets the reply end at the first sentence end after this many words, instead of counting as cut off."""
    accept_cut: bool = False
    """Takes a reply that ran into `max_tokens` as it is: for grading a model, never for building with one."""
    continues: bool = False
    """The last message, of either role, is unfinished, and the reply is its rest. For local models only."""
    prose_only: bool = False
    """Keeps a local model from writing digits, lists or markup, and from repeating itself. Endpoints ignore it."""


@dataclass(frozen=True)
class Reply:
    """A model's answer. A reply read back from the log has `cached` set, and was not paid for again."""

    text: str
    input_tokens: int = 0
    output_tokens: int = 0
    finish: Literal["stop", "length", "filtered"] = "stop"
    cached: bool = False
    cached_input_tokens: int = 0
    """Those of `input_tokens` that the provider read from its own prompt cache."""


class Backend(Protocol):
    """What `backend: "package.module:Class"` must be. The class is called with the ChatSettings."""

    def generate(self, request: Request) -> Reply:
        """Answer one request. Called from many threads at once."""
        ...


class BadReply(Exception):
    """The model gave nothing usable for this request. Other requests may still succeed."""


class PromptTooLong(BadReply):
    """The request does not fit the model's context."""
