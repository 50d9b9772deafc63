from datetime import time
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from haywright.questions import values
from haywright.questions.values import Day


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I paid 30 Dollars at 5 PM on March third", [30, time(17), Day(None, 3, 3)]),
        ("two at night", [time(2)]),
        ("It was ten at night", [time(22)]),
        ("at twelve at night", [time(0)]),
        ("Ten to midnight.", [time(23, 50)]),
        ("4:45 to 5:15 pm", [time(16, 45), time(17, 15)]),
        ("2024-05-31T07:58", [Day(2024, 5, 31), time(7, 58)]),
        ("the twenty first of June, or Sept. 3, 2021", [Day(None, 6, 21), Day(2021, 9, 3)]),
        ("13/05/24", [Day(2024, 5, 13)]),
        ("$18.5k, 1.850 € or 1.5 million euros", [18500, 1850, 1500000]),
        ("12 dollars and 50 cents; 50 cents; 12,50 EUR", [Decimal("12.5"), Decimal("0.5"), Decimal("12.5")]),
        ("one thousand one hundred and forty; two dozen", [1140, 24]),
    ],
)
def test_values_are_read_in_any_notation(text, expected):
    assert [each.value for each in values.read(text)] == expected


@pytest.mark.parametrize(
    "text",
    [
        "Simmer for five to ten minutes, or about five to ten.",
        "Step 2 may take longer, and the first may fail.",
        "Use two pounds of flour. I lost 5 pounds.",
        "Avoid the midday sun, and water before noon.",
        "It takes 1000 hours of practice, give me a second.",
        "Take two in the morning. The gene is rs662.",
    ],
)
def test_everyday_words_are_no_sum_date_or_time(text):
    assert values.unplanned(text, []) == []


def test_only_the_planned_value_is_excused():
    planned = ["I paid $30.00 at 17:00 on 3 March 2024."]
    assert values.unplanned("It was thirty bucks, at 5:00, on Mar 3rd.", planned) == []
    changed = ["€30", "5 AM", "3 March 2023"]
    assert values.unplanned("It was {}, at {}, on {}.".format(*changed), planned) == changed


def test_a_signature_ignores_notation_and_nothing_else():
    original = values.signature("Was it $12 for 3 A4 pads on 3 March?")
    assert values.signature("Was this one twelve dollars for three A4 pads on March third?") == original
    for changed in ("€12 for 3 A4 pads on 3 March", "$12 for 3 A5 pads on 3 March", "3 A4 pads for $12 on 3 March"):
        assert values.signature(changed) != original


@pytest.mark.parametrize(
    ("words", "days"), [("the day before yesterday", 2), ("three weeks ago", 21), ("lately", None)]
)
def test_days_are_counted_back(words, days):
    assert values.days_ago(words) == days


PIECES = [*"0 1 12 31 2024 $ € . , / : - May pm one hundred half past quarter to at night cents ٣ ² İ ſ".split(), " "]  # noqa: SIM905


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=20))
def test_a_text_never_brings_in_a_value_that_it_planned_itself(text):
    assert values.unplanned(text, [text]) == []
    assert all(0 <= each.start < each.end <= len(text) for each in values.read(text))
