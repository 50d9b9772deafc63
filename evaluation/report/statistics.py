"""Means with clustered bootstrap intervals."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np

DRAWS = 1000
# Resampling a handful of personas gives intervals that are far too narrow.
ENOUGH_PERSONAS = 10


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
