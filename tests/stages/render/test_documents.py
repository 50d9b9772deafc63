import numpy as np
import pytest

from haywright.models.ocr import Ocr
from haywright.models.tokens import TokenSettings
from haywright.ontology import Template
from haywright.stages.render.documents import draw_document
from haywright.stages.render.sheet import UndrawableError

DOCUMENTS = {
    "receipt": {"title": "Café Müller", "item": "Garden shears", "total": "€26.40", "order_code": "K47"},
    "ticket": {"title": "Harbour Cruise", "seat": "14C", "price": "£18.00"},
    "clock": {"time": "14:37", "date": "2024-05-09"},
    "calendar": {"date": "2024-09-17", "title": "Pottery class"},
    "app_screen": {"title": "Parcel tracker", "locker": "B-17", "pickup_code": "4821"},
    "chat_screen": {"title": "Sam", "message": "The spare key is under the blue flowerpot", "reply": "Which door?"},
}


@pytest.mark.parametrize("kind", DOCUMENTS)
def test_the_seed_alone_decides_the_pixels_and_every_field_has_a_region(kind):
    first, again, other = (draw_document(kind, DOCUMENTS[kind], seed) for seed in (1, 1, 2))
    assert first.image.tobytes() == again.image.tobytes() != other.image.tobytes()
    assert set(first.regions) == set(DOCUMENTS[kind])
    assert all(0 <= left < right <= 1 and 0 <= top < bottom <= 1 for left, top, right, bottom in first.regions.values())


@pytest.mark.models
@pytest.mark.parametrize("kind", ["receipt", "ticket", "app_screen", "chat_screen"])
def test_ocr_reads_each_field_inside_its_region_at_released_size(kind):
    drawing = draw_document(kind, DOCUMENTS[kind], 3)
    image = drawing.image.resize(TokenSettings().released_size(*drawing.image.size))
    lines = Ocr(side=768).read(image)
    for name, value in DOCUMENTS[kind].items():
        left, top, right, bottom = np.multiply(drawing.regions[name], image.size * 2)
        inside = [
            t.text for t in lines if top < (t.box[1] + t.box[3]) / 2 < bottom and t.box[0] < right and t.box[2] > left
        ]
        assert value.replace(" ", "") in "".join(inside).replace(" ", "")


@pytest.mark.parametrize("look", ["slip", "sheet", "card", "screen"])
def test_a_template_places_its_fields_and_appends_the_rest(look):
    template = Template(look=look, title="Report {unit}", lines=("Result | {result}", "---", "By {absent}"))
    regions = draw_document(
        "report", {"extra": "{result}", "unit": "A-1", "result": "7.4"}, 0, template=template
    ).regions
    assert sorted(regions, key=lambda name: regions[name][1]) == ["unit", "result", "extra"]


@pytest.mark.parametrize(
    ("kind", "fields", "cure"),
    [
        ("invoice", {}, "documents.yaml"),
        ("clock", {"time": "25:00"}, "HH:MM"),
        ("calendar", {"date": "01/02/2024"}, "YYYY-MM-DD"),
        ("app_screen", {"title": "東京"}, "no font"),
        ("app_screen", {f"row_{number}": "x" for number in range(40)}, "too much text"),
        ("chat_screen", {"message": "long " * 200}, "longer than"),
    ],
)
def test_what_cannot_be_drawn_legibly_is_refused(kind, fields, cure):
    with pytest.raises(UndrawableError, match=cure):
        draw_document(kind, fields, 0)
