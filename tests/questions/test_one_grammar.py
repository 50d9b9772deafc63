"""Everything that reads a value in text must read the same one."""

from datetime import datetime

import pytest

from haywright.manifests.plans import Fact
from haywright.ontology.names import fold
from haywright.questions.matching import match, normalise
from haywright.stages.abstract.checks import rewording_fault, safe_sentences
from haywright.validators.audit.facts import states
from haywright.validators.audit.leaks import gives_answer_away
from haywright.validators.turns.fidelity import unplanned_values
from haywright.validators.turns.phrases import contains_phrase

# A spelling, its form, its value as a fact stores it, and a value that it must not be taken for.
SPELLINGS = [
    ("30 Dollars", "money", "30.00", "13.00"),
    ("thirty BUCKS", "money", "30.00", "3.00"),
    ("USD 1,200.50", "money", "1200.50", "1.20"),
    ("twelve dollars and fifty cents", "money", "12.50", "12.00"),
    ("5 PM", "time", "17:00", "05:00"),
    ("two at night", "time", "02:00", "14:00"),
    ("half past four in the afternoon", "time", "16:30", "04:30"),
    ("March third, 2024", "date", "2024-03-03", "2023-03-03"),
    ("the 21st of JUNE 2024", "date", "2024-06-21", "2024-06-01"),
    ("13/05/2024", "date", "2024-05-13", "2024-05-31"),
]


@pytest.mark.parametrize(("spelled", "form", "value", "other"), SPELLINGS)
def test_the_turn_checks_the_audit_and_the_scorer_agree(spelled, form, value, other):
    text = f"It was {spelled}."
    assert unplanned_values(text, []) and not safe_sentences(f"I think that it was {spelled}.", [])
    for stored, same in ((value, True), (other, False)):
        plain = f"${stored}" if form == "money" else stored
        place = dict.fromkeys(("id", "persona_id", "session_id", "turn_id", "subject", "predicate"), "x")
        readings = {
            "fidelity": not unplanned_values(text, [f"It was {plain}."]),
            "audit of facts": states(
                text, Fact(value=stored, value_type=form, stated_at=datetime(2024, 1, 1), **place)
            ),
            "audit of leaks": gives_answer_away(text, plain, form),
            "scorer": match(form, text, plain) == 1,
        }
        assert readings == dict.fromkeys(readings, same)
        fault = rewording_fault(f"It was {plain} as I recall.", f"It was {spelled} as I recall.", [], [])
        assert ("same numbers" not in (fault or "")) == same


@pytest.mark.parametrize(("accented", "plain"), [("Chichén Itzá", "chichen itza"), ("Łódź Søndre", "lodz sondre")])
def test_accents_are_folded_one_way(accented, plain):
    assert fold(accented) == normalise(accented) == plain
    assert contains_phrase(accented, plain) and match("phrase", f"It was {accented}.", plain) == 1
