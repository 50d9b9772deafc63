import pytest

from haywright.common.errors import InputError
from haywright.manifests.tables import PLANNED_QUESTIONS
from haywright.ontology import load_pack
from haywright.ontology.attributes import load_attributes
from tests.support.plans import ontology_entities, photographed, plan_stage

INSPECTOR = """\
attributes:
  inspector:
    values: surnames
    sentences: ["{value} signed off {entity}."]
    questions: ["Who signed off {entity}?"]
"""


def test_a_packs_pool_replaces_ours_and_leaves_the_others(tmp_path):
    (tmp_path / "attributes.yaml").write_text(INSPECTOR + "pools: {surnames: [Abara, Birk]}\n")
    words = load_attributes([tmp_path / "attributes.yaml"])
    assert [attribute.name for attribute in words.attributes] == ["inspector"]
    assert words.pools == load_attributes().pools | {"surnames": ("Abara", "Birk")}


@pytest.mark.parametrize(
    ("text", "key"),
    [("errands: {}", "errands"), ("pools: {woods: [oak]}", "pools.woods"), ("frames: {dated: Hello}", "frames.dated")],
)
def test_a_key_that_no_longer_shapes_a_plan_is_accepted_with_a_warning(tmp_path, text, key):
    (path := tmp_path / "attributes.yaml").write_text(INSPECTOR + text)
    (warning,) = load_pack(path).warnings
    assert warning.startswith(f"{path}: {key} has no effect")


def test_a_spreadsheet_of_attributes_gives_questions(tmp_path):
    (pack := tmp_path / "pack").mkdir()
    rows = "\ufeffName;Values;Sentences;Questions\r\n\r\n"
    rows += "Tag;T-###;We tagged {entity} as {value}.;Which tag is on {entity}?\r\n"
    (pack / "attributes.csv").write_text(rows)
    context = photographed(tmp_path, ontology_entities(200), 1)
    context.run(plan_stage(pack=pack, questions=2, mix={"entity": 1}))
    assert [(q.text[:15], q.answer[:2]) for q in context.read(PLANNED_QUESTIONS)] == [("Which tag is on", "T-")] * 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            INSPECTOR.replace("{value} signed", "Someone signed"),
            r"attributes.inspector: .*must hold \{entity\} and \{value\}",
        ),
        (INSPECTOR.replace("surnames", "surname"), "attributes.inspector: .*Did you mean 'surnames'"),
        (INSPECTOR.replace("questions:", "question:"), "attributes.inspector: .*unknown key"),
        (INSPECTOR.replace("attributes:", "atributes:"), "Did you mean 'attributes'"),
        ("frames: {relative: ['I {did}.']}", r"frames.relative: .*must hold \{did\} and \{when\}"),
        ("pools: {contacts: []}", "pools.contacts"),
        ("events: [sketch]", "events: expected a name for each entry"),
    ],
)
def test_a_fault_is_named_with_its_file_and_place(tmp_path, text, message):
    (path := tmp_path / "attributes.yaml").write_text(text)
    with pytest.raises(InputError, match=f"attributes.yaml.*{message}"):
        load_attributes([path])
