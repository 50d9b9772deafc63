"""A fast stand-in for SigLIP or CLIP: `backend: tests.doubles.encoder:ColourEncoder`. It understands only colour."""

import hashlib

import numpy as np

from haywright.models.encoders import Encoder, View

COLOURS = {"red": (1, 0, 0), "green": (0, 1, 0), "blue": (0, 0, 1)}
_LAYOUT, _SIZE = 48, 64


class ColourEncoder(Encoder):
    """A picture is its dominant colour and a 4x4 thumbnail; a text is the colour it names.

    So a reddish picture is relevant to "red kite" and irrelevant to "blue whale", and an edited copy lies near its
    original. A name without a colour suits no picture: set `screen.relevance` to null, or use `AgreeableEncoder`.
    """

    @classmethod
    def view(cls, settings):
        return View(32)

    def embed_pixels(self, pixels):
        cells = np.stack(pixels).astype(np.float32).reshape(-1, 4, 8, 4, 8, 3).mean(axis=(2, 4))
        rows = np.zeros((len(cells), _SIZE), np.float32)
        rows[:, :_LAYOUT] = _unit((cells - cells.mean(axis=(1, 2), keepdims=True)).reshape(len(cells), -1))
        rows[np.arange(len(cells)), _LAYOUT + cells.mean(axis=(1, 2)).argmax(axis=1)] = 1
        rows[:, -1] = 1
        return _unit(rows)

    def embed_texts(self, texts):
        rows = np.zeros((len(texts), _SIZE), np.float32)
        for row, text in zip(rows, texts, strict=True):
            row[_LAYOUT + 3 + hashlib.sha256(text.encode()).digest()[0] % 12] = 1
            for word in set(text.lower().split()) & set(COLOURS):
                row[_LAYOUT : _LAYOUT + 3] += COLOURS[word]
        return _unit(rows)


class AgreeableEncoder(ColourEncoder):
    """Finds every picture relevant to every entity, and no person or mark in any."""

    def embed_texts(self, texts):
        from haywright.stages.score.prompts import FIXED_TEXTS

        rows = super().embed_texts(texts)
        rows[:, -1] = [text not in FIXED_TEXTS for text in texts]
        return _unit(rows)


def _unit(rows):
    return rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-6)
