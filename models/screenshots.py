"""Find photographs inside a screenshot of a page or a feed, however small and however cropped to fit a tile.

SIFT points suggest where a photograph lies, and its pixels must then agree with the screenshot's there.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, product

import cv2
import numpy as np
from PIL import Image

from haywright.models.decode import shrink

PixelBox = tuple[int, int, int, int]

PHOTO_SIDE = 512  # no more of a stored photograph is looked at
_PAGE_PIXELS = 3_500_000
_POINTS_SIDE, _POINTS = 288, 400
_FEWEST_POINTS = 5
_SMALLEST = 48  # pixels on a side: less is an icon or a line of text
_GRID = 10
_FEWEST_CELLS = 12
_ALIKE = 0.8  # the correlation of a cell's detail in both pictures


@dataclass(frozen=True)
class Points:
    """A grey picture with its SIFT points."""

    grey: np.ndarray
    positions: np.ndarray
    angles: np.ndarray
    descriptors: np.ndarray  # of unit length

    @classmethod
    def of_page(cls, image: Image.Image) -> Points:
        scale = (_PAGE_PIXELS / (image.width * image.height)) ** 0.5
        grey = np.asarray(shrink(image, int(max(image.size) * scale)).convert("L"))
        return cls(grey, *_sift(grey, None))

    @classmethod
    def of_photo(cls, image: Image.Image) -> Points:
        """Only the coarsest points are kept, since they alone survive in a thumbnail."""
        grey = shrink(image.convert("L"), PHOTO_SIDE)
        small = shrink(grey, _POINTS_SIDE)
        positions, angles, descriptors = _sift(np.asarray(small), _POINTS)
        enlarged = (positions + 0.5) * np.divide(grey.size, small.size, dtype=np.float32) - 0.5
        return cls(np.asarray(grey), enlarged, angles, descriptors)


def shows(page: Points, photo: Points) -> bool:
    """Whether the photograph, or a good part of it, is on the page. Another shot of the same scene is not."""
    placement = _placement(page, photo)
    if placement is None:
        return False
    return _is_tile(*_compare_cells(page.grey, photo.grey, placement))


def _is_tile(detailed: np.ndarray, alike: np.ndarray) -> bool:
    """A tile shows one rectangle of the photograph. Two shots of one facade agree in patches all over it."""
    fewest = max(_FEWEST_CELLS, 0.16 * detailed.sum())
    if alike.sum() < fewest:
        return False
    spans = [slice(*ends) for ends in combinations(range(_GRID + 1), 2)]
    gain = 2 * alike.astype(int) - detailed
    best = max(product(spans, spans), key=lambda rectangle: gain[rectangle].sum())
    return bool(alike[best].sum() >= max(fewest, 0.75 * alike.sum(), 0.75 * detailed[best].sum()))


def picture_boxes(image: Image.Image) -> list[PixelBox]:
    """Where a page seems to hold pictures, the largest first. It is cut along lines of one colour."""
    grey = np.asarray(image.convert("L"))
    boxes = [box for box in _blocks(grey, (0, 0, *image.size)) if _is_picture(grey[box[1] : box[3], box[0] : box[2]])]
    return sorted(boxes, key=lambda box: (box[0] - box[2]) * (box[3] - box[1]))


def _sift(grey: np.ndarray, most: int | None) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    found, descriptors = cv2.SIFT.create(contrastThreshold=0.02, enable_precise_upscale=True).detectAndCompute(
        grey, None
    )
    if not found:
        return np.empty((0, 2), np.float32), np.empty(0), np.empty((0, 128), np.float32)
    kept = np.argsort([-point.size for point in found], kind="stable")[:most]
    rooted = np.sqrt(descriptors / np.maximum(descriptors.sum(axis=1, keepdims=True), 1))
    positions = np.array([point.pt for point in found], np.float32)
    return positions[kept], np.array([point.angle for point in found])[kept], rooted[kept]


def _placement(page: Points, photo: Points) -> np.ndarray | None:
    """The shift and zoom from the photograph to the page that most points agree on."""
    if min(len(page.positions), len(photo.positions)) < _FEWEST_POINTS:
        return None
    likeness = photo.descriptors @ page.descriptors.T
    nearest, best = likeness.argmax(axis=1), likeness.max(axis=1)
    upright = np.abs((photo.angles - page.angles[nearest] + 180) % 360 - 180) < 15
    wanted = np.flatnonzero(upright & (best > 0.9))
    wanted = wanted[np.argsort(-best[wanted], kind="stable")]
    wanted = wanted[np.unique(nearest[wanted], return_index=True)[1]]  # each point of the page is claimed once
    if len(wanted) < _FEWEST_POINTS:
        return None
    placement, fitting = cv2.estimateAffinePartial2D(
        photo.positions[wanted], page.positions[nearest[wanted]], ransacReprojThreshold=2.0, maxIters=3000
    )
    if placement is None or fitting.sum() < _FEWEST_POINTS:
        return None
    return np.asarray(placement) if _zoom(placement) * max(photo.grey.shape) >= _SMALLEST else None


def _compare_cells(page: np.ndarray, photo: np.ndarray, placement: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Over a grid on the photograph: the cells that hold detail, and those of them that the page has too."""
    zoom = _zoom(placement)
    cell = [max(4, round(length * min(zoom, 1) / _GRID)) for length in photo.shape[::-1]]
    size = (cell[0] * _GRID, cell[1] * _GRID)
    ours = cv2.resize(photo, size, interpolation=cv2.INTER_AREA)
    across, down = photo.shape[1] / size[0], photo.shape[0] / size[1]
    to_page = placement @ np.array([[across, 0, (across - 1) / 2], [0, down, (down - 1) / 2], [0, 0, 1]])
    if zoom > 1.2:
        page = cv2.GaussianBlur(page, (0, 0), zoom * 0.4)
    theirs = cv2.warpAffine(page, to_page, size, flags=cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP)

    def detail(grey: np.ndarray) -> np.ndarray:
        values = grey.astype(np.float32)
        band = cv2.GaussianBlur(values, (0, 0), 0.8) - cv2.GaussianBlur(values, (0, 0), 2.5)
        return np.asarray(band.reshape(_GRID, cell[1], _GRID, cell[0]).swapaxes(1, 2).reshape(_GRID, _GRID, -1))

    first, second = detail(ours), detail(theirs)
    energy = np.sqrt((first**2).mean(axis=2))
    correlation = (first * second).mean(axis=2) / (energy * np.sqrt((second**2).mean(axis=2)) + 1e-6)
    detailed = energy > 1.5
    return detailed, detailed & (correlation > _ALIKE)


def _zoom(placement: np.ndarray) -> float:
    return float(np.hypot(placement[0, 0], placement[0, 1]))


def _blocks(grey: np.ndarray, whole: PixelBox) -> Iterator[PixelBox]:
    waiting = [whole]
    while waiting:
        left, top, right, bottom = box = waiting.pop()
        part = grey[top:bottom, left:right]
        pieces = [(left, top + start, right, top + end) for start, end in _busy_runs(part)]
        if pieces == [box]:
            pieces = [(left + start, top, left + end, bottom) for start, end in _busy_runs(part.T)]
        if pieces == [box]:
            yield box
        else:
            waiting += pieces


def _busy_runs(lines: np.ndarray) -> list[tuple[int, int]]:
    """The runs of rows between those of one colour, if they are long enough to hold a picture."""
    plain = (np.abs(lines - np.median(lines, axis=1, keepdims=True)) <= 10).mean(axis=1) >= 0.97
    plain |= _gutters(lines)
    edges = np.flatnonzero(np.diff(np.r_[True, plain, True])).reshape(-1, 2).tolist()
    return [(start, end) for start, end in edges if end - start >= _SMALLEST]


def _gutters(lines: np.ndarray) -> np.ndarray:
    """The rows that are lighter, or darker, than both sides. Shrinking blends a thin gap into the pictures."""
    padded = np.pad(lines.astype(np.int16), ((2, 2), (0, 0)), mode="edge")
    above, below = padded[2:-2] - padded[:-4], padded[2:-2] - padded[4:]
    lighter, darker = np.minimum(above, below) > 2, np.maximum(above, below) < -2
    return np.asarray(np.maximum(lighter.mean(axis=1), darker.mean(axis=1)) >= 0.85)


def _is_picture(grey: np.ndarray) -> bool:
    """Text is mostly its background."""
    return bool(np.bincount(grey.ravel() >> 3).max() < 0.55 * grey.size)
