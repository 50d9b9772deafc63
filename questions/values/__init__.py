"""The one grammar of numbers, money, dates and times. The turn checks, the audit and the scorer all read with it."""

from haywright.questions.values.clock import times
from haywright.questions.values.days import MONTH, ORDINALS, dates, days_ago
from haywright.questions.values.mention import Day, Mention, Value
from haywright.questions.values.numerals import NUMBER_WORD, NUMBER_WORDS, number, plain_digits
from haywright.questions.values.reading import numbers, read, signature, unplanned

__all__ = [
    "MONTH",
    "NUMBER_WORD",
    "NUMBER_WORDS",
    "ORDINALS",
    "Day",
    "Mention",
    "Value",
    "dates",
    "days_ago",
    "number",
    "numbers",
    "plain_digits",
    "read",
    "signature",
    "times",
    "unplanned",
]
