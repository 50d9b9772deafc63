"""Content keys, opaque ids and seeded randomness.

A field that stands at its default is left out of a key, so adding a field changes no stored key. The exceptions are
the fields that format 1 always hashed, which `format1_fields.json` lists by class name.
"""

import dataclasses
import hashlib
import json
import os
import random
from collections.abc import Iterator, Mapping
from datetime import date, time
from decimal import Decimal
from enum import Enum
from functools import cache
from pathlib import Path, PurePath
from typing import Any

from pydantic import BaseModel

from haywright.common.settings import Settings, is_operational

_PLAIN = frozenset({type(None), str, int, float, bool})
_COMPACT = json.JSONEncoder(sort_keys=True, separators=(",", ":"), check_circular=False)
_SAMPLED_BYTES = 2**20
_FORMAT1_FIELDS: dict[str, list[str]] = json.loads(Path(__file__).with_name("format1_fields.json").read_bytes())


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def content(value: Any) -> Any:
    """Reduce a value to plain JSON, without operational fields or paths, and with bytes as their hash."""
    if type(value) in _PLAIN or isinstance(value, str | int | float):
        return value
    if isinstance(value, list | tuple):
        return [item if type(item) in _PLAIN else content(item) for item in value]
    if hasattr(value, "__dataclass_fields__"):  # tested early, since a crawl has one for each picture
        return {name: item if type(item) in _PLAIN else content(item) for name, item in _keyed_items(value)}
    if isinstance(value, Settings):
        return {name: _setting(item) for name, item in _keyed_items(value)}
    if isinstance(value, BaseModel):
        return {name: content(item) for name, item in _keyed_items(value)}
    if isinstance(value, Mapping):
        return {str(key): content(item) for key, item in value.items()}
    if isinstance(value, bytes):
        return sha256(value)
    if isinstance(value, set | frozenset):
        return sorted(content(item) for item in value)
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, Decimal):
        return str(value)
    if isinstance(value, Enum):
        return content(value.value)
    if isinstance(value, PurePath):
        return "<path>"
    raise TypeError(f"a {type(value).__name__} cannot be part of a content key")


def content_key(*parts: Any) -> str:
    """A 64-digit hash of what the parts contain."""
    return sha256(_COMPACT.encode(content(parts)).encode())


def short_id(prefix: str, *parts: Any, digits: int = 8) -> str:
    """An id such as `sess_1f0c9a3e`, which reveals nothing about its parts."""
    return f"{prefix}_{content_key(prefix, *parts)[:digits]}"


def seeded(*parts: Any) -> random.Random:
    """A generator that depends on its parts alone, usually (seed, item id)."""
    return random.Random(content_key(*parts))


def _keyed_items(value: Any) -> Iterator[tuple[str, Any]]:
    for name, default in _left_out_when(value.__class__).items():
        item = getattr(value, name)
        if default is dataclasses.MISSING or item != default:
            yield name, item


@cache
def _left_out_when(kind: Any) -> dict[str, Any]:
    """Each field that can enter a key, with the value at which it does not; MISSING if it always does."""
    if issubclass(kind, BaseModel):
        defaults = {
            name: dataclasses.MISSING if field.is_required() else field.get_default(call_default_factory=True)
            for name, field in kind.model_fields.items()
            if not is_operational(field)
        }
    else:
        defaults = {
            field.name: field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
            for field in dataclasses.fields(kind)
            if field.compare
        }
    always = {name for base in kind.__mro__ for name in _FORMAT1_FIELDS.get(base.__name__, ())}
    return {name: dataclasses.MISSING if name in always else default for name, default in defaults.items()}


def _setting(value: Any) -> Any:
    return _local_model(value) if isinstance(value, str) and os.path.isabs(value) else content(value)


@cache
def _local_model(path: str) -> str:
    """A model on disk is known by its files' sizes and first bytes, so moving it changes no key and retraining does."""
    root, digest = Path(path), hashlib.sha256()
    for file in [root] if root.is_file() else sorted(filter(Path.is_file, root.glob("*"))):
        with file.open("rb") as source:
            digest.update(f"{file.name} {file.stat().st_size}".encode() + source.read(_SAMPLED_BYTES))
    return f"{root.name} ({digest.hexdigest()[:12]})"
