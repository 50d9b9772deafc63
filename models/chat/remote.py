"""Chat through any OpenAI-compatible endpoint: OpenAI, Gemini, vLLM, llama.cpp, Ollama."""

import base64
import contextlib
import hashlib
import io
import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from haywright.common.errors import InputError, Stopped
from haywright.models.addresses import api_key
from haywright.models.chat.messages import BadReply, Message, PromptTooLong, Reply, Request
from haywright.models.chat.settings import ChatSettings
from haywright.models.endpoint import Endpoint, Refused, json_field, key_refused
from haywright.models.wordings import Trouble, wordings

PURPOSE_HEADER = "X-Haywright-Purpose"

_LONGEST_SIDE = 2048
_FEWEST_CONTEXT_TOKENS = 120  # a smaller count is a server's placeholder, and not the size of its context
_EMPTY_BEFORE_TRIAL = 3


class RemoteBackend:
    """Learns from its errors which optional fields a server refuses, and leaves them out from then on.

    `charge` is told of each reply that is paid for but not returned. `key` replaces the one that the settings name.
    `on_trouble` is called before each wait, and may raise to end the waiting.
    """

    def __init__(
        self,
        settings: ChatSettings,
        charge: Callable[[Reply], object] = lambda reply: None,
        key: str | None = None,
        on_trouble: Callable[[], None] = lambda: None,
    ) -> None:
        self._settings, self._charge = settings, charge
        self._endpoint = Endpoint(
            settings.base_url or "",
            "/chat/completions",
            ("choices", "usage"),
            key=key or api_key(settings.base_url, settings.api_key_env),
            timeout_s=settings.timeout_s,
            outage_s=settings.outage_s,
            on_trouble=on_trouble,
        )
        self._refused: set[str] = set()
        self._empty_in_a_row = 0

    def generate(self, request: Request) -> Reply:
        """Answer one request."""
        while True:
            options = self._options(request)
            try:
                answer = self._endpoint.post(*self._call(request, options), lambda: self._trial(request))
            except Refused as refusal:
                if refusal.trouble == Trouble.OUT_OF_TOKENS:
                    return Reply("", output_tokens=request.max_tokens, finish="length")
                if not (field := _objection(refusal, options)):
                    raise self._failure(refusal, request) from None
                self._refused.add(field)
            else:
                reply = _reply(answer)
                try:
                    _check_read_whole(request, reply)
                    self._check_answering(request, reply)
                except (PromptTooLong, Stopped):
                    self._charge(reply)
                    raise
                return reply

    def _call(self, request: Request, options: dict[str, dict[str, Any]]) -> tuple[dict[str, Any], dict[str, str]]:
        """The body and the headers."""
        body = {"model": self._settings.model, "messages": [_message(message) for message in request.messages]}
        for fields in (*options.values(), self._settings.extra_body):
            body |= fields
        return body, {PURPOSE_HEADER: request.purpose}

    def _options(self, request: Request) -> dict[str, dict[str, Any]]:
        """The optional fields to send, by the name under which each may be refused."""
        limit = "max_completion_tokens" if "max_tokens" in self._refused else "max_tokens"
        digest = hashlib.sha256(f"{request.seed}/{request.attempt}".encode()).digest()
        options: dict[str, dict[str, Any]] = {
            limit: {limit: request.max_tokens},
            "seed": {"seed": int.from_bytes(digest[:4]) >> 1},
        }
        if request.temperature is not None:
            options["temperature"] = {"temperature": request.temperature}
        if request.json_schema is not None and "json_schema" not in self._refused:
            schema = {"name": "reply", "schema": request.json_schema}
            options["json_schema"] = {"response_format": {"type": "json_schema", "json_schema": schema}}
        elif request.json_schema is not None:
            options["json_object"] = {"response_format": {"type": "json_object"}}
        return {name: fields for name, fields in options.items() if name not in self._refused}

    def _trial(self, request: Request) -> Reply:
        """Send a request of the same shape, to whose content no server could object."""
        system = [Message("system", "Be brief.")] if request.messages[0].role == "system" else []
        images = (_blank_picture(),) if any(message.images for message in request.messages) else ()
        harmless = replace(request, messages=(*system, Message("user", "Reply with a short JSON greeting.", images)))
        reply = _reply(self._endpoint.send(*self._call(harmless, self._options(harmless))))
        self._charge(reply)
        return reply

    def _failure(self, refusal: Refused, request: Request) -> Exception:
        if self._endpoint.is_fault_of_request(refusal, lambda: self._trial(request)):
            return (PromptTooLong if refusal.trouble == Trouble.TOO_LONG else BadReply)(str(refusal))
        if refusal.status == 403:
            return key_refused(self._endpoint.base_url, refusal.status)
        cure = "check model and extra_body"
        shown_images = any(message.images for message in request.messages)
        if refusal.trouble == Trouble.NO_IMAGES or (shown_images and refusal.trouble == Trouble.UNEXPLAINED):
            cure += ", and choose a vision model or set sees_images to false (in eval, --no-images)"
        return InputError(f"{self._endpoint.base_url} refused a request to {self._settings.model} ({refusal}); {cure}")

    def _check_answering(self, request: Request, reply: Reply) -> None:
        """A server that answers everything with nothing is down."""
        self._empty_in_a_row = self._empty_in_a_row + 1 if _is_empty(reply) else 0
        if self._empty_in_a_row >= _EMPTY_BEFORE_TRIAL:
            with contextlib.suppress(Refused, InputError):
                if _is_empty(self._trial(request)):
                    raise Stopped(f"{self._endpoint.base_url} gives only empty replies. Run again when it is back.")
            self._empty_in_a_row = 0


def _is_empty(reply: Reply) -> bool:
    return reply.finish == "stop" and not reply.text.strip()


def _objection(refusal: Refused, sent: dict[str, dict[str, Any]]) -> str | None:
    """The optional field that the server objects to, if any."""
    if refusal.trouble not in (Trouble.SETTING, Trouble.UNEXPLAINED):
        return None
    objections = wordings().objections.items()
    return next((name for name, words in objections if name in sent and re.search(words, str(refusal), re.I)), None)


def _message(message: Message) -> dict[str, Any]:
    if not message.images:
        return {"role": message.role, "content": message.text}
    content = [
        {"type": "text", "text": part}
        if isinstance(part, str)
        else {"type": "image_url", "image_url": {"url": _jpeg_url(part)}}
        for part in message.parts()
    ]
    return {"role": message.role, "content": content}


@lru_cache(maxsize=128)
def _jpeg_url(data: bytes) -> str:
    """An RGB JPEG data URL, the one form that every server takes."""
    from haywright.models.decode import decode, encode_jpeg

    jpeg = encode_jpeg(decode(data, at_least=_LONGEST_SIDE).image, _LONGEST_SIDE)
    return "data:image/jpeg;base64," + base64.b64encode(jpeg).decode()


def _blank_picture() -> bytes:
    from PIL import Image

    file = io.BytesIO()
    Image.new("RGB", (112, 112), "gray").save(file, "PNG")
    return file.getvalue()


def _reply(answer: dict[str, Any]) -> Reply:
    choice = next(iter(json_field(answer, "choices", list)), None)
    message = json_field(choice, "message", dict)
    parts = [part for part in json_field(message, "content", list) if json_field(part, "type", str) == "text"]
    text = json_field(message, "content", str) or "".join(json_field(part, "text", str) for part in parts)
    reason = json_field(choice, "finish_reason", str).lower()
    counted = _counted(json_field(answer, "usage", dict))
    if message.get("refusal") or reason.startswith(("content_filter", "safety", "recitation", "prohibited")):
        return replace(counted, finish="filtered")
    return replace(counted, text=text, finish="length" if reason in ("length", "max_tokens") else "stop")


def _counted(usage: dict[str, Any]) -> Reply:
    """An empty reply with these token counts."""
    read = json_field(usage, "prompt_tokens", int)
    # Gemini bills reasoning, but counts it only in the total.
    written = max(json_field(usage, "completion_tokens", int), json_field(usage, "total_tokens", int) - read)
    cached = json_field(usage.get("prompt_tokens_details"), "cached_tokens", int)
    cached = max(0, cached or json_field(usage, "prompt_cache_hit_tokens", int))  # the second is DeepSeek's
    # A few gateways leave the cached tokens out of the prompt's count.
    return Reply("", read + cached if cached > read else read, written, cached_input_tokens=cached)


def _check_read_whole(request: Request, reply: Reply) -> None:
    """Ollama drops what exceeds its context without saying so. No tokenizer needs fewer tokens than words."""
    words = sum(len(message.text.split()) for message in request.messages)
    if _FEWEST_CONTEXT_TOKENS <= reply.input_tokens < 0.95 * words:
        raise PromptTooLong(
            f"the server read only {reply.input_tokens} tokens of a prompt of {words} words; "
            "raise its context size (for Ollama, OLLAMA_CONTEXT_LENGTH)"
        )
