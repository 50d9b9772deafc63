"""Reads the text, YAML and CSV files that people write, in the forms they save them, and writes CSV for them."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from haywright.common.errors import InputError

MAX_TEXT_BYTES = 256 * 2**20
MAX_YAML_BYTES = 8 * 2**20
MAX_YAML_DEPTH = 32
MAX_YAML_NODES = 500_000
_DELIMITERS = ",;\t|"
_LINES_SEARCHED_FOR_HEADER = 10


def read_text(path: Path, max_bytes: int = MAX_TEXT_BYTES) -> str:
    """Decode UTF-8, UTF-16 with a byte-order mark, or Windows-1252, and end every line with a newline alone."""
    try:
        if path.stat().st_size > max_bytes:
            raise InputError(f"{path} is larger than the limit of {max_bytes // 2**20} MiB. Split it.")
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp1252"):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise InputError(f"{path} is not a text file. Save it as UTF-8.")


def read_yaml(path: Path) -> Any:
    """Parse a YAML (or JSON) file."""
    return parse_yaml(read_text(path, MAX_YAML_BYTES), str(path))


def parse_yaml(text: str, origin: str) -> Any:
    """Parse YAML, refusing repeated keys and documents past the limits of depth and size."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    try:
        _check_shape(yaml.parse(text, loader), origin)
        return yaml.load(text, loader)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(
            f"{origin}{line}: {error.problem}. Indent with spaces, and quote values that hold ':' or '#'."
        ) from error
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{origin}: {error}. Correct the value, or put it in quotes.") from error


def read_csv(path: Path, required: Sequence[str | tuple[str, ...]]) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield (line number, row), with column names in lower snake case and cells stripped.

    A tuple in `required` lists other spellings of its first name. The header is the first line that holds every
    required column, so title lines above it and empty rows are passed over.
    """
    spellings = [(names,) if isinstance(names, str) else names for names in required]
    lines = list(io.StringIO(read_text(path)))
    start, delimiter, header = _find_header(path, lines, spellings)
    csv.field_size_limit(MAX_TEXT_BYTES)
    # Only a quote that is never closed carries a row into the added empty line.
    reader = csv.reader([*lines[start + 1 :], "\n"], delimiter=delimiter, skipinitialspace=True, strict=False)
    number = start + 1
    try:
        for cells in reader:
            first, number = number + 1, start + 1 + reader.line_num
            if cells and number > len(lines):
                raise InputError(f"{path}, line {first}: a quote is never closed. Close it, or remove it.")
            cells = [cell.strip() for cell in cells]
            if any(cells[len(header) :]):
                raise InputError(
                    f"{path}, line {number}: more cells than columns. Quote cells that hold {delimiter!r}."
                )
            if any(cells):
                yield (
                    number,
                    {name: cell for name, cell in zip(header, cells + [""] * len(header), strict=False) if name},
                )
    except csv.Error as error:
        raise InputError(f"{path}, line {start + 1 + reader.line_num}: {error}. Check its quotes.") from error


def csv_cell(value: object) -> str:
    """Text that a spreadsheet shows as text, never runs as a formula."""
    text = "" if value is None else str(value)
    return f"'{text}" if text.startswith(("=", "+", "-", "@", "\t", "\r")) else text


def csv_bytes(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    """A CSV file of these columns, in which every cell is a `csv_cell`."""
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(columns)
    table.writerows([csv_cell(row[name]) for name in columns] for row in rows)
    return text.getvalue().encode()


def _find_header(path: Path, lines: list[str], spellings: list[tuple[str, ...]]) -> tuple[int, str, list[str]]:
    canonical = {name: names[0] for names in spellings for name in names}
    for index, line in enumerate(lines[:_LINES_SEARCHED_FOR_HEADER]):
        for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True):
            cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), [])
            names = [re.sub(r"\W+", "_", cell.lower()).strip("_") for cell in cells]
            header = [name if canonical.get(name) in names else canonical.get(name, name) for name in names]
            if any(header) and all(wanted[0] in header for wanted in spellings):
                if twice := next((name for name in header if name and header.count(name) > 1), None):
                    raise InputError(f"{path}, line {index + 1}: the column {twice!r} appears twice. Remove one.")
                return index, delimiter, header
    wanted = ", ".join(names[0] for names in spellings)
    raise InputError(f"{path}: found no header line with the columns {wanted}. Add one at the top.")


def _check_shape(events: Iterator[yaml.Event], origin: str) -> None:
    nodes = 0
    anchored: dict[str | None, int] = {}
    # Per open collection: its anchor, the node count at its start, a mapping's keys, and its number of children.
    stack: list[list[Any]] = []
    for event in events:
        if isinstance(event, yaml.CollectionEndEvent):
            anchor, first, _, _ = stack.pop()
            anchored[anchor] = nodes - first
        if not isinstance(event, yaml.NodeEvent):
            continue
        place = f"{origin}, line {event.start_mark.line + 1 if event.start_mark else 1}"
        nodes += anchored.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if stack:
            _, _, keys, children = stack[-1]
            if keys is not None and children % 2 == 0 and isinstance(event, yaml.ScalarEvent):
                if event.value in keys:
                    raise InputError(f"{place}: the key {event.value!r} appears twice. Merge the two.")
                keys.add(event.value)
            stack[-1][3] += 1
        if isinstance(event, yaml.CollectionStartEvent):
            stack.append([event.anchor, nodes, set() if isinstance(event, yaml.MappingStartEvent) else None, 0])
        if len(stack) > MAX_YAML_DEPTH or nodes > MAX_YAML_NODES:
            raise InputError(f"{place}: over {MAX_YAML_DEPTH} levels or {MAX_YAML_NODES:,} values. Simplify the file.")
