"""What every life is furnished with: its people, and names and words that suit where it is lived."""

from functools import cache
from pathlib import Path

from haywright.common.userfiles import read_yaml
from haywright.ontology.arcs import ChatOutline
from haywright.ontology.records import Part, Profile

_FOLDER = Path(__file__).parent / "data" / "world"


class Locale(Part):
    cities: tuple[str, ...] = ()
    currencies: tuple[str, ...] = ()
    women: tuple[str, ...]
    men: tuple[str, ...]
    surnames: tuple[str, ...]
    streets: tuple[str, ...]
    towns: tuple[str, ...]
    """Places for a short trip."""
    southern: bool = False
    warm: tuple[str, ...] = ()
    """Its cities that have no cold winter."""
    tropical: bool = False
    words: dict[str, str] = {}
    """What it says in place of the British words in which the arcs are written."""


@cache
def _regions() -> tuple[Locale, ...]:
    return tuple(Locale.model_validate(row) for row in read_yaml(_FOLDER / "regions.yaml").values())


def region_of(profile: Profile) -> Locale:
    """By city, else by currency, else the last region, whose names belong nowhere in particular."""
    by_city = (region for region in _regions() if profile.city in region.cities)
    by_currency = (region for region in _regions() if profile.currency in region.currencies)
    return next(by_city, None) or next(by_currency, _regions()[-1])


class Relative(Part):
    """One of the people whom every life has."""

    relation: str
    says: str
    chat: ChatOutline


@cache
def relatives() -> dict[str, Relative]:
    """By their placeholder."""
    return {role: Relative.model_validate(row) for role, row in read_yaml(_FOLDER / "people.yaml").items()}
