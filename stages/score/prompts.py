"""The texts that pictures are compared with, and the scores that come of it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np

from haywright.models.encoders import unpack_embeddings
from haywright.stages.score.embed import Embedded

_PEOPLE = ("a person", "a crowd of people")
_THINGS = (
    "a building", "a city", "a street", "a room", "a landscape", "a beach", "a forest", "a mountain", "a garden",
    "an animal", "a bird", "a plant", "food", "a car", "a boat", "a piece of furniture", "clothing", "a tool", "a toy",
    "a gadget", "a statue", "a painting", "a map", "a document", "a screenshot", "the sky", "a pattern", "a logo",
)  # fmt: skip
_PORTRAITS = (
    "a portrait of a person", "a selfie", "a woman posing for a photo", "a man posing for a photo",
    "a couple posing for a photo", "a group of people posing for a photo", "a child",
)  # fmt: skip
_STOCK = ("a stock photo with a watermark", "royalty free stock image")
_PLAIN = "a photo"


def phrasings(subject: str) -> tuple[str, str]:
    """The two ways a subject is put to a model. The first gives `siglip_score` and `clip_score`."""
    return f"a photo of {subject}", subject


FIXED_TEXTS = (*(text for subject in _PEOPLE + _THINGS for text in phrasings(subject)), *_PORTRAITS, *_STOCK, _PLAIN)


class Prompts:
    """Scores pictures, given the embeddings of `FIXED_TEXTS` and of their entities' `phrasings`.

    Each score is a difference between prompts, so that what a picture scores for any text at all cancels, and is
    multiplied by the model's own temperature, which makes it log-odds whatever the range of the model's cosines.
    """

    def __init__(self, texts: Mapping[str, np.ndarray], logit_scale: float) -> None:
        self._texts, self._logit_scale = texts, logit_scale
        self._everyday = np.stack([self._subject(subject) for subject in _PEOPLE + _THINGS])
        self._anything = self._everyday.mean(axis=0)
        self._portraits = np.stack([texts[text] for text in _PORTRAITS])
        self._stock = np.mean([texts[text] for text in _STOCK], axis=0) - texts[_PLAIN]

    @classmethod
    def of(cls, texts: Mapping[str, Embedded]) -> Prompts:
        vectors = {text: unpack_embeddings(found.embeddings[:1])[0] for text, found in texts.items()}
        return cls(vectors, texts[FIXED_TEXTS[0]].logit_scale or 1)

    def relevance(self, pictures: np.ndarray, subject: str) -> list[float]:
        """That each picture shows `subject`, against the mean of 30 everyday subjects."""
        return self._odds(pictures @ (self._subject(subject) - self._anything))

    def rival_odds(self, pictures: np.ndarray, subject: str, rivals: Sequence[str]) -> list[float]:
        """That each picture shows the likeliest of `rivals`, against `subject`."""
        theirs = pictures @ np.stack([self._subject(rival) for rival in rivals]).T
        return self._odds(theirs.max(axis=1) - pictures @ self._subject(subject))

    def looks(self, pictures: np.ndarray) -> dict[str, list[float]]:
        """That each is a portrait or a logo, against the likeliest other subject; that it is an agency's preview."""
        everyday, portraits = pictures @ self._everyday.T, pictures @ self._portraits.T
        return {
            "person_odds": self._odds(portraits.max(axis=1) - everyday[:, len(_PEOPLE) :].max(axis=1)),
            "logo_odds": self._odds(everyday[:, -1] - everyday[:, :-1].max(axis=1)),
            "stock_odds": self._odds(pictures @ self._stock),
        }

    def _odds(self, margins: np.ndarray) -> list[float]:
        return list(np.round(margins.astype(float) * self._logit_scale, 3).tolist())

    def _subject(self, subject: str) -> np.ndarray:
        first, second = (self._texts[text] for text in phrasings(subject))
        return np.asarray((first + second) / np.linalg.norm(first + second))
