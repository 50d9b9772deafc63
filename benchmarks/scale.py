"""Build the `memlens` preset with doubles for the models, and audit the result.

    python benchmarks/scale.py [--questions 789] [--out DIR] [--set KEY=VALUE ...] [--json]

Real: the runner, Ray, the store, the tokenizer, rendering, copy detection, and every rule check.
Doubles: ScriptedChat writes and judges (full-length replies, a tenth of them invalid), WordEmbedder embeds text,
AgreeableEncoder embeds pictures, and the photos are drawn triangles. The watermark and printed-name checks, which
are models too, are off, and there is no vision model. So the audit's figures describe scripted prose.
"""

import argparse
import json
import os
import sys
import tempfile
import threading
import time
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import psutil

ROOT = Path(__file__).resolve().parents[1]
PAPER_QUESTIONS = 789
PHOTOS_PER_ENTITY = 3
ENTITIES_PER_QUESTION = 1.0
FEWEST_ENTITIES = 60
INVALID_SHARE = 0.1


class WordEmbedder:
    """A text is the sum of its words' random vectors. Unlike hashed ones, no two words of a large build coincide."""

    def __init__(self, settings: object) -> None:
        self._vector = cache(
            lambda word: np.random.default_rng(zlib.crc32(word.encode())).standard_normal(384, np.float32)
        )

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        # Short words would make "Coach to Ashford" resemble any sentence with "to" in it.
        telling = ([word for word in text.lower().split() if len(word) > 3] or [text] for text in texts)
        return np.array([np.add.reduce([self._vector(word) for word in words]) for words in telling])


def draw_photos(folder: Path, questions: int) -> int:
    """Photos for whole topics of the ontology, so that each entity has rivals. Returns how many."""
    from haywright.common.keys import seeded
    from haywright.ontology import load_pack
    from tests.doubles.pictures import scene

    topics = seeded("scale").sample(load_pack().topics, len(load_pack().topics))
    names = [subject.name for topic in topics for subject in topic.subjects if "/" not in subject.name]
    names = names[: max(FEWEST_ENTITIES, round(questions * ENTITIES_PER_QUESTION))]
    for name in names:
        (folder / name).mkdir(parents=True, exist_ok=True)
        for number in range(PHOTOS_PER_ENTITY):
            if not (path := folder / name / f"{number}.jpg").exists():
                chance = seeded(name, number)
                size = chance.choice(((960, 720), (720, 960), (1024, 683), (800, 800)))
                scene(
                    path.as_posix().removeprefix(folder.as_posix()), chance.choice(("red", "green", "blue")), size
                ).save(path)
    return len(names) * PHOTOS_PER_ENTITY


def overrides(photos: Path, questions: int) -> dict[str, Any]:
    from tests.doubles import chat

    scripted = {"model": "scripted", "backend": chat.BACKEND, "base_url": None, "api_key_env": None}
    scripted |= {"extra_body": {"invalid_share": INVALID_SHARE}}
    return {
        "plan.questions": questions,
        "crawl.sources": ["folder"],
        "crawl.folder": str(photos),
        "writer": scripted,
        "assistant": scripted,
        "judge": scripted,
        "vision": None,
        "embedder.backend": "benchmarks.scale:WordEmbedder",
        "siglip.backend": "tests.doubles.encoder:AgreeableEncoder",
        "clip": None,
        "screen.min_clip_score": None,
        "screen.min_siglip_score": None,
        "screen.min_caption_score": None,
        "screen.captions": False,
        "screen.watermark": None,
        "screen.name_printed": False,
    }


@contextmanager
def measured() -> Iterator[dict[str, float]]:
    """Wall time, and the CPU time and peak memory of this process and its descendants, sampled every 2 seconds."""
    from benchmarks.memory import held_bytes

    figures, done, start = {"peak_gb": 0.0}, threading.Event(), time.monotonic()
    this, cpu, cpu_before = psutil.Process(), {}, time.process_time()

    def sample() -> None:
        processes = [this, *this.children(recursive=True)]
        for process in processes:
            with suppress(psutil.Error):
                cpu[process] = sum(process.cpu_times()[:2])
        figures["peak_gb"] = max(figures["peak_gb"], round(held_bytes(processes) / 1e9, 2))

    def watch() -> None:
        while not done.wait(2.0):
            sample()

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield figures
    finally:
        done.set()
        watcher.join()
        sample()
        figures |= {"seconds": round(time.monotonic() - start), "cpu_seconds": round(sum(cpu.values()) - cpu_before)}


def free_share(workspace: Path) -> float:
    """Of the released chats with a picture, the share that no question is about, and that talk of it freely."""
    from haywright.manifests.store import Store
    from haywright.manifests.tables import HISTORIES, SLOTS

    store = Store.open(workspace)
    released = {name for history in store.read(HISTORIES) for name in history.session_ids}
    free = {slot.session_id: slot.free for slot in store.read(SLOTS) if slot.session_id in released}
    return round(sum(free.values()) / len(free), 3)


def run(folder: Path, questions: int, changes: Sequence[str], as_json: bool) -> bool:
    from haywright.pipeline import build
    from haywright.pipeline.audit import audit, print_audit
    from haywright.pipeline.config import parse_overrides

    photos = draw_photos(folder / "photos", questions)
    settings = overrides(folder / "photos", questions) | parse_overrides(changes)
    with measured() as building:
        build("memlens", folder / "workspace", overrides=settings)
    print(f"built: {building}", file=sys.stderr, flush=True)
    with measured() as auditing:
        result = audit(folder / "workspace")
    gains = [finding for finding in result.findings if "points" in finding.figures]
    best = max(gains, key=lambda finding: finding.figures["points"])
    style = next(finding for finding in result.findings if finding.check == "concealment.style")
    figures = {
        "questions": result.questions,
        "histories": result.histories,
        "photos": photos,
        "cores": len(psutil.Process().cpu_affinity()) if hasattr(psutil.Process, "cpu_affinity") else os.cpu_count(),
        "build": building,
        "audit": auditing,
        "failed_checks": [[f.check, f.subtype] for f in result.findings if f.outcome == "failed"],
        "best_shortcut": {"check": best.check, "subtype": best.subtype, **best.counts, **best.figures},
        "style_auc": style.figures.get("auc"),
        "free_picture_chats": free_share(folder / "workspace"),
        "measures": [asdict(measure) for measure in result.measures],
    }
    if not as_json:
        print_audit(result)
    print(json.dumps(figures, indent=2))
    return result.passed and result.questions == settings["plan.questions"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--questions", type=int, default=PAPER_QUESTIONS)
    parser.add_argument("--out", type=Path, help="keep the photos and the workspace here; time only a new folder")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help="change one setting")
    parser.add_argument("--json", action="store_true", help="print only the figures")
    arguments = parser.parse_args()
    # Ray's workers import the doubles too.
    sys.path.insert(0, str(ROOT))
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    with tempfile.TemporaryDirectory() as scratch:
        folder = (arguments.out or Path(scratch)).resolve()
        return 0 if run(folder, arguments.questions, arguments.set, arguments.json) else 1


if __name__ == "__main__":
    sys.exit(main())
