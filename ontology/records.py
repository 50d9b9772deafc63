"""What a pack is made of."""

import re
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, field_validator

from haywright.ontology.names import name_key

PLACEHOLDER = re.compile(r"\{([A-Za-z_]\w*)\}")


def fill(pattern: str, /, **values: object) -> str:
    """Fill `{placeholders}` in one pass, so that braces in the values stay text."""
    return PLACEHOLDER.sub(lambda match: str(values[match[1]]), pattern)


def _split_cell(value: Any) -> Any:
    """Let a list be written in one spreadsheet cell, with `|` or `;` between its items."""
    if isinstance(value, str):
        return [item for item in re.split(r"[|;]", value) if item.strip()]
    return value


def _plain_spaces(value: Any) -> Any:
    return " ".join(value.split()) if isinstance(value, str) else value


Text = Annotated[str, StringConstraints(min_length=1, max_length=300), BeforeValidator(_plain_spaces)]
Label = Annotated[str, StringConstraints(to_lower=True, min_length=1, max_length=60), BeforeValidator(_plain_spaces)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(_split_cell)]


class Part(BaseModel):
    """Base of everything read from a pack: immutable, and strict about unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class Category(Part):
    """A kind of entity, and the words that stand in for its members' names."""

    name: Label
    family: Label = Field(description="The broader kind, under which sparse categories are pooled.")
    noun: Text
    plural: Text
    visual: Text = Field(description="What an image-text model should see in a member's photo.")
    anaphors: Texts = Field(min_length=1, description="Phrases that point to a photo in place of a name.")

    @classmethod
    def named(cls, name: str, **given: Any) -> "Category":
        """Make a category, deriving from its name whatever is not given."""
        noun = str(given.get("noun", name)).strip()
        derived = {
            "family": "object",
            "noun": noun,
            "plural": _plural(noun),
            "visual": f"a photo of {'an' if noun[:1] in 'aeiou' else 'a'} {noun}",
            "anaphors": (f"the {noun} in this photo", f"the {noun} pictured here", f"the {noun} in my picture"),
        }
        return cls.model_validate({"name": name, **derived, **given})


def _plural(noun: str) -> str:
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if re.search(r"(s|x|z|ch|sh)$", noun) else "s")


class Subject(Part):
    """An entity as a pack describes it: something one can search for and recognise in a photo."""

    name: Text
    category: Label
    aliases: Texts = ()
    giveaways: Texts = Field(default=(), description="Descriptions that identify it as surely as its name.")
    query: Text | None = Field(default=None, description="What to search for, where the name alone is ambiguous.")
    track: Text = "identification"
    group: Text = "general"
    topic: Text = "general"

    @field_validator("name")
    @classmethod
    def _has_a_word(cls, name: str) -> str:
        if not name_key(name):
            raise ValueError("a name needs at least one letter or digit")
        return name


class Topic(Part):
    """Something to talk about, with entities that are easy to confuse in words and distinct in photos."""

    track: str
    group: str
    name: str
    subjects: tuple[Subject, ...]


class Profile(Part):
    """The seed of a persona."""

    name: Text
    age: int = Field(ge=16, le=110)
    occupation: Text
    city: Text
    currency: Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True, pattern="^[A-Za-z]{3}$")] = "USD"
    interests: Texts = ()
    style: Text = "plain and friendly"


class Template(Part):
    """A layout for one kind of document. `{field}` in any line is filled from the planned fields."""

    look: Literal["slip", "sheet", "card", "screen"] = "sheet"
    title: Text
    lines: tuple[Text, ...] = Field(
        default=(), max_length=30, description="`text`, `label | value`, or `---` for a rule."
    )
