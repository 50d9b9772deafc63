"""What every encoder offers, and the settings they share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from PIL import Image
from pydantic import Field

from haywright.common.keys import content
from haywright.common.plugins import load_plugin
from haywright.common.settings import Settings, operational


@dataclass(frozen=True)
class View:
    """How a model looks at a picture: squashed into a square of `side` pixels or, with `crop`, its central square."""

    side: int
    crop: bool = False

    def pixels(self, image: Image.Image) -> np.ndarray:
        """The (side, side, 3) bytes that the model is given. This needs no model, so CPU workers do it."""
        size = (self.side, self.side)
        if not self.crop:
            return np.asarray(image.resize(size, Image.Resampling.BICUBIC))
        # The same rounding as resizing the whole picture and then cropping it, without resizing what is cut off.
        scaled = [int(self.side * length / min(image.size)) for length in image.size]
        across, down = image.width / scaled[0], image.height / scaled[1]
        left, top = (round((length - self.side) / 2) for length in scaled)
        right, bottom = min(image.width, (left + self.side) * across), min(image.height, (top + self.side) * down)
        return np.asarray(image.resize(size, Image.Resampling.BICUBIC, (left * across, top * down, right, bottom)))


class Encoder(ABC):
    """Maps pictures and texts into one space. All results are float32 rows of unit length.

    A `backend` subclasses this, and is constructed with its settings.
    """

    logit_scale: float = 100.0
    """What the model multiplies a difference of cosines by to get log-odds. Thresholds are set in log-odds."""

    def __init__(self, settings: EncoderSettings) -> None:
        self.settings = settings

    @classmethod
    def view(cls, settings: Any) -> View:
        """The pixels this encoder wants. It must not load the weights."""
        return View(224)

    @classmethod  # noqa: B027
    def prefetch(cls, settings: Any) -> None:
        """Download the weights, if there are any."""

    @abstractmethod
    def embed_pixels(self, pixels: Sequence[np.ndarray]) -> np.ndarray:
        """Embed pictures that `View.pixels` has prepared."""

    @abstractmethod
    def embed_texts(self, texts: Sequence[str]) -> np.ndarray:
        """Embed short texts."""

    def embed_images(self, images: Sequence[Image.Image]) -> np.ndarray:
        """Embed upright RGB pictures of any size."""
        view = self.view(self.settings)
        return self.embed_pixels([view.pixels(image) for image in images])

    def expect(self, pictures: int) -> None:  # noqa: B027
        """Learn how many pictures are coming, to judge whether a slow start (compiling) would be repaid."""


def pack_embedding(vector: np.ndarray) -> bytes:
    """An embedding as it is stored."""
    return vector.astype("<f2").tobytes()


def unpack_embeddings(stored: Sequence[bytes]) -> np.ndarray:
    """One float32 row per stored embedding. There must be at least one."""
    return np.frombuffer(b"".join(stored), "<f2").reshape(len(stored), -1).astype(np.float32)


class EncoderSettings(Settings):
    """Settings common to SigLIP and CLIP."""

    backend: str | None = Field(None, description="Your own `Encoder` subclass, as `package.module:Class`.")
    compile: bool | None = operational(
        None, "Compile the model on a GPU: a slow start, then faster. Unset, from 500,000 pictures for each GPU."
    )
    cpu_bfloat16: bool = operational(
        False, "Run in bfloat16 on a CPU too, as on a GPU. Quicker with AVX-512 BF16 or AMX, and far slower without."
    )

    def identity(self) -> str:
        """A name for all that decides an embedding. Embeddings can be compared only under one name."""
        return " ".join(str(value) for value in content(self).values() if value is not None)

    def check(self) -> None:
        """Raise `InputError` if the backend cannot be imported."""
        self._class()

    def view(self) -> View:
        """The pixels the model wants, without loading it."""
        return self._class().view(self)

    def load(self) -> Encoder:
        """The encoder, on a GPU when there is one. Raises `InputError` if its weights cannot be had."""
        return self._class()(self)

    def prefetch(self) -> None:
        """Download the weights, so that `load` works offline."""
        self._class().prefetch(self)

    def _class(self) -> type[Encoder]:
        if self.backend is None:
            return self._built_in()
        plugged: type[Encoder] = load_plugin(self.backend)
        return plugged

    def _built_in(self) -> type[Encoder]:
        raise NotImplementedError
