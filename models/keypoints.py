"""Tell whether two pictures are one photograph, from corner points that agree under one shift, turn and zoom."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from PIL import Image

SIDE = 512
_POINTS = 500
_FEW = 100
_CELLS = 8
_TOLERANCE = 2.0  # pixels, at SIDE
_POINT = np.dtype([("mirrored", "u1"), ("position", "<f2", 2), ("descriptor", "u1", 32)])


@dataclass(frozen=True)
class KeypointFit:
    """How well two sets of keypoints fit each other."""

    points: int = 0
    """Keypoints that match under the best transform."""
    cells: int = 0
    """Cells of an 8x8 grid that hold one. A watermark shared by two photographs fills few."""
    share: float = 0.0
    """`points` as a share of the keypoints where the pictures overlap. Two shots of one facade reach little."""

    @property
    def same_photograph(self) -> bool:
        return self.points >= 30 and self.cells >= 12 and self.share >= 0.11


def keypoints(image: Image.Image) -> bytes:
    """ORB corners of the picture and of its mirror image, about 37 KB. They are not pixels."""
    import cv2

    scale = SIDE / max(image.size)
    size = (max(1, round(image.width * scale)), max(1, round(image.height * scale)))
    if min(size) < 64:
        return b""
    grey = np.asarray(image.convert("L").resize(size, Image.Resampling.BICUBIC, reducing_gap=3.0))
    orb = cv2.ORB.create(nfeatures=_POINTS * 4, edgeThreshold=19, fastThreshold=7)
    corners = _spread(list(orb.detect(grey, None)), size)
    reflected = [
        cv2.KeyPoint(size[0] - 1 - c.pt[0], c.pt[1], c.size, (180 - c.angle) % 360, c.response, c.octave)
        for c in corners
    ]
    parts = []
    for mirrored, (pixels, wanted) in enumerate([(grey, corners), (cv2.flip(grey, 1), reflected)]):
        found, descriptors = orb.compute(pixels, wanted)
        part = np.zeros(len(found), _POINT)
        if found:
            part["mirrored"], part["position"], part["descriptor"] = mirrored, [c.pt for c in found], descriptors
        parts.append(part.tobytes())
    return b"".join(parts)


def agreement(first: bytes, second: bytes) -> KeypointFit:
    """The best fit of two results of `keypoints`, mirrored or not. The order of the two makes no difference."""
    ours, theirs = (np.frombuffer(data, _POINT) for data in sorted((first, second)))
    fits = [_fit(ours[ours["mirrored"] == 0], theirs[theirs["mirrored"] == mirrored]) for mirrored in (0, 1)]
    return max(fits, key=lambda fit: fit.points)


def is_featureless(points: bytes) -> bool:
    """Whether a picture has too few corners for `agreement` to recognise even its own copy."""
    return len(points) < 2 * _FEW * _POINT.itemsize


def _spread(corners: list[Any], size: tuple[int, int]) -> list[Any]:
    """The strongest corners of each part of the picture, lest printed text or one busy patch take them all."""
    seen: dict[tuple[int, int], int] = {}
    ranked = []
    for corner in sorted(corners, key=lambda c: -c.response):
        cell = (int(corner.pt[0] * 4 / size[0]), int(corner.pt[1] * 4 / size[1]))
        seen[cell] = seen.get(cell, 0) + 1
        ranked.append((seen[cell], corner))
    return [corner for _, corner in sorted(ranked, key=lambda pair: pair[0])[:_POINTS]]


def _fit(ours: np.ndarray, theirs: np.ndarray) -> KeypointFit:
    import cv2

    if min(len(ours), len(theirs)) < 4:
        return KeypointFit()
    distances, nearest = cv2.batchDistance(
        ours["descriptor"].copy(), theirs["descriptor"].copy(), cv2.CV_32S, normType=cv2.NORM_HAMMING, K=1
    )
    close = np.flatnonzero(distances[:, 0] <= 56)
    close = close[np.argsort(distances[close, 0], kind="stable")]
    matched = close[np.unique(nearest[close, 0], return_index=True)[1]]  # each of theirs is claimed once
    if len(matched) < 6:
        return KeypointFit()
    here, there = ours["position"].astype(np.float32), theirs["position"].astype(np.float32)
    source, target = here[matched], there[nearest[matched, 0]]
    transform, fitting = cv2.estimateAffinePartial2D(source, target, ransacReprojThreshold=_TOLERANCE, maxIters=500)
    if transform is None or not 0.25 < np.hypot(transform[0, 0], transform[0, 1]) < 4:
        return KeypointFit()
    inliers = fitting[:, 0].astype(bool)
    overlap = min(_within(here, transform, there), _within(there, cv2.invertAffineTransform(transform), here))
    cells = max(_cells(source[inliers], here), _cells(target[inliers], there))
    return KeypointFit(int(inliers.sum()), cells, float(inliers.sum() / max(overlap, inliers.sum(), 1)))


def _within(points: np.ndarray, transform: np.ndarray, others: np.ndarray) -> int:
    moved = points @ transform[:, :2].T + transform[:, 2]
    return int(((moved >= others.min(axis=0)) & (moved <= others.max(axis=0))).all(axis=1).sum())


def _cells(points: np.ndarray, everything: np.ndarray) -> int:
    low, high = everything.min(axis=0), everything.max(axis=0)
    return len(np.unique(((points - low) / (high - low + 1) * _CELLS).astype(int), axis=0))
