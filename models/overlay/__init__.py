"""Find see-through lettering and emblems laid over a photograph, too faint for OCR to read.

A small convolutional network looks at the picture at about its own resolution. `benchmarks/train_overlay.py` fits its
weights on marks that it draws itself; no real agency's mark is among them.
"""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from haywright.models.decode import shrink

if TYPE_CHECKING:
    from torch import nn

WEIGHTS = Path(__file__).with_name("weights.safetensors")
STRIDE = 8
_LONGEST = 1024
# Width and height, in cells of STRIDE pixels, over which a mark must persist.
_SHORT_WORD, _LONG_WORD = (15, 3), (25, 3)
_OFF_CENTRE = 2.0  # there are many more places off centre for a false alarm, and agencies stamp the centre
_FAINT_ANYWHERE, _FAINT_AT_CENTRE = 0.45, 0.75
# (channels, kernel, stride, dilation) of each layer
_LAYERS = ((16, 5, 2, 1), (16, 3, 1, 1), (32, 3, 2, 1), (32, 3, 1, 1), (48, 3, 2, 1), (48, 3, 1, 2), (48, 3, 1, 3))


def network() -> nn.Sequential:
    """The untrained network: `features` in, one logit per cell out."""
    from torch import nn

    layers: list[nn.Module] = []
    previous = 4
    for channels, kernel, stride, dilation in _LAYERS:
        convolution = nn.Conv2d(previous, channels, kernel, stride, kernel // 2 * dilation, dilation, bias=False)
        layers.append(nn.Sequential(convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)))
        previous = channels
    return nn.Sequential(*layers, nn.Conv2d(previous, 1, 1))


def features(pixels: np.ndarray) -> np.ndarray:
    """Four channels in which a pale, colourless veil stands out, whatever lies under it."""
    import cv2

    red, green, blue = cv2.split(pixels.astype(np.float32))
    grey = 0.299 * red + 0.587 * green + 0.114 * blue
    darkest = np.minimum(np.minimum(red, green), blue)
    colour = np.maximum(np.maximum(red, green), blue) - darkest

    def detail(plane: np.ndarray) -> np.ndarray:
        return np.asarray(plane - cv2.blur(plane, (7, 7)))

    def evened(plane: np.ndarray) -> np.ndarray:
        return np.asarray(plane / (cv2.blur(np.abs(plane), (9, 9)) + 2))

    return np.dstack([grey / 64 - 2, evened(detail(grey)), 4 * detail(np.log(darkest + 16)), evened(detail(colour))])


class OverlayDetector:
    """The trained network, on the CPU."""

    def __init__(self, weights: Path = WEIGHTS) -> None:
        from safetensors.torch import load_file

        self._network = network().eval()
        self._network.load_state_dict(load_file(weights))

    def cells(self, image: Image.Image) -> np.ndarray:
        """The logit that a mark covers each cell of the picture."""
        import torch

        planes = torch.from_numpy(features(np.asarray(shrink(image, _LONGEST))))
        with torch.inference_mode():
            return np.asarray(self._network(planes[None].permute(0, 3, 1, 2))[0, 0].numpy())

    def score(self, image: Image.Image, *, faint: bool = False) -> float:
        """The mean logit over the most mark-like patch. Clean photographs seldom reach 0.

        With `faint`, less evidence will do, above all at the very centre, where there is just one place to err.
        """
        import cv2

        cells = self.cells(image)
        long_words, anywhere = cv2.blur(cells, _LONG_WORD), cv2.blur(cells, _SHORT_WORD).max() - _OFF_CENTRE
        usual = float(max(_middle(long_words, 0.1).max(), anywhere))
        if not faint:
            return usual
        return float(max(usual, anywhere + _FAINT_ANYWHERE, _middle(long_words, 0.03).max() + _FAINT_AT_CENTRE))


def _middle(cells: np.ndarray, reach: float) -> np.ndarray:
    return cells[tuple(slice(int(length * (0.5 - reach)), int(length * (0.5 + reach)) + 1) for length in cells.shape)]
