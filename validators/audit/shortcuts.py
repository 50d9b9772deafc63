"""How far a reader gets without doing the task, against what shuffling would give."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from haywright.questions import registry
from haywright.questions.base import PossibleAnswer
from haywright.questions.matching import normalise
from haywright.validators.audit.findings import CheckOutcome, Finding
from haywright.validators.audit.pictures import evidence_files, lone_pictures
from haywright.validators.audit.release import AuditedItem, Release
from haywright.validators.audit.search import ExchangeSearch, IndexedExchange

MOST_POINTS = 5.0
_FEWEST_ITEMS = 20
_SHUFFLES = 2000
# Dozens of shortcuts are tested in one audit, so chance alone must rarely fail one.
_SIGNIFICANCE = 0.002
_RULES = {
    "constant": "Always giving the commonest answer",
    "bm25": "Taking the value in BM25's top hit",
    "latest": "Taking the value stated last",
    "only_picture": "Taking the only picture of its kind",
}

Trial = tuple[bool, float]
"""Whether a shortcut got one item right, and its chance of that had the item's candidates been shuffled."""


def shortcuts(release: Release) -> Iterator[Finding]:
    search = ExchangeSearch()
    for subtype, asked in release.by_subtype.items():
        # Every refusal has the same answer by design, and open answers have no rivals to choose from.
        if not (items := [item for item in asked if item.form not in ("refusal", "open", "turn_set")]):
            continue
        yield _constant(subtype, items)
        if release.sidecar is None or not release.interleaved:
            continue
        offers = [(item, offered) for item in items if (offered := _candidates(release, item))]
        if offers:
            hits = [_trial(item, own, _top_hit(search.ranked(item), own)) for item, own in offers]
            yield _among_rivals("bm25", subtype, hits)
            yield _among_rivals("latest", subtype, [_trial(item, own, own[-1]) for item, own in offers])
        if pictured := [item for item in items if evidence_files(release, item)]:
            alone = [len(lone_pictures(release, item)) == len(evidence_files(release, item)) for item in pictured]
            # Shuffled between items, the only picture of a kind would be another item's, and never right.
            yield _among_rivals("only_picture", subtype, [(right, 0.0) for right in alone])
    if release.sidecar is None:
        yield Finding(
            "shortcuts.rivals", "unverifiable", "BM25, latest-value and only-picture shortcuts need a sidecar"
        )


def _constant(subtype: str, items: Sequence[AuditedItem]) -> Finding:
    """The best constant, against the best constant for answers drawn evenly from those that each form takes."""
    answers = [normalise(item.answer) for item in items]
    by_form: dict[str, list[str]] = defaultdict(list)
    for item, answer in zip(items, answers, strict=True):
        by_form[item.form].append(answer)
    generator = np.random.default_rng(0)
    shuffled = np.zeros(_SHUFFLES)
    for own in by_form.values():
        choices = max(2, len(set(own)))
        counts = generator.multinomial(len(own), [1 / choices] * choices, _SHUFFLES)
        shuffled = np.maximum(shuffled, counts.max(axis=1))
    return _judged("constant", subtype, len(items), max(Counter(answers).values()), shuffled)


def _among_rivals(name: str, subtype: str, trials: Sequence[Trial]) -> Finding:
    chances = np.array([chance for _, chance in trials])
    shuffled = (np.random.default_rng(0).random((_SHUFFLES, len(trials))) < chances).sum(axis=1)
    return _judged(name, subtype, len(trials), sum(right for right, _ in trials), shuffled)


def _judged(name: str, subtype: str, count: int, right: int, shuffled: np.ndarray) -> Finding:
    accuracy, baseline = 100 * right / count, 100 * float(shuffled.mean()) / count
    p_value = float(((shuffled >= right).sum() + 1) / (len(shuffled) + 1))
    outcome: CheckOutcome = "inconclusive"
    if count >= _FEWEST_ITEMS and accuracy - baseline <= MOST_POINTS:
        outcome = "verified"
    elif count >= _FEWEST_ITEMS and p_value < _SIGNIFICANCE:
        outcome = "failed"
    figures = {"accuracy": accuracy, "baseline": baseline, "points": accuracy - baseline, "p_value": p_value}
    rule = f"{_RULES[name]} gains at most {MOST_POINTS:g} points"
    return Finding(f"shortcuts.{name}", outcome, rule, {"items": count, "right": right}, figures, subtype=subtype)


def _candidates(release: Release, item: AuditedItem) -> list[PossibleAnswer]:
    """The answers that single sessions of the history suggest, oldest first."""
    question = release.questions.get(item.id)
    if question is None or (question.type, question.subtype) not in registry.question_types(question.suite):
        return []
    return [each for each in registry.candidates(question, release.facts(item)) if each.session_id]


def _trial(item: AuditedItem, offered: Sequence[PossibleAnswer], picked: PossibleAnswer) -> Trial:
    return picked.answer == item.answer, sum(each.answer == item.answer for each in offered) / len(offered)


def _top_hit(ranked: Sequence[IndexedExchange], offered: Sequence[PossibleAnswer]) -> PossibleAnswer:
    """The candidate whose session has the exchange that BM25 ranks highest for the question."""
    sessions = [exchange.session_id for exchange in ranked]
    return min(offered, key=lambda each: sessions.index(each.session_id or ""))


CHECKS = (shortcuts,)
