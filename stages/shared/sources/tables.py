"""Reads the rows of a table in CSV, JSON, JSON Lines or Parquet, each with its place in the file."""

import json
import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from haywright.common.errors import InputError
from haywright.common.userfiles import Column, read_csv, read_text

Rows = Iterator[tuple[str, Mapping[str, object]]]

_JSON = re.compile(r'\s*(?:\[|(?:(?:#|//).*\n\s*)*(?:\{|"h))')  # JSON Lines may start with comments


def table_rows(path: Path, required: Column, on_ragged: Callable[[int], None] | None = None) -> Rows:
    """A CSV file's header is found by the `required` column. A JSON value that is no object is read as a `url`."""
    if path.suffix.lower() == ".parquet":
        try:
            rows = pq.read_table(path).to_pylist()
        except (OSError, pa.ArrowException) as error:
            raise InputError(f"{path} cannot be read as Parquet ({error}). Write it again, or use CSV.") from error
        yield from ((f"row {number}", row) for number, row in enumerate(rows, 1))
    elif path.suffix.lower() in (".csv", ".tsv") or not _JSON.match(whole := read_text(path)):
        yield from ((f"line {line}", row) for line, row in read_csv(path, [required], on_ragged))
    elif whole.lstrip().startswith("["):
        yield from ((f"item {number}", _as_row(item)) for number, item in enumerate(_parse(whole, str(path)), 1))
    else:
        for line, text in enumerate(map(str.strip, whole.split("\n")), 1):
            if text and not text.startswith(("#", "//")):
                yield f"line {line}", _as_row(_parse(text, f"{path}, line {line}") if text[0] in '{"' else text)


def _parse(text: str, place: str) -> Any:
    try:
        value = json.loads(text)
        json.dumps(value, ensure_ascii=False).encode()  # half of a surrogate pair could not be stored
    except (ValueError, RecursionError) as error:
        raise InputError(f"{place}: not valid JSON ({error}). Write one object on each line.") from error
    return value


def _as_row(value: object) -> Mapping[str, object]:
    return value if isinstance(value, dict) else {"url": value}
