"""JPEGs in the shapes that a crawl brings, for the speed benchmarks."""

from __future__ import annotations

import importlib.resources
import io
from collections.abc import Sequence

import numpy as np
from PIL import Image

LISTED = [(1280, 960), (1280, 853), (1024, 683)]
# Mostly the 1,280 pixels that Commons is asked for, with upright, wide, small and large ones among them.
MIX = [*LISTED, (1280, 853), (1280, 853), (1280, 720), (1280, 1707), (683, 1024), (800, 533), (2048, 1365)]
_PHOTOS = ("astronaut.png", "chelsea.png", "coffee.png", "motorcycle_left.png", "rocket.jpg")


def jpegs(sizes: Sequence[tuple[int, int]]) -> list[bytes]:
    """Enlarged sample photos, with the grain that brings one of 1280x960 to a camera's 300 KiB or so."""
    chance, files = np.random.default_rng(0), []
    for number, size in enumerate(sizes):
        source = importlib.resources.files("skimage.data") / _PHOTOS[number % len(_PHOTOS)]
        photo = Image.open(io.BytesIO(source.read_bytes())).convert("RGB").resize(size)
        pixels = np.asarray(photo) + chance.normal(0, 6, (*size[::-1], 1))
        out = io.BytesIO()
        Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(out, "JPEG", quality=85)
        files.append(out.getvalue())
    return files
