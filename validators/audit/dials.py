"""Reading a rendered clock or calendar from its pixels and OCR lines, with no knowledge of how it was drawn."""

import calendar
import re
from collections.abc import Sequence
from datetime import date

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from haywright.models.ocr import TextLine

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_DIAL_SIDE = 512
_INK = 70  # grey levels between a hand and the face


def read_clock(image: Image.Image, lines: Sequence[TextLine]) -> str | None:
    """Return the time on an analogue or digital clock as 24-hour HH:MM, or None if it cannot be read."""
    text = " ".join(line.text for line in lines).upper().replace("\uff1a", ":")
    half = re.search(r"(?<![A-Z])([AP])M\b", text)
    if digits := re.search(r"(?<![\d:])([01]?\d|2[0-3]) ?: ?([0-5]\d)", text):
        hour, minute = int(digits[1]), int(digits[2])
    elif half and (hands := _read_hands(image)):
        hour, minute = hands
    else:
        return None
    if half:
        hour = hour % 12 + (12 if half[1] == "P" else 0)
    return f"{hour:02}:{minute:02}"


def _read_hands(image: Image.Image) -> tuple[int, int] | None:
    import cv2

    scale = _DIAL_SIDE / max(image.size)
    grey = np.asarray(image.convert("L").resize((round(image.width * scale), round(image.height * scale))))
    if (dial := _find_dial(grey)) is None:
        return None
    x, y, radius = dial

    def rays(degrees: NDArray[np.float64], reach: float) -> NDArray[np.float32]:
        steps, angles = np.linspace(0.14, reach, 24) * radius, np.radians(degrees)[:, None]
        columns, rows = x + steps * np.sin(angles), y - steps * np.cos(angles)
        return cv2.remap(grey, columns.astype("f4"), rows.astype("f4"), cv2.INTER_LINEAR).astype(np.float32)

    # A hand is a ray that is inked all the way from the hub; only the minute hand reaches past 0.6 of the radius.
    sweep = rays(np.arange(360.0), 0.62)
    face = np.median(sweep)
    inked = np.radians(np.flatnonzero(np.abs(sweep - face).min(axis=1) > _INK))
    if not len(inked):
        return None
    minute = round(np.degrees(np.arctan2(np.sin(inked).sum(), np.cos(inked).sum())) / 6) % 60
    angles = np.arange(12) * 30.0 + minute / 2
    hours = np.flatnonzero(np.abs(rays(angles, 0.38) - face).min(axis=1) > _INK)
    if not len(hours):
        return None
    # One candidate may be the minute hand itself; it is the hour hand too only if there is no other.
    return int(max(hours, key=lambda hour: abs((angles[hour] - minute * 6 + 180) % 360 - 180))), minute


def _find_dial(grey: NDArray[np.uint8]) -> tuple[float, float, float] | None:
    """Return the centre and radius of the large round outline that shows at some level of grey."""
    import cv2

    circles = []
    for level in range(40, 240, 15):
        for contour in cv2.findContours((grey > level).astype(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)[0]:
            if len(contour) > min(grey.shape):
                (x, y), radius = cv2.minEnclosingCircle(contour)
                if (fill := cv2.contourArea(contour) / (np.pi * radius**2)) > 0.95:
                    circles.append((fill, x, y, radius))
    return max(circles)[1:] if circles else None


def read_calendar(image: Image.Image, lines: Sequence[TextLine]) -> date | None:
    """Return the day that is ringed on a month's page, or None if it cannot be read.

    A ring confuses OCR, so the grid is fitted to the other days' numbers, and the ring's colour picks the cell.
    """
    text = " ".join(line.text for line in lines).lower()
    title = re.search(rf"({'|'.join(_MONTHS)})[a-z]* ?([12]\d{{3}})", text)
    if not title:
        return None
    year, month = int(title[2]), _MONTHS.index(title[1]) + 1
    weekday, days = calendar.monthrange(year, month)
    numbers = [line for line in lines if line.text.isdecimal() and 1 <= int(line.text) <= days]
    if len(numbers) < 8:
        return None
    centres = np.array([((box[0] + box[2]) / 2, (box[1] + box[3]) / 2, 1) for box in (line.box for line in numbers)])
    read = np.array([int(line.text) for line in numbers])
    # The first cell holds a Monday or a Sunday.
    fits = [(*_fit_grid(centres, read - 1 + offset), offset) for offset in (weekday, (weekday + 1) % 7)]
    agreeing, to_cell, offset = max(fits, key=lambda fit: fit[0])
    if agreeing < 0.7 * len(numbers):
        return None
    pixels = np.asarray(image.convert("RGB"), dtype=np.int16)
    rows, columns = np.nonzero(np.ptp(pixels, axis=2) > 80)
    column, row = np.rint(np.column_stack((columns, rows, np.ones(len(rows)))) @ to_cell).astype(int).T
    day = row * 7 + column - offset + 1
    ringed = day[(column >= 0) & (column < 7) & (day >= 1) & (day <= days)]
    return date(year, month, int(np.bincount(ringed).argmax())) if len(ringed) >= 30 else None


def _fit_grid(centres: NDArray[np.float64], slots: NDArray[np.int64]) -> tuple[int, NDArray[np.float64]]:
    """Fit a map from pixels to (column, row), dropping misread numbers. Returns how many agree with it."""
    cells = np.column_stack((slots % 7, slots // 7))
    while True:
        to_cell = np.linalg.lstsq(centres, cells, rcond=None)[0].astype(np.float64)
        errors = np.abs(centres @ to_cell - cells).max(axis=1)
        if errors.max() < 0.25 or len(cells) <= 4:
            return len(cells), to_cell
        centres, cells = np.delete(centres, errors.argmax(), axis=0), np.delete(cells, errors.argmax(), axis=0)
