"""The published tables: one row per question and length, and one per picture."""

import json
from dataclasses import dataclass
from typing import Any

import pyarrow as pa

from haywright.manifests.release import IMAGES_FOLDER

IMAGE_TABLE = "images.parquet"
REMOVED_FILE = "removed.csv"

_TEXT, _TEXTS = pa.string(), pa.list_(pa.string())
_PICTURE = pa.struct([("file", _TEXT), ("image_url", _TEXT), ("source_url", _TEXT), ("blip_caption", _TEXT)])
_TURN = pa.struct(
    [
        ("turn_id", _TEXT),
        ("role", _TEXT),
        ("content", _TEXT),
        ("images", pa.list_(_PICTURE)),
        ("has_answer", pa.bool_()),
        ("details", _TEXT),
    ]
)


def _schema(*columns: tuple[str, pa.DataType, str]) -> pa.Schema:
    return pa.schema([pa.field(name, kind, metadata={"description": text}) for name, kind, text in columns])


QUESTIONS = _schema(
    ("question_id", _TEXT, "The same at every length."),
    ("question_type", _TEXT, "The memory ability that it tests."),
    ("question_subtype", _TEXT, "The kind of question within that ability."),
    ("question", _TEXT, "The question."),
    ("question_images", pa.list_(_PICTURE), "The pictures that the question carries, one for each `<image>` in it."),
    ("answer", _TEXT, "The gold answer."),
    ("answer_form", _TEXT, "How answers are matched: money, date, phrase and so on."),
    ("acceptable_answers", _TEXTS, "Other wordings that count as right."),
    ("old_answer", _TEXT, "The outdated value, in a knowledge update."),
    ("options", _TEXTS, "The texts of options A, B and so on."),
    ("nuggets", _TEXTS, "The points that an open answer should make."),
    ("question_date", _TEXT, "When the question is asked."),
    ("persona_id", _TEXT, "Whose life the history tells."),
    ("haystack_dates", _TEXTS, "The date of each session."),
    ("haystack_session_ids", _TEXTS, "The id of each session."),
    (
        "haystack_sessions",
        pa.list_(pa.list_(_TURN)),
        "The turns of each session; `<image>` marks where a picture goes.",
    ),
    ("answer_session_ids", _TEXTS, "The sessions that hold the evidence."),
    ("conversation_id", _TEXT, "Questions with the same one share one history."),
    ("anchor_turn_id", _TEXT, "If set, the last turn that a system may see."),
    ("labels", _TEXT, "A JSON object of further labels, such as how much the answer depends on a picture."),
    ("canary", _TEXT, "A marker for keeping this data out of training sets."),
)

IMAGES = _schema(
    ("file", _TEXT, f"Its path under {IMAGES_FOLDER}/."),
    ("withheld", pa.bool_(), "True when the pixels are not in this release."),
    ("source", _TEXT, "Where it was found, or `rendered` for a drawn document."),
    ("source_url", _TEXT, "The address of the original."),
    ("page_url", _TEXT, "The page that presents the original."),
    ("author", _TEXT, "Who made it, as the source says."),
    ("title", _TEXT, "Its title at the source."),
    ("license", _TEXT, "Its licence, as the source says; null if unknown."),
    ("license_url", _TEXT, "The licence's text."),
    ("sha256", _TEXT, "The hash of the original."),
    ("released_sha256", _TEXT, "The hash of the released file, which is resized and holds no metadata."),
    ("width", pa.int64(), "Of the released file, in pixels."),
    ("height", pa.int64(), "Of the released file, in pixels."),
    ("view", _TEXT, "For a question's picture, a JSON object that says how it was cut from the original."),
)


@dataclass(frozen=True)
class Attribution:
    """A row of `IMAGES`."""

    file: str
    withheld: bool
    source: str
    source_url: str | None
    page_url: str | None
    author: str | None
    title: str | None
    license: str | None
    license_url: str | None
    sha256: str
    released_sha256: str
    width: int
    height: int
    view: str | None = None


def question_row(item: dict[str, Any]) -> dict[str, Any]:
    """Return a released item as a row of `QUESTIONS`. `datasets` has no type for free keys, so those become JSON."""
    sessions = [
        [{**turn, "details": json.dumps(turn.get("details", {}))} for turn in session]
        for session in item["haystack_sessions"]
    ]
    labels = json.dumps(item.get("labels", {}))
    return {"question_images": [], **item, "haystack_sessions": sessions, "labels": labels}
