"""An embedder with no model: texts are close when they share words."""

import re
import zlib
from functools import lru_cache

import numpy as np

SIZE = 768
BACKEND = "tests.doubles.embedder:HashingEmbedder"


@lru_cache(maxsize=20_000)
def _word_vector(word):
    # Dense, because with one bucket a word, unrelated words collide.
    return np.random.default_rng(zlib.crc32(word.encode())).standard_normal(SIZE, np.float32)


class HashingEmbedder:
    def __init__(self, settings=None):
        pass

    def embed(self, texts):
        return np.array([sum(map(_word_vector, re.findall(r"\w+", text.lower()) or [""])) for text in texts])
