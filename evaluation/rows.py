"""One row per run, length and question, as stored in Parquet."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, TypeVar, get_type_hints

import pyarrow as pa
import pyarrow.parquet as pq

from haywright.common.errors import InputError
from haywright.manifests.files import Files
from haywright.manifests.formats.items import Item
from haywright.questions.matching import infer_form

PREDICTIONS = "predictions.parquet"
SCORES = "scores.parquet"
FORMAT_VERSION = "1"
NOT_ANSWERED = "not answered yet; run the evaluation again to finish it"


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


@dataclass(frozen=True, kw_only=True)
class Scored(Prediction):
    """A prediction with its score from 0 to 1. The score is None only where a judge was needed and none was given."""

    score: float | None
    scorer: str
    judge: str
    refused: bool = False
    judge_error: str | None = None
    details: str | None = None
    judge_tokens: int = 0
    judge_cost: float | None = None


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
    return "open" if item.suite == "beam" else infer_form(item.answer, item.question, item.refusal)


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
        table = pq.read_table(path, columns=[each.name for each in fields(kind)])
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"{path} is not a table written by `haywright eval`. Choose another folder.") from error
    return [kind(**row) for row in table.to_pylist()]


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
