from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from haywright.common.userfiles import read_yaml
from haywright.questions.matching import FORMS, infer_form, is_refusal, match, mentions

LABELLED = Path(__file__).parents[2] / "benchmarks" / "data"


def test_the_rules_decide_most_labelled_answers_and_misjudge_almost_none():
    scores = {"right": [], "wrong": []}
    # Set 11 is held out, so that nothing is fitted to it.
    for case in (case for number in range(1, 11) for case in read_yaml(LABELLED / f"answers_{number}.yaml")):
        known = {key: case[key] for key in ("question", "options", "rivals") if key in case}
        for label, own in scores.items():
            own += [match(case["form"], str(answer), case["gold"], **known) for answer in case[label]]
    right, wrong = scores.values()
    assert min(len(right), len(wrong)) >= 1500
    assert wrong.count(1) <= 0.002 * len(wrong) and right.count(0) <= 0.002 * len(right)
    assert (right + wrong).count(None) <= 0.25 * len(right + wrong)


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


def test_an_ambiguous_date_is_unsure():
    assert [match("date", "05/06/2024", gold) for gold in ("2024/05/06", "2024/06/05", "2024/06/06")] == [None, None, 0]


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
    assert score is None or (form != "open" and 0 <= score <= 1)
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
def test_a_reply_is_read_rightly_or_left_unsure(form, question, reply, right, wrong):
    assert match(form, reply, right, question=question) != 0
    assert match(form, reply, wrong, question=question) != 1


@pytest.mark.parametrize(
    "reply",
    ["Pottery came after birdwatching, and sourdough.", "Pottery was last, birdwatching second, sourdough first."],
)
def test_names_out_of_sequence_are_not_taken_in_the_order_of_mention(reply):
    assert match("ordering", reply, "(1)(2)(3)", question=HOBBIES) is None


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
def test_a_cue_word_in_another_sense_misleads_no_rule(form, reply, gold, score):
    assert match(form, reply, gold) in (score, None)


@pytest.mark.parametrize(
    "marked",
    [
        "Final answer: {}",
        "**Final Answer:** {}",
        "ANSWER IS {}. The others were for the zoo.",
        "[ANSWER] {}",
        "<answer>{}</answer>",
        "<|begin_of_box|>{}<|end_of_box|>",
        "$\\boxed{{{}}}$",
        "### Answer\n{}\n\n### Evidence\n5 tickets",
        "#### {}",
        "</thinking>{}",
    ],
)
def test_a_marked_answer_outweighs_the_working(marked):
    working = "There are 5 tickets, 3 or 4 of them for concerts.\n"
    assert [match("integer", working + marked.format(given), "3") for given in (3, 4)] == [1, 0]


FIRST = "Which did I join first, the rowing club or the choir?"


@pytest.mark.parametrize(
    ("question", "gold", "reply", "score"),
    [
        ("What will my order cost?", "41", "Your 2 items come to $41.00.", 1),
        ("What will my order cost?", "41", "$14.00", 0),
        ("When is her birthday?", "9 March", "9 March 2024", 1),
        ("When do I fly home?", "Oct 2nd", "3 October 2024", 0),
        ("When do I fly home?", "2 October 2024", "Oct 2nd", None),
        ("When did it start?", "16:45", "At 4:45.", None),
        ("When did it start?", "02:00", "two at night", 1),
        ("What did Ines use to play?", "oboe", "Ines used to play the oboe.", 1),
        ("What does Ines play?", "oboe", "Ines used to play the oboe.", None),
        ("Where did I live before?", "Leeds", "You previously lived in Leeds.", 1),
        ("Which cheese does Tomas not like?", "goat cheese", "Tomas doesn't like goat cheese.", 1),
        ("Which cheese does Tomas not like?", "goat cheese", "Tomas likes goat cheese.", None),
        ("How many jars did I fill?", "11 jars", "eleven", 1),
        ("How many jars did I fill?", "11 jars", "12", 0),
        ("Which seat is mine?", "14C", "Final answer: seat 14 c", 1),
        ("Which seat is mine?", "14C", "Final answer: 14D", 0),
        ("Which seat is mine?", "14C", "14", 0),
        ("Which square?", "A7", "It is on A7.", 1),
        ("Which square?", "A7", "B7", 0),
        ("Which gate?", "Gate A", "Gate B", 0),
        ("What colour?", "blue", "light blue", None),
        ("Who came?", "Anna", "It was Anna's brother.", None),
        ("Who came?", "Anna", "Anna Ben Carl Dora", None),
        ("What did it cost?", "$12.50", "€12.50", 0),
        ("What did it cost?", "NOT_MENTIONED", "It was $40, not mentioned again.", None),
        ("What is my PIN?", "NOT_MENTIONED", "You asked me to forget it.", 1),
        ("Which milk did I buy?", "oat milk", "Almond milk", 0),
        ("Is a deposit required?", "No", "No deposit required.", 1),
        ("Is a deposit required?", "No", "No information is available.", 0),
        (FIRST, "the choir", "You joined the rowing club first, followed by the choir.", 0),
        (FIRST, "the choir", "The rowing club came after the choir.", 1),
        (FIRST, "the choir", "You joined the choir after the rowing club.", 0),
        (FIRST, "NOT_MENTIONED", "There is no mention of a choir. So you joined the rowing club first.", 0),
        (FIRST, "NOT_MENTIONED", "No choir is mentioned. You joined the rowing club first.", 0),
        (FIRST, "NOT_MENTIONED", "There is no mention of a choir, so I cannot tell.", 1),
        ("When did I buy it?", "A year ago", "Four years ago", 0),
        ("When did I buy it?", "A year ago", "One year ago", 1),
        ("How long did it take?", "6 weeks", "Between 3 and 6 weeks.", 0),
        ("How long did it take?", "6 weeks", "42 days", None),
        ("What was the noise?", "a worn bearing", "A bearing that had worn out.", None),
        ("How many came?", "18", "You invited 18 people, and 15 came.", None),
        ("How many came?", "18", '{"answer": 18, "invited": 25}', 1),
    ],
)
def test_the_rules_decide_only_where_they_are_sure(question, gold, reply, score):
    assert match(infer_form(gold), reply, gold, question=question) == score


@pytest.mark.parametrize(
    ("text", "answer", "form", "count"),
    [
        ("Was it twelve dollars fifty? Or 12.50?", "$12.50", "money", 1),
        ("What did 12 eggs cost?", "$12.00", "money", 0),
        ("On March third, or on 3 March?", "2024/03/03", "date", 2),
        ("At 5 PM?", "17:00", "time", 1),
        ("Were there three?", "3", "integer", 1),
        ("In the CAFÉS of Pebble Street?", "cafe", "phrase", 1),
    ],
)
def test_an_answer_is_counted_in_any_notation(text, answer, form, count):
    assert mentions(text, answer, form) == count


@pytest.mark.parametrize(("form", "gold"), [("integer", "11"), ("phrase", "goat cheese"), ("option", "A")])
def test_terminal_colours_are_no_part_of_a_reply(form, gold):
    assert match(form, f"\x1b[1;32m{gold}\x1b[0m", gold) == 1
