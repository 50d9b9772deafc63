import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from haywright.ontology import load_pack
from haywright.ontology.names import fold
from haywright.stages.abstract.masking import Mask, mask_text
from haywright.stages.abstract.mentions import find_mentions

TOWER = Mask(("Eiffel Tower", "Tour Eiffel", "Iron Lady"), "the tower in this photo", "tower", "towers", located=True)
CAT = Mask(("cat", "kitten"), "the animal in this photo", "animal", "animals")
SUBJECTS = [subject for topic in load_pack(None).topics for subject in topic.subjects]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("We climbed the Eiffel Tower.", "We climbed the tower in this photo."),
        ("The Eiffel Tower was shut.", "The tower in this photo was shut."),
        ("Rain. EIFFEL TOWER was shut.", "Rain. The tower in this photo was shut."),
        ("I saw the tour eiffel at dusk", "I saw the tower in this photo at dusk"),
        ("The Eiffel Tower\u2019s lift broke.", "The pictured tower's lift broke."),
        ("My Eiffel Tower tickets came.", "My pictured tower tickets came."),
        ("I love the famous Eiffel-Tower!", "I love the famous tower in this photo!"),
        ("We saw the iron tower in Paris on Monday.", "We saw the tower in this photo on Monday."),
        ("We saw the Eiffel Tower in Paris in March.", "We saw the tower in this photo in March."),
        ("The Eiffel Tower, the Iron Lady, was shut.", "The tower in this photo was shut."),
        ("The Eiffel Tower (Tour Eiffel) is tall.", "The tower in this photo is tall."),
        ("Ask Eiffel. Tower tours are dear.", "Ask Eiffel. Tower tours are dear."),
    ],
)
def test_a_landmark_becomes_a_grammatical_anaphor(text, expected):
    assert mask_text(text, TOWER) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The best of them is of the cat.", "The best of them is of what is in this photo."),
        ("My old cat is ill.", "My old pictured subject is ill."),
    ],
)
def test_an_entity_among_rivals_of_mixed_kinds_is_given_no_kind(text, expected):
    unknown = load_pack().category(None)
    assert mask_text(text, Mask(("cat",), unknown.anaphors[0], unknown.noun, unknown.plural)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I adopted a cat.", "I adopted the animal in this photo."),
        ("My old cat is ill.", "My old animal in this photo is ill."),
        ("I fed two cats.", "I fed two animals like the one pictured."),
        ("The kittens' bowls are empty.", "The pictured animals' bowls are empty."),
        ("I met the cat in Leeds.", "I met the animal in this photo in Leeds."),
        ("The catalogue had a bobcat, scattered and cat-like.", "The catalogue had a bobcat, scattered and cat-like."),
    ],
)
def test_a_common_noun_is_masked_and_other_words_are_not(text, expected):
    assert mask_text(text, CAT) == expected


def test_longer_names_and_planned_values_are_kept():
    assert mask_text("A cat at the Cat Cafe.", CAT, keep=["Cat Cafe"]) == "The animal in this photo at the Cat Cafe."
    assert mask_text("The Eiffel Tower with Ana at Leon.", TOWER, keep=["Leon"]).endswith("photo with Ana at Leon.")
    assert mask_text("The Eiffel Tower at Easter Cafe.", TOWER, ["Easter Cafe"]).endswith("photo at Easter Cafe.")


@pytest.mark.parametrize(
    ("name", "spelling"),
    [
        ("Chichén Itzá", "chichen itza"),
        ("Chichen Itza", unicodedata.normalize("NFD", "Chichén Itzá")),
        ("St Basil's Cathedral", "Saint Basils Cathedral"),
        ("Taj Mahal, India", "Taj Mahal"),
        ("Sacré-Cœur", "Sacre Coeur"),
        ("grey wolf", "grey wolves"),
        ("goose", "geese"),
        ("poppy", "poppies"),
        ("coins", "coin"),
        ("C++ (a language)", "C"),
    ],
)
def test_spellings_are_found_with_their_exact_span(name, spelling):
    text = f"Straße café: {spelling}, yes"
    assert [text[found.start : found.end] for found in find_mentions(text, [name])] == [spelling]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    subject=st.sampled_from(SUBJECTS),
    pick=st.integers(0, 9),
    spell=st.sampled_from([str, str.upper, str.lower, str.title, fold, lambda s: unicodedata.normalize("NFD", s)]),
    before=st.sampled_from(["", "the ", "a ", "my ", "the lovely ", '"']),
    after=st.sampled_from(["", "s", "'s size", " tickets", ",", '"']),
)
def test_no_spelling_survives_and_the_rest_is_untouched(subject, pick, spell, before, after):
    names = (subject.name, *subject.aliases, *subject.giveaways)
    mask = Mask(names, "the thing in this photo", "thing", "things")
    masked = mask_text(f"Zoë noticed {before}{spell(names[pick % len(names)])}{after} before 9.", mask)
    assert masked.startswith("Zoë noticed ")
    assert masked.endswith(" before 9.")
    assert "thing" in masked
    assert "the the" not in masked.lower()
    assert not find_mentions(masked, names)
    assert mask_text(masked, mask) == masked


@settings(max_examples=200, derandomize=True, deadline=None)
@given(subject=st.sampled_from(SUBJECTS), affix=st.sampled_from(["zq{}", "{}zq", "é{}", "{}9"]))
def test_a_word_that_merely_contains_the_name_is_left_alone(subject, affix):
    text = f"We discussed {affix.format(subject.name.removeprefix('The '))} today."
    assert mask_text(text, Mask((subject.name,), "the thing in this photo", "thing", "things")) == text


def test_a_sign_that_ends_a_name_goes_with_it():
    phone = Mask(("Galaxy S21+",), "the phone in this photo", "phone", "phones")
    assert mask_text("I sold the Galaxy S21+ today.", phone) == "I sold the phone in this photo today."
