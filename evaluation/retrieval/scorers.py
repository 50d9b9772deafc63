"""The three kinds of retriever: BM25, a text embedder, and an image-text encoder."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Protocol

import numpy as np
from PIL import Image
from pydantic import ValidationError

from haywright.common.errors import InputError
from haywright.common.validation import describe
from haywright.evaluation.progress import progress
from haywright.evaluation.retrieval.ranking import Bm25
from haywright.manifests.formats.lmeb import Document
from haywright.models.decode import DecodeError, decode
from haywright.models.embedder import EmbedderSettings, open_embedder
from haywright.models.encoders import ClipSettings, Encoder, EncoderSettings, SiglipSettings

_TEXT_BATCH = 256
_IMAGE_BATCH = 32


class Scorer(Protocol):
    """Scores a corpus against queries."""

    name: str

    def index(self, documents: Sequence[Document]) -> None:
        """Take a corpus in place of the last."""

    def scores(self, queries: Sequence[str]) -> Iterator[np.ndarray]:
        """Yield every document's score for each query."""


class Bm25Scorer:
    """LMEB's lexical baseline. Term statistics come from the whole corpus."""

    name = "bm25"

    def index(self, documents: Sequence[Document]) -> None:
        """Index the documents' text."""
        self._index = Bm25([document.content for document in documents])

    def scores(self, queries: Sequence[str]) -> Iterator[np.ndarray]:
        """Yield BM25 scores."""
        return map(self._index.scores, queries)


class TextScorer:
    """Cosine between text embeddings. A text that recurs at the next length is embedded once."""

    def __init__(self, settings: EmbedderSettings) -> None:
        self.name, self._embed = settings.model, open_embedder(settings).embed
        self._known: dict[str, np.ndarray] = {}

    def index(self, documents: Sequence[Document]) -> None:
        """Embed the documents' text."""
        texts = [document.content for document in documents]
        known = {text: self._known[text] for text in texts if text in self._known}
        new = sorted(set(texts) - set(known), key=lambda text: (len(text), text))
        batches = [new[at : at + _TEXT_BATCH] for at in range(0, len(new), _TEXT_BATCH)]
        with progress("Embedding", len(batches)) as advance:
            for batch in batches:
                known.update(zip(batch, self._embed(batch), strict=True))
                advance()
        self._known, self._vectors = known, np.stack([known[text] for text in texts])

    def scores(self, queries: Sequence[str]) -> Iterator[np.ndarray]:
        """Yield cosines."""
        for at in range(0, len(queries), _TEXT_BATCH):
            yield from self._embed(queries[at : at + _TEXT_BATCH]) @ self._vectors.T


class ImageTextScorer(TextScorer):
    """An image-text encoder. A document is the sum of its text's vector and the mean of its pictures'."""

    def __init__(self, settings: EncoderSettings, name: str) -> None:
        self.name, self._settings, self._known = name, settings, {}
        self._embed = lambda texts: self._encoder.embed_texts(texts)
        self._pictures: dict[Path, np.ndarray] = {}

    @cached_property
    def _encoder(self) -> Encoder:
        return self._settings.load()

    def index(self, documents: Sequence[Document]) -> None:
        """Embed the documents' pictures and text."""
        super().index(documents)
        self._vectors = self._with_pictures(self._vectors, [document.images for document in documents])

    def scores_with_pictures(self, queries: Sequence[str], pictures: Sequence[Sequence[Path]]) -> Iterator[np.ndarray]:
        """Yield cosines for queries that may carry pictures. A query's vector is made as a document's is."""
        for at in range(0, len(queries), _TEXT_BATCH):
            batch = slice(at, at + _TEXT_BATCH)
            yield from self._with_pictures(self._embed(queries[batch]), pictures[batch]) @ self._vectors.T

    def _with_pictures(self, vectors: np.ndarray, pictures: Sequence[Sequence[Path]]) -> np.ndarray:
        new = sorted({path for paths in pictures for path in paths} - set(self._pictures))
        for at in range(0, len(new), _IMAGE_BATCH):
            batch = new[at : at + _IMAGE_BATCH]
            self._pictures.update(zip(batch, self._encoder.embed_images([_open(path) for path in batch]), strict=True))
        for vector, paths in zip(vectors, pictures, strict=True):
            if paths:
                vector += np.mean([self._pictures[path] for path in paths], axis=0)
                vector /= np.linalg.norm(vector)
        return vectors


def _open(path: Path) -> Image.Image:
    try:
        return decode(path.read_bytes()).image
    except (OSError, DecodeError) as error:
        raise InputError(f"{path} is missing or is not an image. Put the dataset's images there.") from error


def open_scorer(
    model: str, *, base_url: str | None = None, api_key_env: str | None = None, max_tokens: int | None = None
) -> Scorer:
    """Open ``bm25``, ``siglip[:NAME]``, ``clip[:NAME]``, an embedder's name, or ``module:Class``."""
    kind, _, name = model.partition(":")
    if model.lower() == "bm25":
        return Bm25Scorer()
    if base_url is None and kind in ("siglip", "clip"):
        settings = (SiglipSettings if kind == "siglip" else ClipSettings).model_validate(
            {"model": name} if name else {}
        )
        return ImageTextScorer(settings, model)
    if base_url is None and "siglip" in model.lower():
        return ImageTextScorer(SiglipSettings.model_validate({"model": model}), model)
    where = {"base_url": base_url, "api_key_env": api_key_env} if base_url else {"backend": model} if name else {}
    try:
        return TextScorer(EmbedderSettings.model_validate({"model": model, "max_tokens": max_tokens, **where}))
    except ValidationError as error:
        raise InputError(describe(error, EmbedderSettings)) from None
