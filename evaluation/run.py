"""The functions behind ``haywright eval`` and ``haywright score``."""

import logging
from collections.abc import Callable
from pathlib import Path

from haywright.common.errors import InputError
from haywright.evaluation.answering import answer_all
from haywright.evaluation.cache import Cache
from haywright.evaluation.config import EvalConfig
from haywright.evaluation.controls.asking import Controls
from haywright.evaluation.controls.scoring import score_controls
from haywright.evaluation.controls.stored import CONTROLS
from haywright.evaluation.estimate import RunEstimate, estimate
from haywright.evaluation.grid import Grid
from haywright.evaluation.report import Summary, remove_report, write_report
from haywright.evaluation.rows import PREDICTIONS, SCORES, Prediction, Scored, merge_predictions, read_rows, write_rows
from haywright.evaluation.scoring import score_all
from haywright.evaluation.scoring.outside import outside_predictions
from haywright.evaluation.survey import survey
from haywright.evaluation.takedown import note_in_workspace
from haywright.evaluation.traces import Traces
from haywright.manifests.formats.readers import open_benchmark

_log = logging.getLogger(__name__)


def evaluate(dataset: Path | str, out: Path, config: EvalConfig, *, force: bool = False) -> Summary:
    """Answer, score and report. Runs already in ``out`` stay, and are compared with the new ones."""
    answer(dataset, out, config, force=force)
    return score(out, config)


def answer(
    dataset: Path | str, out: Path, config: EvalConfig, *, force: bool = False, say: Callable[[str], None] = _log.info
) -> list[Prediction]:
    """Answer the dataset's questions into ``out``, resuming where an earlier call stopped, and return the rows.

    ``force`` asks the systems again; the model is still asked only for prompts that it has not answered. ``say`` is
    told of each run whose stored results were reused.
    """
    grid = _grid(dataset, out, config, force)
    for model in filter(None, (*config.models, config.judge)):
        model.check_server()
    for title in {row.system for row in grid.open_rows()}:
        grid.systems[title].check()
    controls = Controls(grid.survey, config, out) if config.controls else None
    with Cache.open(out, config.budget) as cache, Traces.open(out, create=True) as traces:
        note_in_workspace(grid.survey.benchmark, out)
        for run, count in grid.reused.items():
            say(f"{run}: {count} stored results were reused, and the system was not asked. --force asks it again.")
        _drop_scores(out)
        traces.note_files(grid.survey.picture_files)
        answer_all(grid, cache, traces, out)
        return [*grid.rows.values(), *(controls.ask(cache, traces) if controls else ())]


def dry_run(dataset: Path | str, out: Path, config: EvalConfig, *, force: bool = False) -> list[RunEstimate]:
    """Check the inputs, and estimate the calls, tokens and cost that ``evaluate`` still has to spend."""
    return estimate(_grid(dataset, out, config, force), out)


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
        return write_report(out, rows, controls=score_controls(out, config, cache))


def _grid(dataset: Path | str, out: Path, config: EvalConfig, force: bool) -> Grid:
    if not config.models:
        raise InputError("No model to evaluate. Give --model, or `models` in the file given as --config.")
    return Grid(survey(open_benchmark(dataset), config), config, out, force=force)


def _drop_scores(out: Path) -> None:
    """Remove what is derived from the predictions, so that it cannot outlive them."""
    remove_report(out)
    for folder in (out, out / CONTROLS):
        (folder / SCORES).unlink(missing_ok=True)
