"""What the planners and solvers of the BEAM and A-MBER suites return."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from haywright.manifests.plans import AnswerForm, Evidence, Fact, Persona, Question, SessionPlan, Slot


@dataclass
class ConversationPlan:
    """The plan of one persona's conversation."""

    persona: Persona
    sessions: list[SessionPlan] = field(default_factory=list)
    facts: list[Fact] = field(default_factory=list)
    slots: list[Slot] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)


class Unsolvable(ValueError):
    """The facts do not settle the question."""


@dataclass(frozen=True)
class Solution:
    """An answer, its rubric and its sources, computed together so that they cannot disagree."""

    answer: str
    form: AnswerForm
    nuggets: Sequence[str]
    sources: Sequence[Fact]
    old_answer: str | None = None
    rationale: str = ""

    def applied_to(self, question: Question) -> Question:
        """The question with everything that follows from the facts filled in."""
        return question.replace(
            answer=self.answer,
            answer_form=self.form,
            nuggets=list(self.nuggets),
            old_answer=self.old_answer,
            evidence=[Evidence(session_id=f.session_id, turn_id=f.turn_id, fact_id=f.id) for f in self.sources],
            labels=question.labels | ({"rationale": self.rationale} if self.rationale else {}),
        )


def exactly(count: int, facts: Sequence[Fact]) -> Sequence[Fact]:
    """The facts, if there are as many as the question presupposes."""
    if len(facts) != count:
        raise Unsolvable(f"the history holds {len(facts)} matching facts, and the question needs {count}")
    return facts


Solver = Callable[[Question, Sequence[Fact]], Solution]


def answer_by(solver: Solver) -> Callable[[Question, Sequence[Fact]], str | None]:
    """A solver in the registry's form: the answer alone, or None."""

    def answer(question: Question, facts: Sequence[Fact]) -> str | None:
        try:
            return solver(question, facts).answer
        except Unsolvable:
            return None

    return answer
