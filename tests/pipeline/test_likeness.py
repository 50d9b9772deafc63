import pytest
from PIL import Image

from haywright.common.keys import sha256
from haywright.manifests.measurements import MEASUREMENTS
from haywright.models.decode import decode, encode_jpeg
from haywright.models.screenshots import picture_boxes
from haywright.pipeline.lookup.likeness import Likeness
from haywright.stages.score import Score
from tests.doubles.gallery import COLOUR, stock
from tests.doubles.pictures import EDITS, scene
from tests.doubles.screens import LAYOUTS, screenshot
from tests.support import MemoryContext

STORED = [scene(seed, colour) for seed, colour in enumerate(["red", "green", "blue", "red"])]
HASHES = [sha256(encode_jpeg(picture)) for picture in STORED]


@pytest.fixture(scope="module", params=[None, COLOUR], ids=["every picture", "shortlist"])
def likeness(request, tmp_path_factory):
    context = stock(MemoryContext(tmp_path_factory.mktemp("w")), {str(n): ("kite", p) for n, p in enumerate(STORED)})
    measurements = context.run(Score(siglip=COLOUR)).read(MEASUREMENTS)
    return Likeness(measurements, context.blobs, request.param, compare_all_up_to=0)


def test_every_edit_is_found_and_no_stranger(likeness):
    found = [likeness.matches(encode_jpeg(edit(STORED[0]))) for edit in EDITS.values()]
    assert found == [{HASHES[0]: "image"}] * len(EDITS)
    assert likeness.matches(encode_jpeg(scene(9))) == {}


@pytest.mark.parametrize(("layout", "dark"), [("grid", False), ("thumbnails", True)])
def test_pictures_are_found_among_strangers_in_a_screenshot(likeness, layout, dark):
    screen = screenshot([scene(8), STORED[1], scene(9), STORED[2], scene(10)], layout, dark)
    assert likeness.matches(encode_jpeg(screen, 1280, quality=70)) == dict.fromkeys(HASHES[1:3], "screenshot")


def test_the_nearest_come_closest_first(likeness):
    nearest = likeness.nearest(encode_jpeg(screenshot([STORED[2]], "article"), 1280), 3)
    assert (nearest[0], len(set(nearest))) == (HASHES[2], 3)


@pytest.mark.parametrize("layout", ["results", "grid", "thumbnails"])
def test_a_page_is_cut_into_its_pictures(layout):
    tiles = LAYOUTS[layout]
    boxes = picture_boxes(screenshot([scene(n) for n in range(len(tiles))], layout))
    assert len(boxes) == len(tiles)
    for left, top, width, height in tiles:
        assert any(
            max(abs(a - b) for a, b in zip(box, (left, top, left + width, top + height), strict=True)) < 20
            for box in boxes
        )


def test_a_grid_is_cut_at_gaps_that_shrinking_has_blurred():
    sent = encode_jpeg(screenshot([scene(n) for n in range(9)], "grid"), 1000, quality=60)
    assert len(picture_boxes(decode(sent).image)) == 9


def test_a_photo_is_found_from_the_small_part_of_it_that_a_feed_shows(likeness):
    width, height = STORED[1].size
    page = Image.new("RGB", (600, 1300), "white")
    page.paste(STORED[1].crop((0.28 * width, 0, 0.72 * width, 0.52 * height)), (0, 800))
    assert HASHES[1] in likeness.matches(encode_jpeg(page))
