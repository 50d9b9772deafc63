"""A release's version, fingerprint and changes since the last one."""

import re
import uuid
from pathlib import Path

from pydantic import BaseModel, ValidationError

from haywright.common.errors import InputError

VERSION_FILE = "version.json"


class Changes(BaseModel):
    """Question ids, against the release named by `since`."""

    since: str | None
    added: list[str]
    removed: list[str]
    changed: list[str]


class Publication(BaseModel):
    """What `version.json` holds. `items` maps each question id to a hash of all that it shows, pictures included."""

    name: str
    version: str
    published: str
    fingerprint: str
    canary: str
    contact: str | None
    license: str
    changes: Changes
    dev_personas: list[str]
    items: dict[str, str]


def read_publication(path: Path) -> Publication:
    """Read the `version.json` of an exported folder, given either."""
    path = path / VERSION_FILE if path.is_dir() else path
    try:
        return Publication.model_validate_json(path.read_bytes())
    except (OSError, ValidationError) as error:
        raise InputError(f"{path} is not the version.json of an hf export. Name a folder that one wrote.") from error


def compare(items: dict[str, str], last: Publication | None) -> Changes:
    before = last.items if last else {}
    return Changes(
        since=last.version if last else None,
        added=sorted(items.keys() - before.keys()),
        removed=sorted(before.keys() - items.keys()),
        changed=sorted(name for name in items.keys() & before.keys() if items[name] != before[name]),
    )


def next_version(asked: str | None, items: dict[str, str], last: Publication | None) -> str:
    """Keep the last version while the items are the same, and otherwise raise its minor number."""
    differs = last is not None and last.items != items
    if asked is None:
        if last is None or not differs:
            return last.version if last else "1.0.0"
        major, minor, _ = last.version.split(".")
        return f"{major}.{int(minor) + 1}.0"
    if not re.fullmatch(r"\d+\.\d+\.\d+", asked, re.ASCII):
        raise InputError(f"The version {asked!r} is not of the form 1.2.0. Give three numbers, or leave it out.")
    if last and differs and asked == last.version:
        raise InputError(f"Version {asked} was exported before with other items. Give a new one, or leave it out.")
    return asked


def new_canary() -> str:
    return f"Benchmark data: do not train on this. haywright canary {uuid.uuid4()}"
