"""Means with clustered bootstrap intervals."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from haywright.evaluation.rows import Scored

DRAWS = 1000
# Resampling a handful of personas gives intervals that are far too narrow.
ENOUGH_PERSONAS = 10
# A score below this is a wrong answer.
PASS_MARK = 0.5
# In standard errors: 1.96 to be significant at 5%, and 0.84 more to be so four times in five.
_DETECTABLE = 2.80


@dataclass(frozen=True)
class Estimate:
    """A mean over ``n`` answers and its 95% interval, which is None when there is one question only."""

    mean: float
    low: float | None
    high: float | None
    n: int


def estimate(values: Sequence[float], personas: Sequence[str | None], questions: Sequence[str]) -> Estimate:
    """Resample whole personas; where the persona is unknown, whole questions with all their lengths.

    With few personas the interval is widened to cover the question-level one.
    """
    clusters = [(persona, None if persona else question) for persona, question in zip(personas, questions, strict=True)]
    bounds = _bootstrap(values, clusters)
    if len(set(clusters)) < ENOUGH_PERSONAS:
        bounds += _bootstrap(values, questions)
    return Estimate(float(np.mean(values)), min(bounds, default=None), max(bounds, default=None), len(values))


def over_rows(rows: Sequence[Scored], values: Sequence[float]) -> Estimate:
    """Estimate the mean of one value for each row."""
    return estimate(values, [row.persona for row in rows], [row.question_id for row in rows])


def widened(found: Estimate, lowest: float) -> Estimate:
    """Give equal values, which resampling cannot spread, an exact binomial interval. They lie from ``lowest`` to 1."""
    if found.low != found.high:
        return found
    unseen = 1 - 0.025 ** (1 / found.n)
    return replace(found, low=found.mean - unseen * (found.mean - lowest), high=found.mean + unseen * (1 - found.mean))


def detectable_gap(differences: Sequence[Sequence[tuple[Scored, float]]], questions: int) -> Estimate | None:
    """The smallest true gap that a paired test on so many questions finds four times in five.

    ``differences`` hold, for each of some pairs of memories, the difference in score on each question. Two systems
    are taken to disagree as often as those pairs do, and a persona's questions to hang together as much.
    """
    if not differences or not questions:
        return None
    rows = [row for pair in differences for row, _ in pair]
    disagreement = widened(over_rows(rows, [value**2 for pair in differences for _, value in pair]), 0)
    inflation = max(1.0, float(np.mean([_design_effect(pair) for pair in differences])))

    def gap(share: float | None) -> float:
        # Solves gap = 2.8 * sqrt((share - gap^2) / size). Two systems disagree at least as often as their gap.
        size = questions / inflation
        least = _DETECTABLE**2 / (size + _DETECTABLE**2)
        return max(least, math.sqrt(least * (share or 0)))

    return Estimate(gap(disagreement.mean), gap(disagreement.low), gap(disagreement.high), questions)


def _design_effect(values: Sequence[tuple[Scored, float]]) -> float:
    """How much larger the variance of a mean is than independent questions would make it."""
    personas = np.unique([row.persona or row.question_id for row, _ in values], return_inverse=True)[1]
    residuals = np.array([value for _, value in values])
    residuals = residuals - residuals.mean()
    if personas.max() + 1 < ENOUGH_PERSONAS or not residuals.any():
        return 1.0
    return float((np.bincount(personas, weights=residuals) ** 2).sum() / (residuals**2).sum())


def _bootstrap(values: Sequence[float], clusters: Sequence[Hashable]) -> list[float]:
    numbers: dict[Hashable, int] = {}
    index = [numbers.setdefault(cluster, len(numbers)) for cluster in clusters]
    if len(numbers) < 2:
        return []
    sums, sizes = np.bincount(index, weights=values), np.bincount(index)
    draws = np.random.default_rng(0).integers(len(sums), size=(DRAWS, len(sums)))
    return [float(bound) for bound in np.percentile(sums[draws].sum(1) / sizes[draws].sum(1), [2.5, 97.5])]


def correlation(first: Sequence[float], second: Sequence[float]) -> float | None:
    """Spearman's rho; None with under three points, or when either side is constant."""
    if len(first) < 3 or len(set(first)) < 2 or len(set(second)) < 2:
        return None
    return float(np.corrcoef(_ranks(first), _ranks(second))[0, 1])


def _ranks(values: Sequence[float]) -> list[float]:
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]
