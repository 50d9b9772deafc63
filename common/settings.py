"""The base of every config section."""

from typing import Any

from pydantic import BaseModel, ConfigDict, Field
from pydantic.fields import FieldInfo


class Settings(BaseModel):
    """Immutable, and strict about unknown keys.

    A field typed `Path` is resolved against the config file's folder, must exist, and never enters a content key:
    a stage that reads the file reports its content from `Stage.probe`.
    """

    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, validate_default=True)


def operational(default: Any, description: str, **constraints: Any) -> Any:
    """Declare a field that changes how work is done but not its result, so it stays out of content keys."""
    return Field(default, description=description, json_schema_extra={"operational": True}, **constraints)


def is_operational(field: FieldInfo) -> bool:
    return isinstance(field.json_schema_extra, dict) and bool(field.json_schema_extra.get("operational"))
