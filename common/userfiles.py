"""Reads the text, YAML and CSV files that people write, in the forms they save them, and writes CSV for them."""

import contextlib
import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import yaml

from haywright.common.errors import InputError

Column = str | tuple[str, ...] | re.Pattern[str]

MAX_TEXT_BYTES = 256 * 2**20
MAX_YAML_BYTES = 8 * 2**20
MAX_YAML_DEPTH = 32
MAX_YAML_NODES = 500_000
_WESTERN = "windows-1252"
# How other scripts look when read as Western. Statistical guesses are no help: they take "Núñez" for Cyrillic.
_NOT_WESTERN = re.compile(r"(?<![A-Za-zÀ-ÿ])[À-ÿ]{3,}(?![A-Za-zÀ-ÿ])|(?:(?![–—…“”‘’•·])[^\s\x00-\x7f]){5,}")
# As a file looks that was copied from a chat or a README. Blank lines take the place of the fence.
_FENCED = re.compile(r"\s*```[\w-]* *(\n(?:(?!```).*\n)*)```\s*")
_LINES_IN_A_CELL = 500
_DELIMITERS = ",;\t|"
_LINES_SEARCHED_FOR_HEADER = 10


def read_text(path: Path, max_bytes: int = MAX_TEXT_BYTES) -> str:
    """Decode UTF-8, UTF-16 with a byte-order mark, or Windows-1252, and end every line with a newline alone.

    A Markdown code fence around the whole text is dropped.
    """
    from bs4 import UnicodeDammit

    try:
        if path.stat().st_size > max_bytes:
            raise InputError(f"{path} is larger than the limit of {max_bytes // 2**20} MiB. Split it.")
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    if not data:
        return ""
    decoded = UnicodeDammit(data, user_encodings=["utf-8", _WESTERN])
    text, encoding = decoded.unicode_markup or "", decoded.original_encoding or "utf-8"
    if text and ("\0" in text or decoded.contains_replacement_characters or not encoding.startswith(("utf", _WESTERN))):
        raise InputError(f"{path} is not a text file in a known encoding. Save it as UTF-8.")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if encoding == _WESTERN and (word := _NOT_WESTERN.search(text)):
        line = text.count("\n", 0, word.start()) + 1
        raise InputError(f"{path}, line {line}: {word[0]!r} is text in a regional encoding. Save the file as UTF-8.")
    return fenced[1] if (fenced := _FENCED.fullmatch(text)) else text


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
        cure = "Indent with spaces, and quote values that hold ':' or '#'."
        if odd := re.search(r"(?m)^[ -]*(?:[\w.]+:)?\xa0", text):
            line = f", line {text.count(chr(10), 0, odd.end()) + 1}"
            cure = "It has a no-break space, as text from a web page may. Type an ordinary space."
        raise InputError(f"{origin}{line}: {error.problem}. {cure}") from error
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(f"{origin}: {error}. Correct the value, or put it in quotes.") from error


def read_csv(
    path: Path, required: Sequence[Column], on_ragged: Callable[[int], None] | None = None
) -> Iterator[tuple[int, dict[str, str]]]:
    """Yield (line number, row), with column names in lower snake case and cells stripped.

    A tuple in `required` lists other spellings of its first name, and a pattern takes any column that it matches. The
    header is the first line that holds every required column, so title lines above it and empty rows are passed over.
    A row with more cells than columns is an error, unless `on_ragged` is given: it then gets the line's number.
    """
    lines = list(io.StringIO(read_text(path)))
    number, delimiter, header = _find_header(path, lines, [(c,) if isinstance(c, str) else c for c in required])
    csv.field_size_limit(MAX_TEXT_BYTES)
    number += 1
    while number < len(lines):
        cells, length = _record(lines, number, delimiter, len(header))
        cells, number = [cell.strip() for cell in cells], number + length
        if any(cells[len(header) :]):
            if on_ragged is None:
                raise InputError(
                    f"{path}, line {number}: more cells than columns. Quote cells that hold {delimiter!r}."
                )
            on_ragged(number)
        elif any(cells):
            yield number, {name: cell for name, cell in zip(header, cells + [""] * len(header), strict=False) if name}


def _record(lines: list[str], start: int, delimiter: str, columns: int) -> tuple[list[str], int]:
    """The cells of the row that starts at this line, and how many lines it takes. A lone quote is an ordinary sign."""
    # Only a quote that is still open carries the row into the added empty line.
    alone = csv.reader([lines[start], "\n"], delimiter=delimiter, skipinitialspace=True)
    if (cells := next(alone, [])) and alone.line_num > 1:
        longer = csv.reader(
            lines[start : start + _LINES_IN_A_CELL], delimiter=delimiter, skipinitialspace=True, strict=True
        )
        with contextlib.suppress(csv.Error):
            cells = next(longer)
            rows_of_their_own = all(
                line.count(delimiter) == columns - 1 for line in lines[start : start + longer.line_num]
            )
            if columns == 1 or not rows_of_their_own:
                return cells, longer.line_num
        return lines[start].split(delimiter), 1
    return cells, 1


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


def _find_header(
    path: Path, lines: list[str], required: list[tuple[str, ...] | re.Pattern[str]]
) -> tuple[int, str, list[str]]:
    spellings = [column for column in required if isinstance(column, tuple)]
    patterns = [column for column in required if isinstance(column, re.Pattern)]
    canonical = {name: names[0] for names in spellings for name in names}
    for index, line in enumerate(lines[:_LINES_SEARCHED_FOR_HEADER]):
        for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True):
            cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True), [])
            names = [re.sub(r"\W+", "_", cell.lower()).strip("_") for cell in cells]
            header = [name if canonical.get(name) in names else canonical.get(name, name) for name in names]
            matched = all(any(map(pattern.fullmatch, header)) for pattern in patterns)
            if any(header) and matched and all(wanted[0] in header for wanted in spellings):
                if twice := next((name for name in header if name and header.count(name) > 1), None):
                    raise InputError(f"{path}, line {index + 1}: the column {twice!r} appears twice. Remove one.")
                return index, delimiter, header
    wanted = ", ".join(
        [*(names[0] for names in spellings), *(name for pattern in patterns for name in pattern.groupindex)]
    )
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
        if isinstance(event, yaml.AliasEvent) and any(event.anchor == anchor for anchor, *_ in stack):
            raise InputError(f"{place}: *{event.anchor} stands inside &{event.anchor}, so it never ends. Write it out.")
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
