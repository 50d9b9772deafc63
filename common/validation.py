"""Turns pydantic's complaints into sentences that name the key and the likely fix."""

import difflib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, get_args, get_origin

from pydantic import BaseModel, ValidationError

_PROBLEMS_NAMED = 5


def explain(error: ValidationError, model: type[BaseModel]) -> list[tuple[str, str]]:
    """(dotted key, what is wrong) for the first few keys at fault."""
    problems: dict[str, str] = {}
    for problem in error.errors():
        # Pydantic adds the names of union members and validators to a location.
        steps = [str(step) for step in problem["loc"] if "[" not in str(step)]
        problems.setdefault(".".join(steps), _sentence(problem, steps, model))
    return list(problems.items())[:_PROBLEMS_NAMED]


def describe(error: ValidationError, model: type[BaseModel]) -> str:
    """What `explain` finds, on one line."""
    return " ".join(f"{key}: {problem}" if key else problem for key, problem in explain(error, model))


def suggest(word: str, known: Iterable[str]) -> str:
    """Name the likely intended word, or all that are allowed."""
    choices = sorted(known)
    close = difflib.get_close_matches(word, choices, n=1)
    return f"Did you mean {close[0]!r}?" if close else f"Use one of: {', '.join(choices)}."


def section_model(annotation: Any) -> type[BaseModel] | None:
    """The settings class inside an annotation such as `ChatSettings | None`."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(section_model, get_args(annotation))), None)


def dotted_keys(model: type[BaseModel], prefix: str = "") -> Iterator[str]:
    for name, field in model.model_fields.items():
        yield prefix + name
        if section := section_model(field.annotation):
            yield from dotted_keys(section, f"{prefix}{name}.")


def _sentence(problem: Mapping[str, Any], steps: Sequence[str], model: type[BaseModel]) -> str:
    if problem["type"] == "extra_forbidden":
        return f"unknown key. {_suggest_key([step for step in steps if not step.isdigit()], model)}"
    if problem["type"] == "missing":
        return "this key is required. Add it."
    if problem["input"] is None and problem["type"] != "value_error":
        return "it is empty. Fill it in, or delete the key."
    if problem["type"] == "model_type":
        return f"expected keys and values, not {problem['input']!r:.60}. {_suggest_key([*steps, ''], model)}"
    if problem["type"] == "value_error":
        message = str(problem["msg"]).removeprefix("Value error, ")
        return message if message.endswith((".", "?")) else f"{message}."
    return f"{str(problem['msg']).replace('Input', 'it', 1)}, but it is {problem['input']!r:.60}."


def _suggest_key(steps: Sequence[str], model: type[BaseModel]) -> str:
    keys = list(dotted_keys(model))
    keys += [key for key in _keys_along(steps[:-1], model) if key not in keys]
    section, name = ".".join(steps[:-1]), steps[-1].lower().replace("-", "_")
    siblings = {key.rpartition(".")[2]: key for key in keys if key.rpartition(".")[0] == section}
    near = [siblings[match] for match in difflib.get_close_matches(name, siblings, 1)]
    near = near or [key for key in keys if key.rpartition(".")[2] == name]
    return f"Did you mean {near[0]}?" if near else f"The keys here are: {', '.join(siblings)}."


def _keys_along(steps: Sequence[str], model: type[BaseModel]) -> list[str]:
    """The dotted keys of the section at `steps`, which may lead through entries that the user has named."""
    section, rest = section_model(model), iter(steps)
    for step in rest:
        field = section.model_fields.get(step) if section else None
        section = section_model(field.annotation) if field else None
        if field and get_origin(field.annotation) is dict:
            next(rest, None)
    return [".".join((*steps, name)) for name in section.model_fields] if section else []
