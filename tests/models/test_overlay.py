import pytest
from PIL import Image, ImageDraw, ImageFont
from sklearn.datasets import load_sample_image

from haywright.models.ocr import Ocr
from haywright.models.overlay import OverlayDetector
from tests.doubles.pictures import lettered, scene

pytestmark = pytest.mark.models


def test_a_faint_mark_in_an_unseen_font_is_found():
    photo = Image.fromarray(load_sample_image("china.jpg"))
    veil = Image.new("L", photo.size)
    ImageDraw.Draw(veil).text((320, 230), "snapmarket", 75, ImageFont.load_default(48), anchor="mm")
    detector = OverlayDetector()
    assert (
        detector.score(photo) < 0 < detector.score(Image.composite(Image.new("RGB", photo.size, "white"), photo, veil))
    )


def test_text_is_read_with_its_box_and_slivers_are_harmless():
    ocr = Ocr(side=480)
    (line,) = ocr.read(lettered(scene(1, size=(960, 720)), "Total 26.50", at=(0.25, 0.75), size=50))
    left, top, right, bottom = line.box
    assert line.text == "Total 26.50"
    assert left < 240 < right < 480
    assert 480 < top < 540 < bottom
    for size in ((1, 1), (5000, 2), (2, 5000)):
        assert ocr.read(Image.new("RGB", size)) == []
        assert OverlayDetector().score(Image.new("RGB", size)) < 0
