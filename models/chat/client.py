"""The chat client: stored replies, a bound on concurrency, and no unusable reply let through."""

import json
import logging
import threading
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from pydantic import BaseModel, ValidationError

from haywright.common.errors import InputError
from haywright.common.keys import content, content_key
from haywright.common.plugins import load_plugin
from haywright.manifests.replies import ReplyLog, Usage
from haywright.models.chat.messages import Backend, BadReply, Message, Reply, Request
from haywright.models.chat.remote import RemoteBackend
from haywright.models.chat.servers.routing import ServedBackend
from haywright.models.chat.settings import ChatSettings
from haywright.models.chat.text import first_json_object, whole_sentences, without_thinking
from haywright.models.hub import LOADING

log = logging.getLogger(__name__)

Parsed = TypeVar("Parsed", bound=BaseModel)

_TRIES = 3
_ROOMS_TO_REASON = (4096, 16384)
_JSON_INSTRUCTION = "\n\nReply with one JSON object and nothing else. It must fit this JSON schema:\n"

_local_models: "WeakValueDictionary[tuple[Any, ...], Backend]" = WeakValueDictionary()


class Chat:
    """Thread-safe. The model is loaded, or the endpoint contacted, only when a reply is not in the log."""

    def __init__(self, settings: ChatSettings, replies: ReplyLog) -> None:
        self.settings = settings
        self._replies = replies
        self._slots = threading.Semaphore(settings.concurrency)
        self._backend: Backend | None = None
        self._room_to_reason = 0  # tokens added to every request's budget
        self._out_of_room = 0  # requests in a row for which even the most room was too little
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
        if stored := self._stored(key):
            return stored
        budget = request.max_tokens
        for retry in range(_TRIES):
            with self._slots:
                self._replies.check_budget()
                room = self._room_to_reason
                seed = request.seed + retry * 1_000_003
                asked = replace(self._with_temperature(request), max_tokens=budget + room, seed=seed)
                reply = self._load().generate(asked)
            try:
                text = _usable_text(reply, request, shape)
            except BadReply as error:
                self._charge(reply)
                problem = error
                if not self.settings.is_local and _reasoned_too_long(reply, asked):
                    self._give_more_room(room)
                elif reply.finish == "length":
                    budget *= 2
            else:
                self._out_of_room = 0
                self._replies.put(key, text, self._usage(reply))
                return replace(reply, text=text)
        log.warning("%s gave no usable reply for %s: %s", self.settings.model, request.purpose, problem)
        raise BadReply(f"{self.settings.model} gave no usable reply in {_TRIES} tries: {problem}")

    def _stored(self, key: str) -> Reply | None:
        stored = self._replies.get(key)
        # It may have been stored before its way of marking reasoning was known.
        if stored is None or not (answer := without_thinking(stored.text)):
            return None
        text, used = stored.text if answer == stored.text.strip() else answer, stored.usage
        return Reply(text, used.input_tokens, used.output_tokens, "stop", True, used.cached_input_tokens)

    def _give_more_room(self, had: int) -> None:
        """Reasoning took the budget, as it would for later requests. Raises if there is no more room to give."""
        if more := next((room for room in _ROOMS_TO_REASON if room > had), None):
            self._room_to_reason = max(self._room_to_reason, more)
            return
        problem = f"{self.settings.model} reasons for more than {had:,} tokens without finishing its answer"
        self._out_of_room += 1
        if self._out_of_room >= _TRIES:
            raise InputError(f"{problem}; make it reason less, as with `extra_body: {{reasoning_effort: low}}`")
        raise BadReply(problem)

    def _usage(self, reply: Reply) -> Usage:
        return self.settings.usage(1, reply.input_tokens, reply.output_tokens, reply.cached_input_tokens)

    def _charge(self, reply: Reply) -> None:
        self._replies.charge(self._usage(reply))

    def _with_temperature(self, request: Request) -> Request:
        return request if request.temperature is not None else replace(request, temperature=self.settings.temperature)

    def _load(self) -> Backend:
        if self._backend is None:
            with LOADING:
                self._backend = self._backend or _open_backend(self.settings, self._charge)
        return self._backend


def open_chat(settings: ChatSettings, replies: ReplyLog) -> Chat:
    """A client for the model that the settings describe, which keeps its replies in `replies`."""
    settings.check()
    return Chat(settings, replies)


def _open_backend(settings: ChatSettings, charge: Callable[[Reply], None]) -> Backend:
    if settings.server:
        return ServedBackend(settings, settings.server)
    if settings.backend == "openai":
        return RemoteBackend(settings, charge)
    if not settings.is_local:
        plugin: Backend = load_plugin(settings.backend)(settings)
        return plugin
    from haywright.models.chat.local.backend import LocalBackend

    # A model that plays both the user and the assistant is loaded once, and batches both.
    identity = (settings.model, settings.device, settings.quantize, settings.tile_images)
    backend = _local_models.get(identity) or LocalBackend(settings)
    _local_models[identity] = backend
    return backend


def _reasoned_too_long(reply: Reply, request: Request) -> bool:
    """Whether the budget ran out with far less text to show than it allows, at about four characters a token."""
    return reply.finish == "length" and len(without_thinking(reply.text)) < 2 * request.max_tokens


def _usable_text(reply: Reply, request: Request, shape: type[BaseModel] | None) -> str:
    if reply.finish == "filtered":
        raise BadReply("the reply was refused or filtered")
    text = without_thinking(reply.text)
    if reply.finish == "length" and reply.output_tokens > 3 * len(text) > 0:
        raise BadReply("reasoning left room for only the start of the reply")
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
