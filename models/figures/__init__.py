"""Small shaded figures, such as a red mug or a carrot. `render` paints them, and the audit tells them apart."""

from collections.abc import Sequence
from functools import cache
from importlib import resources

import numpy as np
import yaml
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw

Colour = tuple[int, int, int]

PAINTS: dict[str, Colour] = {
    "red": (208, 38, 40),
    "orange": (243, 130, 26),
    "yellow": (246, 212, 40),
    "green": (44, 156, 72),
    "blue": (38, 108, 214),
    "purple": (132, 62, 184),
    "white": (247, 247, 245),
    "black": (38, 38, 42),
    "grey": (176, 178, 182),
}
"""Colours that everybody calls by the same name."""

_SIDE = 200
_UNIT = _SIDE / 100
_LIGHT = np.array([-0.45, -0.55, 0.70])


@cache
def _shapes() -> dict[str, list[str]]:
    return dict(yaml.safe_load(resources.files(__package__).joinpath("shapes.yaml").read_text("utf-8")))


@cache
def figure_names(*, painted: bool) -> tuple[str, ...]:
    """The figures that come in every paint, as `red mug`, or those that have their natural colours."""
    nouns = [noun for noun, parts in _shapes().items() if any(part.startswith("*") for part in parts) == painted]
    return (
        tuple(f"{paint} {noun}" for noun in nouns for paint in PAINTS if paint != "grey") if painted else tuple(nouns)
    )


@cache
def figure(name: str) -> Image.Image:
    """A square RGBA picture of `red mug` or `carrot`, standing on its lower edge. Raises KeyError."""
    paint, _, noun = name.rpartition(" ")
    picture = Image.new("RGBA", (_SIDE, _SIDE))
    for colour, mask, shade, gleam in _parts(noun):
        if colour.startswith("*"):
            rgb = np.array(PAINTS[paint]) * {"*": 1.0, "*-": 0.62, "*+": 1.15}[colour]
        else:
            rgb = np.array(ImageColor.getrgb(colour))
        picture.paste(Image.fromarray(np.clip(rgb * shade + gleam, 0, 255).astype(np.uint8)), mask=mask)
    return picture


@cache
def _parts(noun: str) -> list[tuple[str, Image.Image, NDArray[np.float32], NDArray[np.float32]]]:
    """Each part's colour and mask, and how light falls on it if it is as round as its outline allows."""
    import cv2

    parts = []
    for part in _shapes()[noun]:
        colour, form, *numbers = part.split()
        mask = _mask(form, [float(number) * _UNIT for number in numbers])
        depth = cv2.distanceTransform(np.pad(np.asarray(mask), 1), cv2.DIST_L2, 5)[1:-1, 1:-1]
        thickest = min(float(depth.max()), 7.0 if form == "facet" else 60.0)
        depth = np.minimum(depth, thickest)
        height = cv2.GaussianBlur(np.sqrt(depth * (2 * thickest - depth)), (0, 0), max(1.0, thickest / 5))
        down, across = np.gradient(height)
        facing = (_LIGHT[2] - across * _LIGHT[0] - down * _LIGHT[1]) / np.sqrt(1 + across**2 + down**2)
        lit = np.clip(facing, 0, 1)[..., None].astype(np.float32)
        parts.append((colour, mask, 0.66 + 0.42 * lit, 60 * lit**30))
    return parts


def _mask(form: str, numbers: Sequence[float]) -> Image.Image:
    mask = Image.new("L", (_SIDE, _SIDE))
    draw = ImageDraw.Draw(mask)
    if form == "oval":
        x, y, across, down = numbers
        draw.ellipse((x - across, y - down, x + across, y + down), 255)
    elif form == "block":
        draw.rounded_rectangle(numbers[:4], numbers[4], 255)
    elif form == "stroke":
        points = _smooth(np.reshape(numbers[1:], (-1, 2)))
        draw.line(points, 255, round(numbers[0]), "curve")
        for point in points:
            draw.circle(point, numbers[0] / 2 - 0.5, 255)
    elif form == "turned":
        profile = _smooth(np.reshape(numbers, (-1, 2)))
        draw.polygon([(_SIDE / 2 + side * radius, y) for side in (1, -1) for y, radius in profile[::side]], 255)
    else:
        corners = np.reshape(numbers, (-1, 2))
        draw.polygon(_smooth(corners, closed=True) if form == "blob" else corners.ravel().tolist(), 255)
    return mask


def _smooth(points: NDArray[np.float64], *, closed: bool = False) -> list[tuple[float, float]]:
    """A Catmull-Rom curve through the points."""
    ring = np.concatenate([points[-1:], points, points[:2]] if closed else [points[:1], points, points[-1:]])
    curve = [
        b + t * (c - a) / 2 + t**2 * (a - 2.5 * b + 2 * c - d / 2) + t**3 * (1.5 * (b - c) + (d - a) / 2)
        for a, b, c, d in zip(ring, ring[1:], ring[2:], ring[3:], strict=False)
        for t in np.linspace(0, 1, 9)
    ]
    return [(float(x), float(y)) for x, y in curve]
