"""Shrink a large picture for the encoders in under half of Pillow's time, to within about two grey levels of it."""

from __future__ import annotations

import functools
from collections.abc import Sequence

import numpy as np
from PIL import Image

from haywright.models.encoders.base import View

_GENTLE_STEP = 1.6  # up to it, linear interpolation smooths enough
_LARGEST_STEP = 4  # beyond it, averaging blocks of pixels first is as good and far cheaper


def quick_views(image: Image.Image, views: Sequence[View]) -> list[np.ndarray]:
    """Nearly `view.pixels(image)` for each view. Views of one side share the costly step."""
    fitted = {side: _fit_shorter_side(image, side) for side in {view.side for view in views}}
    return [_square(fitted[view.side], view) for view in views]


def quick_contrast(pixels: np.ndarray) -> float:
    """Nearly the `contrast` of the picture that a view was made from."""
    import cv2

    blocks = cv2.resize(pixels, None, fx=0.25, fy=0.25, interpolation=cv2.INTER_AREA)
    return float(cv2.meanStdDev(blocks)[1].max())


def _fit_shorter_side(image: Image.Image, side: int) -> np.ndarray:
    shorter = min(image.size)
    width, height = (int(side * length / shorter) for length in image.size)
    if shorter >= _LARGEST_STEP * side:
        return np.asarray(image.resize((width, height), Image.Resampling.BICUBIC, reducing_gap=2.0))
    return _resize(np.asarray(image), width, height)


def _square(pixels: np.ndarray, view: View) -> np.ndarray:
    import cv2

    if view.crop:
        top, left = (round((length - view.side) / 2) for length in pixels.shape[:2])
        return np.ascontiguousarray(pixels[top : top + view.side, left : left + view.side])
    if max(pixels.shape[:2]) <= _GENTLE_STEP * view.side:
        return np.asarray(cv2.resize(pixels, (view.side, view.side), interpolation=cv2.INTER_LINEAR))
    return _resize(pixels, view.side, view.side)


def _resize(pixels: np.ndarray, width: int, height: int) -> np.ndarray:
    """OpenCV's bicubic does not smooth what it shrinks, so Pillow's smoothing is applied first."""
    import cv2

    cv2.setNumThreads(1)  # each decoding process has one CPU
    smooth = cv2.sepFilter2D(pixels, -1, _kernel(pixels.shape[1] / width), _kernel(pixels.shape[0] / height))
    return np.asarray(cv2.resize(smooth, (width, height), interpolation=cv2.INTER_CUBIC))


@functools.lru_cache(256)
def _kernel(step: float) -> np.ndarray:
    """The bicubic kernel, stretched over `step` pixels, without its last faint weights."""
    if step <= 1:
        return np.ones(1, np.float32)
    reach = int(1.55 * step)
    x = np.abs(np.arange(-reach, reach + 1)) / step
    weights = np.where(x < 1, (1.5 * x - 2.5) * x * x + 1, ((2.5 - 0.5 * x) * x - 4) * x + 2)
    return np.asarray(weights / weights.sum(), np.float32)
