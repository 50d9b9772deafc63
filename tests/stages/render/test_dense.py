"""Dense pictures are drawn, released at the smallest and the usual size, and read back as the audit reads them."""

import random
from dataclasses import replace
from types import SimpleNamespace

import pytest

from haywright.manifests.plans import Slot
from haywright.manifests.tables import RENDERINGS, SLOTS
from haywright.models.decode import decode, encode_jpeg
from haywright.models.ocr import Ocr, TextLine
from haywright.models.tokens import TokenSettings
from haywright.questions.pictures import Printed
from haywright.questions.pictures.details import parse_name
from haywright.stages.render import Render
from haywright.stages.render.dense import draw_picture
from haywright.validators.audit.documents import DetailReader
from tests.support import MemoryContext
from tests.support.dense import EVERY_KIND, picture


@pytest.fixture(scope="module")
def reader():
    return DetailReader(Ocr(side=320))


def released(drawn, planned):
    """The pixels of one picture, with regions that claim what another plans."""
    drawing = draw_picture(drawn.spec, "look")
    size = TokenSettings(image_tokens=drawn.theme.image_tokens).released_size(*drawing.image.size)
    pixels = decode(encode_jpeg(drawing.image, size)).image
    return pixels, planned.spec.template, drawing.placed(planned.spec)


def with_wrong_answer(planned, detail):
    """The picture with one field copied from another of its stem, so that the detail has another answer."""
    for name in reversed(detail.fields):
        for other, text in planned.printed.items():
            if parse_name(other)[0] == parse_name(name)[0] and text != planned.printed[name]:
                printed = Printed(planned.printed | {name: text}, planned.printed.topic)
                wrong = planned.of.details_by_key(printed).get(detail.key)
                if wrong and wrong.value != detail.value:
                    return replace(planned, printed=printed)
    return None


@pytest.mark.parametrize("tokens", [256, 576])
@pytest.mark.parametrize("kind", EVERY_KIND)
def test_the_audit_confirms_each_sort_of_detail_and_catches_a_wrong_one(kind, tokens, reader):
    planned = picture(kind, image_tokens=tokens)
    true = released(planned, planned)
    assert {region.field for region in true[2]} == set(planned.printed)
    assert reader.value(*true, "title") == "Harbour Road"
    shuffled = random.Random(0).sample(planned.details, len(planned.details))
    planted = 0
    for detail in {detail.sort: detail for detail in shuffled}.values():
        assert reader.value(*true, detail.key) == detail.value
        if wrong := with_wrong_answer(planned, detail):
            assert reader.value(*released(wrong, planned), detail.key) != detail.value
            planted += 1
    assert planted


@pytest.mark.parametrize(
    ("kind", "one", "other"), [("shelf", "thing_0_0", "thing_1_0"), ("seating_plan", "guest_0_1", "guest_0_2")]
)
def test_the_audit_catches_things_that_were_drawn_in_each_others_places(kind, one, other, reader):
    planned = picture(kind, image_tokens=256)
    swapped = planned.printed | {one: planned.printed[other], other: planned.printed[one]}
    pixels, template, regions = released(
        replace(planned, printed=Printed(swapped)), replace(planned, printed=Printed(swapped))
    )
    # Each region now holds its planned text, but lies in the other's place.
    regions = [region.replace(field={one: other, other: one}.get(region.field, region.field)) for region in regions]
    detail = next(detail for detail in planned.details if one in detail.fields)
    assert reader.value(pixels, template, regions, detail.key) != detail.value


@pytest.mark.parametrize(("seen", "taken_as"), [("€S.Z0", "€5.20"), ("€5.20", "€5.20"), ("€6.20", "€6.20")])
def test_a_handwritten_five_that_ocr_takes_for_an_s_is_no_wrong_price(seen, taken_as):
    line = TextLine(seen, 0.95, (0, 0, 40, 20))
    ocr = SimpleNamespace(read_line=lambda _: line, read=lambda _: [line])
    pixels, template, regions = released(menu := picture("menu", image_tokens=256), menu)
    price = next(region for region in regions if region.field == "price_0_0").replace(text="€5.20")
    assert DetailReader(ocr).field(pixels, price, template) == taken_as


def slots(context, *pictures):
    context.write(
        SLOTS, [Slot(id=f"{n}", persona_id="p", session_id="s", document=p.spec) for n, p in enumerate(pictures)]
    )
    return context


def test_a_picture_too_dense_for_its_released_size_is_rejected_until_the_size_is_raised(tmp_path):
    context = slots(MemoryContext(tmp_path), picture("route_map"), picture("route_map", image_tokens=256))
    dense, sparse = context.run(Render(tokens=TokenSettings(image_tokens=180))).read(RENDERINGS)
    assert (dense.reasons, sparse.kept, sparse.dense) == (["too_dense"], True, True)
    assert "raise tokens.image_tokens" in context.notes[0]
    assert all(row.kept for row in context.run(Render()).read(RENDERINGS))
    assert context.computed["render"] == 2


def test_a_lost_drawing_is_made_again(tmp_path):
    context = slots(MemoryContext(tmp_path), picture("menu"))
    (first,) = context.run(Render()).read(RENDERINGS)
    context.blobs.remove(first.sha256)
    assert context.run(Render()).read(RENDERINGS) == [first]
    assert context.blobs.has(first.sha256)
