"""Read all kinds of value in one text, so that no word is taken for two."""

import re
from collections.abc import Iterable
from decimal import Decimal

from haywright.questions.values.clock import TIME_WORD, times
from haywright.questions.values.days import MONTH, dates
from haywright.questions.values.mention import Mention, Value
from haywright.questions.values.numerals import CURRENCY, numerals

_MAY_HOLD_ONE = re.compile(rf"\d|\b(?:{TIME_WORD}|{MONTH}|{CURRENCY})\b".lower())
# A full stop after a short word may end an abbreviation: "Sept. 3", "Rs. 40", "5 p.m. on".
_SENTENCE = re.compile(r"[^\n]+?(?:(?<=[a-z]{5})[.!?](?= )|$)", re.M)


def numbers(text: str) -> list[Mention[Decimal]]:
    """The numbers and sums of money in a text, in order, without those inside a date or a time."""
    taken: list[Mention[Value]] = [*dates(text), *times(text)]
    return [each for each in numerals(text) if each.currency or not each.overlaps(taken)]


def read(text: str) -> list[Mention[Value]]:
    """Every number, sum, date and time, in order."""
    days = dates(text)
    found: list[Mention[Value]] = [*days, *(each for each in times(text) if not each.overlaps(days))]
    found += [each for each in numerals(text) if each.currency or not each.overlaps(found)]
    return sorted(found, key=lambda mention: mention.start)


def unplanned(text: str, planned: Iterable[str]) -> list[str]:
    """The sums of money, dates and times in a text that no planned sentence holds in any notation."""
    given = _sums_dates_and_times(text)
    allowed = [each for sentence in planned for _, each in _sums_dates_and_times(sentence)] if given else []
    return [words for words, mention in given if not any(map(mention.may_equal, allowed))]


def _sums_dates_and_times(text: str) -> list[tuple[str, Mention[Value]]]:
    # Most sentences hold no value, and skipping them makes this several times quicker.
    sentences = (each for each in _SENTENCE.findall(text) if _MAY_HOLD_ONE.search(each.lower()))
    return [
        (sentence[each.start : each.end], each)
        for sentence in sentences
        for each in read(sentence)
        if each.currency or not isinstance(each.value, Decimal)
    ]


def signature(text: str) -> list[object]:
    """The values that a rewording must keep, in order. Two texts that differ only in notation have the same."""
    found = read(text)
    # "One", "once" and "none" are more often grammar than counts.
    kept: list[Mention[object]] = [
        each for each in found if each.value not in (0, 1) or each.currency or text[each.start].isdigit()
    ]
    other_digits = (Mention(hit.group(), *hit.span()) for hit in re.finditer(r"\d+", text))  # "A4", "3rd"
    kept += [each for each in other_digits if not each.overlaps(found)]
    return [(each.value, each.currency) for each in sorted(kept, key=lambda mention: mention.start)]
