import random
from datetime import datetime

import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFont

from haywright.manifests.plans import REFUSAL_ANSWER, Fact, QuestionPicture, Slot
from haywright.models.decode import encode_jpeg
from haywright.models.tokens import TokenSettings
from haywright.models.views import new_view
from haywright.ontology import load_pack
from haywright.questions import registry
from haywright.suites.memlens.photo_questions import SharedPhoto, photo_questions
from haywright.suites.memlens.photo_reading import PhotoDetail, PhotoReading, read_photos
from haywright.suites.memlens.photo_wording import VARIANTS
from tests.doubles.chat import scripted
from tests.doubles.replies import check_photo, read_photo
from tests.support.context import MemoryContext

ASKED_AT = datetime(2026, 1, 5, 9)
DETAILS = [
    PhotoDetail(sort="colour", thing="bench", value="green"),
    PhotoDetail(sort="count", thing="boats", value="3"),
    PhotoDetail(sort="side", thing="lamp post", value="left"),
    PhotoDetail(sort="words", thing="sign", value="No diving"),
    PhotoDetail(sort="absent", thing="kayak", value="no"),
]


def shared_photo(number, name):
    slot = Slot(id=f"slot{number}", persona_id="p", session_id=f"s{number}", entity=name, sha256=f"sha{number}")
    when = datetime(2025, 1 + number, 3, 10)

    def told(predicate, value):
        where = {"persona_id": "p", "session_id": slot.session_id, "turn_id": f"t{number}", "stated_at": when}
        said = {"subject": f"trip{number}", "predicate": predicate, "value": value, "value_type": "phrase"}
        return Fact(id=f"{predicate}{number}", **where, **said)

    company, place = told("company", f"Friend{number}"), told("place", f"Lake{number}")
    return SharedPhoto(slot, f"t{number}", when, name, f"the {name}", "bird", f"trip {number}", company, place)


SHARED = [shared_photo(number, "heron" if number < 6 else f"gull{number}") for number in range(12)]
TOLD = [fact for photo in SHARED for fact in (photo.company, photo.place)]


@pytest.fixture(scope="module")
def offers():
    readings = {photo.slot.sha256: PhotoReading(details=DETAILS) for photo in SHARED}
    return [offer for seed in range(4) for offer in photo_questions(SHARED, readings, ASKED_AT, random.Random(seed))]


def test_every_variant_has_the_answer_that_its_photo_and_words_give(offers):
    assert {offer.question.labels["variant"] for offer in offers} == {variant.name for variant in VARIANTS}
    for offer in offers:
        question, number = offer.question, int(offer.slot_id.removeprefix("slot"))
        unseen = next((int(fact.value) for fact in offer.facts if fact.sentence and fact.value.isdigit()), 0)
        expected = {
            **dict.fromkeys(("photo_alignment", "photo_colour"), "green"),
            **dict.fromkeys(("photo_counting", "photo_count"), "3"),
            **dict.fromkeys(("photo_spatial", "photo_position"), "left"),
            "photo_arithmetic": str(3 + unseen),
            "photo_words": "No diving",
            "absent_detail": REFUSAL_ANSWER,
            "view_when": f"2025/{number + 1:02}/03",
            "view_with_whom": f"Friend{number}",
            "view_where": f"Lake{number}",
        }[question.labels["variant"]]
        assert question.answer == expected == registry.solve(question, [*offer.facts, *TOLD])
        assert (question.labels.get("answer_source") == "read_by_model") == (not question.pictures)
        assert question.subtype != "entity" or "photo" not in question.text


def test_no_evidence_can_be_spared(offers):
    for offer in offers:
        for evidence in offer.question.evidence:
            rest = [fact for fact in (*offer.facts, *TOLD) if fact.id != evidence.fact_id]
            assert registry.solve(offer.question, rest) is None


def test_a_view_needs_no_model_but_needs_other_photos_of_its_subject():
    offers = photo_questions(SHARED, {}, ASKED_AT, random.Random(0))
    assert {offer.slot_id for offer in offers} == {f"slot{number}" for number in range(6)}
    for offer in offers:
        question = offer.question
        assert question.text.count("<image>") == len(question.pictures) == 1
        assert len(question.distractor_session_ids) == 3
        assert set(question.distractor_session_ids) <= {f"s{number}" for number in range(6)}
        assert len({each.answer for each in registry.candidates(question, [*offer.facts, *TOLD])}) >= 4


def test_a_view_is_repeatable_and_shows_only_its_box():
    photo = Image.new("RGB", (800, 600), "red")
    photo.paste(Image.effect_noise((410, 310), 40).convert("RGB"), (195, 145))
    picture = QuestionPicture(sha256="", box=[0.25, 0.25, 0.75, 0.75], seed=1)
    view = new_view(photo, picture)
    assert view.size == (560, 420)
    assert view.tobytes() == new_view(photo, picture).tobytes() != new_view(photo, picture.replace(seed=2)).tobytes()
    assert ImageChops.subtract(view.getchannel("R"), view.getchannel("G")).getextrema()[1] < 40


def read(tmp_path, words="Open daily", entity="heron"):
    context, photo = MemoryContext(tmp_path), Image.new("RGB", (400, 300), (0, 0, 230))
    ImageDraw.Draw(photo).text((10, 120), words, "white", ImageFont.load_default(34))
    sha256 = context.blobs.put(encode_jpeg(photo))
    readings = read_photos(context, scripted(), load_pack().prompts, [(sha256, entity)], TokenSettings())
    return {detail.sort: detail.value for detail in readings[sha256].details}


def test_one_reading_gives_several_confirmed_details(tmp_path):
    assert read(tmp_path) == {"colour": "blue", "count": "4", "side": "left", "absent": "no", "words": "Open daily"}


def test_what_the_second_reading_does_not_confirm_is_dropped(tmp_path, monkeypatch):
    # This reader says "left" of the mirrored photo too, so it was not looking.
    monkeypatch.setattr(check_photo, "look", lambda data: ("blue", 5, "left"))
    assert read(tmp_path, words="Closed") == {"colour": "blue", "absent": "no"}


def test_a_detail_that_names_the_subject_or_its_own_answer_is_dropped(tmp_path, monkeypatch):
    assert "colour" not in read(tmp_path / "a", entity="painted backdrop")
    monkeypatch.setattr(read_photo, "look", lambda data: ("teal", 14, "above"))
    assert set(read(tmp_path / "b")) == {"absent", "words"}
