"""Read the order in which a reply puts a question's numbered events."""

import re
from collections import Counter

from haywright.questions import values
from haywright.questions.matching.commitment import HEDGE
from haywright.questions.matching.declining import refuses
from haywright.questions.matching.words import telling_roots

# With these, the order of mention need not be the order of events.
_OUT_OF_ORDER = re.compile(
    r"\b(?:before|after(?! that|wards)|prior|earlier|preced\w+|revers\w+|or|not|but|wait)\b", re.I
)
_BACKWARDS = re.compile(r"\b(?:revers\w+|backwards|(?:latest|newest|recent|last) (?:to|first)|not|but|wait)\b", re.I)
_GLUE = r"(?:[ ()\[\],;>→<'\"#*\n-]|\b(?:and|then|next|finally|last(?:ly)?|events?|followed by)\b)"
_FIRST = set(telling_roots("first earliest oldest"))
_LAST = set(telling_roots("last latest newest recent"))


def match_ordering(text: str, gold: str, question: str) -> bool | None:
    """Whether the text gives the gold's order, by the events' numbers or their names; None if the rules cannot tell."""
    wanted = re.findall(r"\d+", gold)
    if refuses(text, question):
        return False
    plain = re.sub(r"\b(?:19|20)\d\d\b(?![/-]\d)", "year", text)
    for each in reversed([*values.dates(plain)]):
        plain = f"{plain[: each.start]}day{plain[each.end :]}"
    if plain.count("\n") >= len(wanted) - 1:
        plain = re.sub(r"(?m)^\s*\d+[.):] +(?=.*\w)", "", plain)
    runs = [re.findall(r"\d+", run) for run in re.findall(rf"(?i)\d+(?:{_GLUE}+\d+)*", plain)]
    runs = [list(run[0]) if len(run) == 1 and len(run[0]) == len(wanted) > 2 else run for run in runs]
    orders = {tuple(run) for run in runs if len(run) > 1 and set(run) <= set(wanted)}
    if len(orders) > 1 and re.search(r"\d\W* or \W*\d", plain):
        return False
    if orders and (len(orders) == 1 or tuple(wanted) not in orders) and not _BACKWARDS.search(text):
        order = list(min(orders))
        whole = len(order) == len(wanted) or not re.search(r"[A-Za-z]", plain)
    else:
        order = (
            []
            if _OUT_OF_ORDER.search(text) or orders
            else re.findall(r"\((\d\d?)\)", plain) or _by_name(plain, question)
        )
        whole = sorted(order) == sorted(wanted)
    return order == wanted and not HEDGE.search(text) if whole else None


def _by_name(text: str, question: str) -> list[str]:
    """The events' numbers as the reply first names them. Empty unless it names them all, in a plain sequence."""
    events = {number: set(telling_roots(name)) for number, name in re.findall(r"\((\d+)\) ([^(?\n]+)", question)}
    uses = Counter(root for roots in events.values() for root in roots)
    said = telling_roots(text)
    places = {
        number: next((at for at, root in enumerate(said) if root in roots and uses[root] == 1), -1)
        for number, roots in events.items()
    }
    at = sorted(places.values())
    if len(at) < 2 or at[0] < 0:
        return []
    is_backwards = _LAST & set(said[: at[-2]]) or _FIRST & set(said[at[1] :])
    return [] if is_backwards else sorted(places, key=places.__getitem__)
