"""The paper's subtypes, their shares, and how a stored question of one is solved."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from haywright.manifests.plans import AnswerForm, Fact, Question
from haywright.questions import operators
from haywright.questions.base import SEPARATOR, PossibleAnswer, QuestionType
from haywright.questions.ledger import Ledger
from haywright.questions.operators import Query
from haywright.suites.memlens import flat_queries

HINTS: dict[AnswerForm, str] = {
    "money": "Answer with the amount and its currency.",
    "integer": "Answer with a number.",
    "date": "Answer with a date, as YYYY/MM/DD.",
    "time": "Answer with a 24-hour time, as HH:MM.",
    "ordering": "Answer with the numbers in brackets, earliest first.",
    "option": "Answer A or B.",
    "yes_no": "Answer Yes or No.",
    "phrase": "Answer in a few words.",
    "refusal": "Answer in a few words.",
}
_OPERATORS, _ALSO_POSSIBLE = "operators", "also_possible"


@dataclass(frozen=True)
class Proposal:
    """A question that a user's subtype would ask of a life. The subtype's solver gives its answer."""

    text: str
    form: AnswerForm
    query: dict[str, str]
    evidence: Sequence[Fact]
    rivals: Sequence[Fact] = ()
    """Their sessions are in each of the question's histories too."""


@dataclass(frozen=True)
class Subtype(QuestionType):
    """A question type of this suite. `plan.mix` names a user's own as `package.module:Name`."""

    share: int = 0
    """Its weight in the default mix."""
    variants: Mapping[str, float] = field(default_factory=dict, hash=False)
    """The weights of its variants. Any other variant has the weight 1."""
    propose: Callable[[Sequence[Fact]], Iterable[Proposal]] | None = None
    """For a user's subtype: the questions that a life's facts allow."""


def stored(asked: Query, also_possible: Sequence[str] = ()) -> dict[str, str]:
    """A query as `Question.query` holds it. `also_possible` are values that a picture offers beside the ledger's."""
    predicates = sorted({part.predicate for part in asked.walk()} - {""})
    fields = {"predicate": SEPARATOR.join(predicates), _OPERATORS: asked.model_dump_json(exclude_defaults=True)}
    return fields | ({_ALSO_POSSIBLE: json.dumps(list(also_possible))} if also_possible else {})


@lru_cache(maxsize=4096)
def _parsed(text: str) -> Query:
    return Query.model_validate_json(text)


def query_of(question: Question) -> Query | None:
    """None for a flat query."""
    return _parsed(question.query[_OPERATORS]) if _OPERATORS in question.query else None


def _solve(question: Question, facts: Sequence[Fact]) -> str | None:
    asked = query_of(question)
    return operators.answer(asked, Ledger(facts)) if asked else flat_queries.solve(question, facts)


def _candidates(question: Question, facts: Sequence[Fact]) -> list[PossibleAnswer]:
    if (asked := query_of(question)) is None:
        return flat_queries.candidates(question, facts)
    possible = [PossibleAnswer(answer) for answer in json.loads(question.query.get(_ALSO_POSSIBLE, "[]"))]
    return [*possible, *operators.rivals(asked, Ledger(facts))]


def _subtype(ability: str, name: str, share: int, **variants: float) -> Subtype:
    return Subtype(ability, name, _solve, _candidates, share=share, variants=variants)


_EXTRACTION, _REASONING, _TEMPORAL = "information_extraction", "multi_session_reasoning", "temporal_reasoning"
# The weights favour a picture's details, and above all those that OCR text does not hold.
SUBTYPES = {
    kind.subtype: kind
    for kind in (
        _subtype(_EXTRACTION, "entity", 120, attribute=6, alignment=5, assistant_said=1.5),
        _subtype(_EXTRACTION, "previnfo", 126, spatial=9, detail=3, photo=2.5),
        _subtype(_REASONING, "arithmetic", 50, item_total=4, picked_total=3, payments=1.5),
        _subtype(_REASONING, "counting", 46, added_up=4, items=3, photos=2.5, occasions=0.3),
        _subtype(_REASONING, "entity_resolution", 47, then_and_now=3, two_pictures=2, two_photos=2),
        _subtype(_TEMPORAL, "duration_comparison", 91, photos=2.5),
        _subtype(_TEMPORAL, "order_ranking", 24),
        _subtype(_TEMPORAL, "temporal_info_extraction", 79, detail=4, alignment=3, session_date=2.5, written_date=1.5),
        _subtype(
            "knowledge_update", "knowledge_update", 116, pictures=8, as_of=4, photos=2, correction=2, what_changed=1.5
        ),
        _subtype(
            "answer_refusal", "answer_refusal", 90, never_given=4, absent_detail=3, forgotten=2.5, never_shown=1.5
        ),
    )
}
