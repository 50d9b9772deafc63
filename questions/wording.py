"""Puts names, dates and amounts into English."""

import re
from datetime import date
from decimal import Decimal

from haywright.ontology.names import MONTHS, name_words
from haywright.ontology.records import fill

# Symbol, decimal places, and about how many units a dollar buys.
_CURRENCIES = {
    "USD": ("$", 2, 1),
    "CAD": ("$", 2, 1),
    "AUD": ("$", 2, 1),
    "GBP": ("£", 2, 1),
    "EUR": ("€", 2, 1),
    "INR": ("₹", 0, 40),
    "JPY": ("¥", 0, 120),
}
_TAKES_ARTICLE = re.compile(
    r"\b(?:Towers?|Gate|Gateway|Pyramids?|Memorial|Monument|Temple|Bridge|Viaduct|Museum|Caves|Wall|Statue|Baths|"
    r"Amphitheatre|Colosseum|Mahal|Minar|Stupa|Pagoda|Mosque|Library|Opera|Theatre|Building|Bazaar|Canyon|Gallery|Arch|"
    r"Arc|Ponte?|Palais|Palau|Musée|Museo|Château|Cité|Castillo|Aula|Centre|Center|Capitol|Bowl|Arena|Hotel|Project|"
    r"Charminar|Louvre|Parthenon|Pantheon|Acropolis|Alhambra|Kremlin|Matterhorn|Shard|Sphinx|Moon|Forbidden|Desert|"
    r"Fountain|Needle|Eye|Birthplace|Galleria|Rijksmuseum|Guggenheim|Reichstag|Atomium|Merlion|Unisphere|Burj|Sagrada|"
    r"Elbphilharmonie|Musikverein|Telescope|Glacier|Causeway|Apostles|Line|Bull|Houses|Spheres)\b"
    r"|^(?:\S+ of |Red Fort|Winter Palace|Royal |Moulin)"
)
_NO_ARTICLE = re.compile(
    r"(?:Tower Bridge|Canyon de|Bryce|Antelope|Mount|Monument Valley|Lake|Cloud Gate|Devils|Delicate|Tokyo|"
    r"St\.? |Saint )"
)


def sentence(pattern: str, **values: object) -> str:
    """A filled pattern that starts with a capital."""
    text = fill(pattern, **values)
    return text[:1].upper() + text[1:]


def mentions(text: str, phrase: str) -> bool:
    """Whether the text holds the phrase, in the singular or the plural."""
    return stems(phrase) in stems(text)


def content_words(text: str) -> set[str]:
    """The stems of the words that say what a text is about."""
    return set(stems(text).split()) - _FUNCTION_WORDS


def stems(text: str) -> str:
    """The text's words without their plural endings, with a space before and after each."""
    return f" {' '.join(re.sub('e?s$|e$', '', word) for word in name_words(text))} "


def is_proper(name: str) -> bool:
    """True for `Pont du Gard`; false for `windmill` and `Ferris wheel`."""
    return not (name.split() or [""])[-1].islower()


def with_article(name: str, *, is_place: bool) -> str:
    """`the Eiffel Tower`, `Petra` or `the koala`."""
    if name.lower().startswith("the "):
        return f"the {name[4:]}"
    bare = is_place and is_proper(name) and (_NO_ARTICLE.match(name) or not _TAKES_ARTICLE.search(name))
    return name if bare else f"the {name}"


def spell_day(day: date, currency: str) -> str:
    """A date as people write it where this currency is spent."""
    month = MONTHS[day.month - 1]
    return f"{month} {day.day}, {day.year}" if currency in ("USD", "CAD") else f"{day.day} {month} {day.year}"


def currency_sign(currency: str) -> str:
    """`$`, or `CHF ` where there is no sign."""
    return spell_money(Decimal(), currency).rstrip("0.")


def price(cents: int, currency: str) -> Decimal:
    """About what so many US cents buy, in the currency's own precision."""
    _, places, rate = _CURRENCIES.get(currency, ("", 2, 1))
    return round(Decimal(cents * rate) / 100, places)


def spell_money(amount: Decimal, currency: str) -> str:
    """`$260.00`, `¥1,200` or `CHF 12.50`."""
    symbol, places, _ = _CURRENCIES.get(currency, (f"{currency} ", 2, 1))
    return f"{symbol}{amount:,.{places}f}"


_FUNCTION_WORDS = set(
    stems(
        "about all an and any are as at be been but by can d did do does for from had has have how i if in is it ll m "
        "many me much my of on one or our s so t that the them then there they this to up ve was we were what when "
        "where which who with would you a"
    ).split()
)
