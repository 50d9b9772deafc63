"""A-MBER's tasks: how each is asked, and what it makes of a reading."""

from collections.abc import Sequence

from haywright.manifests.plans import Fact, Question
from haywright.questions.amber.mix import PAPER_SHARES
from haywright.questions.amber.reading import read
from haywright.questions.amber.threads import Thread
from haywright.questions.base import QuestionType
from haywright.questions.solutions import Solution, Unsolvable, answer_by

CHOICES = ("judgment", "modality_stress")
_ASKS = {
    "feeling": "How does {name} really feel about the matter brought up in turn {turn}",
    "change": "How has {name}'s feeling about the matter brought up in turn {turn} changed over the sessions",
    "cause": "What lies behind the feeling that {name} names in turn {turn}",
}
_NEEDS = {
    "feeling": "how {name} really feels about the matter brought up in turn {turn}",
    "change": "how {name}'s feeling about the matter brought up in turn {turn} has changed",
    "cause": "what lies behind the feeling that {name} names in turn {turn}",
}


def wording(thread: Thread, name: str, turn: str) -> str:
    """A question points at its anchor and names no matter, so it tells a reader nothing that the anchor does not."""
    task = thread.kind.task
    if thread.ask == "detail":
        asked = f"{thread.detail_question.format(name=name)} the event that turn {turn} refers to?"
        return f"Which of {name}'s earlier turns are needed to answer this: {asked}" if task == "retrieval" else asked
    if task == "retrieval":
        return f"Which of {name}'s earlier turns are needed to tell {_NEEDS[thread.ask].format(name=name, turn=turn)}?"
    why = ", and why" if task == "explanation" and thread.ask != "cause" else ""
    return f"{_ASKS[thread.ask].format(name=name, turn=turn)}{why}?"


def solve(question: Question, facts: Sequence[Fact]) -> Solution:
    """Answer from the facts stated up to the anchor, or raise `Unsolvable`."""
    reading = read(question.query, facts)
    turns = ", ".join(fact.turn_id for fact in reading.sources)
    explanation = " ".join(reading.points)
    rationale = f"{explanation} See {turns}."
    if question.type == "retrieval":
        return Solution(turns, "turn_set", [], reading.sources, rationale=rationale)
    if question.type == "explanation":
        return Solution(explanation, "open", reading.points, reading.sources, rationale=rationale)
    if reading.verdict not in question.options:
        raise Unsolvable(f"no option says {reading.verdict!r}")
    return Solution(reading.verdict, "option", [], reading.sources, rationale=rationale)


TYPES = tuple(QuestionType("amber", task, "*", answer_by(solve)) for task in PAPER_SHARES["task"])
