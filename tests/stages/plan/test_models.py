"""The two steps in which a model helps to plan."""

from PIL import Image

from haywright.manifests.tables import FACTS, IMAGES, PLANNED_QUESTIONS
from haywright.models.decode import encode_jpeg
from haywright.questions.registry import solve
from tests.doubles.chat import scripted
from tests.doubles.replies.spot_detail import COLOURS
from tests.support.plans import ontology_entities, photographed, plan_stage


def painted(tmp_path):
    """A context whose photos are each of one colour, and those colours by entity."""
    context = photographed(tmp_path, ontology_entities(80), 1)
    images, colours = [], {}
    for number, image in enumerate(context.read(IMAGES)):
        colours[image.entity] = COLOURS[number % len(COLOURS)]
        data = encode_jpeg(Image.new("RGB", (64 + number, 64), colours[image.entity]))
        images.append(image.replace(sha256=context.blobs.put(data)))
    context.write(IMAGES, images)
    return context, colours


def test_a_strong_writer_adds_attributes_and_code_supplies_their_values(tmp_path):
    context = photographed(tmp_path, ontology_entities(80), 1)
    context.run(plan_stage(writer=scripted(), questions=60, personas=1, mix={"entity": 1}))
    proposed = [fact for fact in context.read(FACTS) if fact.predicate.startswith("attribute:pen pal")]
    assert proposed
    assert all(fact.value in fact.sentence and "VALUE" not in fact.sentence for fact in proposed)
    assert not any(fact.predicate.endswith(("no slot", "own number")) for fact in context.read(FACTS))
    assert any("left out" in note for note in context.notes)


def test_a_writer_that_proposes_nothing_usable_is_reported(tmp_path):
    context = photographed(tmp_path, ontology_entities(200), 1).run(plan_stage(writer=scripted(1.0), questions=2))
    assert any("nothing usable" in note for note in context.notes)
    assert context.read(PLANNED_QUESTIONS)


def test_a_weak_model_is_asked_nothing(tmp_path):
    weak = scripted(strong=False)
    assert not painted(tmp_path)[0].run(plan_stage(writer=weak, vision=weak, questions=30)).computed


def test_a_confirmed_colour_becomes_a_marked_question(tmp_path):
    context, colours = painted(tmp_path)
    context.run(plan_stage(vision=scripted(), questions=12, mix={"previnfo": 1}))
    facts = {fact.id: fact for fact in context.read(FACTS)}
    read = [question for question in context.read(PLANNED_QUESTIONS) if "answer_source" in question.labels]
    assert read
    for question in read:
        fact = facts[question.evidence[0].fact_id]
        assert fact.read_by_model
        assert question.answer == colours[fact.entity] == solve(question, facts.values())


def test_a_colour_that_the_second_look_denies_is_not_asked(tmp_path):
    context, _ = painted(tmp_path)
    context.run(plan_stage(vision=scripted(1.0), questions=12, mix={"previnfo": 1}))
    assert context.computed["read_detail"]
    assert not any(fact.read_by_model for fact in context.read(FACTS))


def test_a_colour_goes_with_its_photo(tmp_path):
    context, _ = painted(tmp_path)
    stage = plan_stage(vision=scripted(), questions=12, mix={"previnfo": 1})
    lost = next(fact for fact in context.run(stage).read(FACTS) if fact.read_by_model)
    context.write(IMAGES, [image for image in context.read(IMAGES) if image.entity != lost.entity])
    assert lost.id not in {fact.id for fact in context.run(stage).read(FACTS)}
    assert not context.shortfalls
