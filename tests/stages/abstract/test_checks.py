import pytest

from haywright.stages.abstract.checks import rewording_fault, safe_sentences
from haywright.stages.abstract.script import said_in

FACT = "Yesterday I paid $12.50 at Lumen for a print of the tower in this photo."
KEEP = ["$12.50", "the tower in this photo"]
QUESTION = "Which took longer, my pottery course or my house move?"


def test_a_faithful_rewording_passes():
    reworded = "A print of the tower in this photo cost me $12.50 at Lumen yesterday."
    assert rewording_fault(FACT, reworded, KEEP, ["Eiffel Tower"]) is None


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("$12.50", "$12.500", "exactly"),
        ("the tower in this photo", "that tower", "exactly"),
        ("a print", "two prints", "numbers"),
        ("Yesterday", "Recently", "keep the word 'yesterday'"),
        ("paid", "didn't pay", "add the word"),
        ("paid", "will pay", "add the word"),
        ("I paid", "she paid", "first person"),
        ("at Lumen", "at a shop", "every name"),
        ("a print", "a Paris print", "no name"),
        ("a print", "an eiffel tower print", "no name"),
        ("paid", "earned", "keep the word 'paid'"),
        ("a print", "a forged print", "add the word 'forged'"),
        ("photo.", "photo (Tower).", "brackets"),
        ("photo.", "photo, for $12.50.", "repeat"),
        ("Yesterday", "Sure!\nYesterday", "plain"),
        ("photo.", "photo, " + "and so on " * 20, "as long"),
    ],
)
def test_each_kind_of_drift_is_named(old, new, reason):
    assert reason in rewording_fault(FACT, FACT.replace(old, new), KEEP, ["Eiffel Tower"])


def test_a_question_keeps_its_direction_and_its_order():
    keep = ["pottery course", "house move"]
    assert rewording_fault(QUESTION, "Of my pottery course and my house move, which ran longer?", keep, []) is None
    assert rewording_fault(QUESTION, QUESTION.replace("longer", "less time"), keep, [])
    assert "order" in rewording_fault(QUESTION, "Which took longer, my house move or my pottery course?", keep, [])


def test_a_background_loses_its_secrets_numbers_and_fragments():
    text = "Ana wants some advice. She paid 40 euros. It rained all Monday there. She likes the teal ones. And then she"
    assert safe_sentences(text, ["teal"]) == ["Ana wants some advice."]


def test_words_to_keep_come_once_as_the_text_spells_them():
    text = "Where is my flashcard for the barn owl, or the owl?"
    assert said_in(text, ["Owl", "owl", "Barn Owl", "FLASHCARD", "card"]) == ("flashcard", "barn owl", "owl")
