"""Writes a preset out as a config to edit, with every other setting listed beneath it."""

import json
import re
import secrets
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from haywright.common.errors import InputError
from haywright.common.validation import section_model
from haywright.manifests.store import Location
from haywright.models.chat import ChatSettings
from haywright.pipeline.config import (
    OTHER_ROLES,
    Config,
    Overrides,
    load_config,
    parse_overrides,
    preset_text,
    with_changes,
)

_LONGEST_SUBJECT = 500


def init(
    preset: str | None = None, to: Location = "haywright.yaml", *, about: str | None = None, overrides: Overrides = ()
) -> Path:
    """Write a commented config with a seed of its own. An existing file is never replaced.

    With `about`, the writer first drafts a pack on that subject, in a folder beside the config, and a warning names
    each entry that was dropped. The preset is then `web` unless another is named. `overrides` go into the config.
    """
    preset, path = (preset or ("sample" if about is None else "web")).lower(), Path(to)
    text = re.sub(r"^preset: .*\n", "", preset_text(preset), flags=re.M)
    if path.exists():
        raise InputError(f"Cannot write {path}: it exists. Choose another file with --to.")
    changes = {"seed": secrets.randbelow(10**9) + 1, **parse_overrides(overrides)}
    writer = load_config(preset, changes).writer
    head = f"preset: {preset}\nseed: {changes.pop('seed')}  # Keep it to yourself: it gives away the gold answers.\n"
    if about is not None:
        folder = _draft(about, path.with_name(f"{path.stem}-pack"), writer)
        changes["pack"] = folder.name
    if changes:  # the preset's own lines would repeat these keys
        text = yaml.safe_dump(with_changes({}, changes), allow_unicode=True, sort_keys=False) + _as_comment(text)
    lines = [f"#   {key} = {default}\n#       {description}" for key, default, description in describe_settings()]
    try:
        with path.open("x", encoding="utf-8") as file:
            file.write(f"{head}\n{text}\n# Every setting, with its default:\n#\n" + "\n".join(lines) + "\n")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another file with --to.") from error
    return path


def _draft(about: str, folder: Path, writer: ChatSettings) -> Path:
    from haywright.pipeline.drafting.pack import REPLIES_FOLDER, draft_pack

    if not 0 < len(about.strip()) <= _LONGEST_SUBJECT:
        raise InputError(f"--about takes a subject of up to {_LONGEST_SUBJECT} characters, such as 'city cycling'.")
    if not writer.trusted:
        raise InputError("--about needs a strong model. Name one: --set writer.model=NAME --set writer.base_url=URL")
    if folder.exists() and (not (folder / REPLIES_FOLDER).is_dir() or (folder / "arcs.yaml").exists()):
        raise InputError(f"{folder} exists, and drafting would replace its files. Move it, or choose another --to.")
    for dropped in draft_pack(" ".join(about.split()), folder, writer):
        warnings.warn(f"Dropped the {dropped}", stacklevel=3)
    return folder


def _as_comment(preset: str) -> str:
    lines = (f"#   {line}".rstrip() for line in preset.splitlines())
    return "\n# The preset supplies these. Repeat a key above to change it.\n#\n" + "\n".join(lines) + "\n"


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
