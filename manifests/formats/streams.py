"""Stream the records of a JSON array, JSON Lines or Parquet file, and name the place of any fault."""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, get_args

import ijson

from haywright.common.errors import InputError
from haywright.common.userfiles import read_text
from haywright.manifests import release
from haywright.manifests.plans import AnswerForm

JsonObject = dict[str, Any]

_HEAD_BYTES = 4096
_PARQUET_ROWS = 8
_TOO_DEEP = re.compile(rb"(?:\s*[\[{](?:\s*\"[^\"]*\"\s*:)?){64}")


def records(path: Path) -> Iterator[JsonObject]:
    """Yield the objects of ``[...]``, ``{"data": [...]}``, JSON Lines or Parquet, holding one at a time."""
    count = 0
    try:
        for record in _values(path):
            if not isinstance(record, dict):
                raise InputError(f"{path}, record {count + 1}: expected an object, found {type(record).__name__}.")
            count += 1
            yield record
    except (ijson.JSONError, ValueError) as error:
        reason = str(error).strip().splitlines()[0].rstrip(".")
        raise InputError(f"{path}, after record {count}: {reason}. Is the file complete, and valid JSON?") from error
    except OSError as error:
        raise InputError(f"{path}: cannot be read ({error.strerror or error}).") from error


def first_record(path: Path) -> JsonObject:
    """Return the first record, or an empty one if the file has none."""
    return next(records(path), {})


def _values(path: Path) -> Iterator[Any]:
    with path.open("rb") as raw:
        start = raw.read(4)
        raw.seek(0)
        if start == b"PAR1":
            import pyarrow.parquet as pq

            for batch in pq.ParquetFile(raw).iter_batches(_PARQUET_ROWS):
                yield from batch.to_pylist()
            return
        # Plain JSON starts with an ASCII sign, and is streamed as it is.
        plain = start[:1].isascii() and not start.startswith(b"```")
        file: IO[bytes] = raw if plain else io.BytesIO(read_text(path, sys.maxsize).encode())
        origin, head = file.tell(), file.read(_HEAD_BYTES).lstrip()
        file.seek(origin)
        if _TOO_DEEP.match(head):
            raise InputError(f"{path}: nested more than 64 levels deep, so it is not a benchmark file.")
        if head.startswith(b"["):
            yield from ijson.items(file, "item", use_float=True)
        elif head:
            wrapped = _wraps_data(file)
            file.seek(origin)
            yield from ijson.items(file, "data.item" if wrapped else "", use_float=True, multiple_values=True)


def _wraps_data(file: IO[bytes]) -> bool:
    for prefix, event, _ in ijson.parse(file, multiple_values=True):
        if prefix == "data.item" or (prefix, event) == ("", "end_map"):
            return bool(event == "start_map")
    return False


@contextmanager
def reading(path: Path, place: str, layout: str) -> Iterator[None]:
    """Turn a record of the wrong shape into an error that says where it is."""
    try:
        yield
    except KeyError as error:
        raise InputError(f"{path}, {place}: the field {error} is missing. {layout}'s format needs it.") from error
    except (TypeError, AttributeError, ValueError, IndexError) as error:
        raise InputError(f"{path}, {place}: not in {layout}'s format ({error}). Correct that record.") from error


def text(value: object) -> str:
    """Read a field that holds text, though some files give a number or null."""
    if isinstance(value, dict | list):
        raise TypeError(f"expected text, found {type(value).__name__}")
    return "" if value is None else str(value)


def texts(values: object) -> tuple[str, ...]:
    """Read a field that holds a list of texts, one text, or nothing."""
    return tuple(map(text, values if isinstance(values, list) else [] if values is None else [values]))


def answer_form(value: object) -> str | None:
    """Read a field that may name an answer form."""
    if value and value not in get_args(AnswerForm):
        raise ValueError(f"answer_form is {value!r}, not one of {', '.join(get_args(AnswerForm))}")
    return text(value) or None


def picture_path(root: Path, file: str, source: Path) -> Path:
    """Resolve an image's name under its folder; a benchmark file may not point at other files of the machine."""
    name = Path(file.replace("\\", "/"))
    if name.is_absolute() or ".." in name.parts:
        raise InputError(f"{source}: the image {file!r} lies outside {root}. Give a path relative to that folder.")
    return root / name


def length_in(name: str, thousand: int = 1024) -> int | None:
    """Read a context length such as 32k or 1M from the end of a file's or folder's name."""
    found = re.search(r"(?:^|_)(\d+)([km])$|^dataset_(\d+)$", name, re.I)
    if not found:
        return None
    return int(found[3]) if found[3] else int(found[1]) * int(thousand ** (1 + (found[2].lower() == "m")))


def length_label(length: int | None) -> str:
    """Spell a length as its benchmark does: 32K, 100K, 1M."""
    return "all" if length is None else release.length_label(length).upper()
