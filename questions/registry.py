"""Finds the question types, and solves a question from the facts of a history."""

from collections.abc import Iterable
from functools import cache

from haywright.common.errors import InputError
from haywright.common.plugins import load_plugin
from haywright.manifests.plans import Fact, Question
from haywright.questions.base import PossibleAnswer, QuestionType
from haywright.questions.suite import suite_traits


@cache
def question_types(suite: str) -> dict[tuple[str, str], QuestionType]:
    """The types of a suite by (type, subtype)."""
    return {(kind.type, kind.subtype): kind for kind in suite_traits(suite).question_types}


def type_of(question: Question) -> QuestionType:
    """The question's type. One registered with the subtype `*` takes every subtype that has none of its own."""
    if question.type_path:
        own: QuestionType = load_plugin(question.type_path, QuestionType)
        return own
    types = question_types(question.suite)
    kind = types.get((question.type, question.subtype)) or types.get((question.type, "*"))
    if kind is None:
        raise InputError(
            f"Question {question.id} is of the unknown type {question.type}/{question.subtype}. "
            "Use the version of Haywright that built it."
        )
    return kind


def predicates(question: Question) -> frozenset[str] | None:
    """The only predicates whose facts can change the answer; None if any can."""
    return type_of(question).predicates(question)


def solve(question: Question, facts: Iterable[Fact]) -> str | None:
    """The answer that the facts give as of the question's date; None if they are ambiguous or insufficient."""
    return type_of(question).solve(question, _relevant(question, facts))


def candidates(question: Question, facts: Iterable[Fact]) -> list[PossibleAnswer]:
    """The answers that the facts offer, oldest first: the right one and its rivals."""
    return type_of(question).candidates(question, _relevant(question, facts))


def _relevant(question: Question, facts: Iterable[Fact]) -> list[Fact]:
    wanted = predicates(question)
    known = (fact for fact in facts if (wanted is None or fact.predicate in wanted) and fact.stated_at <= question.date)
    return sorted(known, key=lambda fact: fact.stated_at)
