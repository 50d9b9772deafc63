"""The function behind ``haywright retrieve``."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

from haywright.common.errors import InputError
from haywright.evaluation.progress import progress
from haywright.evaluation.retrieval.metrics import CUTOFFS, all_metrics
from haywright.evaluation.retrieval.ranking import best
from haywright.evaluation.retrieval.scorers import ImageTextScorer, Scorer
from haywright.manifests.formats.conventions import Level
from haywright.manifests.formats.lmeb import RetrievalQuery, Task
from haywright.manifests.formats.readers import open_benchmark, retrieval_tasks
from haywright.manifests.formats.streams import first_record

Metrics = dict[str, float]

INSTRUCTIONS = {
    "Dialogue": "Find the parts of earlier conversations that hold the answer to this question",
    "Episodic": "Find the accounts of events that match the time, place or people in this query",
    "Semantic": "Find the passages that answer this question",
    "Procedural": "Find the tools, steps or past experience that would accomplish this task",
    "Unknown": "Find the records that are relevant to this query",
}


def retrieve(
    dataset: Path | str,
    scorer: Scorer,
    *,
    instructions: bool | Path = False,
    lengths: Sequence[int] = (),
    level: Level | None = None,
) -> dict[str, Any]:
    """Rank each query's candidates, and return NDCG and capped recall from 0 to 1.

    The top-level metrics are the mean over all subsets, without instructions. With ``instructions`` (True for the
    built-in ones, or a JSON file), ``with_instructions`` holds the same figures for instructed queries. Queries that
    carry a picture are counted and left out, unless the scorer sees pictures.
    """
    benchmark = open_benchmark(dataset)
    custom = first_record(instructions) if isinstance(instructions, Path) else {}
    plain: list[dict[str, Any]] = []
    instructed: list[dict[str, Any]] = []
    skipped = with_pictures = 0
    for task in retrieval_tasks(benchmark, lengths, level):
        skipped += task.without_evidence
        with_pictures += 0 if isinstance(scorer, ImageTextScorer) else task.text_only()
        if not any(task.subsets.values()):
            continue
        scorer.index(list(task.corpus.values()))
        for name, queries in task.subsets.items():
            about = {"dataset": task.dataset, "memory_type": task.memory_type, "subset": name, "queries": len(queries)}
            if queries:
                plain.append(about | _measure(task, queries, scorer, ""))
            if queries and instructions:
                prefix = f"Instruct: {_instruction(task, name, custom)}\nQuery: "
                instructed.append(about | _measure(task, queries, scorer, prefix))
    if with_pictures and not plain:
        raise InputError(f"Every query of {dataset} carries a picture. Use an image-text model, such as siglip.")
    if not plain:
        raise InputError(
            f"No query of {dataset} has a relevant document at this level, so there is nothing to measure."
        )
    return {
        "model": scorer.name,
        "fingerprint": benchmark.fingerprint,
        "queries": sum(subset["queries"] for subset in plain),
        "queries_without_evidence": skipped,
        "picture_queries_left_out": with_pictures,
        **_means(plain),
        "with_instructions": _means(instructed) if instructed else None,
    }


def _instruction(task: Task, subset: str, custom: Mapping[str, Any]) -> str:
    given = custom.get(task.dataset)
    given = given.get(subset) if isinstance(given, dict) else given
    if custom and not isinstance(given, str):
        raise InputError(f'The instructions file has none for {task.dataset}, {subset}. Add "{task.dataset}": "...".')
    return given or INSTRUCTIONS[task.memory_type]


def _measure(task: Task, queries: Sequence[RetrievalQuery], scorer: Scorer, prefix: str) -> Metrics:
    names = list(task.corpus)
    position = {name: at for at, name in enumerate(names)}
    scenes = {scene: [position[name] for name in task.scenes[scene]] for scene in {q.scene for q in queries} if scene}
    texts, results = [prefix + query.text for query in queries], []
    if isinstance(scorer, ImageTextScorer):
        all_scores = scorer.scores_with_pictures(texts, [query.images for query in queries])
    else:
        all_scores = scorer.scores(texts)
    with progress("Ranking", len(queries)) as advance:
        for query, scores in zip(queries, all_scores, strict=True):
            candidates = scenes[query.scene] if query.scene else range(len(names))
            top = best(scores[candidates] if query.scene else scores, max(CUTOFFS))
            results.append(all_metrics([names[candidates[at]] for at in top], query.relevant))
            advance()
    return _mean(results)


def _mean(rows: Iterable[Mapping[str, Any]]) -> Metrics:
    rows = list(rows)
    return {key: fmean(row[key] for row in rows) for key in rows[0] if "_at_" in key}


def _means(subsets: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
    by_dataset, by_type = defaultdict(list), defaultdict(list)
    for subset in subsets:
        by_dataset[subset["dataset"]].append(subset)
    for own in by_dataset.values():
        by_type[own[0]["memory_type"]].append(_mean(own))
    datasets = {name: _mean(own) for name, own in by_dataset.items()}
    types = {name: _mean(own) for name, own in by_type.items()}
    return {
        **_mean(subsets),
        "mean_by_dataset": _mean(datasets.values()),
        "mean_by_type": _mean(types.values()),
        "memory_types": types,
        "datasets": datasets,
        "subsets": list(subsets),
    }
