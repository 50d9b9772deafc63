"""The base of every config section."""

from typing import Any, Literal, get_args, get_origin

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.fields import FieldInfo


class Settings(BaseModel):
    """Immutable, and strict about unknown keys.

    A field typed `Path` is resolved against the config file's folder, must exist, and never enters a content key:
    a stage that reads the file reports its content from `Stage.probe`.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, validate_default=True)

    @model_validator(mode="before")
    @classmethod
    def _keywords_in_any_case(cls, given: Any) -> Any:
        if not isinstance(given, dict):
            return given
        fields = cls.model_fields
        return {
            key: _keyword(value, fields[key].annotation) if key in fields and isinstance(value, str) else value
            for key, value in given.items()
        }


def _keyword(text: str, annotation: Any) -> str:
    """The keyword of a `Literal` that the text spells in another letter case, or else the text."""
    literals = [each for each in (annotation, *get_args(annotation)) if get_origin(each) is Literal]
    return next((word for each in literals for word in get_args(each) if word == text.lower()), text)


def operational(default: Any, description: str, **constraints: Any) -> Any:
    """Declare a field that changes how work is done but not its result, so it stays out of content keys."""
    return Field(default, description=description, json_schema_extra={"operational": True}, **constraints)


def is_operational(field: FieldInfo) -> bool:
    return isinstance(field.json_schema_extra, dict) and bool(field.json_schema_extra.get("operational"))
