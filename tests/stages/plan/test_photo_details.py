"""Questions on what is in a life's real photos, and on new views of them."""

from unittest import mock

import pytest
from PIL import Image

from haywright.manifests.tables import FACTS, IMAGES, OUTLINES, SLOTS
from haywright.models.decode import encode_jpeg
from haywright.questions.registry import solve
from haywright.suites.memlens.pins import YEARS
from tests.doubles.chat import scripted
from tests.doubles.replies.read_photo import COLOURS
from tests.support.plans import asked, ontology_entities, photographed, plan_stage

ASKING = {"questions": 30, "mix": {"previnfo": 1, "entity": 1, "temporal_info_extraction": 1}}


@pytest.fixture
def painted(tmp_path):
    """A context whose photos are each of one colour, and those colours by hash. They hold no words to read."""
    context, images, colours = photographed(tmp_path, ontology_entities(40), 3), [], {}
    for number, image in enumerate(context.read(IMAGES)):
        colour = COLOURS[number % len(COLOURS)]
        sha256 = context.blobs.put(encode_jpeg(Image.new("RGB", (64 + number, 64), colour)))
        images.append(image.replace(sha256=sha256))
        colours[sha256] = colour
    context.write(IMAGES, images)
    with mock.patch("haywright.suites.memlens.photo_reading._ocr") as ocr:
        ocr.return_value.read.return_value = []
        yield context, colours


def read_by_model(questions):
    return [question for question in questions if question.labels.get("answer_source") == "read_by_model"]


def test_a_confirmed_detail_becomes_a_marked_question_whose_chat_keeps_it_secret(painted):
    context, colours = painted
    context.run(plan_stage(vision=scripted(), **ASKING))
    assert read_by_model(asked(context))
    facts, slots = context.read(FACTS), {slot.id: slot for slot in context.read(SLOTS)}
    sessions = {session.id: session for session in context.read(OUTLINES)}
    assert all(solve(question, facts) == question.answer for question in asked(context))
    seen = [fact for fact in facts if fact.read_by_model and fact.predicate == "photo:colour"]
    assert seen
    for fact in seen:
        assert fact.value == colours[slots[fact.slot_id].sha256] and slots[fact.slot_id].withheld
        assert all(f"{fact.value} backdrop" in turn.must_not_say for turn in sessions[fact.session_id].turns)


def test_a_detail_that_the_second_look_denies_is_not_asked(painted):
    context, _ = painted
    context.run(plan_stage(vision=scripted(1.0), **ASKING))
    assert context.computed["read_photo"]
    assert not any(fact.read_by_model for fact in context.read(FACTS))


def test_a_weak_model_is_asked_nothing(painted):
    weak = scripted(strong=False)
    assert not painted[0].run(plan_stage(writer=weak, vision=weak, **ASKING)).computed


def test_a_detail_goes_with_its_photo(painted):
    context, _ = painted
    stage = plan_stage(vision=scripted(), **ASKING)
    question = read_by_model(asked(context.run(stage)))[0]
    (slot,) = (slot for slot in context.read(SLOTS) if slot.session_id in question.evidence_session_ids)
    context.write(IMAGES, [image for image in context.read(IMAGES) if image.sha256 != slot.sha256])
    assert question.id not in {each.id for each in asked(context.run(stage))}
    assert not any(fact.read_by_model and fact.slot_id == slot.id for fact in context.read(FACTS))
    assert not context.shortfalls


def test_a_new_view_is_cut_from_the_evidence_and_has_other_photos_of_its_subject(plan):
    assert any(question.pictures for question in asked(plan))
    for year in plan.read(YEARS):
        shown = {slot.session_id: slot for slot in year.slots}
        for question in (question for question in year.questions if question.pictures):
            (slot,) = (shown[name] for name in question.evidence_session_ids)
            assert [picture.sha256 for picture in question.pictures] == [slot.sha256]
            rivals = [shown[name] for name in question.distractor_session_ids]
            assert rivals and all(each.entity == slot.entity and each.sha256 != slot.sha256 for each in rivals)
