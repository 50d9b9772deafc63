"""Records of what people did to a workspace. No build discards them."""

import unicodedata
from typing import Literal

from pydantic import AwareDatetime

from haywright.common.keys import content_key
from haywright.manifests.plans import Question
from haywright.manifests.records import Record
from haywright.manifests.sessions import Session

ReviewKind = Literal["question", "session", "image"]

EVALUATION = "eval"  # the `format` of an evaluation run's ExportNote


class Review(Record):
    """One reviewer's decision on one item. It holds while the item, as a build wrote it, has this `digest`."""

    kind: ReviewKind
    item_id: str  # a question's or a session's id, or an image's sighting id
    digest: str
    reviewer: str
    decision: Literal["accept", "revise", "reject", "withdraw"]
    reason: str = ""
    revision: dict[str, str] = {}  # new text, by turn id for a session, under "text" for a question
    reviewed_at: AwareDatetime
    # The digest of the wording on the reviewer's screen, with earlier revisions in it. Empty in the first format.
    shown: str = ""


class BlindAnswer(Record):
    """A person's answer to a question, or their grade of a prediction, given without seeing the judge's."""

    question_id: str
    reviewer: str
    answer: str  # their own, or the prediction they graded
    correct: bool | None
    run: str | None = None  # set for a graded prediction
    judge_correct: bool | None = None
    answered_at: AwareDatetime


class ExportNote(Record):
    """An export or an evaluation run made from the workspace, so that a takedown can name or reach it."""

    format: str  # an export format, or `eval`
    path: str  # relative to the workspace
    fingerprint: str
    sha256s: list[str]  # the stored pictures it holds or shows
    exported_at: AwareDatetime
    version: str | None = None
    publication: str | None = None  # an `hf` export's version.json, which the next one is compared with


def reviewer_key(name: str) -> str:
    """Equal for spellings of one person's name."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def review_digest(item: Question | Session) -> str:
    """Changes when what a reviewer saw changes. An image's digest is its sha256."""
    if isinstance(item, Question):
        return content_key(item.text, item.answer, item.date, item.options, item.nuggets, item.evidence, *item.pictures)
    return content_key(item.date, [(turn.role, turn.text, [p.sha256 for p in turn.pictures]) for turn in item.turns])
