"""Records of the plan: lives, facts, sessions still to be written, and questions with computed answers.

All times here are story time, and naive.
"""

from datetime import datetime
from typing import Literal

from haywright.manifests.documents import DocumentSpec
from haywright.manifests.records import Record, Row

Role = Literal["user", "assistant"]
AnswerForm = Literal[
    "money", "integer", "date", "time", "ordering", "option", "yes_no", "refusal", "phrase", "turn_set", "open"
]

IMAGE_MARKER = "<image>"
REFUSAL_ANSWER = "NOT_MENTIONED"


class Persona(Row):
    id: str
    name: str
    profile: str  # a few sentences for the writer's prompt
    details: dict[str, str] = {}
    planner_version: int = 1  # of the suite's planner; a later one leaves this life as it is


class Slot(Row):
    """A place for one picture in one turn: a photo bound to `sha256`, or a document that `render` draws."""

    id: str
    persona_id: str
    session_id: str
    entity: str | None = None
    category: str | None = None
    sha256: str | None = None
    document: DocumentSpec | None = None
    shown_as: str | None = None  # what kind of picture it is, in words for the writer
    free: bool = False  # no question depends on it, so the chat may name and discuss what it shows
    withheld: str | None = None  # what the chat must leave unsaid, in words that do not give the answer


class Fact(Row):
    """One typed statement, `subject` `predicate` `value`. Solvers see nothing else."""

    id: str
    persona_id: str
    session_id: str
    turn_id: str
    stated_at: datetime  # the session's date
    subject: str
    predicate: str
    value: str  # canonical: 12.50, 3, 2024-05-31, 2024-05-31T07:58, or a phrase
    value_type: str  # money, integer, date, time, datetime, phrase, entity...
    unit: str | None = None
    # Where a reader finds the value: in the turn, on a document, by looking at a photo, or from the session's date.
    carrier: Literal["text", "document", "photo", "session_date"] = "text"
    surface: str | None = None  # the value as the turn or the document writes it
    entity: str | None = None  # shown by the slot's photo, and never named
    slot_id: str | None = None
    field: str | None = None  # the DocumentField that holds the value
    cues: list[str] = []  # further words that the turn must hold for the fact to be understood
    sentence: str = ""  # the first-person statement, with true names
    read_by_model: bool = False  # a vision model read the value from the photo
    details: dict[str, str] = {}

    @property
    def subject_field(self) -> str | None:
        """The field of its document that says what the fact is about."""
        return self.details.get("subject_field")


class TurnPlan(Record):
    id: str
    role: Role
    fact_ids: list[str] = []
    sentences: list[str] = []  # what the turn states; after `abstract`, with anaphors and image markers
    slot_ids: list[str] = []  # one image marker each, in order
    must_say: list[str] = []  # literal phrases
    must_not_say: list[str] = []  # names, aliases, giveaways, and values that only a picture may show
    rivals: list[str] = []  # values that would contradict the turn's facts
    direction: str | None = None  # what the writer is asked to do in this turn
    opening: str | None = None  # the plan's own words before the sentences
    request: str | None = None  # what the user asks after them
    details: dict[str, str] = {}  # copied to the written turn


class SessionPlan(Row):
    """A session before it is written. `plan` outlines it, and `abstract` turns the outline into a script."""

    id: str
    persona_id: str
    date: datetime
    style: str  # names a dialogue style
    topic: str
    background: str | None = None
    life: str | None = None  # what is true of the persona on this date, less the secrets
    reason: str | None = None  # why the persona is writing
    turns: list[TurnPlan]
    spare_rank: int | None = None  # null: always written; else written in this order, while histories need more text
    details: dict[str, str] = {}  # copied to the written session


class Evidence(Record):
    session_id: str
    turn_id: str
    fact_id: str | None = None


class QuestionPicture(Record):
    """A new view of part of a stored photo, shown with a question."""

    sha256: str
    box: list[float]  # left, top, right and bottom, as fractions of the photo
    seed: int = 0  # for the view's angle and light


class Question(Row):
    id: str
    persona_id: str
    suite: str  # a built-in suite's name, or `package.module:Name`
    type: str  # the ability
    subtype: str
    text: str  # with true names until `abstract`
    format_hint: str | None = None  # released on a line after the text
    date: datetime
    early_date: datetime | None = None  # a moment within the year with the same answer; a shared history asks it then
    answer: str
    answer_form: AnswerForm
    old_answer: str | None = None
    acceptable_answers: list[str] = []
    options: list[str] = []
    nuggets: list[str] = []  # the points that an open answer must make, in order where order matters
    query: dict[str, str] = {}  # what the solver needs, beside the facts, to compute the answer
    must_say: list[str] = []  # phrases that a rewording of the question must keep
    pictures: list[QuestionPicture] = []  # one image marker each, in the text
    type_path: str | None = None  # `package.module:Name` of its question type, if the user's own package brings it
    evidence: list[Evidence] = []
    distractor_session_ids: list[str] = []  # in every history, beside the evidence
    excluded_session_ids: list[str] = []  # in no history
    secrets: list[str] = []  # phrases that no text of a history may hold
    conversation_id: str | None = None  # questions with the same one share one history
    anchor_turn_id: str | None = None  # the history ends with this turn
    rank: int = 0  # within a subtype, the lowest ranks fill the quota and the rest are spares
    labels: dict[str, str] = {}  # released with the item: image_dependence, recipe, memory_level...
    checks: dict[str, str] = {}  # the outcome of each vetting check: pass, fail or not_run

    @property
    def asked(self) -> str:
        """The question as it is released."""
        return f"{self.text}\n{self.format_hint}" if self.format_hint else self.text

    @property
    def evidence_session_ids(self) -> list[str]:
        return list(dict.fromkeys(evidence.session_id for evidence in self.evidence))


class Quota(Row):
    """How many questions of one subtype the release should hold."""

    type: str
    subtype: str
    wanted: int
