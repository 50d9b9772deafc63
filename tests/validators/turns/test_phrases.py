import pytest

from haywright.validators.turns import contains_phrase, find_phrases


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("the SAGRADA familia's spires", "Sagrada Família"),
        ("a cafe\u0301 nearby", "café"),
        ("two foxes", "fox"),
        ("one horse", "horses"),
        ("distant galaxies", "galaxy"),
        ("city buses", "bus"),
        ("wine glasses", "glass"),
        ("some geese", "goose"),
        ("an Eiffel-Tower view", "the Eiffel Tower"),
        ("Saint Basil’s", "St. Basil's"),
        ("it cost $1,200.50.", "1200.5"),
        ("on the 3rd March", "3 March"),
    ],
)
def test_other_forms_are_found(text, phrase):
    assert contains_phrase(text, phrase)


@pytest.mark.parametrize(
    ("text", "phrase"),
    [("a catalogue", "cat"), ("$145.00", "$45.00"), ("$45.50", "45"), ("at 14:05", "14"), ("100", "10"), ("any", "")],
)
def test_other_words_are_left_alone(text, phrase):
    assert not contains_phrase(text, phrase)


def test_spans_are_in_the_original_text():
    text = "Größe: the Moon’s edge, and moons"
    assert [text[found.start : found.end] for found in find_phrases(text, ["the moon"])] == ["Moon’s", "moons"]
