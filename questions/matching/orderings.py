"""Read the order in which a reply puts a question's numbered events."""

import re
from collections import Counter
from collections.abc import Sequence

from haywright.questions.matching.phrases import telling_roots

# With these, the order of mention need not be the order of events.
_OUT_OF_ORDER = re.compile(r"\b(?:before|after(?! that|wards)|prior|earlier|preced\w+|reverse|or|not)\b", re.I)
_FIRST = set(telling_roots("first earliest oldest"))
_LAST = set(telling_roots("last latest newest recent"))


def match_ordering(text: str, gold: str, question: str, bold: Sequence[str]) -> bool:
    """Whether the reply gives the gold's order, by the events' numbers or by their names."""
    wanted = re.findall(r"\d+", gold)
    whole_in_bold = [part for part in bold if sorted(re.findall(r"\d+", part)) == sorted(wanted)]
    if len(whole_in_bold) == 1:
        text = whole_in_bold[0]
    text = re.sub(r"\d{4}[/-]\d\d?[/-]\d\d?|\d\d?:\d\d", "", text)
    if text.count("\n") >= len(wanted) - 1:
        text = re.sub(r"(?m)^\s*\d+[.):] +(?=.*\d)", "", text)
    glue = r"(?:[ ()\[\],;>→<'\"#\n-]|\b(?:and|then|finally|events?|followed by)\b)"
    runs = [re.findall(r"\d+", run) for run in re.findall(rf"(?i)\d+(?:{glue}+\d+)*", text)]
    runs = [list(run[0]) if len(run) == 1 and len(wanted) > 2 else run for run in runs]
    complete = {tuple(run) for run in runs if len(run) >= len(wanted) and set(run) <= set(wanted)}
    if complete:
        return complete == {tuple(wanted)}
    return (re.findall(r"\((\d\d?)\)", text) or _by_name(text, question) or re.findall(r"\b\d+\b", text)) == wanted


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
    if len(at) < 2 or at[0] < 0 or _OUT_OF_ORDER.search(text):
        return []
    is_backwards = _LAST & set(said[: at[-2]]) or _FIRST & set(said[at[1] :])
    return [] if is_backwards else sorted(places, key=places.__getitem__)
