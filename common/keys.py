"""Content keys, opaque ids and seeded randomness."""

import dataclasses
import hashlib
import json
import os
import random
from collections.abc import Mapping
from datetime import date, time
from decimal import Decimal
from enum import Enum
from functools import cache
from pathlib import Path, PurePath
from typing import Any

from pydantic import BaseModel

from haywright.common.settings import Settings, is_operational

_SAMPLED_BYTES = 2**20


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def content(value: Any) -> Any:
    """Reduce a value to plain JSON, without operational fields or paths, and with bytes as their hash."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, list | tuple):
        return [content(item) for item in value]
    if isinstance(value, Settings):
        return {name: _setting(getattr(value, name)) for name in _keyed_fields(type(value))}
    if isinstance(value, BaseModel):
        return {name: content(getattr(value, name)) for name in _keyed_fields(type(value))}
    if isinstance(value, Mapping):
        return {str(key): content(item) for key, item in value.items()}
    if dataclasses.is_dataclass(value):
        return {field.name: content(getattr(value, field.name)) for field in dataclasses.fields(value) if field.compare}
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
    return sha256(json.dumps(content(parts), sort_keys=True, separators=(",", ":")).encode())


def short_id(prefix: str, *parts: Any, digits: int = 8) -> str:
    """An id such as `sess_1f0c9a3e`, which reveals nothing about its parts."""
    return f"{prefix}_{content_key(prefix, *parts)[:digits]}"


def seeded(*parts: Any) -> random.Random:
    """A generator that depends on its parts alone, usually (seed, item id)."""
    return random.Random(content_key(*parts))


@cache
def _keyed_fields(model: type[BaseModel]) -> tuple[str, ...]:
    return tuple(name for name, field in model.model_fields.items() if not is_operational(field))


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
