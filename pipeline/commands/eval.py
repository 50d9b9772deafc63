"""``haywright eval``."""

import json as jsonlib
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from haywright.pipeline.commands.printing import printable

if TYPE_CHECKING:
    from haywright.evaluation.rows import Prediction


def command(
    dataset: str,
    /,
    *,
    out: Path,
    system: list[str] | None = None,
    model: list[str] | None = None,
    config: Path | None = None,
    base_url: str | None = None,
    api_key_env: str | None = None,
    serve: Literal["vllm", "llama.cpp", "transformers"] | None = None,
    no_images: bool = False,
    price: tuple[float, float] | None = None,
    cached_price: float | None = None,
    retrieved_tokens: int | None = None,
    context_tokens: int | None = None,
    overflow: Literal["report", "cut"] | None = None,
    answer_tokens: int | None = None,
    length: list[str] | None = None,
    subset: str | None = None,
    judge: str | None = None,
    judge_base_url: str | None = None,
    judge_price: tuple[float, float] | None = None,
    judge_mode: Literal["open", "all"] | None = None,
    budget: float | None = None,
    controls: bool = False,
    control: list[str] | None = None,
    everything: int | None = None,
    force: bool = False,
    no_score: bool = False,
    dry_run: bool = False,
    json: bool = False,
) -> int:
    """Run models and memory systems on a benchmark, score the answers, and write a report.

    Parameters
    ----------
    dataset
        A workspace; a MemLens, LongMemEval or LoCoMo file; or a BEAM or A-MBER folder.
    out
        Where answers, caches and the report go. Run again to resume, or to add another system.
    system
        full, bm25, dense, hybrid, multimodal, caption, light, mem0, session, session-first, no-context, text-only,
        evidence, package.module:Class, or the http://HOST:PORT of a server with /add and /search, whose key is read
        from HAYWRIGHT_SYSTEM_KEY. Options go in brackets, as in 'light(scratchpad=false)'. Repeatable.
    model
        A Hugging Face model, or with --base-url the endpoint's name for one. Repeatable.
    config
        A YAML file with models, systems and lengths. Flags override it.
    base_url
        The address of an OpenAI-compatible endpoint.
    api_key_env
        The environment variable that holds the endpoint's key.
    serve
        Start this model server for each --model, and stop it at the end.
    no_images
        For a text model: show it no pictures (sees_images: false).
    price
        The prices of a million input and a million output tokens.
    cached_price
        The price of a million input tokens that the server reads from its prompt cache.
    retrieved_tokens
        Give every system this budget: the model reads at most so many tokens of what it returns.
    context_tokens
        The most tokens of context to send.
    overflow
        Report a context that does not fit as a failed call (the default), or cut it.
    answer_tokens
        The longest answer; 2048 by default.
    length
        Only this context length, such as 32k. Repeatable.
    subset
        A number of questions to choose by ability and subtype, or a JSON file with question_ids.
    judge
        The model that grades open answers. It is reached like --model, unless --judge-base-url is given.
    judge_base_url
        The address of the judge's own endpoint.
    judge_price
        The judge's own prices, as for --price.
    judge_mode
        open: rules score the closed forms. all: the judge scores everything, as in the MemLens paper.
    budget
        Stop, resumably, once this much has been spent in --out.
    controls
        Run the validity controls, with the first model as reader. Systems then run only if they are named.
    control
        Run only this control, and add it to those in --out: rivals, evidence, no_pictures, captions, captions_ocr,
        packed_captions, no_history, forced_guess, everything, loses_pictures, loses_dates, keeps_first, keeps_newest,
        never_forgets, always_answers, ignores_assistant or rival_answers. Repeatable.
    everything
        The most questions that the controls ask over their whole history; 100 by default.
    force
        Ask the systems again, instead of reusing their stored results. The model is asked only for new prompts.
    no_score
        Only answer; `haywright score` does the rest.
    dry_run
        Estimate calls, tokens and cost, and send nothing.
    json
        Print the results as JSON.
    """
    from haywright.evaluation import run
    from haywright.evaluation.config import load_config
    from haywright.evaluation.report import REPORT, as_json, print_summary

    endpoint = _given(base_url=base_url, api_key_env=api_key_env, serve=serve)
    prices = _prices(price)
    judge_endpoint = ({"base_url": judge_base_url} if judge_base_url else endpoint | prices) | _prices(judge_price)
    each_model = _given(
        cached_input_price=cached_price,
        context_tokens=context_tokens,
        sees_images=False if no_images else None,
    )
    flags = _given(
        models=model,
        systems=system,
        lengths=length,
        subset=subset,
        overflow=overflow,
        answer_tokens=answer_tokens,
        judge=judge and {"model": judge} | judge_endpoint,
        judge_mode=judge_mode,
        budget=budget,
        retrieved_tokens=retrieved_tokens,
        controls=_given(only=control, everything=everything) or ({} if controls else None),
    )
    settings = load_config(config, flags, endpoint | prices | each_model)
    if dry_run:
        estimates = run.dry_run(dataset, out, settings, force=force)
        print(jsonlib.dumps([asdict(each) for each in estimates]) if json else "\n".join(map(str, estimates)))
        return 0
    say = partial(print, file=sys.stderr)
    with redirect_stdout(sys.stderr):  # what a user's own system prints must not spoil --json
        rows = run.answer(dataset, out, settings, force=force, say=say)
        summary = None if no_score else run.score(out, settings)
    if summary is None:
        failed = sum(row.error is not None for row in rows)
        counts = {"answers": len(rows), "failed_calls": failed}
        print(jsonlib.dumps(counts) if json else f"{len(rows)} answers, {failed} failed. Next: haywright score {out}")
    elif json:
        print(as_json(summary))
    else:
        print_summary(summary, out / REPORT)
    dead = _wholly_failed(rows)
    for row in dead:
        say(printable(f"Error: every call of {row.run} failed. The first: {row.failure}"))
    return int(bool(dead))


def _wholly_failed(rows: Sequence["Prediction"]) -> list["Prediction"]:
    """The first row of each run that has no answer at all."""
    answering = {row.run for row in rows if row.error is None}
    return list({row.run: row for row in reversed(rows) if row.run not in answering}.values())


def _prices(given: tuple[float, float] | None) -> dict[str, float]:
    return dict(zip(("input_price", "output_price"), given or (), strict=False))


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}
