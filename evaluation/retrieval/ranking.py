"""Score texts against a query: BM25, and ways to combine scores."""

import logging
from collections.abc import Sequence

import numpy as np

_FUSION_OFFSET = 60


class Bm25:
    """BM25 with English stop words and stemming, as in LMEB's baseline."""

    def __init__(self, texts: Sequence[str], k1: float = 1.5) -> None:
        import bm25s

        logging.getLogger("bm25s").setLevel(logging.WARNING)  # it sets itself to DEBUG
        self._size, words = len(texts), _words(texts)
        self._index = bm25s.BM25(k1=k1) if any(words) else None
        if self._index:
            self._index.index(words, show_progress=False)

    def scores(self, query: str) -> np.ndarray:
        """Score every text."""
        words = _words([query])[0]
        return np.asarray(self._index.get_scores(words)) if self._index and words else np.zeros(self._size)


def _words(texts: Sequence[str]) -> list[list[str]]:
    import bm25s
    import Stemmer

    stemmer = Stemmer.Stemmer("english")
    words: list[list[str]] = bm25s.tokenize(
        list(texts), stopwords="en", stemmer=stemmer, return_ids=False, show_progress=False
    )
    return words


def best(scores: np.ndarray, k: int) -> list[int]:
    """Return the positions of the k highest scores; of equal ones, the earliest."""
    return [int(position) for position in np.argsort(-scores, kind="stable")[:k]]


def fuse(*scores: np.ndarray) -> np.ndarray:
    """Combine scores on different scales by reciprocal rank. Equal scores share a rank."""
    return np.asarray(sum(1 / (_FUSION_OFFSET + np.searchsorted(np.sort(-each), -each) + 1) for each in scores))


def scaled(scores: np.ndarray) -> np.ndarray:
    """Stretch scores to the range 0 to 1."""
    return np.asarray((scores - scores.min()) / (np.ptp(scores) or 1))
