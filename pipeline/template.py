"""Writes a preset out as a config to edit, with every other setting listed beneath it."""

import json
import re
import secrets
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from haywright.common.errors import InputError
from haywright.common.validation import section_model
from haywright.manifests.store import Location
from haywright.pipeline.config import OTHER_ROLES, Config, preset_text


def init(preset: str = "sample", to: Location = "haywright.yaml") -> Path:
    """Write a commented config. An existing file is never replaced."""
    text = re.sub(r"^preset: .*\n", "", preset_text(preset), flags=re.M)
    lines = [f"#   {key} = {default}\n#       {description}" for key, default, description in describe_settings()]
    path = Path(to)
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(
                f"preset: {preset.lower()}\n{fresh_seed()}\n\n{text}\n# Every setting, with its default:\n#\n"
                + "\n".join(lines)
                + "\n"
            )
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another file with --to.") from error
    return path


def fresh_seed() -> str:
    """A config's line for a seed that nobody else has."""
    return f"seed: {secrets.randbelow(10**9) + 1}  # Yours alone: whoever has the seed can compute the gold answers."


def describe_settings(model: type[BaseModel] = Config, prefix: str = "") -> Iterator[tuple[str, str, str]]:
    """(dotted key, default as JSON, description) for every setting."""
    for name, field in model.model_fields.items():
        section = section_model(field.annotation)
        default: Any = field.get_default(call_default_factory=True)
        if not isinstance(default, BaseModel):
            more = (
                " It takes the keys of `writer`, or the word `writer` for the same model."
                if prefix + name in OTHER_ROLES
                else ""
            )
            yield (
                prefix + name,
                json.dumps(to_jsonable_python(default), ensure_ascii=False),
                f"{field.description}{more}",
            )
        if section and prefix + name not in OTHER_ROLES:
            yield from describe_settings(section, f"{prefix}{name}.")
