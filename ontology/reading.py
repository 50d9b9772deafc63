"""Reading a pack's YAML and CSV files, with errors that name the file, the place and the cure."""

import difflib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from haywright.common.errors import InputError
from haywright.common.userfiles import read_csv, read_yaml
from haywright.common.validation import describe

Model = TypeVar("Model", bound=BaseModel)


def parse(model: type[Model], data: Any, path: Path, place: str) -> Model:
    """Validate `data`, found at `place` in `path`, as a `model`."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise InputError(f"{path}, {place}: {describe(error, model)}") from None


def mapping(data: Any, path: Path, place: str, expected: str) -> dict[str, Any]:
    """Return `data` if it is a mapping; otherwise say what was `expected`."""
    if not isinstance(data, dict):
        raise InputError(f"{path}, {place}: expected {expected}.")
    return {str(key): value for key, value in data.items()}


def is_table(path: Path) -> bool:
    """Whether a file is a table rather than YAML."""
    return path.suffix.lower() in (".csv", ".tsv")


def table_rows(path: Path, model: type[BaseModel] | None = None) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield (place, filled cells) for each row of a table.

    With a `model`, columns of the user's own notes are passed over. One that resembles a field stays, to be reported.
    """

    @cache
    def wanted(column: str) -> bool:
        return model is None or bool(difflib.get_close_matches(column, model.model_fields, cutoff=0.75))

    for line, row in read_csv(path, required=("name",)):
        if not row["name"]:
            raise InputError(f"{path}, line {line}: the name is empty. Fill it in, or delete the row.")
        yield f"line {line}", {column: cell for column, cell in row.items() if cell and wanted(column)}


def named_rows(path: Path, model: type[BaseModel] | None = None) -> Iterator[tuple[str, Any]]:
    """Yield (place, row) from a table or from a YAML list."""
    if is_table(path):
        yield from table_rows(path, model)
        return
    data = read_yaml(path)
    if not isinstance(data, list):
        raise InputError(f"{path}: expected a list, with each entry starting '- name: ...'.")
    for number, row in enumerate(data, 1):
        yield f"entry {number}", row
