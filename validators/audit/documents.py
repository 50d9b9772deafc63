"""Read one field of a released document, or one detail of a dense picture, from its pixels."""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import cached_property, lru_cache

from PIL import Image, ImageOps, ImageStat

from haywright.manifests.images import Region
from haywright.manifests.sidecar import PlacedFact
from haywright.models.decode import DecodeError, decode
from haywright.models.ocr import Ocr, TextLine
from haywright.questions.pictures import LAYOUTS, Printed
from haywright.validators.audit import marks
from haywright.validators.audit.dials import read_calendar, read_clock
from haywright.validators.audit.release import Release

_DIALS: dict[tuple[str | None, str | None], Callable[[Image.Image, list[TextLine]], object]] = {
    ("clock", "time"): read_clock,
    ("calendar", "date"): read_calendar,
}
_CROP_SIDE = 320
_MARGIN = 6
_SURE = 0.9
_SURE_OF_A_CROP = 0.8  # it holds one field and nothing else
_NEARLY = 0.75
_NOT_AS_PLANNED = "(something other than what was planned)"
_LOOK_ALIKES = {letter: f"[{alike}]" for alike in ("o0", "il1|", "z2", "s5") for letter in alike}


class UnreadableError(Exception):
    """The content neither confirms the fact nor contradicts it."""


class DetailReader:
    """Works a dense picture's detail out again, from what the pixels show in each place that it rests on."""

    def __init__(self, ocr: Ocr) -> None:
        self._ocr = ocr

    def value(self, image: Image.Image, template: str, regions: Sequence[Region], key: str) -> str:
        """The value of the detail called `key`, or the text of the title. Raises UnreadableError."""
        places = {region.field: region for region in regions}
        if key == "title" and key in places:
            return self.field(image, places[key], template)
        if template not in LAYOUTS:
            raise UnreadableError
        kind, planned = LAYOUTS[template], {name: region.text for name, region in places.items()}
        try:
            detail = kind.details_by_key(Printed(planned))[key]
            seen = planned | {name: self.field(image, places[name], template) for name in detail.fields}
            if not marks.in_order(regions, kind.arranged):
                return _NOT_AS_PLANNED
            return detail.value if seen == planned else kind.details_by_key(Printed(seen))[key].value
        except (LookupError, ValueError):  # what is there gives no such detail
            return _NOT_AS_PLANNED

    def field(self, image: Image.Image, region: Region, template: str) -> str:
        """What one place shows. Raises UnreadableError."""
        if marks.is_drawn(region.field):
            return _legible(marks.read(image, region, template))
        crop = image.crop(_box(region, image, margin=2))
        paper = tuple(ImageStat.Stat(crop).median)
        line = self._ocr.read_line(ImageOps.expand(crop, (_MARGIN, 0), paper))
        if _same_print(line.text, region.text):
            return region.text
        lines = self._ocr.read(ImageOps.expand(crop, _MARGIN, paper))  # it may be on two lines
        if _same_print(_joined(lines), region.text):
            return region.text
        lines = lines if len(lines) > 1 else [line]
        if min(each.confidence for each in lines) < _SURE_OF_A_CROP or _slip(_joined(lines), region.text):
            raise UnreadableError
        return _joined(lines)


class DocumentReader:
    """Reads the facts that a release's documents carry."""

    def __init__(self, release: Release) -> None:
        self._release = release
        self._page = lru_cache(maxsize=4)(self._read_page)
        self._image = lru_cache(maxsize=4)(self._decode)

    @cached_property
    def _ocr(self) -> Ocr:
        return Ocr(side=768)

    @cached_property
    def _crop_ocr(self) -> Ocr:
        return Ocr(side=_CROP_SIDE)

    @cached_property
    def _details(self) -> DetailReader:
        return DetailReader(self._crop_ocr)

    def value(self, placed: PlacedFact) -> str:
        """What the fact's place on its document says. Raises UnreadableError."""
        file = placed.file or ""
        shown = self._release.pictures.get(file)
        if shown and shown.regions:
            return self._details.value(self._image(file), shown.template or "", shown.regions, placed.fact.field or "")
        dial = _DIALS.get((shown.template if shown else None, placed.fact.field))
        if dial:
            return _legible(dial(self._image(file), self._page(file)))
        return self.field(file, placed.region)

    def field(self, file: str, region: Region | None) -> str:
        """What one region of a document says. Raises UnreadableError."""
        if region is None:
            raise UnreadableError
        image = self._image(file)
        box = _box(region, image)
        # A crop is several times faster to read than the page, which decides whatever the crop leaves in doubt.
        if _same_print(_joined(self._crop_ocr.read(image.crop(box))), region.text):
            return region.text
        lines = [line for line in self._page(file) if _overlaps(line.box, box)]
        if _same_print(_joined(lines), region.text):
            return region.text
        if not lines or min(line.confidence for line in lines) < _SURE:
            raise UnreadableError
        return _joined(lines)

    def _read_page(self, file: str) -> list[TextLine]:
        return self._ocr.read(self._image(file))

    def _decode(self, file: str) -> Image.Image:
        try:
            return decode(self._release.path(file).read_bytes()).image
        except (OSError, DecodeError) as error:
            raise UnreadableError from error


def _legible(reading: object) -> str:
    if reading is None:
        raise UnreadableError
    return str(reading)


def _box(region: Region, image: Image.Image, margin: int = _MARGIN) -> tuple[int, int, int, int]:
    left, right = round(region.left * image.width) - margin, round(region.right * image.width) + margin
    top, bottom = round(region.top * image.height) - margin, round(region.bottom * image.height) + margin
    return max(0, left), max(0, top), max(left + 1, min(image.width, right)), max(top + 1, min(image.height, bottom))


def _overlaps(line: tuple[int, int, int, int], box: tuple[int, int, int, int]) -> bool:
    return line[0] < box[2] and box[0] < line[2] and box[1] <= (line[1] + line[3]) / 2 <= box[3]


def _joined(lines: list[TextLine]) -> str:
    return " ".join(line.text for line in lines)


def _slip(read: str, printed: str) -> bool:
    """Whether the words are so nearly the printed ones, with the same digits, that OCR may be the one at fault."""
    same_digits = re.findall(r"\d", read) == re.findall(r"\d", printed)
    return same_digits and SequenceMatcher(None, read.casefold(), printed.casefold()).ratio() >= _NEARLY


def _same_print(read: str, printed: str) -> bool:
    """OCR drops spaces, and confuses currency signs and look-alike letters. It may not lengthen a number."""
    letters = [letter for letter in printed.casefold() if letter.isalnum()]
    pattern = r"[\W_]*".join(_LOOK_ALIKES.get(letter) or re.escape(letter) for letter in letters)
    return bool(letters) and bool(re.search(rf"(?<!\d){pattern}(?!\d)", read.casefold()))
