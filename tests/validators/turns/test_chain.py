import json
from dataclasses import replace

import pytest

from haywright.models.chat import open_chat
from haywright.models.embedder import EmbedderSettings, open_embedder
from haywright.validators.turns import CHECKS, Chain, TurnRules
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


def outcomes(text, rules=RULES, judge=None):
    chain = Chain(open_embedder(EmbedderSettings(backend=BACKEND)), judge)
    return {verdict.check: verdict.outcome for verdict in chain.check(text, rules)}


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


def test_a_technical_turn_may_hold_code_and_figures():
    text = "Run it at 10:30 like so:\n```sh\nmake all\n```"
    rules = TurnRules("assistant", 2, 40)
    assert "fail" in outcomes(text, rules).values()
    assert "fail" not in outcomes(text, replace(rules, technical=True)).values()


def test_without_an_embedder_meaning_is_not_checked():
    assert {verdict.check: verdict.outcome for verdict in Chain().check(GOOD, RULES)}["semantic_leakage"] == "not_run"


@pytest.mark.parametrize(
    ("answer", "strong", "expected"),
    [
        ({"stated": True, "shows": "some tower", "certain": True}, True, ("pass", "pass")),
        ({"stated": True, "shows": "the Eiffel Tower", "certain": False}, True, ("pass", "pass")),
        ({"stated": True, "shows": "the Eiffel Tower", "certain": True}, True, ("pass", "fail")),
        ({"stated": False, "shows": "", "certain": False}, True, ("fail", "not_run")),
        ({"stated": True, "shows": "", "certain": False}, False, ("not_run", "not_run")),
        ({}, True, ("not_run", "not_run")),
    ],
)
def test_only_a_trusted_judge_with_a_usable_answer_counts(replies, answer, strong, expected):
    with ScriptedServer(intercept=lambda *_: (200, completion(json.dumps(answer)))) as server:
        found = outcomes(PARAPHRASE, judge=open_chat(server.settings(strong=strong), replies))
    assert (found["fidelity"], found["ambiguity"]) == expected
