"""Read what a dense picture draws and does not write: colours, figures, small objects, bars and their order.

Each reader is told where to look, and not what it should find.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from haywright.manifests.images import Region
from haywright.models.figures import figure, figure_names
from haywright.questions.pictures.chart import GRIDLINES
from haywright.questions.pictures.details import EMPTY, parse_name

_HUES = ((14, "red"), (41, "orange"), (70, "yellow"), (170, "green"), (250, "blue"), (305, "purple"), (345, "pink"))
_NAMES = (*(name for _, name in _HUES), "white", "grey", "black")
_FIGURE_SIDE = 32
_SMALLEST_SPOT = 0.03  # of its region
_POOREST_MATCH = 32  # the root mean square difference from the likest figure, out of 255


def is_drawn(field: str) -> bool:
    """Whether a field is read here, and not by OCR."""
    return parse_name(field)[0] in _READERS


def read(image: Image.Image, region: Region, template: str) -> str | None:
    """What the region shows, as a plan would write it; None if that is unclear."""
    left, right = region.left * image.width, region.right * image.width
    top, bottom = region.top * image.height, region.bottom * image.height
    if right - left < 1 or bottom - top < 1:
        return None
    size = (math.ceil(right - left), math.ceil(bottom - top))
    crop = image.transform(size, Image.Transform.EXTENT, (left, top, right, bottom), Image.Resampling.BILINEAR)
    return _READERS[parse_name(region.field)[0]](crop, template)


def _colour_names(crop: Image.Image) -> NDArray[np.intp]:
    """For each pixel, the index in `_NAMES` of what people would call its colour."""
    hue, saturation, value = np.moveaxis(np.asarray(crop.convert("HSV")) / 255, -1, 0)
    hues = np.digitize(hue * 360, [end for end, _ in _HUES]) % len(_HUES)
    greys = len(_HUES) + (value < 0.82) + (value < 0.3)
    return np.where((saturation > 0.25) & (value >= 0.3), hues, greys)


def _swatch(crop: Image.Image, template: str) -> str | None:
    counts = np.bincount(_colour_names(crop).ravel(), minlength=len(_NAMES))
    name = _NAMES[counts.argmax()]
    # No swatch is white, and a sold seat's grey is nearly so.
    return "grey" if name == "white" else name if counts.max() > counts.sum() * 0.4 else None


def _spots(crop: Image.Image, template: str) -> str | None:
    import cv2

    names = _colour_names(crop)
    # Against a pill box's dark wells, anything pale is a white tablet. On paper it is the paper.
    if template == "pill_box":
        names[(names >= len(_HUES)) & (np.asarray(crop.convert("L")) > 165)] = _NAMES.index("white")
    found = []
    for name in _NAMES[: len(_HUES) + (template == "pill_box")]:
        mask = cv2.erode((names == _NAMES.index(name)).astype(np.uint8), np.ones((2, 2), np.uint8))
        areas = cv2.connectedComponentsWithStats(mask, connectivity=4)[2][1:, cv2.CC_STAT_AREA]
        found += [name] * int((areas > _SMALLEST_SPOT * names.size).sum())
    return " ".join(sorted(found)) or EMPTY


def _bar(crop: Image.Image, template: str) -> str | None:
    height = float((_colour_names(crop) < len(_HUES)).mean()) * GRIDLINES
    return str(round(height)) if abs(height - round(height)) < 0.3 else None


@cache
def _figures(painted: bool) -> tuple[tuple[str, ...], NDArray[np.float32], NDArray[np.float32]]:
    """The names, the colours multiplied by their opacity, and the opacity. The first is the empty place."""
    names = figure_names(painted=painted)
    small = [figure(name).convert("RGBa").resize((_FIGURE_SIDE,) * 2, Image.Resampling.BOX) for name in names]
    pixels = np.array([np.zeros_like(small[0]), *map(np.asarray, small)], np.float32)
    return (EMPTY, *names), pixels[..., :3], pixels[..., 3:] / np.float32(255)


def _thing(crop: Image.Image, template: str) -> str | None:
    """The figure that comes nearest when it is set against the crop's own background, in its own light."""
    names, colours, opacity = _figures(template == "shelf")
    seen = np.asarray(crop.resize((_FIGURE_SIDE,) * 2, Image.Resampling.BOX), np.float32)
    # The sides of each row of pixels show the wall, shelf or soil at that height, unless a wide figure hides them.
    behind = np.median(np.concatenate([seen[:, :2], seen[:, -2:]], axis=1), axis=1, keepdims=True)
    errors = [np.square(colours * light + (1 - opacity) * behind - seen).mean(axis=(1, 2, 3)) for light in (0.9, 0.98)]
    least = np.min(errors, axis=0)
    return names[least.argmin()] if least.min() < _POOREST_MATCH**2 else None


_READERS: dict[str, Callable[[Image.Image, str], str | None]] = {
    "swatch": _swatch,
    "spots": _spots,
    "sockets": _spots,
    "bar": _bar,
    "thing": _thing,
}


def in_order(regions: Sequence[Region], arranged: str) -> bool:
    """Whether the places lie as their names say, so that "left of", "below" and "opposite" hold on the page."""
    runs: dict[tuple[str, str, int], list[tuple[int, float, float]]] = defaultdict(list)
    for region in regions:
        stem, place = parse_name(region.field)
        middle = ((region.left + region.right) / 2, (region.top + region.bottom) / 2)
        if len(place) == 2:
            way = {"columns": "down", "rings": "round"}.get(arranged, "across")
            runs[way, stem, place[0]].append((place[1], *middle))
            if arranged == "grid":
                runs["down", stem, place[1]].append((place[0], *middle))
        elif place and arranged == "grid":
            runs["either", stem, 0].append((place[0], *middle))
    return all(_runs(way, [point[1:] for point in sorted(run)]) for (way, _, _), run in runs.items())


def _runs(way: str, points: Sequence[tuple[float, float]]) -> bool:
    if way == "round":
        x, y = np.mean(points, axis=0)
        angles = [math.atan2(point[1] - y, point[0] - x) for point in points]
        return all((after - before) % math.tau < math.pi for before, after in pairwise(angles))
    across, down = (all(one[axis] < other[axis] for one, other in pairwise(points)) for axis in (0, 1))
    return {"across": across, "down": down, "either": across or down}[way]
