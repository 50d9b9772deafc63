"""Reading a pack's YAML and CSV files, with errors that name the file, the place and the cure."""

import difflib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from haywright.common.errors import InputError
from haywright.common.userfiles import read_csv, read_yaml

Model = TypeVar("Model", bound=BaseModel)


def parse(model: type[Model], data: Any, path: Path, place: str) -> Model:
    """Validate `data`, found at `place` in `path`, as a `model`."""
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise explain(error, model, path, place) from None


def explain(error: ValidationError, model: type[BaseModel], path: Path, place: str) -> InputError:
    """Turn a validation error into one sentence. An unknown key comes first: it often explains a missing one."""
    problem = min(error.errors(), key=lambda found: found["type"] != "extra_forbidden")
    key = ".".join(str(step) for step in problem["loc"])
    if problem["type"] == "extra_forbidden":
        message = f"unknown key {key!r}. {suggest(key, model.model_fields)}"
    elif problem["type"] == "missing":
        message = f"{key!r} is missing. Add it."
    elif problem["type"] == "model_type" and not key:
        message = f"expected keys and values ({', '.join(model.model_fields)})."
    else:
        message = f"{key} is {repr(problem['input'])[:60]}. {problem['msg'].removeprefix('Value error, ')}."
    return InputError(f"{path}, {place}: {message}")


def suggest(word: str, known: Iterable[str]) -> str:
    """Name the likely intended word, or all that are allowed."""
    choices = sorted(known)
    close = difflib.get_close_matches(word, choices, n=1)
    return f"Did you mean {close[0]!r}?" if close else f"Use one of: {', '.join(choices)}."


def mapping(data: Any, path: Path, place: str, expected: str) -> dict[str, Any]:
    """Return `data` if it is a mapping; otherwise say what was `expected`."""
    if not isinstance(data, dict):
        raise InputError(f"{path}, {place}: expected {expected}.")
    return {str(key): value for key, value in data.items()}


def is_table(path: Path) -> bool:
    """Whether a file is a table rather than YAML."""
    return path.suffix.lower() in (".csv", ".tsv")


def table_rows(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield (place, filled cells) for each row of a table."""
    for line, row in read_csv(path, required=("name",)):
        yield f"line {line}", {column: cell for column, cell in row.items() if cell}


def named_rows(path: Path) -> Iterator[tuple[str, Any]]:
    """Yield (place, row) from a table or from a YAML list."""
    if is_table(path):
        yield from table_rows(path)
        return
    data = read_yaml(path)
    if not isinstance(data, list):
        raise InputError(f"{path}: expected a list, with each entry starting '- name: ...'.")
    for number, row in enumerate(data, 1):
        yield f"entry {number}", row
