from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from haywright.questions.matching import FORMS, infer_form, is_refusal, match

LABELLED = Path(__file__).parents[2] / "benchmarks" / "data"


# Set 10 is held out, so that nothing is fitted to it. Sets 7 to 9 hold more free sentences.
@pytest.mark.parametrize(("sets", "most_failed"), [("1-6", 0.02), ("1-9", 0.04)])
def test_labelled_answers_are_scored_within_the_error_bounds(sets, most_failed):
    paths = LABELLED.glob(f"answers_[{sets}].yaml")
    passed = {"right": [], "wrong": []}
    for case in (case for path in paths for case in yaml.safe_load(path.read_text(encoding="utf-8"))):
        known = {key: case[key] for key in ("question", "options", "rivals") if key in case}
        for label, verdicts in passed.items():
            verdicts += [match(case["form"], str(answer), case["gold"], **known) == 1 for answer in case[label]]
    assert min(map(len, passed.values())) >= 200
    assert passed["wrong"].count(True) / len(passed["wrong"]) < 0.01
    assert passed["right"].count(False) / len(passed["right"]) < most_failed


@pytest.mark.parametrize(
    ("gold", "form"),
    [
        ("$260.00", "money"),
        ("3", "integer"),
        ("2024/05/31", "date"),
        ("7 May 2023", "date"),
        ("14:05", "time"),
        ("(3)(1)(2)", "ordering"),
        ("B", "option"),
        ("Yes", "yes_no"),
        ("NOT_MENTIONED", "refusal"),
        ("D1:3, D2:5", "turn_set"),
        ("blood orange", "phrase"),
        ("2022", "phrase"),
        ("The week before 9 June 2023, as she told her friend", "open"),
    ],
)
def test_a_gold_answer_shows_its_form_and_matches_itself(gold, form):
    assert infer_form(gold) == form
    assert match(form, f"The answer is {gold}.", gold) == (None if form == "open" else 1)


@pytest.mark.parametrize("reply", ["", "None", "There is sufficient information: 3."])
def test_what_the_papers_pattern_takes_for_a_refusal_is_not_one(reply):
    assert not is_refusal(reply)


def test_an_ambiguous_date_matches_neither_reading():
    assert match("date", "05/06/2024", "2024/05/06") == match("date", "05/06/2024", "2024/06/05") == 0


def test_options_are_read_from_the_question_when_not_given():
    question = "Which took longer?\nA. the pottery course\nB. the renovation\nAnswer with A or B."
    assert [match("option", "The renovation.", gold, question=question) for gold in "AB"] == [0, 1]


@pytest.mark.parametrize("reply", ["Insufficient information", "B. cannot be told from the conversation"])
def test_declining_chooses_the_option_that_declines(reply):
    options = ["relieved", "cannot be told from the conversation"]
    assert [match("option", reply, gold, options=options) for gold in options] == [0, 1]


def test_turn_sets_score_by_f1():
    assert match("turn_set", "D1:3 and d2:9", "D1:3, D2:5, D3:1") == pytest.approx(0.4)
    assert match("turn_set", "no idea", "D1:3") == 0


def test_acceptable_answers_pass_and_unknown_forms_are_refused():
    assert match("phrase", "a sofa", "couch", acceptable=["sofa"]) == 1
    with pytest.raises(ValueError, match="unknown answer form"):
        match("colour", "red", "red")


WORDS = "0 1 12 31 2024 $ € . , / : - ( ) A B or not May pm one hundred half past quarter to yes Answer: cents ٣ ²"
PIECES = [*WORDS.split(), " ", "\n"]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.sampled_from(FORMS), *[st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=20)] * 2
)
def test_any_text_gets_a_score(form, prediction, gold):
    score = match(form, prediction, gold)
    assert score is None if form == "open" else 0 <= score <= 1
    assert infer_form(gold) in FORMS


HOBBIES = "In which order did I take these up? (1) pottery (2) birdwatching (3) sourdough baking"


@pytest.mark.parametrize(
    ("form", "question", "reply", "right", "wrong"),
    [
        ("ordering", HOBBIES, "Sourdough, then birdwatching, then pottery.", "(3)(2)(1)", "(1)(2)(3)"),
        ("time", "When does it start?", "It runs from 4:45 to 5:15 pm.", "16:45", "17:15"),
        ("time", "When does it end?", "It runs from 4:45 to 5:15 pm.", "17:15", "16:45"),
        ("time", "When does it start?", "It runs from 11:30 to 1:15 pm.", "11:30", "23:30"),
        ("time", "When?", "Seven forty-five in the evening.", "19:45", "07:45"),
        ("time", "When?", "Ten to midnight.", "23:50", "00:00"),
        ("money", "What do I earn?", "$2.5k", "$2,500", "$2.50"),
        ("money", "What did I spend?", "Tickets were **$294**. With fees, the total is $332.", "$332", "$294"),
        ("phrase", "Which colour?", "It was **green**, but then you changed it to blue.", "blue", "green"),
        ("phrase", "Which colour?", "You looked at green, but settled on blue.", "blue", "green"),
    ],
)
def test_a_reply_is_read_one_way_only(form, question, reply, right, wrong):
    assert [match(form, reply, gold, question=question) for gold in (right, wrong)] == [1, 0]


@pytest.mark.parametrize(
    "reply",
    ["Pottery came after birdwatching, and sourdough.", "Pottery was last, birdwatching second, sourdough first."],
)
def test_names_out_of_sequence_are_not_taken_in_the_order_of_mention(reply):
    assert match("ordering", reply, "(1)(2)(3)", question=HOBBIES) == 0


@pytest.mark.parametrize(
    ("form", "reply", "gold", "score"),
    [
        ("integer", "You ran 5k.", "5", 1),
        ("integer", "It lasted 3 to 5 days.", "3", 0),
        ("phrase", "It's in the greenhouse, and now you know!", "greenhouse", 1),
        ("phrase", "Your notes on the **dahlia** are in Cinder.", "Cinder", 1),
        ("phrase", "Cinder. You considered others but chose that one.", "Cinder", 1),
        ("money", "$40, no discount given.", "$40", 1),
        ("refusal", "You paid $40, but not when you booked.", "NOT_MENTIONED", 0),
        ("refusal", 'I would say "I don\'t know".', "NOT_MENTIONED", 1),
    ],
)
def test_a_cue_word_in_another_sense_changes_nothing(form, reply, gold, score):
    assert match(form, reply, gold) == score
