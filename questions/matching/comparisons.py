"""Read a reply that names both of two alternatives, as in "Ines moved before Tomas"."""

import re
from collections.abc import Sequence

from haywright.questions.matching.claims import Claim
from haywright.questions.matching.commitment import HEDGE
from haywright.questions.matching.words import normalise

_ALTERNATIVES = re.compile(r"[,:—-] (?:the )?([^,:?]+?),? or ([^,:?]+)\?")
_ASKS_FIRST = re.compile(r"\b(?:first|earlier|sooner)\b", re.I)
_ASKS_LAST = re.compile(r"\b(?:last|later|second|(?:more|most) recent(?:ly)?)\b(?! (?:week|month|year|longer))", re.I)
_FIRST_NAMED_IS_FIRST = re.compile(r"\b(?:before|first|earlier than|followed by|then)\b", re.I)
_FIRST_NAMED_IS_LAST = re.compile(r"\b(?:after|later than|more recently than)\b", re.I)
_COMPLICATES = re.compile(r"n't\b|\b(?:not|never|but|or|however|actually|wait)\b|[.!?]\s+\S", re.I)


def offered(question: str, gold: str) -> list[str]:
    """The other alternative of "Which came first, X or Y?"; nothing if the gold is not one of two."""
    if not (both := _ALTERNATIVES.search(question)):
        return []
    wanted = set(normalise(gold).split())
    shared = [len(wanted & set(normalise(each).split())) for each in both.groups()]
    return [both[1 + shared.index(min(shared))]] if shared[0] != shared[1] else []


def compared(text: str, claims: Sequence[Claim], question: str) -> bool | None:
    """Whether one plain sentence that compares two claims picks the right one; None for any other reply."""
    if len(claims) != 2 or claims[0].value == claims[1].value or _COMPLICATES.search(text) or HEDGE.search(text):
        return None
    one, other = sorted(claims, key=lambda claim: claim.start)
    between, outside = text[one.end : other.start], f"{text[: one.start]} {text[other.end :]}"
    if (than := re.search(r"(\w+er|more|less) than\b", between)) and re.search(rf"\b{than[1]}\b", question):
        return one.right
    asked = [bool(each.search(question)) for each in (_ASKS_FIRST, _ASKS_LAST)]
    said = [bool(each.search(between)) for each in (_FIRST_NAMED_IS_FIRST, _FIRST_NAMED_IS_LAST)]
    if sum(asked) != 1 or sum(said) != 1 or re.search(r"(?i)\b(?:before|after|first)\b", outside):
        return None
    return one.right if asked == said else other.right
