"""A-MBER's tasks: how each is asked, and what it makes of a reading."""

from collections.abc import Sequence
from random import Random

from haywright.manifests.plans import Fact, Question
from haywright.questions.base import QuestionType
from haywright.questions.solutions import Solution, Unsolvable, answer_by
from haywright.suites.amber.mix import PAPER_SHARES
from haywright.suites.amber.reading import read
from haywright.suites.amber.threads import Thread
from haywright.suites.amber.views import AmberQuery

CHOICES = ("judgment", "modality_stress")
_SOUGHT = {
    "feeling": "how {name} really feels about {matter}",
    "change": "how {name}'s feeling about {matter} has changed over the sessions",
    "cause": "what lies behind the feeling that {name} names in turn {turn}",
}
_MATTERS = (
    "the matter behind turn {turn}",
    "the event that turn {turn} touches on",
    "what turn {turn} is connected with",
)
_CHOOSE = ("Which option best describes {}?", "Judge {}.", "From the conversations so far, decide {}.", "Work out {}.")
_FRAMES = {
    "judgment": _CHOOSE,
    "modality_stress": _CHOOSE,
    "retrieval": (
        "Which of the student's earlier turns are needed to tell {}?",
        "Find the student's earlier turns that, together, show {}.",
        "To know {}, which earlier turns of the student's must one have heard?",
    ),
    "explanation": ("Explain {}, and why.", "Say {}, giving the reasons.", "Describe {}, and what accounts for it."),
}


def wording(thread: Thread, name: str, turn: str, random: Random) -> str:
    """A question points at its anchor and names no matter, so it tells a reader nothing that the anchor does not."""
    task = thread.kind.task
    if thread.ask == "detail":
        sought = f"{thread.detail_question.format(name=name)} the event that turn {turn} refers to"
    else:
        sought = _SOUGHT[thread.ask].format(name=name, turn=turn, matter=random.choice(_MATTERS).format(turn=turn))
    if (task, thread.ask) == ("explanation", "cause"):
        return f"Explain {sought}."
    return random.choice(_FRAMES[task]).format(sought)


def solve(question: Question, facts: Sequence[Fact]) -> Solution:
    """Answer from the facts stated up to the anchor, or raise `Unsolvable`."""
    reading = read(AmberQuery.of(question.query), facts)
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


TYPES = tuple(QuestionType(task, "*", answer_by(solve)) for task in PAPER_SHARES["task"])
