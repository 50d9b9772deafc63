"""A page that is drawn on anywhere, twice as large as it ends up, and remembers where each field is."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageDraw, ImageFilter

from haywright.models.figures import Colour, figure
from haywright.questions.pictures.details import EMPTY, Printed
from haywright.stages.render.sheet import Box, Pen, UndrawableError

Point = tuple[float, float]

PAPERS = ((252, 252, 250), (249, 247, 240), (251, 248, 235), (245, 247, 249))
_ZOOM = 2
_SMALLEST_PRINT = 12


@dataclass(frozen=True)
class Commission:
    """What to draw, and two sources of chance."""

    printed: Printed
    design: random.Random
    """The same for every picture of one shop, app or shelf."""
    shot: random.Random
    """Differs from one picture to the next."""
    wear: float


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """`one`, with this share of `other`."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def spread(start: float, end: float, count: int) -> list[float]:
    """The middles of `count` equal parts."""
    return [start + (end - start) * (index + 0.5) / count for index in range(count)]


class Canvas:
    """Coordinates are those of the finished page."""

    def __init__(self, width: float, height: float, colour: Colour, printed: Printed) -> None:
        self.width, self.height, self.printed = round(width), round(height), printed
        self._image = Image.new("RGB", (self.width * _ZOOM, self.height * _ZOOM), colour)
        self._draw = ImageDraw.Draw(self._image, "RGBA")
        self.regions: dict[str, Box] = {}
        self.smallest_print = 99.0

    def finished(self) -> Image.Image:
        """The page at its own size."""
        return self._image.reduce(_ZOOM)

    def text(
        self, x: float, y: float, text: str, pen: Pen, align: str = "l", room: float | None = None
    ) -> tuple[Box, float]:
        """Write one line whose middle is at height `y`, smaller if it must fit `room`. Returns its box and size."""
        large = pen.but(pen.size * _ZOOM)
        if room and (wanted := large.width(text) / _ZOOM) > room:
            large = large.but(max(1, int(large.size * room / wanted)))
        font, size = large.font(text), large.size / _ZOOM
        self._draw.text((x * _ZOOM, y * _ZOOM), text, font=font, fill=pen.colour, anchor=f"{align}m")
        width = font.getlength(text) / _ZOOM
        left = x - width * {"l": 0, "m": 0.5, "r": 1}[align]
        return (left, y - 0.62 * size, left + width, y + 0.62 * size), size

    def field(self, x: float, y: float, name: str, pen: Pen, align: str = "l", room: float | None = None) -> Box:
        """Write a planned field."""
        return self._planned(name, *self.text(x, y, self.printed[name], pen, align, room))

    def wrapped(self, x: float, y: float, name: str, pen: Pen, room: float, align: str = "m") -> None:
        """Write a planned field, on two lines if one is too short."""
        words = self.printed[name].split()
        if len(words) < 2 or pen.width(self.printed[name]) <= room:
            self.field(x, y, name, pen, align, room)
            return
        halves = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words))]
        for side, line in zip((-1, 1), min(halves, key=lambda pair: max(map(len, pair))), strict=True):
            self._planned(name, *self.text(x, y + side * 0.56 * pen.size, line, pen, align, room))

    def _planned(self, name: str, box: Box, size: float) -> Box:
        if size < _SMALLEST_PRINT:
            raise UndrawableError(f"{self.printed[name]!r} is too long for its place in the picture; shorten it")
        self.smallest_print = min(self.smallest_print, size)
        old = self.regions.get(name, box)
        self.regions[name] = (min(old[0], box[0]), min(old[1], box[1]), max(old[2], box[2]), max(old[3], box[3]))
        return box

    def mark(self, name: str, x: float, y: float, across: float, down: float | None = None) -> None:
        """Record that a drawn field lies within these distances of a point."""
        self.regions[name] = (x - across, y - (down or across), x + across, y + (down or across))

    def box(
        self, box: Box, fill: Colour | None, corner: float = 0, edge: Colour | None = None, width: float = 1
    ) -> None:
        """Draw a rectangle."""
        self._draw.rounded_rectangle([side * _ZOOM for side in box], corner * _ZOOM, fill, edge, round(width * _ZOOM))

    def dot(
        self, x: float, y: float, radius: float, fill: Colour | None, edge: Colour | None = None, width: float = 1
    ) -> None:
        """Draw a circle."""
        self._draw.circle((x * _ZOOM, y * _ZOOM), radius * _ZOOM, fill, edge, round(width * _ZOOM))

    def arc(
        self, x: float, y: float, radius: float, start: float, end: float, colour: Colour, width: float = 1
    ) -> None:
        """Draw part of a circle, clockwise from three o'clock."""
        box = [side * _ZOOM for side in (x - radius, y - radius, x + radius, y + radius)]
        self._draw.arc(box, start, end, colour, round(width * _ZOOM))

    def line(self, points: Sequence[Point], colour: Colour, width: float = 1) -> None:
        """Draw straight lines through the points."""
        self._draw.line([(x * _ZOOM, y * _ZOOM) for x, y in points], colour, round(width * _ZOOM), "curve")

    def dashes(self, left: float, right: float, y: float, colour: Colour, dash: int = 6) -> None:
        """Draw a broken horizontal line."""
        for x in range(round(left), round(right) - dash, 2 * dash):
            self.line([(x, y), (x + dash, y)], colour, 1.5)

    def shape(self, points: Sequence[Point], fill: Colour, opacity: float = 1) -> None:
        """Draw a polygon."""
        self._draw.polygon([(x * _ZOOM, y * _ZOOM) for x, y in points], (*fill, round(255 * opacity)))

    def shadow(self, box: Box, blur: int = 4, opacity: float = 0.35, corner: float = 0) -> None:
        """Darken a rectangle, with soft edges."""
        left, top, right, bottom = map(round, box)
        pad = 3 * blur
        mask = Image.new("L", (right - left + 2 * pad, bottom - top + 2 * pad))
        ImageDraw.Draw(mask).rounded_rectangle(
            (pad, pad, mask.width - pad, mask.height - pad), corner, round(255 * opacity)
        )
        soft = mask.filter(ImageFilter.BoxBlur(blur)).resize((mask.width * _ZOOM, mask.height * _ZOOM))
        self._image.paste((18, 14, 10), ((left - pad) * _ZOOM, (top - pad) * _ZOOM), soft)

    def texture(self, box: Box, picture: Image.Image) -> None:
        """Stretch a picture over a rectangle."""
        left, top, right, bottom = (round(side * _ZOOM) for side in box)
        self._image.paste(picture.resize((right - left, bottom - top), Image.Resampling.NEAREST), (left, top))

    def figure(self, name: str, x: float, y: float, side: float) -> None:
        """Paint the figure that a field names, in a square around a point."""
        self.mark(name, x, y, side / 2)
        if self.printed[name] != EMPTY:
            sprite = figure(self.printed[name]).resize((round(side * _ZOOM),) * 2, Image.Resampling.BILINEAR)
            left, top = round((x - side / 2) * _ZOOM), round((y - side / 2) * _ZOOM)
            cast = sprite.getchannel("A").filter(ImageFilter.BoxBlur(7)).point(lambda alpha: alpha // 4)
            self._image.paste((20, 14, 8), (left + 9, top + 2), cast)
            self._image.paste(sprite, (left, top), sprite)
