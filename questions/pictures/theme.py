"""What a story says about a picture before it is laid out, and the stock words that fill it out."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache
from importlib import resources

import yaml

from haywright.common.errors import InputError
from haywright.common.keys import seeded

_ROOMY_TOKENS = 540
# Currencies without small change, and about how many units a dollar buys.
_WHOLE_UNITS = {"₹": 40, "¥": 120}


@cache
def _stock() -> dict[str, str]:
    text = resources.files(__package__).joinpath("words.yaml").read_text("utf-8")
    return dict(yaml.safe_load(text))


@cache
def stock(name: str) -> tuple[str, ...]:
    """One of the built-in lists."""
    return tuple(word.strip() for word in _stock()[name].split(","))


def priced_stock(name: str) -> dict[str, float]:
    """A built-in list of things, each with its usual price in dollars."""
    return {thing: float(dollars) for thing, _, dollars in (entry.rpartition(" ") for entry in stock(name))}


def fill_up(given: Sequence[str], spare: Sequence[str], size: int, rng: random.Random, longest: int = 24) -> list[str]:
    """`size` names: the given ones first, then spare ones. No name is part of another, so each picks out one thing."""
    if too_long := [word for word in given if len(word) > longest]:
        raise InputError(f"{too_long[0]!r} is too long for its place in a picture; use at most {longest} characters")
    found: list[str] = []
    for word in (*given, *rng.sample(spare, len(spare))):
        padded = f" {word.casefold()} "
        if not any(padded in f" {other.casefold()} " or f" {other.casefold()} " in padded for other in found):
            found.append(word)
    return found[:size]


@dataclass(frozen=True)
class Theme:
    """The thing to be pictured. One `identity` always has the same design, address and layout."""

    identity: str
    title: str
    day: date
    currency: str = "$"
    words: Sequence[str] = ()
    """The kind's vocabulary. It is topped up from the built-in words of `topic`."""
    people: Sequence[str] = ()
    topic: str = ""
    amounts: tuple[float, float] | None = None
    """The range of one line's price, or of a chart's values."""
    image_tokens: int = 576
    streets: Sequence[str] = ()
    """Local ones, for an address."""

    @property
    def roomy(self) -> bool:
        """Whether pictures are released large enough for their full number of entries."""
        return self.image_tokens >= _ROOMY_TOKENS

    def sized(self, roomy: int, small: int) -> int:
        """Choose a number of rows or things by the size at which pictures are released."""
        return roomy if self.roomy else small

    def lasting(self, aspect: str) -> random.Random:
        """A generator for what never changes about this identity."""
        return seeded(self.identity, aspect)

    def address(self) -> str:
        """A street address."""
        rng = self.lasting("address")
        return f"{rng.randint(2, 240)} {rng.choice(self.streets or stock('streets'))}"

    def names(self, size: int, rng: random.Random) -> list[str]:
        """First names, the story's own people among them."""
        return fill_up(self.people, stock("people"), size, rng, longest=14)

    def price(self, thing: str, usual: dict[str, float], rng: random.Random, step: str = "0.01") -> Decimal:
        """A believable price that nobody could guess, as a multiple of `step`."""
        rate = _WHOLE_UNITS.get(self.currency, 1)
        if self.amounts and (thing in self.words or thing not in usual):
            amount = rng.uniform(*self.amounts)
        else:
            amount = (usual.get(thing) or rng.choice(list(usual.values()))) * rate * rng.uniform(0.7, 1.4)
        unit = Decimal(step) if rate == 1 else max(Decimal(1), round(Decimal(step) * 100, 0))
        return max(1, round(Decimal(amount) / unit)) * unit

    def spell(self, amount: Decimal) -> str:
        """An amount as it is printed."""
        return f"{self.currency}{amount:,.{0 if self.currency in _WHOLE_UNITS else 2}f}"
