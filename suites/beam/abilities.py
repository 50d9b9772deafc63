"""BEAM's ten abilities. Each module has `plant`, which invents a probe, and `solve`, which reads only facts."""

from collections.abc import Sequence

from haywright.manifests.plans import Fact, Question
from haywright.questions.base import QuestionType
from haywright.questions.solutions import Solution, answer_by
from haywright.suites.beam import (
    abstention,
    contradiction_resolution,
    event_ordering,
    information_extraction,
    instruction_following,
    knowledge_update,
    multi_session_reasoning,
    preference_following,
    summarization,
    temporal_reasoning,
)
from haywright.suites.beam.views import BeamQuery

# Summarization comes first because it needs parts of which nothing else has been said.
ABILITIES = {
    module.__name__.rpartition(".")[2]: module
    for module in (
        summarization,
        abstention,
        contradiction_resolution,
        event_ordering,
        information_extraction,
        instruction_following,
        knowledge_update,
        multi_session_reasoning,
        preference_following,
        temporal_reasoning,
    )
}


def solve(question: Question, facts: Sequence[Fact]) -> Solution:
    """Answer from the facts of a history, or raise `Unsolvable`."""
    solution: Solution = ABILITIES[question.type].solve(BeamQuery.of(question.query), facts)
    return solution


TYPES = tuple(QuestionType(name, "*", answer_by(solve), predicates=lambda _: None) for name in ABILITIES)
