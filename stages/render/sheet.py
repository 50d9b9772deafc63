"""A page that is filled from the top down, and remembers where each field was printed."""

import random
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

import fontpkg
from PIL import Image, ImageDraw, ImageFont

from haywright.manifests.documents import DocumentSpec
from haywright.manifests.images import Region
from haywright.models.figures import Colour

Box = tuple[float, float, float, float]

SANS = ("Inter", "Roboto")
MONO, SLAB, NARROW = "IBM Plex Mono", "Roboto Slab", "Oswald"
HAND, SERIF = "Kalam", "Lora"
WHITE, BLACK, GREY = (255, 255, 255), (28, 28, 32), (100, 103, 110)
ACCENTS = ((23, 78, 166), (11, 110, 79), (166, 38, 46), (88, 52, 148), (176, 74, 12), (14, 100, 120), (40, 48, 66))
TALLEST = 1300


class UndrawableError(ValueError):
    """A document cannot be drawn so that its fields are legible."""


@dataclass(frozen=True)
class Drawing:
    """A picture, and each field's (left, top, right, bottom) as fractions of its size."""

    image: Image.Image
    regions: dict[str, Box]
    smallest_print: float | None = None
    """On a dense picture, the size in pixels of the smallest type in which a field is written."""

    def placed(self, spec: DocumentSpec) -> list[Region]:
        """The spec's fields that were drawn, each with its place."""
        return [
            Region(field=part.name, text=part.text, left=box[0], top=box[1], right=box[2], bottom=box[3])
            for part in spec.fields
            if (box := self.regions.get(part.name))
        ]


class Fields(dict[str, str]):
    """The text of each field by name, and the label that is printed beside it."""

    def __init__(self, texts: Mapping[str, str], labels: Mapping[str, str]) -> None:
        super().__init__({name: " ".join(text.split()) for name, text in texts.items()})
        self._labels = labels

    def label(self, name: str) -> str:
        """Return the planned label, or else `Order number` for `order_number`."""
        return self._labels.get(name) or name.replace("_", " ").capitalize()


@dataclass(frozen=True)
class Pen:
    """A typeface in one size, weight and colour."""

    family: str
    size: int
    colour: Colour = BLACK
    weight: int = 400

    def but(self, size: int | None = None, colour: Colour | None = None, weight: int | None = None) -> "Pen":
        """Return this pen with some properties changed."""
        return replace(self, size=size or self.size, colour=colour or self.colour, weight=weight or self.weight)

    def font(self, text: str) -> ImageFont.FreeTypeFont:
        """Return this pen's font, or the one with the most characters if it lacks any of `text`."""
        for family in (self.family, "Inter"):
            missing = [char for char in text if not char.isascii() and not _has_glyph(family, char)]
            if not missing:
                return _font(family, self.size, self.weight)
        raise UndrawableError(f"no font has {missing[0]!r} of {text!r}; use Latin, Greek or Cyrillic letters")

    def width(self, text: str) -> float:
        """Return the width of one line."""
        return self.font(text).getlength(text)

    def wrap(self, text: str, width: float) -> list[str]:
        """Break `text` into lines no wider than `width`: between words, unless one word is wider."""
        lines: list[str] = []
        for word in text.split():
            if lines and self.width(f"{lines[-1]} {word}") <= width:
                lines[-1] += f" {word}"
                continue
            fits = max(1, int(len(word) * width / max(1.0, self.width(word))))
            lines += [word[start : start + fits] for start in range(0, len(word), fits)]
        return lines or [""]


@lru_cache(maxsize=256)
def _font(family: str, size: int, weight: int) -> ImageFont.FreeTypeFont:
    # The basic layout engine is in every Pillow build, so that every machine draws the same pixels.
    font = ImageFont.truetype(fontpkg.path(family, weight=weight), size, layout_engine=ImageFont.Layout.BASIC)
    if family not in (MONO, HAND):
        axes = font.get_variation_axes()
        font.set_variation_by_axes([weight if axis["name"] == b"Weight" else axis["default"] or 0 for axis in axes])
    return font


@lru_cache(maxsize=4096)
def _has_glyph(family: str, char: str) -> bool:
    font = _font(family, 20, 400)
    return char.isspace() or bytes(font.getmask(char)) != bytes(font.getmask("\uffff"))


class Sheet:
    """A page under construction. `y` is where the next line goes."""

    def __init__(self, width: int, paper: Colour, margin: int = 36, height: int = TALLEST) -> None:
        self.image = Image.new("RGB", (width, height), paper)
        self.draw = ImageDraw.Draw(self.image)
        self.width, self.left, self.right = width, margin, width - margin
        self.y: float = margin
        self.regions: dict[str, Box] = {}

    def put(self, x: float, y: float, text: str, pen: Pen, anchor: str = "la", field: str | None = None) -> None:
        """Print one line at a position, adding its box to the region of `field`."""
        font = pen.font(text)
        self.draw.text((x, y), text, font=font, fill=pen.colour, anchor=anchor)
        if field:
            self.mark(field, self.draw.textbbox((x, y), text, font=font, anchor=anchor))

    def mark(self, field: str, box: Box) -> None:
        """Extend the region of `field` to hold `box`."""
        old = self.regions.get(field, box)
        self.regions[field] = (min(old[0], box[0]), min(old[1], box[1]), max(old[2], box[2]), max(old[3], box[3]))

    def line(
        self, text: str, pen: Pen, align: str = "l", field: str | None = None, span: tuple[float, float] | None = None
    ) -> None:
        """Print wrapped text, aligned l, m or r between the margins or within `span`."""
        left, right = span or (self.left, self.right)
        x = {"l": left, "m": (left + right) / 2, "r": right}[align]
        for piece in pen.wrap(text, right - left):
            self.put(x, self.y, piece, pen, align + "a", field)
            self.y += pen.size * 1.36

    def row(
        self,
        label: str,
        value: str,
        pen: Pen,
        field: str | None = None,
        *,
        label_pen: Pen | None = None,
        label_field: str | None = None,
    ) -> None:
        """Print a label on the left and its value on the right, or below when both do not fit."""
        top = self.y
        label_pen = label_pen or pen
        self.line(label, label_pen, "l", label_field)
        if label_pen.width(label) + pen.width(value) + pen.size <= self.right - self.left:
            self.y = top - (pen.size - label_pen.size) * 0.8
        self.line(value, pen, "r", field)

    def rule(self, colour: Colour, dash: int = 0, gap: int = 14) -> None:
        """Draw a horizontal line, dashed if `dash` is a length."""
        self.y += gap
        for x in range(self.left, self.right, 2 * dash) if dash else (self.left,):
            self.draw.line((x, self.y, min(self.right, x + dash) if dash else self.right, self.y), colour, 2)
        self.y += gap

    def barcode(self, rng: random.Random, colour: Colour, height: int = 54) -> None:
        """Draw bars that encode nothing."""
        x, end = self.left + 70, self.right - 70
        while x < end:
            bar = rng.choice((2, 2, 4, 6))
            self.draw.rectangle((x, self.y, x + bar - 1, self.y + height), colour)
            x += bar + rng.choice((2, 4, 5))
        self.y += height + 10

    def finish(self, below: int = 30, at_least: int = 0) -> "Sheet":
        """Cut the page off under its last line."""
        if self.y + below > self.image.height:
            raise UndrawableError("too much text to stay legible in one picture; use fewer or shorter fields")
        self.image = self.image.crop((0, 0, self.width, max(at_least, round(self.y + below))))
        self.draw = ImageDraw.Draw(self.image)
        return self


def numbered(fields: Mapping[str, str], *stems: str) -> list[str]:
    """Return the fields called `stem` or `stem_N`, by number and then in the order of `stems`."""
    found = [(match, name) for name in fields if (match := re.fullmatch(rf"({'|'.join(stems)})(?:_(\d+))?", name))]
    return [name for match, name in sorted(found, key=lambda pair: (int(pair[0][2] or 0), stems.index(pair[0][1])))]
