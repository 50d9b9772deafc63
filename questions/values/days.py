"""Calendar dates, and days counted back from today."""

import re

from haywright.ontology.names import MONTHS
from haywright.questions.values.mention import Day, Mention
from haywright.questions.values.numerals import number

_MONTH_NUMBERS = {name[:3].lower(): n for n, name in enumerate(MONTHS, 1)}
MONTH = rf"(?:{'|'.join([*MONTHS, 'Sept', *_MONTH_NUMBERS])})\b"
"""A pattern for a month's name or its abbreviation. Use it without regard to case."""

_FIRST_DAYS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
ORDINALS = {word: n for n, word in enumerate(_FIRST_DAYS.split(), 1)}
ORDINALS |= {f"twenty-{word}": 20 + n for word, n in ORDINALS.items() if n < 10}
ORDINALS |= {"thirtieth": 30, "thirty-first": 31}

_SPELLED_DAY = "|".join(word.replace("-", "[ -]") for word in ORDINALS)
_DAY = rf"(?P<d>\d{{1,2}}(?![:.]?\d)|(?:{_SPELLED_DAY})(?!-))(?P<th>st|nd|rd|th)?"
_YEAR = r"(?:\.?(?:,? |,|-| of | in )(?P<y>\d{4})\b)?"
_DATES = [
    re.compile(pattern, re.I)
    for pattern in (
        r"\b(?P<y>\d{4}) ?[/.年-] ?(?P<m>\d{1,2}) ?[/.月-] ?(?P<d>\d{1,2})(?!\d)",
        r"\b(?P<y>(?:19|20)\d\d)(?P<m>[01]\d)(?P<d>[0-3]\d)\b",
        r"\b(?P<d>\d{1,2})[/.-](?P<either>\d{1,2})[/.-](?P<y>\d{4}|(?<=/)\d\d)\b",
        rf"\b(?P<y>\d{{4}}),?[ -](?P<m>{MONTH})\.?[ -]{_DAY}\b",
        rf"\b(?<!\d[:.,]){_DAY}(?:(?P<of> of )|(?<![a-z])[ -]?|(?(th) |(?!)))(?P<m>{MONTH}){_YEAR}",
        rf"\b(?P<m>{MONTH})\.?[ -](?:the )?{_DAY}\b{_YEAR}",
    )
]
_ALSO_VERBS = ("may", "march", "mar")
_NAMED_DAYS = {"today": 0, "this morning": 0, "tonight": 0, "yesterday": 1, "day before yesterday": 2}


def dates(text: str) -> list[Mention[Day]]:
    """The dates in a text, in order. 05/06/2024 is read day first, and has another reading."""
    found: list[Mention[Day]] = []
    for pattern in _DATES:
        for hit in pattern.finditer(text):
            if (mention := _date(hit)) and not mention.overlaps(found):
                found.append(mention)
    return sorted(found, key=lambda mention: mention.start)


def _date(hit: re.Match[str]) -> Mention[Day] | None:
    parts = hit.groupdict()
    year = int(parts["y"].rjust(3, "0").rjust(4, "2")) if parts["y"] else None
    day = int(parts["d"]) if parts["d"].isdigit() else ORDINALS.get(parts["d"].lower().replace(" ", "-"), 0)
    if parts.get("either"):
        readings = [Day(year, int(parts["either"]), day), Day(year, day, int(parts["either"]))]
    elif parts["m"] in _ALSO_VERBS and not _surely_a_date(hit):
        return None
    else:
        month = int(parts["m"]) if parts["m"].isdigit() else _MONTH_NUMBERS.get(parts["m"][:3].lower(), 0)
        readings = [Day(year, month, day)]
    real = [each for each in dict.fromkeys(readings) if 1 <= each.month <= 12 and 1 <= each.day <= 31]
    return Mention(real[0], *hit.span(), other_reading=real[1] if real[1:] else None) if real else None


def _surely_a_date(hit: re.Match[str]) -> bool:
    """Tells "on 2 may" from "step 2 may take longer"."""
    parts, before, after = hit.groupdict(), hit.string[: hit.start()], hit.string[hit.end() :]
    month_first = hit.start("m") < hit.start("d") and parts["d"].isdigit()
    set_apart = before.lower().endswith(("on ", "on the ")) or not re.match(r" \w", after)
    return bool(parts["y"] or parts.get("of") or month_first or set_apart)


def days_ago(words: str) -> int | None:
    """How far back "yesterday" or "three weeks ago" is; None if the words name no exact day."""
    words = words.lower()
    if named := [days for phrase, days in _NAMED_DAYS.items() if phrase in words]:
        return max(named)
    span = re.search(r"([\w-]+) (day|week|fortnight)s? ago", words)
    count = number("1" if span[1] == "a" else span[1]) if span else None
    return int(count) * {"day": 1, "week": 7, "fortnight": 14}[span[2]] if span and count is not None else None
