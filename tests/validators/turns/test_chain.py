import json
from dataclasses import replace

import pytest

from haywright.models.chat import open_chat
from haywright.models.embedder import EmbedderSettings, open_embedder
from haywright.validators.turns import CHECKS, Chain, Choice, TurnRules
from tests.doubles.chat import scripted
from tests.doubles.embedder import BACKEND
from tests.doubles.server import ScriptedServer, completion

FACT = "I paid $45.00 to climb the tower in this photo."
RULES = TurnRules(
    "user",
    8,
    40,
    photos=1,
    photos_so_far=1,
    statements=(FACT,),
    must_say=("$45.00", "the tower in this photo"),
    must_not_say=("Eiffel Tower", "wrought iron lattice landmark"),
    subjects=("tower",),
    rivals=("espresso",),
)
GOOD = f"{FACT} <image> Was that a fair price?"
PARAPHRASE = "Climbing the tower in this photo cost me $45.00. <image> Was that fair?"


def outcomes(text, rules=RULES, judge=None, choices=()):
    chain = Chain(open_embedder(EmbedderSettings(backend=BACKEND)), judge)
    return {verdict.check: verdict.outcome for verdict in chain.check(text, rules, choices)}


def test_a_good_turn_passes_every_check_that_can_run():
    assert outcomes(GOOD) == dict.fromkeys(CHECKS, "pass") | {"ambiguity": "not_run"}


@pytest.mark.parametrize(
    ("text", "check"),
    [
        (GOOD + " More words follow now, as ever." * 6, "length"),
        (GOOD + " I hope this helps.", "length"),
        (GOOD + "\n- A list.", "length"),
        (GOOD.replace("<image>", ""), "photo_directive"),
        (GOOD + " <image>", "photo_directive"),
        (GOOD + " The EIFFEL tower's lift was slow.", "ngram_leakage"),
        (GOOD + " I admire Eiffel greatly.", "ngram_leakage"),
        (GOOD + " It is a wrought-iron lattice.", "ngram_leakage"),
        (GOOD + " Such a landmark, iron, wrought!", "semantic_leakage"),
        (GOOD + " I took that picture in Paris.", "ambiguity"),
        (GOOD + " And then I", "end_marker"),
        (GOOD + " [END]", "end_marker"),
        (GOOD.replace("$45.00", "$54.00"), "fidelity"),
        (GOOD + " Lunch was twenty dollars.", "fidelity"),
        (GOOD + " I return on May 3rd.", "fidelity"),
        (GOOD + " I paid 30 Dollars.", "fidelity"),
        (GOOD + " It was at 5 PM.", "fidelity"),
        (GOOD + " It was on March third.", "fidelity"),
        (GOOD + " I now prefer espressos.", "fidelity"),
    ],
)
def test_each_fault_fails_its_own_check(text, check):
    assert [name for name, outcome in outcomes(text).items() if outcome == "fail"] == [check]


def test_a_name_in_the_sentence_after_the_photo_is_not_about_the_photo():
    assert "fail" not in outcomes(f"{FACT} <image> Anyway, how far is Kyoto?").values()


def test_a_hidden_sum_is_caught_but_a_planned_day_with_its_digits_is_not():
    fact = "On 3 March I got this receipt."
    rules = TurnRules("user", 2, 40, photos=1, photos_so_far=1, must_not_say=("$3.00",))
    assert outcomes("It came to 3 in all. <image>", rules)["ngram_leakage"] == "fail"
    assert "fail" not in outcomes(f"{fact} <image>", replace(rules, statements=(fact,))).values()


def test_the_last_turn_signs_off_and_asks_nothing():
    rules = TurnRules("assistant", 2, 40, closes=True, wants_end_marker=True)
    endings = ("Good luck. [END]", "Good luck.", "What next? [END]")
    assert [outcomes(text, rules)["end_marker"] for text in endings] == ["pass", "fail", "fail"]
    suggestion = TurnRules("assistant", 2, 40, closes=True, statements=("How about Fern?",))
    endings = ("Thanks. How about Fern?", "How about Fern? Any good?")
    assert [outcomes(text, suggestion)["end_marker"] for text in endings] == ["pass", "fail"]


def test_a_technical_turn_may_hold_code_and_figures():
    text = "Run it at 10:30 like so:\n```sh\nmake all\n```"
    rules = TurnRules("assistant", 2, 40)
    assert "fail" in outcomes(text, rules).values()
    assert "fail" not in outcomes(text, replace(rules, technical=True)).values()


def test_without_an_embedder_meaning_is_not_checked():
    assert {verdict.check: verdict.outcome for verdict in Chain().check(GOOD, RULES)}["semantic_leakage"] == "not_run"


def test_only_a_secret_that_a_description_could_give_away_is_compared_by_meaning():
    rules = TurnRules("assistant", 2, 40, must_not_say=("Boulder Chalk Works",))
    text = "Chalk works on a boulder."
    assert outcomes(text, rules)["semantic_leakage"] == "fail"
    assert "fail" not in outcomes(text, replace(rules, recognisable=())).values()


@pytest.mark.parametrize(
    ("remark", "fails"),
    [
        ("That is a natural opening, and it shows the friendship has lasted.", False),
        ("It looks like a tower worth climbing.", False),
        ("It looks like a lighthouse.", True),
    ],
)
def test_a_remark_on_a_hidden_picture_fails_only_if_it_says_more_than_its_kind(remark, fails):
    rules = replace(RULES, role="assistant", min_words=2, photos=0, statements=(), must_say=(), earlier=(GOOD,))
    assert (outcomes(remark, rules)["ambiguity"] == "fail") == fails
    assert outcomes(remark, replace(rules, free_pictures=True))["ambiguity"] == "pass"


def test_names_of_the_life_may_be_repeated_but_not_its_values():
    rules = replace(RULES, background=("She lives with Marta, and pays $900 in rent.",))
    assert "fail" not in outcomes(f"{GOOD} I took that picture with Marta.", rules).values()
    assert outcomes(f"{GOOD} My rent is $900.", rules)["fidelity"] == "fail"


def test_a_name_that_spells_the_marker_does_not_forbid_pictures():
    rules = replace(RULES, must_not_say=("<image>",))
    assert "fail" not in outcomes(GOOD, rules).values()


CHOICE = Choice("What does it show?", "Eiffel Tower", ("Big Ben", "Eiffel Tower"), 0)


@pytest.mark.parametrize(
    ("stated", "picks", "expected"),
    [
        (True, [("Big Ben", True)], [("pass", None), ("pass", None)]),
        (True, [("Eiffel Tower", False)], [("pass", None), ("pass", None)]),
        (True, [("the eiffel tower", True)], [("pass", None), ("fail", 0)]),
        (False, [], [("fail", 0), ("not_run", None)]),
        ("perhaps", [("Big Ben", False)], [("not_run", None), ("pass", None)]),
    ],
)
def test_the_judge_rules_on_meaning_and_on_a_choice_among_the_rivals(replies, stated, picks, expected):
    answer = {"stated": stated, "message": 99, "answers": [{"choice": c, "certain": sure} for c, sure in picks]}
    with ScriptedServer(intercept=lambda *_: (200, completion(json.dumps(answer)))) as server:
        rulings = Chain(judge=open_chat(server.settings(), replies)).review([PARAPHRASE], [RULES], "", [CHOICE])
        assert [(ruling.verdict.outcome, ruling.turn) for ruling in rulings] == expected


def test_no_judge_is_asked_that_is_weak_or_has_nothing_to_read(replies):
    weak, strong = (Chain(judge=open_chat(scripted(strong=strong), replies)) for strong in (False, True))
    assert not list(weak.review([PARAPHRASE], [RULES], "A nurse.", [CHOICE]))
    assert not list(strong.review([GOOD], [RULES]))
    assert outcomes(PARAPHRASE)["fidelity"] == "not_run"
