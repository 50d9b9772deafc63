"""Lists of image URLs: text, CSV, JSONL or Parquet."""

import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from haywright.common.errors import InputError
from haywright.common.userfiles import read_csv, read_text
from haywright.stages.crawl.candidates import Listing
from haywright.stages.crawl.sources.columns import SPELLINGS, described, known_cells


def add_urls(found: Listing, path: Path) -> None:
    """List a file of URLs, or a folder of such files. Rows with no entity show the one the file is named after."""
    files = sorted(file for file in path.glob("[!.]*") if file.is_file()) if path.is_dir() else [path]
    if not files:
        raise InputError(f"crawl.urls: {path} is empty. Put a list of URLs in it, or name the list itself.")
    for file in files:
        _add_file(found, file)


def _add_file(found: Listing, path: Path) -> None:
    listed = len(found.offers)
    for place, row in _rows(path):
        cells = {"entity": path.stem, **known_cells(row)}
        if not re.match(r"https?://", cells.get("url", ""), re.IGNORECASE):
            problem = f"{cells['url'][:80]!r} is not a web address" if "url" in cells else "there is no `url`"
            raise InputError(f"{path}, {place}: {problem}. Give each row a url that starts with http:// or https://.")
        if re.match(r"\w+://[^/?#]*@", cells["url"]):
            raise InputError(f"{path}, {place}: the URL holds a login, which would be stored and published. Remove it.")
        found.add(*described(cells, "urls"))
    if len(found.offers) == listed:
        raise InputError(f"{path} lists no URLs. Give one on each line, or a table with a `url` column.")


def _rows(path: Path) -> Iterator[tuple[str, Mapping[str, object]]]:
    suffix = path.suffix.lower()
    if suffix == ".parquet":
        try:
            rows = pq.read_table(path).to_pylist()
        except (OSError, pa.ArrowException) as error:
            raise InputError(f"{path} cannot be read as Parquet ({error}). Write it again, or use CSV.") from error
        yield from ((f"row {number}", row) for number, row in enumerate(rows, 1))
    elif suffix in (".csv", ".tsv"):
        yield from ((f"line {line}", row) for line, row in read_csv(path, [SPELLINGS["url"]]))
    elif (whole := read_text(path)).lstrip().startswith("["):
        yield from ((f"item {number}", _as_row(item)) for number, item in enumerate(_parse(whole, str(path)), 1))
    else:
        for line, text in enumerate(map(str.strip, whole.split("\n")), 1):
            if text.startswith(("{", '"')):
                yield f"line {line}", _as_row(_parse(text, f"{path}, line {line}"))
            elif text and not text.startswith(("#", "//")):
                url, _, entity = text.partition("\t")
                yield f"line {line}", {"url": url, "entity": entity}


def _parse(text: str, place: str) -> Any:
    try:
        value = json.loads(text)
        json.dumps(value, ensure_ascii=False).encode()  # half of a surrogate pair could not be stored
    except (ValueError, RecursionError) as error:
        raise InputError(f"{place}: not valid JSON ({error}). Write one object on each line.") from error
    return value


def _as_row(value: object) -> Mapping[str, object]:
    return value if isinstance(value, dict) else {"url": value}
