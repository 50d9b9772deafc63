"""What a kind of picture declares, and a planned picture of one."""

import random
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from haywright.common.keys import seeded, short_id
from haywright.manifests.documents import DocumentField, DocumentSpec
from haywright.manifests.plans import REFUSAL_ANSWER
from haywright.ontology.names import name_words
from haywright.questions.pictures.details import Change, Detail, Printed, Use
from haywright.questions.pictures.theme import Theme

_MANY_ANSWERS = 8  # sorts with fewer answers than this are easier to guess, and are drawn less often


@dataclass(frozen=True)
class Kind:
    """A kind of dense picture. Its details follow from what it prints, so the audit can work them out anew."""

    name: str
    noun: str
    topics: Mapping[str, str]
    """What the picture is, in words, for each built-in vocabulary. The first is the default."""
    lay_out: Callable[[Theme, random.Random], dict[str, str]]
    details: Callable[[Printed], Iterable[Detail]]
    change: Callable[[Printed, Theme, random.Random], dict[str, str]] | None = None
    """Gives the fields of the same thing on the theme's later day."""
    compare: Callable[["PlannedPicture", "PlannedPicture"], Iterable[Change]] | None = None
    spatial: bool = False
    """Whether its answers lie in colours, figures and places, which OCR text does not hold."""
    arranged: Literal["grid", "columns", "paths", "rings"] = "grid"
    """How the fields `stem_A_B` lie: in row A and column B, or at place B of a list, a path or a clockwise ring."""
    template: str = ""
    """The layout that draws it, if that has another name."""

    @property
    def changes(self) -> bool:
        """Whether the same thing can be pictured again later."""
        return self.change is not None

    def details_by_key(self, printed: Printed) -> dict[str, Detail]:
        """Every detail of a picture that prints this, offered or not."""
        return {detail.key: detail for detail in self.details(printed)}


@dataclass(frozen=True)
class PlannedPicture:
    """A picture that is laid out but not drawn."""

    of: Kind
    theme: Theme
    printed: Printed

    @property
    def kind(self) -> str:
        """The name of its kind."""
        return self.of.name

    @property
    def noun(self) -> str:
        """What people call such a thing."""
        return self.of.noun

    @property
    def shown_as(self) -> str:
        """What the picture is, in words."""
        return self.of.topics[self.theme.topic]

    @cached_property
    def spec(self) -> DocumentSpec:
        """What `render` draws."""
        return DocumentSpec(
            template=self.of.template or self.of.name,
            title=self.theme.title,
            fields=[DocumentField(name=name, label="", text=text) for name, text in self.printed.items()],
            design=short_id("design", self.theme.identity),
            topic=self.theme.topic,
        )

    @cached_property
    def _by_key(self) -> dict[str, Detail]:
        return self.of.details_by_key(self.printed)

    @property
    def details(self) -> tuple[Detail, ...]:
        """Everything that is worth asking."""
        return tuple(detail for detail in self._by_key.values() if detail.offered)

    def detail(self, key: str) -> Detail:
        """One detail, which may be a headline such as `total`. Raises KeyError."""
        return self._by_key[key]

    def pick(self, rng: random.Random, serves: Use = "look_up") -> Detail | None:
        """Draw a sort of question, then an answer, then a detail that has it, so that no answer is a good guess."""
        fitting = [detail for detail in self.details if serves in detail.serves]
        if not fitting:
            return None
        answers: dict[str, dict[str, list[Detail]]] = {}
        for detail in fitting:
            answers.setdefault(detail.sort, {}).setdefault(detail.value, []).append(detail)
        sorts = list(answers.values())
        (of_sort,) = rng.choices(sorts, [min(len(values), _MANY_ANSWERS) for values in sorts])
        return rng.choice(rng.choice(list(of_sort.values())))

    @cached_property
    def absent(self) -> tuple[Detail, ...]:
        """Questions about things that such a picture might hold, and this one does not."""
        theme = replace(self.theme, identity=f"unlike {self.theme.identity}", words=(), people=())
        sibling = PlannedPicture(
            self.of, theme, Printed(self.of.lay_out(theme, seeded(dict(self.printed))), theme.topic)
        )
        figures = set(self.printed.grid("thing").values())
        words = {word for text in self.printed.values() if text not in figures for word in name_words(text)}
        return tuple(
            replace(detail, value=REFUSAL_ANSWER, form="refusal", fields=(), acceptable=(), others=())
            for detail in sibling.details
            # "How many?" of a missing thing has an answer, which is none.
            if detail.subject in detail.keep and detail.use != "count" and detail.sort != "quantity"
            if detail.subject in sibling.printed.values()
            if detail.subject not in figures and words.isdisjoint(name_words(detail.subject))
        )
