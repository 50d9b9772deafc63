"""Read the text in a picture, offline, with the models that ship in RapidOCR's wheel."""

from __future__ import annotations

import os
from dataclasses import dataclass
from typing import Any

import numpy as np
from PIL import Image

from haywright.models.decode import shrink

_WIDEST_ASPECT = 6
_SMALLEST_SIDE = 64


@dataclass(frozen=True)
class TextLine:
    """One line of text. `box` is (left, top, right, bottom) in the pixels of the picture that was given."""

    text: str
    confidence: float
    box: tuple[int, int, int, int]


class Ocr:
    """A text reader. Make one per process: loading takes about a second.

    A picture is scaled so that its longer side is `side` pixels (enlarged twofold at most); time grows with its square.
    """

    def __init__(self, *, side: int = 1024, min_confidence: float = 0.5, threads: int | None = None) -> None:
        from rapidocr import RapidOCR

        self._side = side
        self._engine: Any = RapidOCR(
            params={
                "Global.log_level": "critical",
                "Global.text_score": min_confidence,
                "Global.use_cls": False,  # it turns more upright lines over than it rights inverted ones
                "Det.limit_side_len": 32,  # scaling is ours
                "Rec.rec_batch_num": 1,  # padding a batch to its longest line costs more than batching saves
                "EngineConfig.onnxruntime.intra_op_num_threads": threads or _granted_threads(),
                "EngineConfig.onnxruntime.inter_op_num_threads": 1,
                "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
            }
        )

    def read(self, image: Image.Image) -> list[TextLine]:
        """The lines of text in an RGB picture, from the top down."""
        scaled = self._scale(image)
        across, down = image.width / scaled.width, image.height / scaled.height
        result = self._engine(_pad(scaled), use_det=True)  # the engine remembers `read_line`'s choice
        if getattr(result, "txts", None) is None:
            return []
        lines = []
        for corners, text, confidence in zip(result.boxes, result.txts, result.scores, strict=True):
            points = np.clip(np.asarray(corners) * (across, down), 0, image.size).round().astype(int)
            (left, top), (right, bottom) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
            lines.append(TextLine(text.strip(), round(float(confidence), 3), (left, top, right, bottom)))
        return lines

    def read_line(self, image: Image.Image) -> TextLine:
        """Read a crop that holds one line. This skips the search for text, and is several times faster."""
        result = self._engine(image, use_det=False)
        text, confidence = (result.txts[0], result.scores[0]) if result.txts else ("", 0.0)
        return TextLine(text.strip(), round(float(confidence), 3), (0, 0, *image.size))

    def _scale(self, image: Image.Image) -> Image.Image:
        factor = min(2.0, self._side / max(image.size))
        if factor <= 1:
            return shrink(image, self._side)
        return image.resize((round(image.width * factor), round(image.height * factor)), Image.Resampling.BICUBIC)


def _pad(image: Image.Image) -> Image.Image:
    """Widen a sliver, which the engine would otherwise blow up to thousands of pixels."""
    least = max(_SMALLEST_SIDE, max(image.size) // _WIDEST_ASPECT)
    if min(image.size) >= least:
        return image
    canvas = Image.new("RGB", (max(image.width, least), max(image.height, least)), "white")
    canvas.paste(image)
    return canvas


def _granted_threads() -> int:
    """ONNX Runtime ignores OMP_NUM_THREADS, which is how a worker is told its share of the cores."""
    granted = os.environ.get("OMP_NUM_THREADS", "")
    return int(granted) if granted.isdigit() and int(granted) > 0 else -1
