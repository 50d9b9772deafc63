"""The chat client: stored replies, a bound on concurrency, and no unusable reply let through."""

import json
import threading
from dataclasses import replace
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from pydantic import BaseModel, ValidationError

from haywright.common.keys import content, content_key
from haywright.common.plugins import load_plugin
from haywright.manifests.replies import ReplyLog
from haywright.models.chat.messages import Backend, BadReply, Message, Reply, Request
from haywright.models.chat.settings import ChatSettings
from haywright.models.chat.text import first_json_object, whole_sentences, without_thinking
from haywright.models.hub import LOADING

Parsed = TypeVar("Parsed", bound=BaseModel)

_TRIES = 3
_ROOM_TO_REASON = 4096
_JSON_INSTRUCTION = "\n\nReply with one JSON object and nothing else. It must fit this JSON schema:\n"

_local_models: "WeakValueDictionary[tuple[Any, ...], Backend]" = WeakValueDictionary()


class Chat:
    """Thread-safe. The model is loaded, or the endpoint contacted, only when a reply is not in the log."""

    def __init__(self, settings: ChatSettings, replies: ReplyLog) -> None:
        self.settings = settings
        self._replies = replies
        self._slots = threading.Semaphore(settings.concurrency)
        self._backend: Backend | None = None
        self._least_budget = 0
        keyed = content(settings)
        self._model = [keyed[name] for name in ("model", "backend", "extra_body", "quantize", "tile_images")]

    def key(self, request: Request) -> str:
        """The name under which the reply to this request is stored."""
        return content_key(self._model, self._with_temperature(request))

    def complete(self, request: Request) -> Reply:
        """The model's reply. Raises BadReply if, try after try, it is empty, cut off or filtered."""
        return self._complete(request, None)

    def complete_json(self, request: Request, shape: type[Parsed]) -> Parsed:
        """The model's reply as an instance of `shape`. Raises BadReply if, try after try, it does not fit."""
        schema = shape.model_json_schema()
        *earlier, last = request.messages
        asking = Message(last.role, last.text + _JSON_INSTRUCTION + json.dumps(schema), last.images)
        reply = self._complete(replace(request, messages=(*earlier, asking), json_schema=schema), shape)
        return shape.model_validate(first_json_object(reply.text))

    def _complete(self, request: Request, shape: type[BaseModel] | None) -> Reply:
        key = self.key(request)
        if (stored := self._replies.get(key)) is not None:
            return Reply(stored.text, stored.usage.input_tokens, stored.usage.output_tokens, cached=True)
        budget = max(request.max_tokens, self._least_budget)
        for retry in range(_TRIES):
            asked = replace(self._with_temperature(request), max_tokens=budget, seed=request.seed + retry * 1_000_003)
            with self._slots:
                self._replies.check_budget()
                reply = self._load().generate(asked)
            usage = self.settings.usage(1, reply.input_tokens, reply.output_tokens)
            try:
                text = _usable_text(reply, request, shape)
            except BadReply as error:
                self._replies.charge(usage)
                problem = error
                if reply.finish == "length":
                    budget = self._larger_budget(budget, reply)
            else:
                self._replies.put(key, text, usage)
                return replace(reply, text=text)
        raise BadReply(f"{self.settings.model} gave no usable reply in {_TRIES} tries: {problem}")

    def _larger_budget(self, budget: int, cut: Reply) -> int:
        if self.settings.is_local or without_thinking(cut.text):
            return budget * 2
        # Reasoning took the whole budget, as it would for every later request.
        self._least_budget = _ROOM_TO_REASON
        return budget * 2 + _ROOM_TO_REASON

    def _with_temperature(self, request: Request) -> Request:
        return request if request.temperature is not None else replace(request, temperature=self.settings.temperature)

    def _load(self) -> Backend:
        if self._backend is None:
            with LOADING:
                self._backend = self._backend or _open_backend(self.settings)
        return self._backend


def open_chat(settings: ChatSettings, replies: ReplyLog) -> Chat:
    """A client for the model that the settings describe, which keeps its replies in `replies`."""
    settings.check()
    return Chat(settings, replies)


def _open_backend(settings: ChatSettings) -> Backend:
    if settings.backend == "openai":
        from haywright.models.chat.remote import RemoteBackend

        return RemoteBackend(settings)
    if not settings.is_local:
        plugin: Backend = load_plugin(settings.backend)(settings)
        return plugin
    from haywright.models.chat.local.backend import LocalBackend

    # A model that plays both the user and the assistant is loaded once, and batches both.
    identity = (settings.model, settings.device, settings.quantize, settings.tile_images)
    backend = _local_models.get(identity) or LocalBackend(settings)
    _local_models[identity] = backend
    return backend


def _usable_text(reply: Reply, request: Request, shape: type[BaseModel] | None) -> str:
    if reply.finish == "filtered":
        raise BadReply("the reply was refused or filtered")
    text = without_thinking(reply.text)
    if reply.finish == "length" and not request.accept_cut:
        text = whole_sentences(text)
        if request.enough_words is None or len(text.split()) < request.enough_words:
            raise BadReply("the reply was cut off")
    if not text:
        raise BadReply("the reply was empty")
    if shape is not None:
        try:
            shape.model_validate(first_json_object(text))
        except ValidationError as error:
            first = error.errors()[0]
            raise BadReply(f"the JSON does not fit at {'.'.join(map(str, first['loc']))}: {first['msg']}") from None
        except ValueError as error:
            raise BadReply(f"the reply is not JSON: {error}") from None
    return " " + text if request.continues and reply.text[:1].isspace() else text
