"""Solves the questions on real photos.

A query names a `predicate` and a `subject`. With `slot`, the question carries a view of that slot's photo, and has no
answer unless the history shows it.
"""

from collections.abc import Sequence

from haywright.manifests.plans import REFUSAL_ANSWER, Fact, Question
from haywright.questions.base import PossibleAnswer, QuestionType, only, spell
from haywright.suites.memlens.photo_reading import COLOURS, COUNTS, SIDES

SHOWN, SHARED_ON = "photo:shown", "photo:shared_on"
POINTED_AT, OUT_OF_SHOT = "photo:pointed_at", "photo:out_of_shot"
_CHOICES = {"photo:colour": COLOURS, "photo:count": COUNTS, "photo:side": SIDES}


def _stated(facts: Sequence[Fact], predicate: str, subject: str | None) -> str | None:
    return only(spell(fact) for fact in facts if (fact.predicate, fact.subject) == (predicate, subject))


def _solve(question: Question, facts: Sequence[Fact]) -> str | None:
    query = question.query
    if "slot" in query and not _stated(facts, SHOWN, query["slot"]):
        return None
    subject = query["subject"]
    if query.get("through") == POINTED_AT:
        subject = f"{_stated(facts, POINTED_AT, subject)} in {subject}"
    value = _stated(facts, query["predicate"], subject)
    if question.answer_form == "refusal":
        return None if value else REFUSAL_ANSWER
    if query.get("through") == OUT_OF_SHOT:
        unseen = _stated(facts, OUT_OF_SHOT, subject)
        return str(int(value) + int(unseen)) if value and unseen else None
    return value


def _candidates(question: Question, facts: Sequence[Fact]) -> list[PossibleAnswer]:
    predicate = question.query["predicate"]
    if question.query.get("through") == OUT_OF_SHOT:
        unseen = int(_stated(facts, OUT_OF_SHOT, question.query["subject"]) or 0)
        return [PossibleAnswer(str(int(seen) + unseen)) for seen in COUNTS]
    if predicate in _CHOICES:
        return [PossibleAnswer(value) for value in _CHOICES[predicate]]
    return [PossibleAnswer(spell(fact), fact.session_id) for fact in facts if fact.predicate == predicate]


def _predicates(question: Question) -> frozenset[str]:
    return frozenset((question.query["predicate"], SHOWN, POINTED_AT, OUT_OF_SHOT))


TYPE = QuestionType("information_extraction", "*", _solve, _candidates, _predicates)
TYPE_PATH = f"{__name__}:TYPE"
