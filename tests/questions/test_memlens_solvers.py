"""The solvers, on histories written out here."""

from datetime import datetime

import pytest

from haywright.common.errors import InputError
from haywright.manifests.plans import Fact, Question
from haywright.questions.base import SEPARATOR
from haywright.questions.registry import predicates, question_types, solve
from haywright.questions.wording import with_article


def fact(subject, value, day=1, predicate="p", value_type="phrase", **more):
    told = {"persona_id": "me", "session_id": f"s{day}", "turn_id": "t", "stated_at": datetime(2024, 1, day)}
    return Fact(id="f", subject=subject, predicate=predicate, value=value, value_type=value_type, **told, **more)


def question(subtype, **query):
    ability = next((ability for ability, name in question_types("memlens") if name == subtype), "other")
    query = {name: value if isinstance(value, str) else SEPARATOR.join(value) for name, value in query.items()}
    return Question(
        id="q", persona_id="me", suite="memlens", type=ability, subtype=subtype, text="", answer="",
        answer_form="phrase", date=datetime(2024, 1, 20), query={"predicate": "p", **query},
    )  # fmt: skip


def test_a_lookup_needs_exactly_one_value_stated_in_time():
    asked, facts = question("entity", subject="Petra"), [fact("Petra", "Ulla"), fact("Tikal", "Juno")]
    assert solve(asked, facts) == "Ulla"
    assert solve(asked, [*facts, fact("Petra", "Malik", day=25), fact("Petra", "oak", predicate="other")]) == "Ulla"
    assert solve(asked, [*facts, fact("Petra", "Malik", day=2)]) is None
    assert solve(asked, facts[1:]) is None
    assert predicates(asked) == {facts[1].predicate}


def test_a_total_is_exact_and_in_one_currency():
    asked = question("arithmetic", subject="shop")
    paid = [fact("shop", "999.90", unit="GBP"), fact("shop", "0.20", unit="GBP"), fact("rival", "5.00", unit="GBP")]
    assert solve(asked, paid) == "£1,000.10"
    assert solve(asked, [*paid, fact("shop", "1.00", unit="EUR")]) is None


def test_counts_and_identities():
    seen = [fact("mon", "koala"), fact("tue", "panda"), fact("wed", "koala")]
    assert solve(question("counting", value="koala"), seen) == "2"
    assert solve(question("entity_resolution"), seen) == "2"
    answers = [solve(question("entity_resolution", subjects=("mon", day)), seen) for day in ("wed", "tue", "fri")]
    assert answers == ["Yes", "No", None]


@pytest.mark.parametrize(("end", "answer"), [("2024-03-02", "A"), ("2024-03-03", None), ("2024-03-04", "B")])
def test_spans_are_compared_across_a_leap_day(end, answer):
    days = [("a", "from", "2024-02-28"), ("a", "to", "2024-03-01"), ("b", "from", "2024-03-01"), ("b", "to", end)]
    facts = [fact(subject, day, predicate=name) for subject, name, day in days]
    assert solve(question("duration_comparison", predicate=("from", "to"), subjects=("a", "b")), facts) == answer


def test_an_order_needs_a_different_date_for_each_event():
    asked = question("order_ranking", subjects=("a", "b", "c"))
    facts = [fact("a", "2024-01-03"), fact("b", "2024-01-09")]
    assert solve(asked, [*facts, fact("c", "2023-12-31")]) == "(3)(1)(2)"
    assert solve(asked, [*facts, fact("c", "2024-01-03")]) is None
    assert solve(asked, facts) is None


def test_an_update_is_the_last_choice_as_of_the_question():
    told = [fact("chosen", "owl", 9), fact("chosen", "cat", 2), fact("declined", "pig", 12), fact("chosen", "cow", 25)]
    assert solve(question("knowledge_update"), told) == "owl"


def test_a_refusal_stands_only_while_nothing_answers_it():
    asked = question("answer_refusal", subject="Petra")
    assert solve(asked, [fact("Tikal", "Juno")]) == "NOT_MENTIONED"
    assert solve(asked, [fact("Petra", "Juno")]) is None


def test_an_unknown_type_is_an_input_error():
    with pytest.raises(InputError, match="other/riddle"):
        solve(question("riddle"), [])


@pytest.mark.parametrize(
    "phrase", ["the Eiffel Tower", "Petra", "Tower Bridge", "the Pont du Gard", "the Ferris wheel"]
)
def test_a_place_gets_the_article_that_english_gives_it(phrase):
    assert with_article(phrase.removeprefix("the "), is_place=True) == phrase
