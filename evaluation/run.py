"""The functions behind ``haywright eval`` and ``haywright score``."""

from pathlib import Path

from haywright.common.errors import InputError
from haywright.evaluation.answering import Grid, answer_all
from haywright.evaluation.cache import Cache
from haywright.evaluation.config import EvalConfig
from haywright.evaluation.estimate import RunEstimate, estimate
from haywright.evaluation.report import OUTPUTS, Summary, write_report
from haywright.evaluation.rows import PREDICTIONS, SCORES, Prediction, Scored, merge_predictions, read_rows, write_rows
from haywright.evaluation.scoring import score_all
from haywright.evaluation.scoring.outside import outside_predictions
from haywright.evaluation.survey import survey
from haywright.evaluation.takedown import note_in_workspace
from haywright.manifests.formats.readers import open_benchmark


def evaluate(dataset: Path | str, out: Path, config: EvalConfig) -> Summary:
    """Answer, score and report. Runs already in ``out`` stay, and are compared with the new ones."""
    answer(dataset, out, config)
    return score(out, config)


def answer(dataset: Path | str, out: Path, config: EvalConfig) -> list[Prediction]:
    """Answer the dataset's questions into ``out/predictions.parquet``, resuming where an earlier call stopped."""
    grid = _grid(dataset, out, config)
    with Cache.open(out, config.budget) as cache:
        note_in_workspace(grid.survey.benchmark, out)
        _drop_scores(out)
        answer_all(grid, cache, out)
    return list(grid.rows.values())


def dry_run(dataset: Path | str, out: Path, config: EvalConfig) -> list[RunEstimate]:
    """Check the inputs, and estimate the calls, tokens and cost that ``evaluate`` still has to spend."""
    return estimate(_grid(dataset, out, config), out)


def add_predictions(
    dataset: Path | str, predictions: Path, out: Path, config: EvalConfig, name: str | None = None
) -> None:
    """Add a file of answers made elsewhere to ``out``, as a run that ``score`` will grade."""
    found = survey(open_benchmark(dataset), config, need_pictures=False)
    rows = outside_predictions(predictions, found, name or predictions.stem)
    found.refuse_other_dataset(out, {row.run for row in rows})
    with Cache.open(out, config.budget):
        note_in_workspace(found.benchmark, out)
        _drop_scores(out)
        merge_predictions(out, rows)


def score(out: Path, config: EvalConfig) -> Summary:
    """Score all of a folder's predictions alike, and write its scores and reports. It needs no dataset."""
    if not (out / PREDICTIONS).is_file():
        raise InputError(
            f"{out} has no {PREDICTIONS}. Give an `eval` folder, or a dataset with --predictions and --out."
        )
    with Cache.open(out, config.budget) as cache:
        rows = score_all(read_rows(out / PREDICTIONS, Prediction), config, cache)
        write_rows(out / SCORES, Scored, rows)
        return write_report(out, rows)


def _grid(dataset: Path | str, out: Path, config: EvalConfig) -> Grid:
    if not config.models:
        raise InputError("No model to evaluate. Give --model, or `models` in the file given as --config.")
    return Grid(survey(open_benchmark(dataset), config), config, out)


def _drop_scores(out: Path) -> None:
    """Remove what is derived from the predictions, so that it cannot outlive them."""
    for name in (SCORES, *OUTPUTS):
        (out / name).unlink(missing_ok=True)
