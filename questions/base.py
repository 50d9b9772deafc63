"""What a question type is: a pure solver over typed facts, and the helpers that solvers share."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from haywright.manifests.plans import Fact, Question

SEPARATOR = "\x1f"
"""Joins the items of a list inside one value of `Question.query`."""


@dataclass(frozen=True)
class PossibleAnswer:
    """An answer that a history offers, right or wrong."""

    answer: str
    session_id: str | None = None
    """The session that suggests it; None where no single one does, as with Yes and No."""


def queried_predicates(question: Question) -> frozenset[str] | None:
    """The predicates under `predicate` in the query; None, which means any, if it names none."""
    named = question.query.get("predicate")
    return None if named is None else frozenset(named.split(SEPARATOR))


def no_candidates(question: Question, facts: Sequence[Fact]) -> list[PossibleAnswer]:
    """For types whose answers are open."""
    return []


@dataclass(frozen=True)
class QuestionType:
    """One kind of question. A suite lists its own, and `plan.mix` can name one from a user's package.

    `solve` and `candidates` get the facts that can matter and were stated by the question's date, oldest first.
    """

    type: str
    subtype: str
    solve: Callable[[Question, Sequence[Fact]], str | None]
    candidates: Callable[[Question, Sequence[Fact]], list[PossibleAnswer]] = no_candidates
    predicates: Callable[[Question], frozenset[str] | None] = queried_predicates


def spell(fact: Fact) -> str:
    """A fact's value as a gold answer writes it."""
    return fact.value.replace("-", "/") if fact.value_type == "date" else fact.value


def only(values: Iterable[str]) -> str | None:
    """The one value on which all agree; None if there is none, or more than one."""
    distinct = set(values)
    return distinct.pop() if len(distinct) == 1 else None


def look_up(question: Question, facts: Sequence[Fact]) -> str | None:
    """The value stated for the query's subject."""
    return only(spell(fact) for fact in facts if fact.subject == question.query["subject"])


def stated_values(question: Question, facts: Sequence[Fact]) -> list[PossibleAnswer]:
    """Every value stated for the predicate, whatever its subject."""
    return [PossibleAnswer(spell(fact), fact.session_id) for fact in facts]
