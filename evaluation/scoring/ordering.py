"""BEAM's event ordering: Kendall's tau-b between the listed events and the rubric."""

import math
import re
from collections.abc import Callable, Sequence

from haywright.questions.matching import clean_reply, normalise

SameEvent = Callable[[str, Sequence[str]], str | None]

_MOST_LINES = 50
_SHARED_WORDS = 0.6
_OPENING = re.compile(r"^(?:sure|certainly|here (?:is|are)|here's)\b[^\n:]*[.!]\n", re.I)


def ordering_scores(response: str, events: Sequence[str], same_event: SameEvent) -> dict[str, float]:
    """Return ``tau_norm``, which BEAM reports, and the F1 of the set of events."""
    listed: list[str] = []
    for number, line in enumerate(_lines(response)):
        unused = [event for event in events if event not in listed]
        listed.append((same_event(line, unused) if unused else None) or f"unmatched line {number}")
    found = len(set(listed) & set(events))
    return {"tau_norm": tau_norm(listed, events) if found else 0.0, "f1": 2 * found / (len(listed) + len(events))}


def tau_norm(listed: Sequence[str], events: Sequence[str]) -> float:
    """Map tau-b to 0 to 1. It is taken over the union of both lists, with absent items tied in last place."""
    from scipy.stats import kendalltau

    union = list(dict.fromkeys([*events, *listed]))
    if len(union) < 2:
        return float(list(listed) == list(events))
    ranks = [[each.index(item) if item in each else len(union) for item in union] for each in (events, listed)]
    tau = float(kendalltau(*ranks, variant="b").statistic)
    return 0.0 if math.isnan(tau) else round((tau + 1) / 2, 12)


def by_shared_words(line: str, events: Sequence[str]) -> str | None:
    """Match without a judge: the event with the largest share of its words in the line, if that is most of them."""
    said = set(normalise(line).split())

    def overlap(event: str) -> tuple[float, int]:
        words = set(normalise(event).split())
        return len(words & said) / max(1, len(words)), len(words & said)

    best = max(map(overlap, events))
    closest = [event for event in events if overlap(event) == best]
    # Breaking a tie by the rubric's order would reward any line that names several events.
    return closest[0] if len(closest) == 1 and best[0] >= _SHARED_WORDS else None


def _lines(response: str) -> list[str]:
    """Split a list written down the page or along a line, leaving out its heading."""
    parts = re.split(r"\n|;|->|→|(?:^|\s)\(?\d{1,2}[.)]\s", _OPENING.sub("", clean_reply(response)))
    parts = [part for part in parts if re.search(r"\w", part) and not part.strip().endswith(":")]
    if len(parts) == 1:
        parts = re.split(r"(?:[,.] (?:and )?(?:then |finally )?| (?:and )?then )", parts[0], flags=re.I)
    return [part.strip() for part in parts if re.search(r"\w", part)][:_MOST_LINES]
