"""Run a PyTorch encoder fast: bytes go to the device, where they are scaled and embedded in bfloat16."""

from __future__ import annotations

import threading
from abc import abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np

from haywright.models.encoders.base import Encoder, EncoderSettings

if TYPE_CHECKING:
    from torch import Tensor

GPU_BATCH = 256
_CPU_BATCH = 8
# On an H100, compiling takes about 40 s and saves about 70 microseconds a picture.
COMPILE_FROM = 500_000


class TorchEncoder(Encoder):
    """The device, precision, batching and compilation shared by the built-in encoders."""

    def __init__(self, settings: EncoderSettings) -> None:
        import torch

        super().__init__(settings)
        on_gpu = torch.cuda.is_available()
        self.device = torch.device("cuda" if on_gpu else "cpu")
        self.dtype = torch.bfloat16 if settings.cpu_bfloat16 else torch.float32
        if on_gpu:
            self.dtype = torch.bfloat16 if torch.cuda.is_bf16_supported(including_emulation=False) else torch.float16
        self.batch_size = GPU_BATCH if on_gpu else _CPU_BATCH
        self.compiled = False
        model, mean, deviation = self._load()
        self.logit_scale = float(model.logit_scale.detach().exp())
        self.model = model.eval().requires_grad_(False).to(self.device, self.dtype)
        self._mean, self._deviation = (
            torch.tensor(values, device=self.device).view(1, 3, 1, 1) * 255 for values in (mean, deviation)
        )
        self.forward: Callable[[Tensor], Tensor] = self._forward
        self._launching = threading.Lock()

    @abstractmethod
    def _load(self) -> tuple[Any, Sequence[float], Sequence[float]]:
        """The model, and the mean and standard deviation of its input channels."""

    @abstractmethod
    def _image_features(self, pixels: Tensor) -> Tensor: ...

    @abstractmethod
    def _text_features(self, texts: list[str]) -> Tensor: ...

    def expect(self, pictures: int) -> None:
        wanted = pictures >= COMPILE_FROM if self.settings.compile is None else self.settings.compile
        if wanted and self.device.type == "cuda":
            self.compile()

    def compile(self) -> None:
        """Compile the image tower at its next use. Short batches are then padded, so that it compiles once."""
        import torch

        if not self.compiled:
            self.forward, self.compiled = torch.compile(self._forward, dynamic=False), True

    def embed_pixels(self, pixels: Sequence[np.ndarray]) -> np.ndarray:
        return self._in_batches(self._launch, pixels)

    def embed_texts(self, texts: Sequence[str]) -> np.ndarray:
        return self._in_batches(lambda batch: self._text_features(list(batch)), texts)

    def _forward(self, pixels: Tensor) -> Tensor:
        scaled = (pixels.permute(0, 3, 1, 2) - self._mean) / self._deviation
        return self._image_features(scaled.to(self.dtype))

    def _launch(self, pixels: Sequence[np.ndarray]) -> Tensor:
        import torch

        rows = max(self.batch_size, len(pixels)) if self.compiled else len(pixels)
        staged = torch.empty((rows, *pixels[0].shape), dtype=torch.uint8, pin_memory=self.device.type == "cuda")
        np.stack(pixels, out=staged.numpy()[: len(pixels)])
        # One thread stages its batch while another's runs; their kernels must not interleave, or memory doubles.
        with self._launching:
            return self.forward(staged.to(self.device, non_blocking=True))[: len(pixels)]

    def _in_batches(self, features: Callable[[Any], Tensor], inputs: Sequence[Any]) -> np.ndarray:
        import torch

        parts, done = [], 0
        while done < len(inputs):
            batch = inputs[done : done + self.batch_size]
            try:
                with torch.inference_mode():
                    parts.append(torch.nn.functional.normalize(features(batch).float(), dim=-1).cpu().numpy())
                done += len(batch)
            except torch.OutOfMemoryError:
                attempted = self.batch_size if self.compiled else len(batch)
                if attempted == 1:
                    raise
                self.batch_size = attempted // 2
                torch.cuda.empty_cache()
        return np.concatenate(parts) if parts else np.empty((0, 0), np.float32)
