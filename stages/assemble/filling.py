"""Fill a history to its budget, keeping what the last build chose."""

import hashlib
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from haywright.stages.assemble.life import Pins, UnbuildableError
from haywright.stages.assemble.measuring import Card
from haywright.stages.assemble.packing import pack, tokens


@dataclass(frozen=True)
class Layout:
    """The settings that shape every history."""

    seed: int
    lengths: tuple[int, ...]
    min_fill: float
    text_per_image: int

    def shuffled(self, name: str, cards: Iterable[Card]) -> list[Card]:
        """An order that depends on `name`, and in which two sessions never change places when others are added."""
        return sorted(cards, key=lambda card: hashlib.sha256(f"{self.seed}/{name}/{card.id}".encode()).digest())


def pinned_first(cards: Iterable[Card], pins: Pins) -> list[Card]:
    """The sessions of the last build's shortest history, then those of its longer ones, then the rest."""
    tier = _tiers(pins)
    return sorted(cards, key=lambda card: tier.get(card.id, math.inf))


def fill(
    chosen: list[Card], pool: Sequence[Card], pins: Pins, budget: int, share: float, carried: int, pace: int | None
) -> list[Card]:
    """`chosen`, and enough of `pool` to reach `share` of the budget. The question's pictures cost `carried` tokens.

    A pinned history stays while it is valid, and a repair starts from it. `pace` is the text for each picture.
    """
    least, most = math.ceil(share * budget) - carried, budget - carried
    if tokens(chosen) > most:
        raise UnbuildableError("evidence_too_long")
    taken, pin, tier = {card.id for card in chosen}, set(pins.get(budget, ())), _tiers(pins)
    free = [card for card in pool if card.id not in taken]
    pinned = [*chosen, *(card for card in free if card.id in pin)]
    if pinned and {card.id for card in pinned} == pin and least <= tokens(pinned) <= most:
        return pinned
    tiers = [list(cards) for _, cards in groupby(free, lambda card: tier.get(card.id))]
    for count in range(len(tiers) or 1):
        if packed := pack(chosen, tiers[: count + 1], least, most, pace):
            return packed
    raise UnbuildableError("too_little_text")


def pace_after(shortest: Sequence[Card], pace: int) -> int:
    """Evidence may crowd the shortest history with pictures. The longer ones then keep that pace."""
    pictures = sum(card.pictures for card in shortest)
    return min(pace, sum(card.text_tokens for card in shortest) // pictures) if pictures else pace


def _tiers(pins: Pins) -> dict[str, int]:
    return {name: budget for budget in sorted(pins, reverse=True) for name in pins[budget]}
