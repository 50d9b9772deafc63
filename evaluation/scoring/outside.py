"""Take in predictions that were made elsewhere."""

import json
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from haywright.common.errors import InputError
from haywright.common.userfiles import read_csv, read_text
from haywright.evaluation.rows import Prediction
from haywright.evaluation.survey import Survey
from haywright.manifests.formats.streams import Record, reading, records, text

_ID_FIELDS = ("question_id", "id")
_ANSWER_FIELDS = ("prediction", "hypothesis", "response", "output")


def outside_predictions(path: Path, survey: Survey, name: str) -> list[Prediction]:
    """Return a row for every question. One that the file leaves out is a failed call, and stays in the denominator."""
    if len(survey.lengths) > 1:
        raise InputError(f"The dataset has several lengths. Say with --length which one {path} answers.")
    given: dict[str, str | None] = {}
    for number, record in enumerate(_records(path), 1):
        record = {key.strip().lower(): value for key, value in record.items()}
        if not any(field in record for field in _ID_FIELDS) or not any(field in record for field in _ANSWER_FIELDS):
            raise InputError(f"{path}, record {number}: needs question_id and one of {', '.join(_ANSWER_FIELDS)}.")
        with reading(path, f"record {number}", "a prediction"):
            question = text(next(record[field] for field in _ID_FIELDS if field in record)).strip()
            answer = next(record[field] for field in _ANSWER_FIELDS if field in record)
            if question not in survey.known_ids:
                raise InputError(
                    f"{path}, record {number}: the dataset has no question {question!r}. Is it the right one?"
                )
            if question in given:
                raise InputError(f"{path}, record {number}: {question} is answered twice. Keep one answer.")
            given[question] = None if answer is None else text(answer)
    if not given:
        raise InputError(f"{path} holds no predictions.")
    return [
        replace(row, prediction=answer, error=f"no prediction in {path.name}" if answer is None else None)
        for row in survey.rows(name, "outside")
        for answer in [given.get(row.question_id)]
    ]


def _records(path: Path) -> Iterable[Record]:
    if path.suffix.lower() in (".csv", ".tsv"):
        return (row for _, row in read_csv(path, [_ID_FIELDS, _ANSWER_FIELDS]))
    try:
        return list(records(path))
    except InputError as error:
        try:
            return _with_nan(read_text(path))
        except (InputError, ValueError, RecursionError):
            raise error from None


def _with_nan(content: str) -> list[Record]:
    """Read JSON or JSON Lines as Python writes them, with NaN and Infinity, which become null."""
    parse = json.JSONDecoder(parse_constant=lambda _: None).decode
    try:
        whole = parse(content)
    except ValueError:
        whole = [parse(line) for line in content.split("\n") if line.strip()]
    found = whole.get("data", [whole]) if isinstance(whole, dict) else whole
    if not isinstance(found, list) or not all(isinstance(record, dict) for record in found):
        raise ValueError("not a list of objects")
    return found
