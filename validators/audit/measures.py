"""How easy the evidence is to find, and how much the wording repeats. These describe a dataset, and never fail it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from haywright.manifests.plans import IMAGE_MARKER
from haywright.validators.audit.release import AuditedItem, Release
from haywright.validators.audit.search import ExchangeSearch
from haywright.validators.audit.variety import skeletons

TOP_EXCHANGES = 10
_RUN_WORDS, _SHARING_TURNS = 5, 4


@dataclass(frozen=True)
class AuditMeasure:
    """`count` of `total`. The `share` is None where there is nothing to count, and lower is better."""

    name: str
    summary: str
    share: float | None
    count: int
    total: int
    length: int | None = None
    example: str | None = None


def measure(release: Release) -> Iterator[AuditMeasure]:
    """Every measure of a release: the first two for each length, and the others once."""
    yield from findable_evidence(release)
    yield commonest_skeleton(release)
    sessions = {session.id: session for session in sorted(release.sessions, key=lambda session: len(session.turns))}
    yield stock_phrases([turn.text for session in sessions.values() for turn in session.turns if turn.role == "user"])


def findable_evidence(release: Release) -> Iterator[AuditMeasure]:
    """How often a simple memory holds all the evidence. Only answerable questions with marked turns are counted."""
    search = ExchangeSearch()

    def in_top_exchanges(item: AuditedItem) -> bool:
        top = search.ranked(item)[:TOP_EXCHANGES]
        return item.evidence_turns <= {(each.session_id, turn) for each in top for turn in each.turn_ids}

    def in_picture_turns(item: AuditedItem) -> bool:
        return item.evidence_turns <= {(s.id, turn.id) for s in item.sessions for turn in s.turns if turn.files}

    for name, where, holds in (
        ("evidence_in_bm25_top_10", f"BM25's top {TOP_EXCHANGES} exchanges", in_top_exchanges),
        ("evidence_in_picture_turns", "the turns with pictures", in_picture_turns),
    ):
        for budget, items in release.by_budget.items():
            answerable = [item for item in items if item.evidence_turns and item.form != "refusal"]
            summary = f"Answerable questions with all their evidence in {where}"
            yield _counted(name, summary, sum(map(holds, answerable)), len(answerable), length=budget)


def commonest_skeleton(release: Release) -> AuditMeasure:
    """The share of all questions that have the commonest skeleton."""
    found = [skeleton for items in release.by_subtype.values() for skeleton in skeletons(items)]
    # Questions that are all blanks share nothing.
    ((skeleton, most),) = Counter(each for each in found if each != "_").most_common(1) or [("", 1)]
    summary = "Questions with the commonest skeleton"
    return _counted("commonest_skeleton", summary, most, len(found), example=skeleton or None)


def stock_phrases(turns: Sequence[str]) -> AuditMeasure:
    """The share of these turns that hold a five-word run which four of them share."""
    counts = Counter(hash(run) for turn in turns for run in _runs(turn))  # hashes, since there can be millions
    stock = [sorted(run for run in _runs(turn) if counts[hash(run)] >= _SHARING_TURNS) for turn in turns]
    commonest = max((run for runs in stock for run in runs), key=lambda run: counts[hash(run)], default=())
    summary = "User turns with a five-word run that four turns share"
    return _counted("stock_phrases", summary, sum(map(bool, stock)), len(turns), example=" ".join(commonest) or None)


def _runs(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"[\w']+", text.replace(IMAGE_MARKER, " ").replace("’", "'").lower())
    return set(zip(*(words[start:] for start in range(_RUN_WORDS)), strict=False))


def _counted(
    name: str, summary: str, count: int, total: int, length: int | None = None, example: str | None = None
) -> AuditMeasure:
    return AuditMeasure(name, summary, count / total if total else None, count, total, length, example)
