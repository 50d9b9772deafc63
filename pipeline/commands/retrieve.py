"""``haywright retrieve``."""

import json as jsonlib
from pathlib import Path
from typing import Any, Literal


def command(
    dataset: str,
    /,
    *,
    model: str,
    base_url: str | None = None,
    api_key_env: str | None = None,
    max_tokens: int | None = None,
    instructions: bool = False,
    instructions_file: Path | None = None,
    length: list[str] | None = None,
    level: Literal["turn", "session"] | None = None,
    json: bool = False,
) -> int:
    """Measure how well a model retrieves each question's evidence, by LMEB's protocol.

    Parameters
    ----------
    dataset
        A workspace; a MemLens, LongMemEval or LoCoMo file; or a BEAM, A-MBER or LMEB folder.
    model
        A sentence-transformers model, bm25, siglip[:NAME], clip[:NAME], or with --base-url an endpoint's model.
    base_url
        The address of an OpenAI-compatible embeddings endpoint.
    api_key_env
        The environment variable that holds the endpoint's key.
    max_tokens
        How many tokens of each text a local embedder reads. By default, its own limit; LMEB uses 1024.
    instructions
        Also measure with an instruction before each query.
    instructions_file
        The same, with instructions from a JSON file: dataset -> text, or dataset -> subset -> text.
    length
        Only this context length, such as 32k. Repeatable.
    level
        What a document is. By default a session for MemLens and LongMemEval, and a turn for the others.
    json
        Print all metrics at all cut-offs as JSON.
    """
    from haywright.evaluation.config import load_config
    from haywright.evaluation.retrieval.run import retrieve
    from haywright.evaluation.retrieval.scorers import open_scorer

    lengths = load_config(None, {"lengths": length or []}).lengths
    scorer = open_scorer(model, base_url=base_url, api_key_env=api_key_env, max_tokens=max_tokens)
    results = retrieve(dataset, scorer, instructions=instructions_file or instructions, lengths=lengths, level=level)
    if json:
        print(jsonlib.dumps(results, indent=2))
    else:
        _print_table(results)
    return 0


def _print_table(results: dict[str, Any]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    conditions = [each for each in (results, results["with_instructions"]) if each]
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, collapse_padding=True)
    table.add_column("Subset", overflow="fold")
    for name in (
        "Queries",
        "NDCG@10",
        "R_cap@10",
        *("Instructed\nNDCG@10", "Instructed\nR_cap@10") * len(conditions[1:]),
    ):
        table.add_column(name, justify="right")

    def add(label: str, queries: object, figures: list[dict[str, Any]]) -> None:
        table.add_row(
            label, str(queries), *(f"{each[key]:.4f}" for each in figures for key in ("ndcg_at_10", "recall_cap_at_10"))
        )

    for same in zip(*(each["subsets"] for each in conditions), strict=True):
        add(f"{same[0]['dataset']} / {same[0]['subset']}", same[0]["queries"], list(same))
    table.add_section()
    if len(results["datasets"]) > 1:
        for group in ("datasets", "memory_types"):
            for name in results[group]:
                add(name, "", [each[group][name] for each in conditions])
        add("Mean by dataset", "", [each["mean_by_dataset"] for each in conditions])
        add("Mean by type", "", [each["mean_by_type"] for each in conditions])
    add("Mean over subsets", results["queries"], conditions)
    console = Console(markup=False, highlight=False)
    console.print(table)
    left_out = f"{results['queries_without_evidence']} questions without evidence are left out."
    if pictured := results["picture_queries_left_out"]:
        left_out += f" So are {pictured} that carry a picture, which this model cannot see."
    console.print(f"{results['model']} on dataset {results['fingerprint']}. {left_out}", soft_wrap=True)
