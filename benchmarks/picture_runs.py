"""What the picture benchmarks share: the real stages over the real data, in one process, with a CPU meter."""

from __future__ import annotations

import csv
import os
import pickle
import sys
import time
from collections import Counter
from collections.abc import Collection
from pathlib import Path
from typing import Any

from scipy.stats import binomtest

from haywright.manifests.images import Entity, Image
from haywright.manifests.tables import ENTITIES, IMAGES
from haywright.models.encoders import SiglipSettings
from haywright.ontology import load_pack
from haywright.stages.dedup import Dedup
from haywright.stages.score import Score, ScoreSettings
from haywright.stages.screen import Screen, ScreenSettings

sys.path.insert(0, str(Path(__file__).parents[1]))
from tests.doubles.gallery import stock
from tests.support import MemoryContext

_SAVED_EVERY = 24  # items


def data_folder() -> Path:
    folder = Path(os.environ.get("HAYWRIGHT_TEST_DATA", ""))
    if not (folder / "crawl" / "labels.csv").is_file():
        sys.exit("Set HAYWRIGHT_TEST_DATA to the folder that holds crawl/labels.csv.")
    return folder


def read_csv(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8-sig", newline="") as source:
        return list(csv.DictReader(source))


def share(outcomes: list[bool]) -> dict[str, Any]:
    """A count with its 95% Wilson interval."""
    if not outcomes:
        return {"count": 0, "of": 0, "share": None, "interval": None}
    count = int(sum(outcomes))
    interval = binomtest(count, len(outcomes)).proportion_ci(method="wilson")
    return {"count": count, "of": len(outcomes), "share": count / len(outcomes), "interval": list(interval)}


def show(figures: dict[str, Any]) -> None:
    for name, figure in figures.items():
        if isinstance(figure, dict) and figure.get("of"):
            low, high = figure["interval"]
            figure = f"{figure['count']}/{figure['of']} = {figure['share']:.1%} ({low:.1%} to {high:.1%})"
        print(f"{name:58}{figure}")


class Bench(MemoryContext):
    """Results and the CPU seconds they took are kept in `folder`, so a second run there computes nothing."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self._saved = folder / "results.pickle"
        self.seconds: Counter[str] = Counter()
        self.requested: Counter[str] = Counter()
        if self._saved.exists():
            self.results, self.seconds, self.computed = pickle.loads(self._saved.read_bytes())

    def stock(self, data: Path, *parts: str, only: Collection[str] | None = None) -> Bench:
        """A sighting per file, named by its path. Its folder is its entity, except under stock/."""
        files = {
            path.relative_to(data).as_posix(): (
                None if part == "stock" else path.parent.name.replace("_", " "),
                path.read_bytes(),
            )
            for part in parts
            for path in sorted(data.glob(f"{part}/*/*"))
            if only is None or path.relative_to(data).as_posix() in only
        }
        stock(self, files)
        known = {entity.name: load_pack().find(entity.name) for entity in self.read(ENTITIES)}
        queries = {name: [subject.query] for name, subject in known.items() if subject and subject.query}
        self.write(ENTITIES, [Entity(name=name, queries=queries.get(name, []), category="place") for name in known])
        return self

    def curate(
        self, siglip: SiglipSettings | None = None, every_check: bool = True, rivals: bool = True
    ) -> dict[str, Image]:
        """The images table by file, under the presets' settings."""
        self.run(Score(ScoreSettings(queries=True, rivals=rivals), siglip or SiglipSettings()))
        self.run(Screen(ScreenSettings(relevance="auto", faint_marks=True, every_check=every_check)))
        return {row.id: row for row in self.run(Dedup()).read(IMAGES)}

    def map(self, worker: Any, items: Any) -> list[Any]:
        results = []
        self.requested[worker.name] += len(items)
        for start in range(0, len(items), _SAVED_EVERY):
            before, began = self.computed[worker.name], time.process_time()
            results += super().map(worker, items[start : start + _SAVED_EVERY])
            if done := self.computed[worker.name] - before:
                kind = items[0][0] if worker.name == "embed" else worker.name
                self.seconds[kind] += time.process_time() - began
                self.computed[f"{kind} timed"] += done
                self._saved.write_bytes(pickle.dumps((self.results, self.seconds, self.computed)))
        return results

    def cost(self, kind: str) -> float:
        """CPU seconds for one item: a `picture` or a `text` embedded, an `inspect` or a `compare`."""
        return self.seconds[kind] / self.computed[f"{kind} timed"]
