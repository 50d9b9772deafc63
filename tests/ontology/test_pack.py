import re
from collections import Counter
from pathlib import Path

import pytest

from haywright.common.errors import InputError
from haywright.ontology import load_pack, name_key

EXAMPLE = Path(__file__).parents[2] / "examples" / "plant_maintenance"


def test_the_built_in_ontology_has_the_papers_shape():
    pack = load_pack(None)
    groups = Counter(track for track, _ in {(topic.track, topic.group) for topic in pack.topics})
    assert groups == {"identification": 5, "experience": 7, "document": 7}
    assert len(pack.topics) >= 400
    assert len(pack.categories) >= 55
    assert len({phrase for category in pack.categories.values() for phrase in category.anaphors}) >= 170
    assert all(category.family in pack.categories for category in pack.categories.values())
    assert len({persona.name for persona in pack.personas}) == len(pack.personas) >= 60


def test_every_topic_has_rivals_that_their_anaphors_cannot_tell_apart():
    pack = load_pack(None)
    for topic in pack.topics:
        (category,) = {subject.category for subject in topic.subjects}
        assert len(topic.subjects) >= 4, topic.name
        phrases = f" {name_key(' '.join(pack.categories[category].anaphors))} "
        assert not [name for s in topic.subjects for name in (s.name, *s.aliases) if f" {name_key(name)} " in phrases]


@pytest.mark.parametrize(
    ("spelling", "name"),
    [
        ("chichen_itza", "Chichén Itzá"),
        ("The Great Wall of China", "Great Wall of China"),
        ("Taj Mahal, India", "Taj Mahal"),
        ("TOUR EIFFEL", "Eiffel Tower"),
    ],
)
def test_names_are_found_however_they_are_spelt(spelling, name):
    assert load_pack(None).find(spelling).name == name


def test_the_example_pack_replaces_its_parts_and_keeps_the_rest():
    ours, pack = load_pack(None), load_pack(EXAMPLE)
    assert pack.find("Eiffel Tower") is None
    assert pack.find("prv").name == "pressure relief valve"
    assert pack.category("drive part").anaphors[0] == "the drive part in this photo"
    assert len(pack.personas) == 3
    assert "maintenance worker" in pack.prompts["background"]
    assert pack.prompts["reword_fact"] == ours.prompts["reword_fact"]
    assert pack.documents["receipt"].title == "Goods received note"
    assert "spares bin" in {attribute.name for attribute in pack.attributes.attributes}
    assert pack.digests != ours.digests


def test_a_spreadsheet_export_is_a_pack_and_an_edit_is_noticed(tmp_path):
    file = tmp_path / "Moths.CSV"
    file.write_bytes("\ufeffName;Category;Aliases;Remarks\r\n\r\nAtlas\xa0moth;Moth;a|b;big\r\n".encode())
    before = load_pack(file)
    assert before.find("atlas moth").aliases == ("a", "b")
    assert before.topics[0].subjects[0].name == "Atlas moth"
    assert before.categories["moth"].plural == "moths"
    assert before.personas == load_pack(None).personas
    digests = before.digests
    file.write_text("name,category\nLuna moth,moth\n")
    assert load_pack(file).find("luna moth")
    assert load_pack(file).digests != digests


def test_our_arcs_show_kinds_that_exist():
    pack = load_pack()
    wanted = {kind.lower() for arc in pack.built_in_arcs for series in arc.series.values() for kind in series.photos}
    assert len(wanted) > 20 and wanted - {*pack.categories, *(topic.name.lower() for topic in pack.topics)} == {"any"}


@pytest.mark.parametrize(
    ("name", "text", "warned"),
    [
        ("entities.csv", "name,category\nКремль,fortress\n", True),
        ("entities.csv", "name,category,aliases\nKremlin,fortress,Кремль\nPlace de la Concorde,square,\n", False),
        ("arcs.yaml", "alltag: {chats: ['putzen | Ich habe keine Zeit für die Küche. Was soll ich tun?']}", True),
        ("arcs.yaml", "chores: {chats: ['cleaning | I have no time for the kitchen. What should I do?']}", False),
    ],
)
def test_text_that_is_not_english_gets_a_warning(tmp_path, name, text, warned):
    (tmp_path / name).write_text(text, "utf-8")
    assert [name in each and "does not look English" in each for each in load_pack(tmp_path).warnings] == [
        True
    ] * warned


def test_braces_in_a_prompts_values_stay_text():
    assert "{group} {0.__class__}" in load_pack(None).prompt(
        "subtopics", count=3, topic="{group} {0.__class__}", group="g"
    )


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("entites.csv", "name\n", "Did you mean 'entities'"),
        ("entities.csv", "name,category\n", "lists no entity"),
        ("entities.csv", "name,category\nowl,bird\nwren,\n", "line 3: category: this key is required"),
        ("entities.csv", "name,catgory\nowl,bird\n", "Did you mean category"),
        ("entities.csv", "name,category\nOwl,bird\nthe owl,bird\n", "line 3: 'owl' already names 'Owl'"),
        ("entities.yaml", "track:\n  group: [owl]\n", "track > group: expected a topic"),
        ("entities.yaml", "a:\n  b: 1\n c: 2\n", "line 3"),
        ("entities.yaml", "a: 1\na: 2\n", "line 2: the key 'a' appears twice"),
        ("entities.yaml", "[" * 5000, "line 1"),
        ("entities.yaml", BOMB, "values. Simplify"),
        (
            "personas.yaml",
            "- {name: Al, age: old, occupation: x, city: y}\n",
            "entry 1: age: it should be a valid integer",
        ),
        ("personas.yaml", "- Al\n", "entry 1: expected keys"),
        ("prompts.yaml", "backround: Hello\n", "Did you mean 'background'"),
        ("prompts.yaml", "background: Hello {person}\n", "Did you mean 'persona'"),
        ("documents.yaml", "log: {title: Log, look: poster}\n", "log: look: it should be 'slip'"),
        ("attributes.yaml", "event: {}\n", "Did you mean 'events'"),
        ("categories.csv", "name,family\n,animal\n", "line 2: the name is empty"),
        ("prompts.csv", "name,text\n,Hello\n", "line 2: the name is empty"),
        ("categories.yaml", "moth: {anaphors: []}\n", "moth: anaphors"),
    ],
    ids=lambda value: value[:24],
)
def test_a_faulty_pack_is_refused_with_its_file_and_place(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=re.escape(message)) as error:
        load_pack(tmp_path)
    assert name in str(error.value)


def test_a_missing_or_empty_pack_is_refused(tmp_path):
    with pytest.raises(InputError, match="does not exist"):
        load_pack(tmp_path / "nowhere")
    with pytest.raises(InputError, match="holds no YAML or CSV"):
        load_pack(tmp_path)


def test_a_part_in_another_format_is_not_passed_over(tmp_path):
    (tmp_path / "personas.csv").write_bytes((EXAMPLE / "personas.csv").read_bytes())
    (tmp_path / "entities.xlsx").write_bytes(b"PK")
    with pytest.raises(InputError, match=r"entities\.xlsx is neither YAML nor CSV"):
        load_pack(tmp_path)
    (tmp_path / "entities.csv").write_bytes((EXAMPLE / "entities.csv").read_bytes())
    assert load_pack(tmp_path).find("gate valve")
