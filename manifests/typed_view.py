"""Names and types for the texts that a record keeps by key, such as a question's `query` or a turn's `details`."""

from collections.abc import Mapping
from typing import Self

from pydantic import BaseModel, ConfigDict


class TypedView(BaseModel):
    """A suite declares its own keys as the fields of a subclass. The keys of others are left alone."""

    model_config = ConfigDict(frozen=True, extra="ignore")

    @classmethod
    def of(cls, stored: Mapping[str, str]) -> Self:
        return cls.model_validate(stored)

    def stored(self) -> dict[str, str]:
        """The fields that were given a value, as the record keeps them."""
        return {name: str(value) for name, value in self.model_dump(exclude_unset=True, exclude_none=True).items()}
