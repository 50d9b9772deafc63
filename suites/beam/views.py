"""What BEAM keeps in the records' `query`, `labels` and `details`."""

from typing import Literal

from haywright.manifests.typed_view import TypedView
from haywright.suites.beam.domains import DomainName

MessageType = Literal["main_question", "followup_question", "answer_ai_question"]
MAIN: MessageType = "main_question"
FOLLOW_UP: MessageType = "followup_question"
REPLY: MessageType = "answer_ai_question"


class BeamQuery(TypedView):
    """What a solver needs beside the facts. Each ability sets only the fields that it reads."""

    subject: str = ""
    predicate: str = ""
    detail: str = ""
    events: str = ""  # joined by |
    subjects: str = ""  # joined by |
    operation: str = ""
    first: str = ""
    second: str = ""


class BeamLabels(TypedView):
    variant: str
    difficulty: str
    domain: DomainName
    rationale: str = ""


class BeamPersona(TypedView):
    domain: DomainName
    relationships: str
    narrative: str


class BeamSession(TypedView):
    domain: DomainName
    plan: int
    sub_plan: int


class BeamTurn(TypedView):
    message_type: MessageType | None = None  # of the user's turns


class BeamFact(TypedView):
    over: str | None = None  # what a preference turns down
