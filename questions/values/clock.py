"""Times of day."""

import datetime
import re

from haywright.questions.values.mention import Mention
from haywright.questions.values.numerals import NUMBER_WORD, NUMBER_WORDS, number

_NAMED_HOURS = {"noon": 12, "midday": 12, "midnight": 0}
_OFFSETS = {"half": 30, "quarter": 15}
_HOUR = f"(?:{'|'.join(word for word, n in NUMBER_WORDS.items() if 1 <= n <= 12)})"
_NAMED = "|".join(_NAMED_HOURS)
_PART = r" (?:(?:in the|this|that) (?P<part>morning|afternoon|evening)|(?P<night>at night|tonight))\b"
_CUE = r"(?: ?[ap]\.?m\b| o['’]clock| in the (?:morning|afternoon|evening)| at night)"
TIME_WORD = rf"[ap]\.?m|clock|morning|afternoon|evening|night|past|quarter|minutes to|to {_HOUR}|{_NAMED}"
"""A pattern for the words of which a time without digits has at least one."""

_TIME = re.compile(
    r"(?:\b|(?<=\dT))(?<!\d[.,:])(?:(?:"
    rf"(?P<offset>half|quarter|(?:twenty[ -])?five|ten|twenty|[\w-]+(?= minutes))(?: minutes)? (?P<way>past|to)"
    rf" (?P<of>{_HOUR}|{_NAMED}|\d{{1,2}})\b"
    r"|(?P<compact>[0-2]\d[0-5]\d) ?(?:hours|hrs|h)\b"
    rf"|(?P<said>{_HOUR})(?:[ -](?:oh[ -])?(?P<said_m>{NUMBER_WORD}(?:[ -]{NUMBER_WORD})?))?(?={_CUE})"
    rf"|(?P<h>\d{{1,2}})(?:(?::|(?<=\d\d)h)(?P<m>\d\d)(?::\d\d)?(?!\d)|(?:\.(?P<dot>\d\d))?(?={_CUE}))"
    rf")(?: o['’]clock)?(?: ?(?P<half>[ap])\.?m\b|{_PART})?"
    rf"|(?:12 |twelve )?(?P<name>{_NAMED})\b)",
    re.I,
)
_SPAN = re.compile(r" ?(?:to|until|till|-|–) ?", re.I)
_POINTS_AT_A_TIME = re.compile(r"(?:^|[.:*\n]|\b(?:at|is|was|for|about|around))\W*(?:a )?$", re.I)
_GOES_ON = re.compile(r"[ -](?!(?:on|and|but|so|when|today|tomorrow|yesterday|that|sharp|exactly|or|in|at)\b)\w", re.I)


def times(text: str) -> list[Mention[datetime.time]]:
    """The times in a text, in order. 4:45 with no "am" or "pm" is 04:45, and its other reading is 16:45."""
    found = []
    hits = [hit for hit in _TIME.finditer(text) if _is_a_time(hit)]
    for hit, following in zip(hits, [*hits[1:], None], strict=False):
        hour, minute = _hour_and_minute(hit)
        afternoon = _is_afternoon(hit)
        # In "4:45 to 5:15 pm", one "pm" serves both.
        if afternoon is None and following and _SPAN.fullmatch(text[hit.end() : following.start()]):
            afternoon = _is_afternoon(following) if hour % 12 <= _hour_and_minute(following)[0] % 12 else None
        if hour > 23 or minute > 59:
            continue
        on_24_hours = hit["compact"] or (hit["h"] or "").startswith("0") or re.search(_NAMED, hit.group(), re.I)
        either_half = afternoon is None and 1 <= hour <= 12 and not on_24_hours
        minutes = 60 * (hour if afternoon is None or hour > 12 else hour % 12 + 12 * afternoon) + minute
        found.append(Mention(_at(minutes), *hit.span(), other_reading=_at(minutes + 720) if either_half else None))
    return found


def _is_a_time(hit: re.Match[str]) -> bool:
    """Leaves out "five to ten minutes", "1000 hours of practice", "the midday sun" and "take two in the morning"."""
    if hit["half"] or hit["m"] or "clock" in hit.group().lower():
        return True
    before, after = hit.string[max(0, hit.start() - 12) : hit.start()], hit.string[hit.end() :]
    if hit["offset"] and ((hit["way"].lower(), hit["offset"].lower()) == ("to", "quarter") or "past" in hit.group()):
        return True
    if hit["offset"] and before.lower().endswith(("about ", "around ", "for ")):
        return False
    return bool(_POINTS_AT_A_TIME.search(before)) and bool(hit["part"] or hit["night"] or not _GOES_ON.match(after))


def _is_afternoon(hit: re.Match[str]) -> bool | None:
    if hit["night"]:
        return 6 <= _hour_and_minute(hit)[0] < 12  # two at night is 02:00, and ten at night 22:00
    said = (hit["half"] or hit["part"] or "").lower()
    return said not in ("a", "morning") if said else None


def _hour_and_minute(hit: re.Match[str]) -> tuple[int, int]:
    """The minute is negative before the hour, and either is out of range if it cannot be read."""
    if hit["compact"]:
        return divmod(int(hit["compact"]), 100)
    hour = _whole(hit["name"] or hit["of"] or hit["said"] or hit["h"], _NAMED_HOURS)
    minute = _whole(hit["offset"] or hit["said_m"] or hit["m"] or hit["dot"] or "0", _OFFSETS)
    return hour, -minute if (hit["way"] or "").lower() == "to" and minute < 60 else minute


def _whole(word: str, named: dict[str, int]) -> int:
    value = named.get(word.lower(), number(word))
    return 99 if value is None else int(value)


def _at(minutes: int) -> datetime.time:
    return datetime.time(*divmod(minutes % (24 * 60), 60))
