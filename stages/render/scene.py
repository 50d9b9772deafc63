"""Making a drawn page look photographed: a surface, a tilt, a shadow, uneven light and wear."""

import math
import random

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from haywright.stages.render.sheet import Box, Sheet

_LONG, _SHORT = 896, 672
_TABLES = (
    (150, 108, 70),
    (96, 64, 44),
    (196, 166, 124),
    (120, 124, 128),
    (58, 62, 70),
    (84, 104, 100),
    (170, 160, 150),
)
_WALLS = ((214, 208, 196), (190, 204, 210), (198, 206, 186), (222, 200, 180), (168, 172, 180))
_COARSE = 8  # shadows and light are smooth, so they are computed this many times smaller


def outline(sheet: Sheet, rng: random.Random, corner: int = 0, *, torn: bool = False) -> Image.Image:
    """Return the shape of a page: rounded, or with the teeth that a till's cutter leaves."""
    width, height = sheet.image.size
    shape = Image.new("L", (width, height))
    draw = ImageDraw.Draw(shape)
    draw.rounded_rectangle((1, 1, width - 2, height - 2), corner, 255)
    if torn:
        for x in range(0, width, 14):
            draw.polygon((x, height, x + 7, height - rng.randint(6, 10), x + 14, height), 0)
    return shape


def worn(page: Image.Image, rng: random.Random, amount: float) -> Image.Image:
    """Fade, fold and stain a page, by up to `amount` (0 to 1). Even at 1 its text stays legible."""
    width, height = page.size
    level = amount * rng.random()
    shade = noise(rng, (7, 9), (width // 4, height // 4), 255 - 30 * level, 255).convert("RGB")
    draw = ImageDraw.Draw(shade, "RGBA")
    for _ in range(round(level * 3)):
        left = rng.uniform(0.15, 0.85) * shade.height
        right = left + rng.uniform(-9, 9)
        draw.polygon((0, left, shade.width, right, shade.width, right + 9, 0, left + 9), (0, 0, 0, 7))
        draw.line((0, left, shade.width, right), (0, 0, 0, 24))
    if level > 0.55:
        centre = (rng.choice((0, shade.width)), rng.uniform(0, shade.height))
        draw.circle(centre, rng.uniform(30, 44), (170, 120, 50, 12), (150, 100, 40, 44), 2)
    faded = page.point(lambda value: round(value + (255 - value) * 0.2 * level))
    return ImageChops.multiply(faded, shade.resize((width, height), Image.Resampling.BILINEAR))


def photograph(
    sheet: Sheet, shape: Image.Image, rng: random.Random, *, tilt: float, on_wall: bool = False
) -> tuple[Image.Image, dict[str, Box]]:
    """Lay a page on a table or hang it on a wall, turned by up to `tilt` degrees. Returns where the fields went."""
    width, height = sheet.image.size
    size = (_LONG, _SHORT) if width > height * rng.uniform(0.95, 1.15) else (_SHORT, _LONG)
    angle = math.radians(rng.uniform(-tilt, tilt))
    sin, cos = math.sin(angle), math.cos(angle)
    across, down = width * cos + height * abs(sin), height * cos + width * abs(sin)
    scale = min(size[0] / across, size[1] / down) * rng.uniform(0.86, 0.95)
    x = size[0] / 2 + (size[0] - across * scale) * rng.uniform(-0.3, 0.3)
    y = size[1] / 2 + (size[1] - down * scale) * rng.uniform(-0.3, 0.3)

    def moved(box: Box) -> Box:
        corners = [(u - width / 2, v - height / 2) for u in box[::2] for v in box[1::2]]
        xs = [x + scale * (u * cos - v * sin) for u, v in corners]
        ys = [y + scale * (u * sin + v * cos) for u, v in corners]
        return min(xs), min(ys), max(xs), max(ys)

    a, b = cos / scale, sin / scale
    inverse = (a, b, width / 2 - a * x - b * y, -b, a, height / 2 + b * x - a * y)
    page = sheet.image.transform(size, Image.Transform.AFFINE, inverse, Image.Resampling.BILINEAR)
    mask = shape.transform(size, Image.Transform.AFFINE, inverse, Image.Resampling.BILINEAR)
    shadow = ImageChops.offset(mask.reduce(_COARSE), rng.choice((-1, 1)), 1).filter(ImageFilter.GaussianBlur(1.2))
    picture = surface(rng, size, on_wall=on_wall)
    picture.paste((20, 16, 12), mask=shadow.point(lambda value: value * 2 // 5).resize(size, Image.Resampling.BILINEAR))
    picture.paste(page, mask=mask)
    light = noise(rng, (2, 3), size, 218, 255).convert("RGB")
    return ImageChops.multiply(picture, light), {name: moved(box) for name, box in sheet.regions.items()}


def surface(rng: random.Random, size: tuple[int, int], *, on_wall: bool) -> Image.Image:
    """A wall or a table top."""
    red, green, blue = rng.choice(_WALLS if on_wall else _TABLES)
    wooden = not on_wall and red > blue + 30
    grain = rng.choice(((5, 260), (260, 5))) if wooden else (300, 300)
    dark = 0.74 if wooden else 0.95 if on_wall else 0.88
    darker = (round(red * dark), round(green * dark), round(blue * dark))
    return ImageOps.colorize(noise(rng, grain, size, 0, 255), darker, (red, green, blue))


def noise(rng: random.Random, cells: tuple[int, int], size: tuple[int, int], low: float, high: float) -> Image.Image:
    """Smooth grey noise, with `cells` independent values across and down."""
    values = np.frombuffer(rng.randbytes(cells[0] * cells[1]), np.uint8).reshape(cells[::-1])
    return Image.fromarray((low + values / 255 * (high - low)).astype(np.uint8)).resize(size, Image.Resampling.BILINEAR)
