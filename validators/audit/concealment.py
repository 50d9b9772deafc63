"""Whether anything but its content tells evidence from the rest of a history."""

import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from haywright.common.keys import seeded
from haywright.manifests.plans import IMAGE_MARKER
from haywright.manifests.release import length_label
from haywright.validators.audit.findings import CheckOutcome, Finding
from haywright.validators.audit.release import AuditedItem, AuditedSession, Release

_MOST_GAIN = 0.05  # in AUC
_MOST_DRIFT = 0.1  # the largest gap between the positions' distribution and a uniform one
_FEWEST_ITEMS = 30
_FOLDS = 5
_HAYSTACK_PER_ITEM = 8
_STANDARD_ERRORS = 2.58

Pairing = tuple[list[AuditedSession], list[AuditedSession], list[AuditedSession]]
"""One history's evidence, the sessions that it is compared with, and its distractors."""
Separation = tuple[float, float]
"""One history's AUC, and what it would be with the evidence shuffled among the distractors."""


def positions(release: Release) -> Iterator[Finding]:
    if not release.interleaved:
        return
    from scipy.stats import kstest

    figures, failed, chance = {}, False, seeded("positions")
    for budget, items in release.by_budget.items():
        # A session's place is a step of the history; a point drawn within the step is uniform if the place is.
        places = [
            (number + chance.random()) / len(item.sessions)
            for item in items
            for number, session in enumerate(item.sessions)
            if session.id in item.evidence_sessions
        ]
        if places:
            test = kstest(places, "uniform")
            figures[f"drift_at_{length_label(budget) if budget else 'all'}"] = float(test.statistic)
            failed |= test.statistic > _MOST_DRIFT and test.pvalue < 0.001
    count = sum(bool(item.evidence_sessions) for item in release.shortest)
    even = count >= _FEWEST_ITEMS and max(figures.values()) <= _MOST_DRIFT
    outcome: CheckOutcome = "failed" if failed and count >= _FEWEST_ITEMS else "verified" if even else "inconclusive"
    yield Finding("concealment.position", outcome, "Evidence is spread uniformly", {"items": count}, figures)


def classifiers(release: Release) -> Iterator[Finding]:
    if not release.interleaved:
        return
    items = [item for item in release.longest if item.evidence_sessions]
    # As in the paper, evidence is set against the multimodal haystack: filler has no picture to hide behind.
    pairings = {item: _pairing(release, item, pictured=bool(release.sizes)) for item in items}
    pairings = {item: pairing for item, pairing in pairings.items() if all(pairing[:2])}
    views: dict[str, tuple[str, Callable[[list[AuditedSession]], Any]]] = {
        "style": ("The wording of a session does not mark it as evidence", _wording),
        "names": ("Ids and file names do not mark evidence", _names),
        "sizes": ("Lengths and image sizes do not mark evidence", lambda sessions: _sizes(sessions, release.sizes)),
    }
    for name, (rule, view) in views.items():
        if len(pairings) < _FEWEST_ITEMS:
            yield Finding(f"concealment.{name}", "inconclusive", rule, {"items": len(pairings)})
            continue
        aucs = _held_out_aucs(pairings, view)
        yield _judged(f"concealment.{name}", rule, [(auc, 0.5) for auc, _ in aucs.values()])
        if name == "style":
            for subtype in sorted({item.subtype for item in aucs}):
                own = [auc for item, auc in aucs.items() if item.subtype == subtype]
                yield _judged("shortcuts.style", rule, own, subtype)


def _judged(check: str, rule: str, scores: Sequence[Separation], subtype: str | None = None) -> Finding:
    if not scores:
        return Finding(check, "inconclusive", rule, {"items": 0}, subtype=subtype)
    aucs, baselines = np.array(scores).T
    gains = aucs - (baselines if baselines.mean() > 0.5 else 0.5)  # a shortcut must beat chance as well
    gain, error = float(gains.mean()), float(gains.std() / np.sqrt(len(scores)))
    outcome: CheckOutcome = "inconclusive"
    if len(scores) >= _FEWEST_ITEMS and gain <= _MOST_GAIN:
        outcome = "verified"
    elif len(scores) >= _FEWEST_ITEMS and gain - _STANDARD_ERRORS * error > (_MOST_GAIN if subtype else 0):
        outcome = "failed"
    figures = {"auc": float(aucs.mean()), "baseline": float(baselines.mean()), "standard_error": error}
    return Finding(check, outcome, rule, {"items": len(scores)}, figures, subtype=subtype)


def _pairing(release: Release, item: AuditedItem, pictured: bool) -> Pairing:
    sessions = [session for session in item.sessions if bool(session.files) == pictured]
    others = [session for session in sessions if session.id not in item.evidence_sessions]
    sample = seeded("haystack", item.id).sample(others, min(len(others), _HAYSTACK_PER_ITEM))
    question = release.questions.get(item.id)
    distractors = [session for session in others if question and session.id in question.distractor_session_ids]
    return [session for session in sessions if session.id in item.evidence_sessions], sample, distractors


def _held_out_aucs(
    pairings: Mapping[AuditedItem, Pairing], view: Callable[[list[AuditedSession]], Any]
) -> dict[AuditedItem, Separation]:
    """Each history's AUC, from a classifier that was trained on other people's histories."""
    from sklearn.linear_model import LogisticRegression

    sessions = list(dict.fromkeys(session for pairing in pairings.values() for side in pairing for session in side))
    rows, features = {session: number for number, session in enumerate(sessions)}, view(sessions)
    people = {item: str(item.fields.get("persona_id") or item.id) for item in pairings}
    if len(set(people.values())) < 2:
        people = {item: item.id for item in pairings}
    order = sorted(set(people.values()), key=lambda name: zlib.crc32(name.encode()))
    folds = {name: number % _FOLDS for number, name in enumerate(order)}
    aucs = {}
    for fold in sorted(set(folds.values())):
        training = [pairing for item, pairing in pairings.items() if folds[people[item]] != fold]
        labelled = [(rows[s], side == 0) for pairing in training for side in (0, 1) for s in pairing[side]]
        if not labelled:
            continue
        model = LogisticRegression(class_weight="balanced", max_iter=300)
        model.fit(features[[row for row, _ in labelled]], [label for _, label in labelled])
        scores = model.decision_function(features)
        for item in (item for item in pairings if folds[people[item]] == fold):
            evidence, others, distractors = (scores[[rows[session] for session in side]] for side in pairings[item])
            baseline = _auc(np.concatenate([evidence, distractors]), others) if len(distractors) else 0.5
            aucs[item] = _auc(evidence, others), baseline
    return aucs


def _auc(scores: np.ndarray, others: np.ndarray) -> float:
    return float((np.sign(scores[:, None] - others).mean() + 1) / 2)


def _wording(sessions: list[AuditedSession]) -> Any:
    from sklearn.feature_extraction.text import TfidfVectorizer

    vectoriser = TfidfVectorizer(ngram_range=(1, 2), max_features=10_000, sublinear_tf=True, dtype=np.float32)
    return vectoriser.fit_transform(f"session {session.text}".replace(IMAGE_MARKER, "") for session in sessions)


def _names(sessions: list[AuditedSession]) -> Any:
    from sklearn.feature_extraction.text import TfidfVectorizer

    names = (" ".join(["id", s.id, *s.files, *(turn.id for turn in s.turns[:1])]) for s in sessions)
    return TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 4), max_features=10_000).fit_transform(names)


def _sizes(sessions: list[AuditedSession], sizes: Mapping[str, tuple[int, int] | None]) -> Any:
    def measures(session: AuditedSession) -> list[float]:
        known = [size for file in session.files if (size := sizes[file])] or [(0, 0)]
        width, height = np.mean(known, axis=0)
        spoken = [len(turn.text) for turn in session.turns if turn.role == "user"] or [0]
        counts = [len(session.turns), len(session.files), sum(len(turn.text) for turn in session.turns)]
        return [*counts, max(spoken), sum(spoken), width, height, width * height]

    table = np.array([measures(session) for session in sessions], dtype=float)
    return (table - table.mean(axis=0)) / np.maximum(table.std(axis=0), 1e-9)


CHECKS = (positions, classifiers)
