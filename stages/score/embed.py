"""The worker that decodes each picture once and embeds it with every encoder."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from haywright.manifests.blobs import Blobs
from haywright.manifests.records import Record
from haywright.models.decode import DecodeError, contrast, decode, phash
from haywright.models.encoders import ClipSettings, Encoder, EncoderSettings, SiglipSettings, View, pack_embedding
from haywright.models.encoders.torch_encoder import GPU_BATCH
from haywright.stages.base import Failure, Resources, Services, Worker

# Texts go through the same worker as pictures, so that the models are loaded once.
Input = tuple[Literal["picture", "text"], str]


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
class Embed(Worker[Input, Embedded]):
    siglip: SiglipSettings
    clip: ClipSettings | None
    max_pixels: int

    name = "embed"
    result = Embedded

    @property
    def encoders(self) -> list[EncoderSettings]:
        return [self.siglip] if self.clip is None else [self.siglip, self.clip]

    def resources(self) -> Resources:
        return Resources(batch_size=8, cpus=None, gpu=True, on_gpu=Resources(batch_size=GPU_BATCH, concurrency=2))

    def load(self, services: Services) -> list[Encoder]:
        loaded = [settings.load() for settings in self.encoders]
        for encoder in loaded:
            encoder.expect(services.items)
        return loaded

    def prepare(self, items: Sequence[Input], blobs: Blobs) -> Prepared:
        views, batch = [settings.view() for settings in self.encoders], Prepared()
        for position, (kind, value) in enumerate(items):
            if kind == "text":
                batch.texts[position] = value
                batch.results.append(Embedded())
                continue
            result, pixels = self._decode(value, blobs, views)
            batch.results.append(result)
            if pixels:
                batch.pixels[position] = pixels
        return batch

    def process(self, items: Prepared, loaded: list[Encoder]) -> list[Embedded | Failure]:
        results = list(items.results)
        embeddings: dict[int, list[bytes]] = {position: [] for position in (*items.texts, *items.pixels)}
        for which, encoder in enumerate(loaded):
            rows = [*encoder.embed_texts(list(items.texts.values()))] if items.texts else []
            rows += [*encoder.embed_pixels([views[which] for views in items.pixels.values()])] if items.pixels else []
            for packed, row in zip(embeddings.values(), rows, strict=True):
                packed.append(pack_embedding(row))
        for position, packed in embeddings.items():
            results[position] = results[position].replace(embeddings=packed, logit_scale=loaded[0].logit_scale)
        return results

    def _decode(self, sha256: str, blobs: Blobs, views: list[View]) -> tuple[Embedded | Failure, list[np.ndarray]]:
        try:
            data = blobs.get(sha256)
            decoded = decode(data, at_least=max(view.side for view in views), max_pixels=self.max_pixels)
        except FileNotFoundError:
            return Failure(reason="missing", detail="the file is no longer in the workspace"), []
        except DecodeError as error:
            return Embedded(reason=error.reason, detail=str(error), file_size=len(data)), []
        image = decoded.image
        measured = Embedded(
            file_size=len(data),
            width=decoded.width,
            height=decoded.height,
            phash=phash(image),
            contrast=round(contrast(image), 2),
        )
        return measured, [view.pixels(image) for view in views]
