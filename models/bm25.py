"""BM25 with English stop words and stemming, as in LMEB's baseline."""

import logging
from collections.abc import Sequence

import numpy as np


def search_words(texts: Sequence[str]) -> list[list[str]]:
    """The stems of each text's words, without the stop words."""
    import bm25s
    import Stemmer

    stemmer = Stemmer.Stemmer("english")
    words: list[list[str]] = bm25s.tokenize(
        list(texts), stopwords="en", stemmer=stemmer, return_ids=False, show_progress=False
    )
    return words


class Bm25Index:
    """Scores a fixed list of documents, each given as its `search_words`."""

    def __init__(self, documents: list[list[str]], k1: float = 1.5) -> None:
        import bm25s

        logging.getLogger("bm25s").setLevel(logging.WARNING)  # it sets itself to DEBUG
        self._size = len(documents)
        self._index = bm25s.BM25(k1=k1) if any(documents) else None
        if self._index:
            self._index.index(documents, show_progress=False)

    def scores(self, query: list[str]) -> np.ndarray:
        """Score every document."""
        return np.asarray(self._index.get_scores(query)) if self._index and query else np.zeros(self._size)
