"""How a benchmark's questions are asked and graded, where benchmarks differ."""

from dataclasses import dataclass, replace
from typing import Literal

Level = Literal["turn", "session"]
Grading = Literal["answer", "nuggets", "event_order", "criteria"]


@dataclass(frozen=True)
class Conventions:
    """The defaults suit short questions with one right answer, so a user's own suite needs to state none."""

    title: str
    """Its name in retrieval results."""
    evidence_level: Level = "turn"
    """Whether evidence is labelled, and so retrieved, by turn or by whole session."""
    reply: Literal["short", "full", "explained"] = "short"
    """What kind of reply the model is asked for."""
    grading: Grading = "answer"
    """What a judge grades: the answer, each nugget of a rubric, an order of events, or weighted criteria."""
    shows_turn_ids: bool = False
    """Whether prompts name each turn, so that an answer can cite it."""


_PUBLISHED = {
    "memlens": Conventions("MemLens", evidence_level="session"),
    "longmemeval": Conventions("LongMemEval", evidence_level="session"),
    "locomo": Conventions("LoCoMo"),
    "beam": Conventions("BEAM", reply="full", grading="nuggets"),
    "amber": Conventions("A-MBER", reply="explained", grading="criteria", shows_turn_ids=True),
}


def conventions_of(suite: str, ability: str = "") -> Conventions:
    """Look up a published benchmark's conventions for one of its abilities. Any other suite has the defaults."""
    found = _PUBLISHED.get(suite, Conventions(suite.partition(":")[0]))
    if found.grading == "nuggets" and ability == "event_ordering":
        return replace(found, grading="event_order")
    return found
