"""Fit the weights of `haywright.models.overlay` on marks drawn here, over clean photographs.

    python benchmarks/train_overlay.py [--steps 5000]

The backgrounds are the public-domain pictures in $HAYWRIGHT_TEST_DATA/photos, less the subjects that the screening
benchmark measures on, and some that scikit-image and scikit-learn ship. The marks are random letters and shapes.
"""

from __future__ import annotations

import argparse
import collections
import importlib.resources
import os
import random
import string
from pathlib import Path

import cv2
import numpy as np
import torch
from PIL import Image, ImageDraw, ImageFont
from safetensors.torch import save_file

from haywright.models.decode import decode
from haywright.models.overlay import STRIDE, WEIGHTS, features, network

HEIGHT, WIDTH, BATCH = 96, 160, 16
HELD_OUT = ("Colosseum", "Chichén Itzá", "Taj Mahal, India")
FONTS = ("fontpkg_roboto", "fontpkg_inter", "fontpkg_roboto_slab", "fontpkg_oswald")
SHIPPED = {
    "skimage.data": (
        "astronaut.png brick.png camera.png chelsea.png coffee.png coins.png grass.png gravel.png "
        "motorcycle_left.png rocket.jpg"
    ),
    "sklearn.datasets.images": "china.jpg flower.jpg",
}


def backgrounds(photos: Path) -> list[np.ndarray]:
    """Each photograph at several sizes, since web pictures are sharper and busier than a camera's."""
    files = [path.read_bytes() for path in sorted(photos.glob("*/*")) if path.parent.name not in HELD_OUT]
    for package, names in SHIPPED.items():
        files += [(importlib.resources.files(package) / name).read_bytes() for name in names.split()]
    pictures = [decode(data).image for data in files]
    sizes = [(p, (int(p.width * s), int(p.height * s))) for p in pictures for s in (1, 0.75, 0.55, 0.4, 0.3)]
    return [np.asarray(p.resize(s, Image.Resampling.LANCZOS)) for p, s in sizes if s[0] > WIDTH and s[1] > HEIGHT]


def stencil(fonts: list[Path]) -> tuple[np.ndarray, np.ndarray]:
    """The strokes of one mark and the area that it spans, both from 0 to 1. Drawn at twice the size, then halved."""
    size = 2 * int(random.choice([random.uniform(14, 40), random.uniform(36, 72), random.uniform(36, 72)]))
    canvas = Image.new("L", (size * 9, size * 2))
    pen = ImageDraw.Draw(canvas)
    if random.random() < 0.08:
        turns = np.linspace(0, random.uniform(2, 3.5) * 2 * np.pi, 200)
        radius = size * 0.6 * (turns / turns[-1] if random.random() < 0.7 else 1)
        points = np.stack([np.cos(turns), np.sin(turns)], axis=1) * np.reshape(radius, (-1, 1)) + size
        pen.line(points.ravel().tolist(), 255, max(2, size // 12), "curve")
    elif size > 60 and random.random() < 0.55:
        _pen_letters(pen, size)
    else:
        font = ImageFont.truetype(random.choice(fonts), size)
        font.set_variation_by_axes([_axis_value(axis) for axis in font.get_variation_axes()])
        letters = (
            string.ascii_lowercase + "aaeeeioosstrnm" if random.random() < 0.8 else string.ascii_uppercase + "©123"
        )
        pen.text((size // 3, size // 3), "".join(random.choices(letters, k=random.randint(5, 10))), 255, font)
    left, top, right, bottom = canvas.getbbox() or (0, 0, size, size)
    mask = np.pad(np.asarray(canvas, np.float32)[top:bottom, left:right] / 255, 16)
    if size > 60 and random.random() < 0.5:  # round the corners
        mask = np.clip((cv2.GaussianBlur(mask, (0, 0), size / 32) - 0.4) * 8, 0, 1)
    area = cv2.morphologyEx(np.pad(mask, size), cv2.MORPH_CLOSE, np.ones((size // 2, size // 2)))[
        size:-size, size:-size
    ]
    area = cv2.dilate(area, np.ones((7, 7)))
    if size > 60 and random.random() < 0.75:  # hollow letters
        width = random.choice([3, 4, 4, 4, 5])
        mask = cv2.dilate(mask, cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * width - 1,) * 2)) - mask
    half = (max(1, int(mask.shape[1] * random.uniform(0.42, 0.58))), mask.shape[0] // 2)
    return cv2.resize(mask, half, interpolation=cv2.INTER_AREA), cv2.resize(area, half, interpolation=cv2.INTER_AREA)


def _pen_letters(pen: ImageDraw.ImageDraw, size: int) -> None:
    """Arcs and stems of one width, like the rounded geometric faces that wordmarks favour."""
    body, width = size * random.uniform(0.4, 0.6), int(size * random.uniform(0.06, 0.12))
    for index in range(random.randint(6, 9)):
        left, top = size * 0.2 + index * body * 1.3, size * 0.7
        start, sweep = random.choice([0, 45, 90, 180, 180]), random.choice([110, 180, 270, 320, 360])
        pen.arc((left, top, left + body, top + body), start, start + sweep, 255, width)
        for x in random.sample([left + width / 2, left + body / 2, left + body - width / 2], random.randint(0, 2)):
            pen.line((x, top + body * random.choice([-0.5, 0, 0.4, 0.4]), x, top + body), 255, width)


def _axis_value(axis: dict) -> float:
    return random.uniform(300, 600) if axis["name"] == b"Weight" else axis["default"]


def backdrop(pictures: list[np.ndarray]) -> np.ndarray:
    """The busier of two random crops, recoloured and sharpened as stock pictures are."""
    crops = []
    for picture in random.choices(pictures, k=2):
        top, left = random.randrange(picture.shape[0] - HEIGHT), random.randrange(picture.shape[1] - WIDTH)
        crops.append(picture[top : top + HEIGHT, left : left + WIDTH])
    crop = max(crops, key=lambda c: cv2.Laplacian(c[::2, ::2, 1], cv2.CV_32F).std()).astype(np.float32)
    crop = crop[:: random.choice([1, 1, 1, -1]), :: random.choice([1, -1]), :: random.choice([1, 1, 1, -1])]
    grey = crop[..., 1:2]
    crop = grey + (crop - grey) * random.choice([0, 0.6, 1, 1, 1, 1.4, 1.8])
    crop = (crop - 128) * random.uniform(0.7, 1.4) + 128 + random.uniform(-35, 35)
    crop *= np.float32([random.uniform(0.85, 1.15) for _ in range(3)])
    crop += (crop - cv2.GaussianBlur(crop, (0, 0), random.uniform(0.7, 3))) * random.uniform(0, 0.9)
    return np.clip(crop, 0, 255)


def example(pictures: list[np.ndarray], stencils: list) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A crop's features, the strokes drawn on it, and the cells that they span."""
    crop = backdrop(pictures)
    strokes = area = np.zeros((HEIGHT, WIDTH), np.float32)
    if random.random() < 0.7:
        planes = random.choice(stencils)
        centre = np.float32(planes[0].shape[::-1]) / 2
        place = cv2.getRotationMatrix2D(centre.tolist(), random.uniform(-50, 50) if random.random() < 0.2 else 0, 1)
        place[:, 2] += np.round([random.uniform(0.1, 0.9) * WIDTH, random.uniform(0.15, 0.85) * HEIGHT] - centre)
        strokes, area = (cv2.warpAffine(plane, place, (WIDTH, HEIGHT)) for plane in planes)
        opacity = 0.18 + 0.4 * random.random() ** 2
        ink = np.float32([random.choice([255, 255, 255, 255, 235, 200])] * 3)
        if random.random() < 0.07:  # a sign or a label belongs to the scene
            opacity, ink, area = 1, np.float32([random.uniform(0, 200) for _ in range(3)]), area * 0
        elif random.random() < 0.6:  # a shadow or a dark edge
            shadow = np.roll(
                cv2.GaussianBlur(strokes, (0, 0), random.uniform(0.6, 2)), random.choice([0, 0, 1, 2]), (0, 1)
            )
            crop = crop * (1 - (shadow * (1 - strokes))[..., None] * opacity * random.uniform(0.3, 1.2))
        crop = crop + (ink - crop) * strokes[..., None] * opacity
    kind, flag = random.choice([(".jpg", cv2.IMWRITE_JPEG_QUALITY)] * 5 + [(".webp", cv2.IMWRITE_WEBP_QUALITY)])
    stored = cv2.imencode(kind, np.clip(crop[..., ::-1], 0, 255).astype(np.uint8), [flag, random.randint(65, 95)])[1]
    cells = cv2.resize(area, (WIDTH // STRIDE, HEIGHT // STRIDE), interpolation=cv2.INTER_AREA)
    return features(cv2.imdecode(stored, cv2.IMREAD_COLOR_RGB)), strokes, cells


def train(photos: Path, steps: int, out: Path) -> None:
    random.seed(0)
    torch.manual_seed(0)
    cv2.setNumThreads(1)
    pictures = backgrounds(photos)
    fonts = [path for name in FONTS for path in sorted(Path(str(importlib.resources.files(name))).rglob("*.ttf"))]
    stencils = [stencil([font for font in fonts if "Italic" not in font.name] * 3 + fonts) for _ in range(1500)]
    model = network().to(memory_format=torch.channels_last)
    # Predicting the strokes themselves from an early layer makes so small a network learn much sooner.
    tracer = torch.nn.Sequential(torch.nn.Conv2d(32, 4, 1), torch.nn.PixelShuffle(2))
    optimiser = torch.optim.AdamW([*model.parameters(), *tracer.parameters()], weight_decay=0.05)
    # The cycle is left before its tail, where the learning rate is all but zero.
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 8e-3, total_steps=steps * 27 // 25, pct_start=0.1)
    mismatch, recent = torch.nn.functional.binary_cross_entropy_with_logits, []
    pool = collections.deque((example(pictures, stencils) for _ in range(300)), maxlen=1000)
    for step in range(1, steps + 1):
        pool.extend(example(pictures, stencils) for _ in range(BATCH // 3))  # drawing costs as much as learning
        batch = zip(*random.sample(pool, BATCH), strict=True)
        planes, strokes, cells = (torch.from_numpy(np.stack(part)) for part in batch)
        early = model[:4](planes.permute(0, 3, 1, 2))
        loss = mismatch(model[4:](early)[:, 0], cells)
        traced = mismatch(tracer(early), torch.nn.functional.avg_pool2d(strokes[:, None], 2))
        optimiser.zero_grad()
        (loss + 3 * traced).backward()
        optimiser.step()
        schedule.step()
        recent.append(loss.item())
        if step % 200 == 0 or step == steps:
            print(f"step {step}: loss {np.mean(recent[-200:]):.4f}", flush=True)
            save_file({name: value.contiguous() for name, value in model.state_dict().items()}, out)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--steps", type=int, default=5000)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    if "HAYWRIGHT_TEST_DATA" not in os.environ:
        parser.error("set HAYWRIGHT_TEST_DATA to the folder that holds photos/")
    train(Path(os.environ["HAYWRIGHT_TEST_DATA"]) / "photos", arguments.steps, arguments.out)
