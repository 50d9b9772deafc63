"""Solves questions whose query is a few plain keys: those of lives that release 1 planned, and those on a photo."""

from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from decimal import Decimal

from haywright.manifests.plans import REFUSAL_ANSWER, Fact, Question
from haywright.questions.base import SEPARATOR, PossibleAnswer, look_up, only, stated_values
from haywright.questions.wording import spell_money


def solve(question: Question, facts: Sequence[Fact]) -> str | None:
    """None if the facts do not settle it."""
    return _SOLVERS.get(question.subtype, look_up)(question, facts)


def candidates(question: Question, facts: Sequence[Fact]) -> list[PossibleAnswer]:
    """The answers that the facts offer."""
    subjects = _subjects(question)
    match question.subtype:
        case "arithmetic":
            return [PossibleAnswer(total, fact.session_id) for fact in facts if (total := _total(fact.subject, facts))]
        case "counting":
            counts = Counter(fact.value for fact in facts)
            return [PossibleAnswer(str(counts[fact.value]), fact.session_id) for fact in facts]
        case "entity_resolution":
            return [PossibleAnswer(str(each)) for each in (("Yes", "No") if subjects else range(1, len(facts) + 1))]
        case "duration_comparison":
            return [
                PossibleAnswer("AB"[subjects.index(f.subject)], f.session_id) for f in facts if f.subject in subjects
            ]
        case "order_ranking":
            told = [subjects.index(fact.subject) for fact in facts if fact.subject in subjects]
            orders = _order(question, facts), _brackets(told), _brackets(range(len(subjects)))
            return [PossibleAnswer(order) for order in orders if order]
    return stated_values(question, facts)


def _subjects(question: Question) -> list[str]:
    return question.query["subjects"].split(SEPARATOR) if "subjects" in question.query else []


def _value(facts: Sequence[Fact], subject: str, predicate: str | None = None) -> str | None:
    return only(fact.value for fact in facts if fact.subject == subject and predicate in (None, fact.predicate))


def _refusal(question: Question, facts: Sequence[Fact]) -> str | None:
    return None if any(fact.subject == question.query["subject"] for fact in facts) else REFUSAL_ANSWER


def _total(subject: str, facts: Sequence[Fact]) -> str | None:
    payments = [fact for fact in facts if fact.subject == subject]
    currency = only(payment.unit or "" for payment in payments)
    return spell_money(sum((Decimal(payment.value) for payment in payments), Decimal()), currency) if currency else None


def _days(question: Question, facts: Sequence[Fact]) -> str | None:
    days = {fact.subject for fact in facts if fact.value == question.query["value"]}
    return str(len(days)) if days else None


def _identity(question: Question, facts: Sequence[Fact]) -> str | None:
    if not (subjects := _subjects(question)):
        return str(len({fact.value for fact in facts})) if facts else None
    first, second = (_value(facts, subject) for subject in subjects)
    return None if first is None or second is None else "Yes" if first == second else "No"


def _longer(question: Question, facts: Sequence[Fact]) -> str | None:
    lengths = []
    for subject in _subjects(question):
        start, end = (_value(facts, subject, name) for name in question.query["predicate"].split(SEPARATOR))
        if start is None or end is None:
            return None
        lengths.append(date.fromisoformat(end) - date.fromisoformat(start))
    return None if lengths[0] == lengths[1] else "AB"[lengths[1] > lengths[0]]


def _order(question: Question, facts: Sequence[Fact]) -> str | None:
    subjects = _subjects(question)
    days = [day for subject in subjects if (day := _value(facts, subject))]
    return _brackets(sorted(range(len(days)), key=days.__getitem__)) if len(set(days)) == len(subjects) else None


def _brackets(order: Sequence[int]) -> str:
    return "".join(f"({index + 1})" for index in order)


def _last_chosen(question: Question, facts: Sequence[Fact]) -> str | None:
    chosen = [fact for fact in facts if fact.subject == "chosen"]
    return only(fact.value for fact in chosen if fact.stated_at == chosen[-1].stated_at)


_SOLVERS: dict[str, Callable[[Question, Sequence[Fact]], str | None]] = {
    "answer_refusal": _refusal,
    "arithmetic": lambda question, facts: _total(question.query["subject"], facts),
    "counting": _days,
    "entity_resolution": _identity,
    "duration_comparison": _longer,
    "order_ranking": _order,
    "knowledge_update": _last_chosen,
}
