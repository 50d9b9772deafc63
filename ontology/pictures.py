"""A kind of dense picture that a pack declares in `pictures.yaml`: a table, with questions of its own."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, Field, StringConstraints, model_validator

from haywright.common.errors import InputError
from haywright.ontology.reading import named_rows, parse
from haywright.ontology.records import PLACEHOLDER, Label, Part, Text, Texts

_Short = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=12)]
_Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=20)]
_AS_LIST = get_args(Texts)[1]  # so that a list may be written in one spreadsheet cell
_ANY_CASE = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
_MOST_COLOURS = 6


class PictureKind(Part):
    """A table whose cells are drawn at random. They hold `values`, printed or shown as colours, or else `numbers`."""

    name: Label
    noun: Text = Field(description="What people call it, such as `inspection sheet`.")
    shown_as: Text = Field(description="What the picture is, for the writer.")
    look: Annotated[Literal["paper", "screen", "whiteboard"], _ANY_CASE] = "paper"
    rows: Annotated[tuple[_Name, ...], _AS_LIST] = Field(
        min_length=4, max_length=200, description="Each picture shows up to ten of them."
    )
    columns: Annotated[tuple[_Short, ...], _AS_LIST] = Field(min_length=3, max_length=8)
    values: Annotated[tuple[_Short, ...], _AS_LIST] = Field(default=(), max_length=200)
    numbers: Annotated[tuple[int, int], _AS_LIST] = Field(default=(1, 99), description="The lowest and the highest.")
    as_colours: bool = Field(default=False, description="Show each value as a colour, with a key.")
    questions: Texts = Field(min_length=1, description="Each holds {picture}, {row} and {column}.")
    count_questions: Texts = Field(default=(), description="For colours. Each holds {picture}, {row} and {value}.")

    @model_validator(mode="after")
    def _can_be_asked(self) -> Self:
        for key, wanted in (("questions", "column"), ("count_questions", "value")):
            for wording in getattr(self, key):
                if set(PLACEHOLDER.findall(wording)) != {"picture", "row", wanted}:
                    raise ValueError(
                        f"{key}: {wording!r} must hold {{picture}}, {{row}} and {{{wanted}}}, and no other"
                    )
        for key in ("rows", "columns", "values"):
            if len({text.casefold() for text in getattr(self, key)}) < len(getattr(self, key)):
                raise ValueError(f"{key}: one is listed twice; remove it")
        if self.as_colours and not 2 <= len(self.values) <= _MOST_COLOURS:
            raise ValueError(f"values: with as_colours, list 2 to {_MOST_COLOURS}")
        if len(self.values) == 1 or not 0 <= self.numbers[0] < self.numbers[1] <= 999_999:
            raise ValueError("list two or more values, or give numbers as [lowest, highest] between 0 and 999999")
        return self


def read_picture_kinds(paths: Sequence[Path]) -> dict[str, PictureKind]:
    """Read a pack's kinds of picture, by name."""
    found: dict[str, PictureKind] = {}
    for path in paths:
        for place, row in named_rows(path, PictureKind):
            kind = parse(PictureKind, row, path, place)
            if found.setdefault(kind.name, kind) is not kind:
                raise InputError(f"{path}, {place}: there is already a picture called {kind.name!r}. Rename one.")
    return found
