"""Read numbers, amounts, dates and times out of running text."""

import calendar
import datetime
import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation


@dataclass(frozen=True)
class Mention:
    """A value and where the text gives it."""

    value: Hashable
    start: int
    end: int
    currency: str | None = None

    def lead_in(self, text: str) -> str:
        """The few words before it."""
        return text[max(0, self.start - 60) : self.start]


_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 20 + 10 * n for n, word in enumerate(_TENS.split())
}
_COUNT_WORDS = {"none": 0, "not a single one": 0, "once": 1, "twice": 2, "a single": 1, "a dozen": 12}
_WORD = "|".join([*NUMBER_WORDS, "hundred", "thousand"])
_NUMBER = re.compile(
    r"(?<![\w.,])(?:\d{1,3}(?: \d{3})+(?:[.,]\d\d)?(?!\d)|\d+(?:[.,]\d+)*)(?!\d|st\b|nd\b|rd\b|th\b)"
    rf"|\b(?:{_WORD})(?:(?:[ -]|(?<=hundred) and |(?<=thousand) and )(?:{_WORD}))*\b|\b(?:{'|'.join(_COUNT_WORDS)})\b",
    re.I,
)
_CURRENCIES = {
    "dollar": r"(?:US|C|A|CA|AU|NZ)?\$|USD|CAD|AUD|NZD|SGD|dollars?|bucks",
    "euro": r"€|EUR|euros?",
    "pound": r"£|GBP|pounds?|quid",
    "yen": r"¥|JPY|CNY|yen|yuan",
    "rupee": r"₹|INR|Rs\.?|rupees?",
    "franc": r"CHF|francs?",
}
_MONTHS = {name.lower(): n for n, name in enumerate(calendar.month_abbr) if name}
_MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    r"|nov(?:ember)?|dec(?:ember)?)\b\.?"
)
_FIRST_DAYS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_DAY_WORDS = {word: n for n, word in enumerate(_FIRST_DAYS.split(), 1)}
_DAY_WORDS |= {f"twenty-{word}": 20 + n for word, n in _DAY_WORDS.items() if n < 10}
_DAY_WORDS |= {"thirtieth": 30, "thirty-first": 31}
_DAY = rf"(?P<d>\d{{1,2}}|{'|'.join(_DAY_WORDS)})(?:st|nd|rd|th)?"
_YEAR = r"(?:(?:,? |, ?|-| of | in )(?P<y>\d{4}))?"
_DATES = [
    re.compile(pattern, re.I)
    for pattern in (
        r"\b(?P<y>\d{4}) ?[/.年-] ?(?P<m>\d{1,2}) ?[/.月-] ?(?P<d>\d{1,2})(?!\d)",
        r"\b(?P<y>(?:19|20)\d\d)(?P<m>[01]\d)(?P<d>[0-3]\d)\b",
        r"\b(?P<d>\d{1,2})[/.-](?P<either>\d{1,2})[/.-](?P<y>\d{4})\b",
        rf"\b(?P<y>\d{{4}}),?[ -](?P<m>{_MONTH})[ -]{_DAY}\b",
        rf"\b{_DAY}(?: of |[ -])(?P<m>{_MONTH}){_YEAR}",
        rf"\b(?P<m>{_MONTH})[ -](?:the )?{_DAY}\b{_YEAR}",
    )
]
_HOUR_WORD = "|".join(_SMALL.split()[1:13])
_NAMED_HOURS = {"noon": 12, "midday": 12, "midnight": 0}
_TIME = re.compile(
    r"\b(?:(?:(?P<offset>half|quarter|(?:twenty[ -])?five|ten|twenty|[\w-]+(?= minutes))(?: minutes)? (?P<way>past|to)"
    rf" (?P<of>{_WORD}|noon|midday|midnight|\d{{1,2}})\b"
    r"|(?P<compact>[0-2]\d[0-5]\d)(?= ?(?:hours|hrs|h)\b)"
    rf"|(?P<said>{_HOUR_WORD})(?:[ -](?:oh[ -])?(?P<said_m>(?:{_WORD})(?:[ -](?:{_WORD}))?))?"
    r"(?= (?:[ap]\.?m\b|o'clock|in the (?:morning|afternoon|evening)|at night))"
    r"|(?P<h>\d{1,2})(?:[:h](?P<m>\d\d)(?::\d\d)?|(?:\.(?P<dot>\d\d))?(?= ?(?:[ap]\.?m\b|o'clock))))(?: o'clock)?"
    r"(?: ?(?P<half>[ap])\.?m\b| (?:in the|at) (?P<part>morning|afternoon|evening|night))?"
    r"|(?P<name>noon|midday|midnight)\b)",
    re.I,
)
RANGE = re.compile(r" ?(?:to|until|till|-) ?", re.I)
_OFFSETS = {"half": 30, "quarter": 15}
# Numbers that label something instead of counting it.
_LABELS = re.compile(
    rf"(?m)^\s*\d{{1,2}}[.)] (?=.*\n\s*\d{{1,2}}[.)] )|(?<=\n)\s*\d{{1,2}}[.)] |\(\d\)(?= \w)|{_MONTH} \d{{4}}"
    r"|\b(?:sessions?|turns?|images?|photos?|receipts?|step|no\.) #?\d+(?:(?:,| and|, and) \d+)*|\bin (?:19|20)\d\d\b"
    r"|\b(?:the|this|that|which|each|another|no|a|an)(?: (?!just|only|is|was|exactly)\w+)? one\b"
    r"|\bone (?:of|another)\b",
    re.I,
)


def dates(text: str) -> list[Mention]:
    """Dates as (year, month, day). The year is None if not given; 05/06/2024 is ambiguous and equals no date."""
    found: list[Mention] = []
    for pattern in _DATES:
        for hit in pattern.finditer(text):
            if not any(hit.start() < other.end and other.start < hit.end() for other in found):
                found.append(Mention(_date(hit), hit.start(), hit.end()))
    return sorted(found, key=lambda mention: mention.start)


def _date(hit: re.Match[str]) -> Hashable:
    parts = hit.groupdict()
    year, day = int(parts["y"]) if parts["y"] else None, _DAY_WORDS.get(parts["d"].lower()) or int(parts["d"])
    if parts.get("either"):
        month, day = sorted((day, int(parts["either"])))
        if month != day and day <= 12:
            return hit.group()
    else:
        month = int(parts["m"]) if parts["m"].isdigit() else _MONTHS[parts["m"][:3].lower()]
    return year, month, day


def times(text: str) -> list[Mention]:
    """Times of day. One without am or pm is read on the 24-hour clock."""
    found = []
    hits = list(_TIME.finditer(text))
    for hit, following in zip(hits, [*hits[1:], None], strict=False):
        hour, minute = _hour_and_minute(hit)
        half = _half(hit)
        # In "4:45 to 5:15 pm", one "pm" serves both.
        if not half and following and RANGE.fullmatch(text[hit.end() : following.start()]):
            half = _half(following) if hour % 12 <= _hour_and_minute(following)[0] % 12 else ""
        if half:
            hour = hour % 12 + (0 if half in ("a", "morning") else 12)
        if minute < 0:
            hour, minute = (hour - 1) % 24, 60 + minute
        if hour < 24 and minute < 60:
            found.append(Mention(datetime.time(hour, minute), hit.start(), hit.end()))
    return found


def _half(hit: re.Match[str]) -> str:
    return (hit["half"] or hit["part"] or "").lower()


def _hour_and_minute(hit: re.Match[str]) -> tuple[int, int]:
    """The minute is negative before the hour, and either is out of range if it cannot be read."""
    if hit["compact"]:
        return divmod(int(hit["compact"]), 100)
    hour = _whole(hit["name"] or hit["of"] or hit["said"] or hit["h"], _NAMED_HOURS)
    minute = _whole(hit["offset"] or hit["said_m"] or hit["m"] or hit["dot"] or "0", _OFFSETS)
    return hour, -minute if (hit["way"] or "").lower() == "to" and minute < 60 else minute


def _whole(word: str, named: dict[str, int]) -> int:
    value = named.get(word.lower(), _value(word.lower()))
    return 99 if value is None else int(value)


def numbers(text: str) -> list[Mention]:
    """Numbers in digits or words, with their currency, leaving out dates, times and list labels."""
    # Where a number is asked for, "five to ten" is a range.
    clock = [m for m in times(text) if " to " not in text[m.start : m.end] or "quarter" in text[m.start : m.end]]
    taken = [(m.start, m.end) for m in (*dates(text), *clock)] + [m.span() for m in _LABELS.finditer(text)]
    return [m for m in _numbers(text) if not any(m.start < end and start < m.end for start, end in taken)]


def attempts(text: str) -> list[Mention]:
    """The count in "on the third try"."""
    found = re.finditer(rf"\b{_DAY} (?:attempt|try|go)\b", text.lower())
    return [Mention(Decimal(_DAY_WORDS.get(hit["d"]) or hit["d"]), *hit.span()) for hit in found]


def _numbers(text: str) -> Iterator[Mention]:
    cents_end = 0
    for hit in _NUMBER.finditer(text):
        value, (start, end), currency = _value(hit.group().lower()), hit.span(), None
        if value is None or start < cents_end:
            continue
        if re.fullmatch(r"[1-9]\d{0,2}(?:\.\d{3})+", hit.group()) and re.match(r" ?(?:€|euro)", text[end:], re.I):
            value = Decimal(hit.group().replace(".", ""))  # 1.850 €
        if re.match(r"k\b", text[end : end + 2], re.I) and text[:start].endswith(tuple("$€£")):
            value, end = value * 1000, end + 1
        for name, signs in _CURRENCIES.items():
            if before := re.search(rf"(?<![a-z])(?:{signs}) ?$", text[max(0, start - 8) : start], re.I):
                start, currency = start - len(before.group()), name
            if after := re.match(rf" ?(?:US )?(?:{signs})(?![a-z\d])", text[end : end + 14], re.I):
                end, currency = end + after.end(), name
        if currency and (cents := re.match(r"(?: and)? ([\w-]+) (?:cents|pence)", text[end : end + 40])):
            value += (_value(cents[1].lower()) or Decimal(0)) / 100
            end = cents_end = end + cents.end()
        negative = re.search(r"(?:^|[^\d\s]\s|\()-$", text[max(0, start - 3) : start])
        yield Mention(-value if negative else value, start, end, currency)


def _value(word: str) -> Decimal | None:
    if word in _COUNT_WORDS:
        return Decimal(_COUNT_WORDS[word])
    if word[0].isdigit():
        digits = word.replace(" ", "")
        decimal_comma = re.fullmatch(r"\d+(?:\.\d{3})*,\d{1,2}", digits)
        try:
            return Decimal(digits.replace(".", "").replace(",", ".") if decimal_comma else digits.replace(",", ""))
        except InvalidOperation:
            return None
    total = current = 0
    for part in re.split(r"[ -]", word):
        if part == "hundred":
            current = max(current, 1) * 100
        elif part == "thousand":
            total, current = total + max(current, 1) * 1000, 0
        elif part != "and":
            if part not in NUMBER_WORDS or current % 10 or (current % 100 and NUMBER_WORDS[part] > 9):
                return None
            current += NUMBER_WORDS[part]
    return Decimal(total + current)
