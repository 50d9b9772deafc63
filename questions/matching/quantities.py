"""Match sums of money, counts, dates and times."""

import re
from collections.abc import Callable, Sequence

from haywright.questions import values
from haywright.questions.matching.claims import Claim, settle
from haywright.questions.matching.declining import declines
from haywright.questions.matching.words import TIME_UNIT
from haywright.questions.values import Day, Mention

# Numbers that label something instead of counting it.
_LABELS = re.compile(
    rf"(?m)^\s*\d{{1,2}}[.)] (?=.*\n\s*\d{{1,2}}[.)] )|(?<=\n)\s*\d{{1,2}}[.)] |\(\d\)(?= \w)|\b{values.MONTH} \d{{4}}"
    r"|\b(?:sessions?|turns?|images?|photos?|receipts?|step|no\.) #?\d+(?:(?:,| and|, and) \d+)*|\bin (?:19|20)\d\d\b"
    r"|\b(?:the|this|that|which|each|another|no|a|an)(?: (?!just|only|is|was|exactly)\w+)? one\b"
    r"|\bone (?:of|another)\b",
    re.I,
)


_RELATIVE = re.compile(
    r"\b(?:day|hour|minute)s? (?:before|after|later|earlier)|yesterday|\b(?:next|following) day"
    r"|noon|midday|midnight|christmas|new year|halloween|valentine",
    re.I,
)
_ASKS_FOR_A_SUM = re.compile(r"^(?!.*how many).*\b(?:how much|cost|price|pa(?:y|id)|spen[dt])", re.I)
_COUNTING_WORDS = {0: "no|not|\\w+n't|never|nothing|nobody|free", 1: "single|only|just", 2: "both|pair|couple"}


def counted(text: str) -> list[Mention[object]]:
    """The numbers in a text, without those that only label something."""
    labels = [Mention(None, *hit.span()) for hit in _LABELS.finditer(text)]
    return [each for each in values.numbers(text) if each.currency or not each.overlaps(labels)]


def _amounts(text: str) -> list[Mention[object]]:
    found = counted(text)
    return [each for each in found if each.currency or text[: each.start].rstrip("* ").endswith("=")] or found


def _counts(text: str) -> list[Mention[object]]:
    found = counted(text)
    return [each for each in found if not each.currency] or found


READERS: dict[str, Callable[[str], Sequence[Mention[object]]]] = {
    "money": _amounts,
    "integer": _counts,
    "date": values.dates,
    "time": values.times,
}


def match_value(form: str, text: str, golds: Sequence[str], question: str) -> bool | None:
    """Whether the text gives one of the gold values; None if the rules cannot tell."""
    wanted = [found[0] for gold in golds if (found := READERS[form](gold))]
    # A gold of 41 is a sum without its sign where the question asks for one.
    given = READERS["money" if form == "integer" and _ASKS_FOR_A_SUM.search(question) else form](text)
    if not wanted:
        return None
    claims = [Claim(each.start, each.end, each.value, _is_right(each, wanted, text, question)) for each in given]
    if not any(claim.right is not False for claim in claims) and _is_elsewhere(form, text, wanted):
        return None
    return settle(text, claims, question)


def _is_right(given: Mention[object], wanted: Sequence[Mention[object]], text: str, question: str) -> bool | None:
    asked = re.search(rf"how many ({TIME_UNIT})", question.lower())
    unit = re.match(rf"\**[ -]({TIME_UNIT})", text[given.end :].lower())
    if asked and unit and asked[1] != unit[1]:
        return None  # "3 weeks" may be the 21 days that were asked for
    for gold in wanted:
        lacks_year = (
            isinstance(given.value, Day) and isinstance(gold.value, Day) and not given.value.year and gold.value.year
        )
        if given.equals(gold) and not lacks_year and not (isinstance(given.value, Day) and given.other_reading):
            return True
    return None if any(given.may_equal(gold) for gold in wanted) else False


def _is_elsewhere(form: str, text: str, wanted: Sequence[Mention[object]]) -> bool:
    """Whether the gold may stand in the text in a way that its reader passed over, as in "on the third try"."""
    if form in ("date", "time"):
        unread = [each for each in values.numbers(text) if each.value < 1000] or re.search(r"\d(?:st|nd|rd|th)\b", text)
        return bool(_RELATIVE.search(text) or (unread and not READERS[form](text)))
    ordinals = [n for word, n in values.ORDINALS.items() if re.search(rf"\b(?:{word}|{n}(?:st|nd|rd|th))\b", text)]
    ordinals += [
        n for n, words in _COUNTING_WORDS.items() if re.search(rf"(?i)\b(?:{words})\b", text) and not declines(text)
    ]
    return any(gold.value in ordinals or any(map(gold.equals, values.numbers(text))) for gold in wanted)
