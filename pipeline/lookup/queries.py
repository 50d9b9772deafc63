"""What a user asks about: a hash, an address, a picture, an author or a site."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Literal

from haywright.common.errors import InputError
from haywright.common.keys import sha256
from haywright.common.userfiles import read_text
from haywright.manifests.release import PICTURE_GLOB
from haywright.manifests.takedowns import author_key, host_of, url_key

What = str | os.PathLike[str] | bytes

_SHORTEST_PREFIX = 4
_MAX_FILE_BYTES = 512 * 2**20
FORMS = "Give a sha256 or its first digits, a pHash, a URL, an image file, author:NAME or site:HOST."


@dataclass(frozen=True)
class LookupQuery:
    """`value` is in the form that is compared. `guessed` marks bare words taken for an author or a site."""

    text: str
    kind: Literal["hash", "file", "url", "picture", "author", "site"]
    value: str
    data: bytes = field(default=b"", repr=False)
    guessed: bool = False


def parse(queries: What | Iterable[What], *, files: bool = True) -> list[LookupQuery]:
    """Tell what each query is. Without `files`, text is never taken for a path."""
    given = [queries] if isinstance(queries, str | bytes | os.PathLike) else queries
    parsed = [_parse_one(what, files) for what in given]
    if not parsed:
        raise InputError(f"Nothing was asked for. {FORMS}")
    return parsed


def _parse_one(what: What, files: bool) -> LookupQuery:
    if isinstance(what, bytes):
        return LookupQuery("picture", "picture", sha256(what), what)
    text = os.fsencode(what).decode(errors="replace")
    bare = text.strip()
    label, _, rest = bare.partition(":")
    label = label.lower()
    if files and os.path.isfile(what):
        data = _read_picture(Path(what))
        return LookupQuery(text, "picture", sha256(data), data)
    if label in ("http", "https", "folder", "sample") and rest:
        return LookupQuery(text, "url", url_key(bare))
    if label == "author" and rest.strip():
        return LookupQuery(text, "author", author_key(rest))
    if label == "site":
        if not re.search(r"\w\.\w|^localhost$", site := host_of(rest).removeprefix("www.")):
            raise InputError(f"{text!r} names no site. Write it as site:example.org.")
        return LookupQuery(text, "site", site)
    digits = (rest if label in ("sha256", "phash") else bare).lower()
    if re.fullmatch("[0-9a-f]+", digits):
        if not _SHORTEST_PREFIX <= len(digits) <= 64:
            raise InputError(f"{text!r} is ambiguous as a hash. Give {_SHORTEST_PREFIX} to 64 of its digits.")
        return LookupQuery(text, "hash", digits)
    if fnmatchcase(digits, PICTURE_GLOB):
        return LookupQuery(text, "file", digits)
    if re.fullmatch(r"[\w-]+(\.[\w-]+)+", bare):
        return LookupQuery(text, "site", bare.lower().removeprefix("www."), guessed=True)
    return LookupQuery(text, "author", author_key(bare), guessed=True)


def listed_in(path: Path) -> list[str]:
    """The queries of a text file, one on each line."""
    return [line for line in map(str.strip, read_text(path).split("\n")) if line and not line.startswith("#")]


def _read_picture(path: Path) -> bytes:
    try:
        if path.stat().st_size > _MAX_FILE_BYTES:
            raise InputError(f"{path} is larger than {_MAX_FILE_BYTES >> 20} MiB. Give its sha256 instead.")
        return path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check its permissions.") from error
