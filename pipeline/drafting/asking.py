"""Asks the model for a pack's parts. An entry that does not fit is dropped alone, so replies are read leniently."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from haywright.common.errors import InputError
from haywright.common.validation import describe
from haywright.models.chat import BadReply, Chat, Message, Request
from haywright.models.chat.text import first_json_object

Entry = TypeVar("Entry", bound=BaseModel)

_REPLY_TOKENS = 8000
_TRIES = 3


class Drafter:
    """`dropped` gathers a sentence for everything that was left out."""

    def __init__(self, chat: Chat) -> None:
        self._chat = chat
        self.dropped: list[str] = []

    def lists(self, purpose: str, prompt: str, shape: type[BaseModel]) -> dict[str, list[Any]]:
        """The reply's lists by name, with their entries unchecked."""

        def has_lists(reply: dict[str, Any]) -> dict[str, list[Any]]:
            if missing := [name for name in shape.model_fields if not isinstance(reply.get(name), list)]:
                raise InputError(f"`{missing[0]}` must be a list.")
            return reply

        return self.checked(purpose, prompt, shape, has_lists)

    def checked(self, purpose: str, prompt: str, shape: type[BaseModel], check: Callable[[dict[str, Any]], Any]) -> Any:
        """What `check` makes of the reply. A reply that it refuses is sent back with the reason, and at last raised."""
        schema = json.dumps(shape.model_json_schema(), separators=(",", ":"))
        first = Message("user", f"{prompt}\n\nReply with one JSON object that fits this schema:\n{schema}")
        messages: tuple[Message, ...] = (first,)
        for attempt in range(_TRIES):
            try:
                text = self._chat.complete(Request(messages, purpose, _REPLY_TOKENS, attempt=attempt)).text
                return check(first_json_object(text))
            except BadReply as error:
                raise InputError(str(error)) from error
            except ValidationError as error:
                fault = describe(error, shape)
            except (InputError, ValueError) as error:
                fault = str(error)
            messages = (first, Message("assistant", text), Message("user", f"{fault}\nSend the whole object, mended."))
        raise InputError(fault)

    def fitting(self, what: str, rows: list[Any], shape: type[Entry]) -> list[Entry]:
        """The rows that fit their shape, and have a name that no earlier one has."""
        kept: dict[str, Entry] = {}
        for row in rows:
            name = str(row.get("name") if isinstance(row, dict) else row)[:60]
            try:
                entry = shape.model_validate(row)
            except ValidationError as error:
                self.dropped.append(f"{what} {name!r}: {describe(error, shape)}")
                continue
            if kept.setdefault(name.casefold(), entry) is not entry:
                self.dropped.append(f"{what} {name!r}: it is listed twice.")
        return list(kept.values())
