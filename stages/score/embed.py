"""The worker that decodes each picture once and embeds it with every encoder."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Literal

import numpy as np

from haywright.common.errors import Stopped
from haywright.manifests.blobs import Blobs
from haywright.manifests.records import Record
from haywright.models.decode import DecodeError, contrast, decode, phash
from haywright.models.encoders import ClipSettings, Encoder, EncoderSettings, SiglipSettings, View, pack_embedding
from haywright.models.encoders.quick_resize import quick_contrast, quick_views
from haywright.models.encoders.torch_encoder import GPU_BATCH
from haywright.stages.base import Context, Failure, Resources, Services, Worker

# Texts go through the same worker as pictures, so that the models are loaded once.
Input = tuple[Literal["picture", "text"], str]

_READS_AT_ONCE = 32
_QUICK_FROM = 500_000  # pixels. A smaller picture costs little to resize exactly
_LONGEST_SHAPE = 4  # times as long as wide


class Embedded(Record):
    """A text's or a picture's embeddings, SigLIP's first; or the `reason` why a file holds no picture."""

    embeddings: list[bytes] = []
    logit_scale: float | None = None
    reason: str | None = None
    detail: str | None = None
    file_size: int | None = None
    width: int | None = None
    height: int | None = None
    phash: str | None = None
    contrast: float | None = None


@dataclass
class Prepared:
    """A batch as it travels to the models: results so far, and the inputs by their position in it."""

    results: list[Embedded | Failure] = field(default_factory=list)
    texts: dict[int, str] = field(default_factory=dict)
    pixels: dict[int, list[np.ndarray]] = field(default_factory=dict)  # one view for each encoder


@dataclass(frozen=True)
class Loaded:
    encoders: list[Encoder]
    turn: AbstractContextManager[Any]  # on a CPU, the batches in flight take turns at the models


@dataclass(frozen=True)
class Embed(Worker[Input, Embedded]):
    siglip: SiglipSettings
    clip: ClipSettings | None
    max_pixels: int

    name = "embed"
    result = Embedded

    @property
    def encoders(self) -> list[EncoderSettings]:
        return [self.siglip] if self.clip is None else [self.siglip, self.clip]

    @cached_property
    def views(self) -> list[View]:
        return [settings.view() for settings in self.encoders]

    def __getstate__(self) -> dict[str, Any]:
        """The views travel with the worker, so that a process which only decodes needs neither torch nor weights."""
        return {**self.__dict__, "views": self.views}

    def resources(self) -> Resources:
        # With several batches in flight, one is read from storage while another is embedded.
        on_gpu = Resources(batch_size=GPU_BATCH, concurrency=2)
        return Resources(batch_size=8, concurrency=3, cpus=None, gpu=True, on_gpu=on_gpu)

    def load(self, services: Services) -> Loaded:
        encoders = [settings.load() for settings in self.encoders]
        for encoder in encoders:
            encoder.expect(services.items)
        return Loaded(encoders, threading.Lock() if services.device == "cpu" else nullcontext())

    def prepare(self, items: Sequence[Input], blobs: Blobs) -> Prepared:
        batch = Prepared([Embedded()] * len(items))
        batch.texts = {position: value for position, (kind, value) in enumerate(items) if kind == "text"}
        pictures = [position for position in range(len(items)) if position not in batch.texts]
        for position, data in zip(pictures, _read_ahead(blobs, [items[at][1] for at in pictures]), strict=True):
            batch.results[position], pixels = self._decode(data)
            if pixels:
                batch.pixels[position] = pixels
        return batch

    def process(self, items: Prepared, loaded: Loaded) -> list[Embedded | Failure]:
        results, texts = list(items.results), list(items.texts.values())
        embeddings: dict[int, list[bytes]] = {position: [] for position in (*items.texts, *items.pixels)}
        for which, encoder in enumerate(loaded.encoders):
            pixels = [views[which] for views in items.pixels.values()]
            with loaded.turn:
                rows = [
                    *(encoder.embed_texts(texts) if texts else ()),
                    *(encoder.embed_pixels(pixels) if pixels else ()),
                ]
            for packed, row in zip(embeddings.values(), rows, strict=True):
                packed.append(pack_embedding(row))
        logit_scale = loaded.encoders[0].logit_scale
        for position, packed in embeddings.items():
            results[position] = results[position].replace(embeddings=packed, logit_scale=logit_scale)
        return results

    def _decode(self, data: bytes | None) -> tuple[Embedded | Failure, list[np.ndarray]]:
        if data is None:
            return Failure(reason="missing", detail="the file is no longer in the workspace"), []
        try:
            decoded = decode(data, at_least=max(view.side for view in self.views), max_pixels=self.max_pixels)
        except DecodeError as error:
            return Embedded(reason=error.reason, detail=str(error), file_size=len(data)), []
        image = decoded.image
        if decoded.width * decoded.height >= _QUICK_FROM and max(image.size) <= _LONGEST_SHAPE * min(image.size):
            pixels = quick_views(image, self.views)
            spread = quick_contrast(pixels[0])
        else:
            pixels, spread = [view.pixels(image) for view in self.views], contrast(image)
        size = {"file_size": len(data), "width": decoded.width, "height": decoded.height}
        return Embedded(**size, phash=phash(image), contrast=round(spread, 2)), pixels


def embed_texts(context: Context, worker: Embed, wanted: Iterable[str]) -> dict[str, Embedded]:
    """Raises `Stopped` if any text cannot be embedded."""
    texts, embedded = list(dict.fromkeys(wanted)), {}
    for text, result in zip(texts, context.map(worker, [("text", text) for text in texts]), strict=True):
        if isinstance(result, Failure):
            raise Stopped(f"Could not embed the text {text!r}: {result.detail}. Run again with --retry-failed.")
        embedded[text] = result
    return embedded


def _read_ahead(blobs: Blobs, hashes: Sequence[str]) -> Iterator[bytes | None]:
    """Each file in order, or None if it is gone. The next few are on their way while one is being decoded."""

    def read(sha256: str) -> bytes | None:
        try:
            return blobs.get(sha256)
        except FileNotFoundError:
            return None

    with ThreadPoolExecutor(_READS_AT_ONCE) as readers:
        waiting: deque[Future[bytes | None]] = deque()
        for sha256 in hashes:
            waiting.append(readers.submit(read, sha256))
            if len(waiting) > _READS_AT_ONCE:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
