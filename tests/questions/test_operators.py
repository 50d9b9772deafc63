"""The operators, on a ledger written out here."""

from datetime import datetime

import pytest

from haywright.manifests.plans import REFUSAL_ANSWER, Fact
from haywright.questions import operators
from haywright.questions.ledger import FORGOTTEN, Ledger
from haywright.questions.operators import query


def fact(day, subject, predicate, value, value_type="phrase", **more):
    told = {"persona_id": "me", "session_id": f"s{day}", "turn_id": "t", "stated_at": datetime(2024, 3, day)}
    named = {"subject": subject, "predicate": predicate, "value": value, "value_type": value_type}
    return Fact(id=f"{day} {subject} {predicate}", **named, **told, **more)


FACTS = [
    fact(1, "sister", "relation", "Nora"),
    fact(2, "flat 1", "name", "Mill Lane"),
    fact(2, "flat 1", "rent", "900.50", "money", unit="GBP"),
    fact(2, "flat 1", "code", "X12"),
    fact(2, "flat 1", "day", "2024-02-28", "date"),
    fact(3, "flat 1", "end", "2024-03-02", "date"),
    fact(4, "flat 2", "name", "Quay Road"),
    fact(4, "flat 2", "rent", "700", "money", unit="GBP"),
    fact(4, "flat 2", "day", "2024-02-20", "date"),
    fact(5, "flat 2", "end", "2024-02-22", "date"),
    fact(6, "Nora", "liked", "Quay Road"),
    fact(7, "flat 2", "rent", "750", "money", unit="GBP"),
    fact(8, "flat 1", "code", "forget", FORGOTTEN),
    fact(9, "solo", "changed", "2024-03-09", "date"),
    fact(9, "2024-03-09", "song", "Skylark"),
    fact(20, "solo", "changed", "2024-03-20", "date"),
    fact(20, "2024-03-20", "song", "Moon River"),
]


def given(text):
    return query("given", text=text)


def of(predicate, subject):
    return query("value", subject, predicate=predicate)


def song_on(day):
    return of("song", query("in_force", predicate="changed", text=day))


MILL, QUAY, NOWHERE = (query("which", given(name), predicate="name") for name in ("Mill Lane", "Quay Road", "Elm Way"))
SISTERS = query("which", of("liked", of("relation", given("sister"))), predicate="name")
EVERY = query("every", predicate="name")


@pytest.mark.parametrize(
    ("asked", "answer"),
    [
        (of("rent", MILL), "£900.50"),
        (of("rent", SISTERS), "£750.00"),
        (of("day", MILL), "2024/02/28"),
        (query("sum", of("rent", EVERY)), "£1,650.50"),
        (query("count", EVERY), "2"),
        (query("distinct", of("name", EVERY)), "2"),
        (query("same", of("name", SISTERS), of("name", QUAY)), "Yes"),
        (query("same", of("rent", MILL), of("rent", QUAY)), "No"),
        (query("order", of("day", MILL), of("end", MILL), of("day", QUAY)), "(3)(1)(2)"),
        (query("longer", of("day", QUAY), of("end", QUAY), of("day", MILL), of("end", MILL)), "B"),
        (song_on(""), "Moon River"),
        (song_on("2024-03-19"), "Skylark"),
        (query("untold", of("code", QUAY)), REFUSAL_ANSWER),
        (query("untold", of("code", MILL)), REFUSAL_ANSWER),
        # The facts settle none of these.
        (of("rent", EVERY), None),
        (of("rent", NOWHERE), None),
        (query("count", NOWHERE), None),
        (query("sum", of("code", EVERY)), None),
        (query("order", of("day", MILL), of("day", MILL)), None),
        (query("longer", of("day", MILL), of("end", MILL), of("day", MILL), of("end", MILL)), None),
        (song_on("2024-03-08"), None),
        (query("untold", of("rent", MILL)), None),
    ],
)
def test_a_query_gives_one_answer_or_none(asked, answer):
    assert operators.answer(asked, Ledger(FACTS[::-1])) == answer


def test_the_evidence_is_every_step_and_the_value_that_was_corrected():
    used = {fact.id for fact in operators.run(of("rent", SISTERS), Ledger(FACTS)).used}
    assert used == {"1 sister relation", "6 Nora liked", "4 flat 2 name", "4 flat 2 rent", "7 flat 2 rent"}


def test_amounts_in_two_currencies_have_no_sum():
    ledger = Ledger([*FACTS, fact(21, "flat 1", "rent", "800", "money", unit="EUR")])
    assert operators.answer(query("sum", of("rent", EVERY)), ledger) is None


def test_the_rivals_are_every_value_that_was_said_oldest_first():
    rivals = operators.rivals(of("rent", MILL), Ledger(FACTS))
    assert [(each.answer, each.session_id) for each in rivals] == [
        ("£900.50", "s2"),
        ("£700.00", "s4"),
        ("£750.00", "s7"),
    ]
