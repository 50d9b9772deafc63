"""A release's version, fingerprint and changes since the last one."""

import re
import uuid
from pathlib import Path
from urllib.parse import quote

from packaging.licenses import InvalidLicenseExpression, canonicalize_license_expression
from pydantic import BaseModel, ValidationError

from haywright.common.errors import InputError
from haywright.common.userfiles import read_text

VERSION_FILE = "version.json"


class ReleaseChanges(BaseModel):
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
    changes: ReleaseChanges
    dev_personas: list[str]
    items: dict[str, str]
    url: str | None = None
    creator: str | None = None

    @property
    def address(self) -> str:
        """Where it is published. Unless that was given, the Hub's search for its name."""
        return self.url or f"https://huggingface.co/datasets?search={quote(self.name)}"

    @property
    def author(self) -> str:
        return self.creator or f"The authors of {self.name}"

    @property
    def license_url(self) -> str:
        """The licence's text, or for an id that SPDX does not know, the Hub's list of its own ids."""
        if found := re.fullmatch(r"cc-(by(?:-nc)?(?:-sa|-nd)?)-(\d\.\d)", self.license):
            return f"https://creativecommons.org/licenses/{found[1]}/{found[2]}/"
        try:
            return f"https://spdx.org/licenses/{canonicalize_license_expression(self.license)}.html"
        except InvalidLicenseExpression:
            return "https://huggingface.co/docs/hub/repositories-licenses"

    @property
    def citation(self) -> str:
        """A BibTeX entry."""
        fields = {
            "title": f"{{{_tex(self.name)}}}",
            "author": _tex(self.creator) if self.creator else f"{{{_tex(self.author)}}}",
            "year": self.published[:4],
            "note": f"Version {self.version}, fingerprint {self.fingerprint}. Built with Haywright",
            **({"url": quote(self.url, safe=":/?#=&%+@")} if self.url else {}),
        }
        key = re.sub(r"[^a-z0-9]", "", self.name.lower()) or "dataset"
        lines = [f"  {name} = {{{value}}}," for name, value in fields.items()]
        return "\n".join([f"@misc{{{key}{self.published[:4]},", *lines, "}"])


def _tex(text: str) -> str:
    return re.sub(r"([&%$#_])", r"\\\1", re.sub(r"[\\{}~^`]", "", text))


def read_publication(path: Path) -> Publication:
    """Read the `version.json` of an exported folder, given either."""
    path = path / VERSION_FILE if path.is_dir() else path
    try:
        return Publication.model_validate_json(read_text(path))
    except (InputError, ValidationError) as error:
        raise InputError(f"{path} is not the version.json of an hf export. Name a folder that one wrote.") from error


def compare(items: dict[str, str], last: Publication | None) -> ReleaseChanges:
    before = last.items if last else {}
    return ReleaseChanges(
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
