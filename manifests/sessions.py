"""Records of written sessions, and of the histories assembled from them."""

from datetime import datetime
from typing import Literal

from haywright.manifests.plans import Role
from haywright.manifests.records import Record, Row

Outcome = Literal["pass", "fail", "not_run"]


class Verdict(Record):
    """What one check said about one attempt at a turn."""

    attempt: int
    check: str
    outcome: Outcome
    detail: str | None = None


class Picture(Record):
    """A stored picture in a turn, with its full upright size."""

    slot_id: str
    sha256: str
    width: int
    height: int


class Turn(Record):
    id: str
    role: Role
    text: str  # one image marker per picture
    pictures: list[Picture] = []
    fact_ids: list[str] = []
    verdicts: list[Verdict] = []  # of every attempt; the last attempt is the text
    details: dict[str, str] = {}


class Session(Row):
    id: str
    persona_id: str
    date: datetime
    style: str
    topic: str
    turns: list[Turn] = []
    source: str | None = None  # the writer's model id, or the file and record that imported filler came from
    details: dict[str, str] = {}

    @property
    def imported(self) -> bool:
        """Whether it is borrowed filler, and was not written from a plan."""
        return bool(self.details.get("imported"))

    @property
    def conversation_id(self) -> str | None:
        """The conversation that it belongs to, in a suite whose questions share one."""
        return self.details.get("conversation_id")


class History(Row):
    """The sessions shown with one question at one token budget, oldest first."""

    question_id: str
    budget: int
    session_ids: list[str]
    text_tokens: int
    image_tokens: int
    recipe: str = ""  # the seed and rules that chose the sessions; under the same ones, the choice is kept
