from datetime import date

import pytest
from PIL import Image

from haywright.models.decode import shrink
from haywright.models.ocr import Ocr, TextLine
from haywright.stages.render.documents import draw_document
from haywright.validators.audit.dials import read_calendar, read_clock


def lines(*texts):
    return [TextLine(text, 1.0, (0, 0, 1, 1)) for text in texts]


@pytest.mark.parametrize("time", ["00:00", "01:05", "03:17", "06:32", "06:00", "09:49", "11:59", "12:01", "20:44"])
def test_hands_are_read_to_the_minute_even_when_they_overlap(time):
    image = shrink(draw_document("clock", {"time": time, "style": "analogue"}, time).image, 448)
    assert read_clock(image, lines("AM" if time < "12" else "PM")) == time


@pytest.mark.parametrize(
    ("texts", "expected"),
    [(("9:05", "PM"), "21:05"), (("12:30AM",), "00:30"), (("07:30", "24H"), "07:30"), (("PM",), None), ((), None)],
)
def test_digits_are_read_and_a_blank_picture_is_not(texts, expected):
    assert read_clock(Image.new("RGB", (400, 400), "white"), lines(*texts)) == expected


@pytest.mark.models
def test_the_ringed_day_is_read_and_an_unringed_page_is_not():
    ocr = Ocr(side=672)
    for day in (date(2024, 2, 29), date(2025, 6, 1)):
        image = shrink(draw_document("calendar", {"date": str(day)}, str(day)).image, 672)
        found = ocr.read(image)
        assert read_calendar(image, found) == day
        assert read_calendar(image.convert("L"), found) is None
