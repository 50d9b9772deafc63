"""From a finished page to the picture that a person would share: a photo of it, or a screenshot."""

from dataclasses import dataclass
from typing import Literal

import cv2
import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from haywright.models.figures import Colour
from haywright.stages.render import scene
from haywright.stages.render.dense.canvas import Canvas, Commission, mix
from haywright.stages.render.sheet import ACCENTS, BLACK, GREY, SANS, WHITE, Box, Drawing, Pen

_LONG, _SHORT = 896, 672
_SHARP_DOWN_TO = 0.8  # a page that shrinks more is softened first, or thin strokes would break up


def screenshot(canvas: Canvas) -> Drawing:
    """The page as it is."""
    image = canvas.finished()
    return Drawing(
        image, {name: _fractions(box, image.size) for name, box in canvas.regions.items()}, canvas.smallest_print
    )


def photo(
    canvas: Canvas, job: Commission, on: Literal["table", "wall"], *, paper: bool = False, corner: int = 0
) -> Drawing:
    """The page from close by and a little askew, in uneven light. Paper is also worn."""
    rng, page = job.shot, canvas.finished()
    if paper:
        page = scene.worn(page, rng, job.wear * (0.4 if on == "wall" else 0.55))
    size = (_LONG, _SHORT) if page.width > page.height else (_SHORT, _LONG)
    corners = np.array([(0, 0), (page.width, 0), page.size, (0, page.height)], np.float32)
    angle = np.radians(rng.uniform(-1, 1) * (0.7 if on == "wall" else 1.1))
    turn = np.array([(np.cos(angle), np.sin(angle)), (-np.sin(angle), np.cos(angle))])
    seen = (corners - corners.mean(axis=0)) @ turn + [(rng.uniform(-7, 7), rng.uniform(-3, 3)) for _ in corners]
    seen -= seen.min(axis=0)
    scale = float((size / seen.max(axis=0)).min()) * rng.uniform(0.94, 0.98)
    seen = seen * scale + (size - seen.max(axis=0) * scale) * (rng.uniform(0.3, 0.7), rng.uniform(0.3, 0.7))
    view = cv2.getPerspectiveTransform(corners, seen.astype(np.float32))

    shape = Image.new("L", page.size)
    ImageDraw.Draw(shape).rounded_rectangle((1, 1, page.width - 2, page.height - 2), corner, 255)
    mask = Image.fromarray(cv2.warpPerspective(np.asarray(shape), view, size))
    shadow = ImageChops.offset(mask.reduce(8), rng.choice((-1, 1)), 1).filter(ImageFilter.GaussianBlur(1.2))
    # A thing on a wall stays on the same wall.
    picture = scene.surface(job.design if on == "wall" else rng, size, on_wall=on == "wall")
    picture.paste((20, 16, 12), mask=shadow.point(lambda value: value * 2 // 5).resize(size, Image.Resampling.BILINEAR))
    if scale < _SHARP_DOWN_TO:
        page = page.filter(ImageFilter.GaussianBlur(0.3 / scale))
    warped = cv2.warpPerspective(np.asarray(page), view, size, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    picture.paste(Image.fromarray(warped), mask=mask)
    picture = ImageChops.multiply(picture, scene.noise(rng, (2, 3), size, 222, 255).convert("RGB"))

    def moved(box: Box) -> Box:
        # The middles of the sides, because the corners of a turned line of text reach into its neighbours.
        x, y = (box[0] + box[2]) / 2, (box[1] + box[3]) / 2
        points = cv2.perspectiveTransform(np.array([[(box[0], y), (x, box[1]), (box[2], y), (x, box[3])]]), view)[0]
        return _fractions((points[0, 0], points[1, 1], points[2, 0], points[3, 1]), size)

    return Drawing(picture, {name: moved(box) for name, box in canvas.regions.items()}, canvas.smallest_print * scale)


def _fractions(box: Box, size: tuple[int, int]) -> Box:
    left, top, right, bottom = (
        round(min(1.0, max(0.0, float(edge) / side)), 4) for edge, side in zip(box, size * 2, strict=True)
    )
    return left, top, right, bottom


@dataclass(frozen=True)
class App:
    """A screen with its title bar drawn, and the colours of what goes on it."""

    canvas: Canvas
    pen: Pen
    accent: Colour
    card: Colour
    faint: Colour
    rule: Colour


def open_app(job: Commission, *, wide: bool, may_be_dark: bool = True) -> App:
    """Start a screenshot of a tablet or a phone. Its content begins at a height of 84. It shows no time of day."""
    design = job.design
    dark = design.random() < 0.3 and may_be_dark
    accent, card = design.choice(ACCENTS), (42, 44, 50) if dark else WHITE
    page = (18, 18, 22) if dark else design.choice(((241, 242, 246), (240, 237, 230), (233, 239, 245)))
    pen = Pen(design.choice(SANS), 22, (240, 240, 244) if dark else BLACK)
    bar, ink = (accent, WHITE) if design.random() < 0.55 else (card, pen.colour)
    canvas = Canvas(*((_LONG, _SHORT) if wide else (_SHORT, _LONG)), page, job.printed)
    right = canvas.width
    canvas.box((0, 0, right, 76), bar)
    for step in range(job.shot.randint(2, 4)):
        canvas.box((right - 96 + step * 7, 16 - step * 3, right - 92 + step * 7, 20), ink, 1)
    canvas.box((right - 56, 7, right - 26, 20), None, 4, ink, 1.5)
    canvas.box((right - 53, 10, right - 53 + job.shot.randint(6, 24), 17), ink, 2)
    canvas.line([(36, 36), (25, 47), (36, 58)], ink, 3)
    for dot in range(3):
        canvas.dot(right - 30, 38 + dot * 9, 2.4, ink)
    canvas.field(60, 47, "title", pen.but(28, ink, 600), room=right - 120)
    return App(
        canvas,
        pen,
        mix(accent, WHITE, 0.25) if dark else accent,
        card,
        (176, 180, 188) if dark else GREY,
        mix(card, pen.colour, 0.16),
    )
