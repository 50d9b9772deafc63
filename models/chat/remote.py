"""Chat through any OpenAI-compatible endpoint: OpenAI, Gemini, vLLM, llama.cpp, Ollama."""

import base64
import hashlib
import re
from functools import lru_cache
from typing import Any

from haywright.common.errors import InputError
from haywright.models.chat.messages import BadReply, Message, PromptTooLong, Reply, Request
from haywright.models.chat.settings import ChatSettings
from haywright.models.endpoint import Endpoint, Refused

PURPOSE_HEADER = "X-Haywright-Purpose"

_LONGEST_SIDE = 2048
_TOO_LONG = re.compile(r"context[ _-]?(length|size|window)|too (long|large)|exceeds the maximum|HTTP 413", re.I)
_FILTERED = re.compile(r"content[ _](filter|policy|management)|safety|invalid_prompt", re.I)
_NO_IMAGES = re.compile(r"image|multimodal|vision", re.I)
# The optional fields, and the words by which a server objects to each.
_OBJECTIONS = {
    "max_tokens": re.compile(r"\bmax_tokens\b.*max_completion_tokens|unsupported.*\bmax_tokens\b", re.I),
    "temperature": re.compile(r"temperature", re.I),
    "seed": re.compile(r"\bseed\b", re.I),
    "json_schema": re.compile(r"response_format|schema|grammar", re.I),
    "json_object": re.compile(r"response_format|json", re.I),
}


class RemoteBackend:
    """Learns from its errors which optional fields a server refuses, and leaves them out from then on."""

    def __init__(self, settings: ChatSettings) -> None:
        self._settings = settings
        self._endpoint = Endpoint(
            settings.base_url, settings.api_key_env, timeout_s=settings.timeout_s, outage_s=settings.outage_s
        )
        self._refused: set[str] = set()

    def generate(self, request: Request) -> Reply:
        """Answer one request."""
        messages = [_message(message) for message in request.messages]
        while True:
            options = self._options(request)
            body = {"model": self._settings.model, "messages": messages}
            for fields in options.values():
                body |= fields
            try:
                answer = self._endpoint.post(
                    "/chat/completions", body | self._settings.extra_body, {PURPOSE_HEADER: request.purpose}
                )
            except Refused as refusal:
                self._refused.add(self._objection(str(refusal), options, request))
            else:
                reply = _reply(answer)
                _check_read_whole(request, reply)
                return reply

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

    def _objection(self, complaint: str, sent: dict[str, dict[str, Any]], request: Request) -> str:
        """The optional field that the server objects to. Raises if leaving one out would not help."""
        if _TOO_LONG.search(complaint):
            raise PromptTooLong(complaint)
        for name, objection in _OBJECTIONS.items():
            if name in sent and objection.search(complaint) and not complaint.startswith("HTTP 500"):
                return name
        if _FILTERED.search(complaint) or complaint.startswith("HTTP 500"):
            raise BadReply(complaint)
        cure = "check model and extra_body"
        if any(message.images for message in request.messages) and _NO_IMAGES.search(complaint):
            cure = "choose a vision model, or set sees_images to false (in eval, --no-images)"
        raise InputError(f"{self._settings.base_url} refused a request to {self._settings.model} ({complaint}); {cure}")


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


def _field(value: Any, name: str, kind: type) -> Any:
    """A field of untrusted JSON, or the empty value of its type."""
    found = value.get(name) if isinstance(value, dict) else None
    return found if isinstance(found, kind) else kind()


def _reply(answer: Any) -> Reply:
    usage = _field(answer, "usage", dict)
    input_tokens = _field(usage, "prompt_tokens", int)
    # Gemini bills reasoning, but counts it only in the total.
    output_tokens = max(_field(usage, "completion_tokens", int), _field(usage, "total_tokens", int) - input_tokens)
    choice = next(iter(_field(answer, "choices", list)), None)
    message = _field(choice, "message", dict)
    text = _field(message, "content", str) or "".join(
        _field(part, "text", str) for part in _field(message, "content", list) if _field(part, "type", str) == "text"
    )
    reason = _field(choice, "finish_reason", str).lower()
    if message.get("refusal") or reason.startswith(("content_filter", "safety", "recitation", "error")):
        return Reply("", input_tokens, output_tokens, "filtered")
    return Reply(text, input_tokens, output_tokens, "length" if reason in ("length", "max_tokens") else "stop")


def _check_read_whole(request: Request, reply: Reply) -> None:
    """Ollama drops what exceeds its context without saying so. No tokenizer needs fewer tokens than words."""
    if reply.input_tokens < 1000:
        return
    words = sum(len(message.text.split()) for message in request.messages)
    if reply.input_tokens < 0.95 * words:
        raise PromptTooLong(
            f"the server read only {reply.input_tokens} tokens of a prompt of {words} words; "
            "raise its context size (for Ollama, OLLAMA_CONTEXT_LENGTH)"
        )
