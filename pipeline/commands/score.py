"""``haywright score``."""

from pathlib import Path
from typing import Literal

from haywright.common.errors import InputError


def command(
    source: str,
    /,
    *,
    predictions: Path | None = None,
    out: Path | None = None,
    name: str | None = None,
    length: str | None = None,
    subset: str | None = None,
    config: Path | None = None,
    judge: str | None = None,
    judge_base_url: str | None = None,
    api_key_env: str | None = None,
    judge_mode: Literal["open", "all"] | None = None,
    json: bool = False,
) -> int:
    """Score an evaluation's answers again, or score predictions that were made elsewhere.

    Parameters
    ----------
    source
        A folder written by `haywright eval`; or, with --predictions, the dataset that they answer.
    predictions
        JSON, JSON Lines, Parquet or CSV with question_id (or the question's text) and prediction (or hypothesis).
    out
        With --predictions: where the scores and the report go.
    name
        The predictions' name in the report. By default, the file's.
    length
        The context length that the predictions answer, such as 32k.
    subset
        The subset that the predictions cover, as given to `haywright eval`.
    config
        An evaluation config, for its judge and budget.
    judge
        The model that grades open answers, and reads those that the rules are unsure of.
    judge_base_url
        The address of the judge's OpenAI-compatible endpoint.
    api_key_env
        The environment variable that holds that endpoint's key.
    judge_mode
        open: rules score the closed forms. all: the judge scores everything, as in the MemLens paper.
    json
        Print the results as JSON.
    """
    from haywright.evaluation import run
    from haywright.evaluation.config import load_config
    from haywright.evaluation.report import REPORT, as_json, print_summary

    if (predictions is None) != (out is None):
        raise InputError("--predictions and --out go together: haywright score DATASET --predictions FILE --out DIR")
    endpoint = {"base_url": judge_base_url, "api_key_env": api_key_env} if judge_base_url else {}
    flags = {
        "lengths": length and [length],
        "subset": subset,
        "judge": judge and {"model": judge} | endpoint,
        "judge_mode": judge_mode,
    }
    settings = load_config(config, {key: value for key, value in flags.items() if value})
    folder = out or Path(source)
    if predictions:
        run.add_predictions(source, predictions, folder, settings, name)
    summary = run.score(folder, settings)
    if json:
        print(as_json(summary))
    else:
        print_summary(summary, folder / REPORT)
    return 0
