"""``haywright eval``."""

import json as jsonlib
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal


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
    no_images: bool = False,
    price: tuple[float, float] | None = None,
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
        evidence, or package.module:Class. Options go in brackets, as in 'light(scratchpad=false)'. Repeatable.
    model
        A Hugging Face model, or with --base-url the endpoint's name for one. Repeatable.
    config
        A YAML file with models, systems and lengths. Flags override it.
    base_url
        The address of an OpenAI-compatible endpoint.
    api_key_env
        The environment variable that holds the endpoint's key.
    no_images
        For a text model: show it no pictures (sees_images: false).
    price
        The prices of a million input and a million output tokens.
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

    endpoint = _given(base_url=base_url, api_key_env=api_key_env)
    prices = _prices(price)
    judge_endpoint = ({"base_url": judge_base_url} if judge_base_url else endpoint | prices) | _prices(judge_price)
    each_model = endpoint | prices | _given(context_tokens=context_tokens, sees_images=False if no_images else None)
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
    )
    settings = load_config(config, flags, each_model)
    if dry_run:
        estimates = run.dry_run(dataset, out, settings)
        print(jsonlib.dumps([asdict(each) for each in estimates]) if json else "\n".join(map(str, estimates)))
        return 0
    if no_score:
        with redirect_stdout(sys.stderr):
            rows = run.answer(dataset, out, settings)
        failed = sum(row.error is not None for row in rows)
        counts = {"answers": len(rows), "failed_calls": failed}
        print(jsonlib.dumps(counts) if json else f"{len(rows)} answers, {failed} failed. Next: haywright score {out}")
        return int(failed == len(rows))
    with redirect_stdout(sys.stderr):  # what a user's own system prints must not spoil --json
        summary = run.evaluate(dataset, out, settings)
    if json:
        print(as_json(summary))
    else:
        print_summary(summary, out / REPORT)
    return int(all(each.failed_calls == each.answers for each in summary.runs))


def _prices(given: tuple[float, float] | None) -> dict[str, float]:
    return dict(zip(("input_price", "output_price"), given or (), strict=False))


def _given(**values: Any) -> dict[str, Any]:
    return {key: value for key, value in values.items() if value is not None}
