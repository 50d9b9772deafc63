"""Write any benchmark as LMEB retrieval tasks."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from haywright.common.errors import InputError
from haywright.manifests.formats.lmeb import Level
from haywright.manifests.formats.memlens_export import report_left_out
from haywright.manifests.formats.readers import open_benchmark, retrieval_tasks


def export_lmeb(workspace: Path | str, to: Path, level: Level | None = None) -> list[Path]:
    """Write ``to/Dialogue/<suite>_<length>/`` for each length, and return those folders. The tasks hold text only."""
    folders, left_out = [], 0
    for task in retrieval_tasks(open_benchmark(workspace), level=level):
        left_out = max(left_out, task.text_only())
        if not task.subsets:
            raise InputError(f"No question of {workspace} names its evidence, so there is nothing to retrieve.")
        folder = to / task.memory_type / _plain(task.dataset)
        for stale in (path for name in ("queries.jsonl", "qrels.tsv") for path in list(folder.glob(f"*/{name}"))):
            stale.unlink()
        documents = ({"id": name, "title": each.title, "text": each.text} for name, each in task.corpus.items())
        _write(folder / "corpus.jsonl", map(json.dumps, documents))
        scenes = ({"scene_id": name, "candidate_doc_ids": ids} for name, ids in task.scenes.items())
        _write(folder / "candidates.jsonl", map(json.dumps, scenes))
        for subset, queries in task.subsets.items():
            _write(
                folder / _plain(subset) / "queries.jsonl", (json.dumps({"id": q.id, "text": q.text}) for q in queries)
            )
            judgments = (f"{q.id}\t{name}\t{grade}" for q in queries for name, grade in q.relevant.items())
            _write(folder / _plain(subset) / "qrels.tsv", judgments)
        folders.append(folder)
    report_left_out(left_out, "lmeb")
    return folders


def _plain(name: str) -> str:
    return re.sub(r"[^\w-]", "_", name) or "all"


def _write(path: Path, lines: Iterable[str]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in lines)
