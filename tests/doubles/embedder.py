"""An embedder with no model: texts are close when they share words."""

import re
import zlib

import numpy as np

SIZE = 256
BACKEND = "tests.doubles.embedder:HashingEmbedder"


class HashingEmbedder:
    def __init__(self, settings=None):
        pass

    def embed(self, texts):
        vectors = np.zeros((len(texts), SIZE), np.float32)
        for row, text in enumerate(texts):
            for word in re.findall(r"\w+", text.lower()):
                code = zlib.crc32(word.encode())
                vectors[row, code % SIZE] += 1 if code & SIZE else -1
        return vectors
