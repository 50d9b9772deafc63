"""One row per run, length and question, as stored in Parquet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

import pyarrow as pa
import pyarrow.parquet as pq

from haywright.common.errors import InputError
from haywright.manifests.files import Files
from haywright.manifests.formats.conventions import Grading, conventions_of
from haywright.manifests.formats.items import Item
from haywright.questions.matching import infer_form

PREDICTIONS = "predictions.parquet"
SCORES = "scores.parquet"
FORMAT_VERSION = "1"
NOT_ANSWERED = "not answered yet; run the evaluation again to finish it"
# The scorer of a reply that the rules could not decide, with no judge to ask. Its score is None.
UNSURE = "unsure"
# The MemLens paper's line between an answer that lacked its evidence and one that misread it.
RETRIEVED = 0.5


@dataclass(frozen=True, kw_only=True)
class Prediction:
    """An answer, with all that is needed to score it later without the dataset."""

    run: str = ""
    model: str = ""
    system: str = ""
    dataset: str
    question_id: str
    length: int | None = None
    suite: str = "memlens"
    ability: str = ""
    subtype: str = ""
    persona: str | None = None
    tags: list[str] = field(default_factory=list)
    question: str = ""
    gold: str = ""
    form: str = "open"
    acceptable: list[str] = field(default_factory=list)
    rivals: list[str] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    nuggets: list[str] = field(default_factory=list)
    rationale: str = ""
    prediction: str | None = None
    error: str | None = None
    turns_cut: int = 0
    evidence_recall: float | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None
    pictures: list[str] = field(default_factory=list)
    key: str = ""
    # Tables written before these columns existed are read with the defaults.
    marked: bool = False  # whether its folder's prompts ask for a marked final answer
    trace: str = ""  # the key of what the search returned and the model was shown
    error_at: str | None = None  # the file and line of the user's code that raised `error`
    remark: str | None = None  # what a reader of the results should know about the system
    words_recall: float | None = None  # as evidence_recall, but a turn counts without its picture
    cached_tokens: int = 0  # the part of input_tokens that the server read from its prompt cache
    sessions_added: int = 0  # fed to the system since the question before this one
    ingest_s: float | None = None
    search_s: float | None = None
    system_cost: float | None = None  # as the system declares it
    chance: float | None = None  # for a forced guess: how often a blind one is right

    @property
    def grading(self) -> Grading:
        """What a judge grades."""
        return conventions_of(self.suite, self.ability).grading

    @property
    def unanswerable(self) -> bool:
        """Whether the right reply is to decline."""
        return self.form == "refusal" or "unanswerable" in self.tags

    @property
    def lost_picture(self) -> bool:
        """Whether most of the evidence reached the model only as words, without its pictures."""
        return (self.evidence_recall or 0) < RETRIEVED <= (self.words_recall or 0)

    @property
    def failure(self) -> str | None:
        """The error, with its place in the user's code."""
        return f"{self.error} ({self.error_at})" if self.error_at else self.error

    def label(self, name: str) -> str:
        """The value of one of the question's labels, or an empty text."""
        return next((tag.partition("=")[2] for tag in self.tags if tag.startswith(f"{name}=")), "")


@dataclass(frozen=True, kw_only=True)
class Scored(Prediction):
    """A prediction with its score from 0 to 1. The score is None where a judge was needed and none was given."""

    score: float | None
    scorer: str
    judge: str
    refused: bool = False
    judge_error: str | None = None
    details: str | None = None
    judge_tokens: int = 0
    judge_cost: float | None = None

    @property
    def failure(self) -> str | None:
        """The system's, the model's or the judge's error."""
        return super().failure or self.judge_error


Row = TypeVar("Row", bound=Prediction)

_ARROW_TYPES: dict[Any, pa.DataType] = {bool: pa.bool_(), list[str]: pa.list_(pa.string())} | {
    hint: arrow
    for plain, arrow in ((str, pa.string()), (int, pa.int64()), (float, pa.float64()))
    for hint in (plain, plain | None)
}


def form_of(item: Item) -> str:
    """Return the form that the item states, or else the one that its gold answer shows."""
    if item.form:
        return item.form
    if item.options:
        return "option"
    return "open" if item.conventions.reply == "full" else infer_form(item.answer, item.question, item.refusal)


def unanswered(item: Item, dataset: str) -> Prediction:
    """Start an item's row."""
    return Prediction(
        dataset=dataset,
        question_id=item.id,
        length=item.length,
        suite=item.suite,
        ability=item.ability,
        subtype=item.subtype,
        persona=item.persona,
        tags=[f"{name}={value}" for name, value in item.tags.items()] + ["unanswerable"] * item.refusal,
        question=item.question,
        gold=item.answer,
        form=form_of(item),
        acceptable=list(item.acceptable),
        rivals=list(dict.fromkeys(filter(None, (item.old_answer, *item.rivals)))),
        options=list(item.options),
        nuggets=list(item.nuggets),
        rationale=item.rationale,
    )


def read_rows(path: Path, kind: type[Row]) -> list[Row]:
    """Read a table of rows; none if the file does not exist."""
    if not path.exists():
        return []
    try:
        stored = pq.read_schema(path).names
        rows = pq.read_table(path, columns=[each.name for each in fields(kind) if each.name in stored]).to_pylist()
        return [kind(**row) for row in rows]
    except (pa.ArrowException, OSError, TypeError) as error:
        raise InputError(
            f"{path} is damaged, or is not a table written by `haywright eval`. "
            "Delete it and run the evaluation again, or choose another folder."
        ) from error


def write_rows(path: Path, kind: type[Row], rows: Iterable[Row]) -> None:
    """Replace a table, in a fixed order."""
    columns = [(name, _ARROW_TYPES[hint]) for name, hint in get_type_hints(kind).items()]
    schema = pa.schema(columns, metadata={"haywright.format_version": FORMAT_VERSION})
    ordered = sorted(rows, key=lambda row: (row.run, row.length or 0, row.question_id))
    sink = pa.BufferOutputStream()
    pq.write_table(pa.Table.from_pylist([vars(row) for row in ordered], schema), sink)
    write_file(path, sink.getvalue().to_pybytes())


def merge_predictions(out: Path, rows: Sequence[Prediction]) -> None:
    """Add rows to a folder's predictions. They replace earlier rows of the same run and length."""
    replaced = {(row.run, row.length) for row in rows}
    kept = [row for row in read_rows(out / PREDICTIONS, Prediction) if (row.run, row.length) not in replaced]
    write_rows(out / PREDICTIONS, Prediction, [*kept, *rows])


def write_file(path: Path, content: bytes | str) -> None:
    """Replace a file in one step, so that an interruption leaves the old one."""
    Files(path.parent).write(path.name, content.encode() if isinstance(content, str) else content)
