"""Take in predictions that were made elsewhere."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from haywright.common.errors import InputError
from haywright.common.userfiles import read_csv, read_text
from haywright.evaluation.rows import Prediction
from haywright.evaluation.survey import Survey
from haywright.manifests.formats.streams import JsonObject, reading, records, text
from haywright.questions.matching import normalise

_ID_FIELDS = ("question_id", "id")
_QUESTION_FIELDS = ("question", "query")
_ANSWER_FIELDS = ("prediction", "hypothesis", "response", "output", "generated_answer", "predicted_answer", "pred")
_GOLD_FIELDS = ("answer", "gold", "gold_answer", "golden_answer", "ground_truth", "reference")


def outside_predictions(path: Path, survey: Survey, name: str) -> list[Prediction]:
    """Return a row for every question. One that the file leaves out is a failed call, and stays in the denominator."""
    if len(survey.lengths) > 1:
        raise InputError(f"The dataset has several lengths. Say with --length which one {path} answers.")
    rows = survey.rows(name, "outside")
    finder = _QuestionFinder(rows, survey.known_ids)
    given: dict[str, str | None] = {}
    for number, record in enumerate(_answers(_records(path)), 1):
        place, field = f"{path}, record {number}", _answer_field(record)
        if field is None or record.keys().isdisjoint(_ID_FIELDS + _QUESTION_FIELDS):
            raise InputError(
                f"{place}: needs question_id and one of {', '.join(_ANSWER_FIELDS[:4])}. "
                "A file without ids needs `question`, with each question's text."
            )
        with reading(path, f"record {number}", "a prediction"):
            if (question := finder.find(record, given.keys(), place)) is not None:
                given[question] = None if record[field] is None else text(record[field])
    if not given:
        raise InputError(f"{path} holds no predictions.")
    finder.refuse_guesses(given.keys(), path)
    return [
        replace(row, prediction=answer, error=f"no prediction in {path.name}" if answer is None else None)
        for row in rows
        for answer in [given.get(row.question_id)]
    ]


class _QuestionFinder:
    """Finds a record's question by its id, or else by its text. Equal texts go by their gold answer, then in order."""

    def __init__(self, rows: Sequence[Prediction], known_ids: frozenset[str]) -> None:
        self._known_ids, self._is_subset = known_ids, len(rows) < len(known_ids)
        self._by_text: dict[str, list[Prediction]] = defaultdict(list)
        for row in rows:
            for wording in {normalise(row.question), normalise(row.question.partition("\n")[0])}:
                self._by_text[wording].append(row)
        self._taken_in_order: list[list[Prediction]] = []

    def find(self, record: JsonObject, answered: Iterable[str], place: str) -> str | None:
        """The question's id; None for one that a subset leaves out."""
        name, asked = _first(record, _ID_FIELDS), _first(record, _QUESTION_FIELDS)
        if name in self._known_ids and name in answered:
            raise InputError(f"{place}: {name} is answered twice. Keep one answer.")
        if name in self._known_ids:
            return name
        alike = self._by_text.get(normalise(asked), []) if asked else []
        if not alike and asked and self._is_subset:
            return None
        if not alike:
            raise InputError(f"{place}: the dataset has no question {asked or name!r}. Is it the right one?")
        if alike[1:] and not record.keys().isdisjoint(_GOLD_FIELDS):
            alike = [row for row in alike if normalise(row.gold) == normalise(_first(record, _GOLD_FIELDS))] or alike
        if not (free := [row for row in alike if row.question_id not in answered]):
            raise InputError(f"{place}: {asked!r} is answered twice. Keep one answer.")
        self._taken_in_order.append(free)
        return free[0].question_id

    def refuse_guesses(self, answered: Iterable[str], path: Path) -> None:
        """Order tells equal texts apart only if the file answers all of them."""
        for rows in self._taken_in_order:
            if len({row.gold for row in rows}) > 1 and any(row.question_id not in answered for row in rows):
                raise InputError(
                    f"{path} answers only some of the questions that read {rows[0].question!r}. "
                    "Give their records a question_id, or the gold as `answer`."
                )


def _first(record: JsonObject, fields: Sequence[str]) -> str:
    return text(next((record[field] for field in fields if field in record), None)).strip()


def _answer_field(record: JsonObject) -> str | None:
    # LoCoMo's own scripts write `MODEL_prediction`.
    of_a_model = [field for field in record if field.endswith("_prediction")]
    return next((field for field in _ANSWER_FIELDS if field in record), of_a_model[0] if len(of_a_model) == 1 else None)


def _answers(found: Iterable[JsonObject]) -> Iterator[JsonObject]:
    """Each record, or those that it groups, as in `{"0": [...], "1": [...]}` and `{"sample_id": ..., "qa": [...]}`."""
    for record in map(_lower_case, found):
        groups = [value for value in record.values() if isinstance(value, list)]
        inner = [_lower_case(each) for group in groups for each in group if isinstance(each, dict)]
        yield from inner if _answer_field(record) is None and any(map(_answer_field, inner)) else [record]


def _lower_case(record: JsonObject) -> JsonObject:
    return {key.strip().lower(): value for key, value in record.items()}


def _records(path: Path) -> Iterable[JsonObject]:
    if path.suffix.lower() in (".csv", ".tsv"):
        return (row for _, row in read_csv(path, [_ANSWER_FIELDS]))
    try:
        return list(records(path))
    except InputError as error:
        try:
            return _with_nan(read_text(path))
        except (InputError, ValueError, RecursionError):
            raise error from None


def _with_nan(content: str) -> list[JsonObject]:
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
