"""Score texts against a query: BM25, and ways to combine scores."""

from collections.abc import Sequence

import numpy as np

from haywright.models.bm25 import Bm25Index, search_words

_FUSION_OFFSET = 60


class Bm25:
    """BM25 over plain texts."""

    def __init__(self, texts: Sequence[str], k1: float = 1.5) -> None:
        self._index = Bm25Index(search_words(texts), k1)

    def scores(self, query: str) -> np.ndarray:
        """Score every text."""
        return self._index.scores(search_words([query])[0])


def best(scores: np.ndarray, k: int) -> list[int]:
    """Return the positions of the k highest scores; of equal ones, the earliest."""
    return [int(position) for position in np.argsort(-scores, kind="stable")[:k]]


def fuse(*scores: np.ndarray) -> np.ndarray:
    """Combine scores on different scales by reciprocal rank. Equal scores share a rank."""
    return np.asarray(sum(1 / (_FUSION_OFFSET + np.searchsorted(np.sort(-each), -each) + 1) for each in scores))


def scaled(scores: np.ndarray) -> np.ndarray:
    """Stretch scores to the range 0 to 1."""
    return np.asarray((scores - scores.min()) / (np.ptp(scores) or 1))
