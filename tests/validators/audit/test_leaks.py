import pytest

from haywright.validators.audit.leaks import gives_answer_away


@pytest.mark.parametrize(
    ("question", "answer", "form", "leaks"),
    [
        ("What did I pay?\nIt was twelve dollars fifty.", "$12.50", "money", True),
        ("What did I pay for 12 eggs?", "$12.00", "money", False),
        ("When did I go, on March third?", "2024/03/03", "date", True),
        ("When does the 5 PM train leave?", "17:00", "time", True),
        ("Which folder, or should I say Pebble?", "Pebble", "phrase", True),
        ("Which folder? Or Pebble.", "Pebble", "phrase", True),
        ("Which folder is it, Pebble or not?", "Pebble", "phrase", True),
        ("Is Pebble the folder: Anchor or Pebble?", "Pebble", "phrase", True),
        ("Which folder is it, Anchor or Pebble?", "Pebble", "phrase", False),
        ("Was it the Pebble folder, Cinder, or Anchor?", "Pebble", "phrase", False),
        ("Which folder?\nA. Anchor\nB. Pebble", "Pebble", "phrase", False),
    ],
)
def test_a_question_may_hold_its_answer_only_as_one_choice(question, answer, form, leaks):
    assert gives_answer_away(question, answer, form) == leaks
