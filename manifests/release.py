"""The released files: MemLens's format, with further fields that its loaders ignore."""

from typing import Any

from pydantic import BaseModel, Field

from haywright.common.keys import content_key
from haywright.manifests.plans import AnswerForm, Question, Role

RELEASE_FORMAT = 1  # of the released files, which changes less often than the store's. A new field leaves it as it is.
RELEASE_FOLDER = "release"
IMAGES_FOLDER = "release_images"
PICTURE_GLOB = "[0-9a-f]" * 16 + ".jpg"  # what `picture_file` gives
INDEX_FILE = "release.json"
SIDECAR_FILE = "sidecar.json"
TOKENIZER_FILE = "tokenizer.json"
DATE_FORMAT = "%Y/%m/%d (%a) %H:%M"
SHORTEST_LENGTH = "shortest_length"  # a label under `assemble.shared`: the question is in no shorter file


class ReleasedPicture(BaseModel):
    file: str  # relative to release_images/
    image_url: str | None = None
    blip_caption: str | None = None
    source_url: str | None = Field(None, exclude_if=lambda url: url is None)


class ReleasedTurn(BaseModel):
    role: Role
    content: str
    images: list[ReleasedPicture] = []
    has_answer: bool = False
    turn_id: str | None = None
    details: dict[str, str] = {}  # what a reader may see beside the text, such as `voice_style`


class ReleasedItem(BaseModel):
    """One element of the array in `dataset_32k.json`."""

    question_id: str
    question_type: str
    question_subtype: str
    question: str
    answer: str
    question_date: str
    haystack_dates: list[str]
    haystack_session_ids: list[str]
    haystack_sessions: list[list[ReleasedTurn]]
    answer_session_ids: list[str]
    old_answer: str | None = None
    # The rest is not in MemLens's own files.
    question_images: list[ReleasedPicture] = Field([], exclude_if=lambda pictures: not pictures)
    suite: str | None = None
    persona_id: str | None = None
    conversation_id: str | None = None
    anchor_turn_id: str | None = None
    answer_form: AnswerForm | None = None
    acceptable_answers: list[str] = []
    options: list[str] = []
    nuggets: list[str] = []
    labels: dict[str, str] = {}


class ReleaseIndex(BaseModel):
    """`release.json`: what the release holds, and how its tokens were counted."""

    format_version: int
    suite: str
    fingerprint: str  # a hash of the released content
    questions: int
    files: dict[str, int]  # each dataset file's token budget
    tokens: dict[str, Any]  # the `tokens` settings
    rules: dict[str, Any] = {}  # the assembly rules that the audit checks


def as_shared(question: Question) -> Question:
    """A question as a shared history asks it: at its early date if it has one, in its life's one conversation."""
    return question.replace(date=question.early_date or question.date, conversation_id=question.persona_id)


def length_label(budget: int) -> str:
    """32768 is `32k`, 100000 is `100k`, 10000000 is `10m`, and 5000000001 stays as it is."""
    for unit, suffix in ((10**6, "m"), (2**20, "m"), (1000, "k"), (1024, "k")):
        if budget % unit == 0:
            return f"{budget // unit}{suffix}"
    return str(budget)


def dataset_file(budget: int) -> str:
    return f"dataset_{length_label(budget)}.json"


def picture_file(released_sha256: str) -> str:
    return f"{content_key('released', released_sha256)[:16]}.jpg"
