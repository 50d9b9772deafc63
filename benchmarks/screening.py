"""Measure marks, relevance, copies and lookup on labelled pictures, at the presets' settings with every check on.

    HAYWRIGHT_TEST_DATA=FOLDER python benchmarks/screening.py [--json] [--keep DIR]
    HAYWRIGHT_TEST_DATA=FOLDER python benchmarks/screening.py --siglip google/siglip-so400m-patch14-384 --sample 12

It takes about 12 minutes of one core, and SO400M 9 seconds more for each picture. The overlay network was fitted on
drawn marks over other subjects than these.
"""

from __future__ import annotations

import argparse
import functools
import itertools
import json
import random
import tempfile
import time
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path
from typing import Any

import numpy as np
from picture_runs import Bench, data_folder, read_csv, share, show

from haywright.manifests.images import Entity, Image
from haywright.manifests.measurements import MEASUREMENTS, SCORED
from haywright.manifests.tables import ENTITIES
from haywright.models.decode import decode, encode_jpeg
from haywright.models.encoders import SiglipSettings
from haywright.ontology import load_pack
from haywright.pipeline.lookup.likeness import Likeness
from haywright.stages.score import Score, ScoreSettings
from haywright.stages.screen import ScreenSettings
from haywright.stages.screen.calibration import BASE_224, Calibration, calibration_of, least_relevance
from haywright.stages.screen.lettering import printed_mark
from haywright.stages.screen.rules import Rules
from haywright.stages.screen.workers import Inspect
from tests.doubles.gallery import stock
from tests.doubles.pictures import EDITS

Images = dict[str, Image]
CRAWL = 10_000


def marks(bench: Bench, images: Images, labels: dict[str, dict[str, str]]) -> dict[str, Any]:
    truth = {name: label["mark"] for name, label in labels.items()}
    truth |= {
        name: "watermark" if "/watermark/" in name else "none_seen" for name in images if name.startswith("stock/")
    }

    marked = [name for name in truth if truth[name] == "watermark" and images[name].width]
    read = bench.map(Inspect(faint_marks=True), [images[name].sha256 for name in marked])
    faint = {name for name, found in zip(marked, read, strict=True) if not printed_mark(found.lettering)}

    def flagged(mark: str, among: Collection[str] = truth) -> dict[str, Any]:
        return share([bool({"watermark", "logo"} & set(images[n].reasons)) for n in among if truth[n] == mark])

    return {
        "marked pictures rejected (target 92%)": flagged("watermark"),
        "  those too faint for OCR of the whole picture": flagged("watermark", faint),
        "clean pictures rejected as marked (target 10%)": flagged("none_seen"),
        "pictures with other overlaid text rejected as marked": flagged("text_overlay"),
    }


def looks(bench: Bench, labels: dict[str, dict[str, str]]) -> dict[str, Any]:
    """What a checkpoint's `Calibration` is read from."""
    rows = [row for row in bench.read(SCORED) if row.width]
    clean = [row for row in rows if labels.get(row.id, {}).get("mark") == "none_seen"]
    photos = [row for row in rows if row.id.startswith("photos/")]
    scores = {
        "stock_odds of the crawl's clean pictures": [row.stock_odds for row in clean],
        "logo_odds of clean pictures": [row.logo_odds for row in clean + photos],
        "relevance of clean photos": [row.relevance for row in photos],
    }
    return {
        f"{name}: least, median, most": np.quantile(values, [0, 0.5, 1]).round(1).tolist()
        for name, values in scores.items()
    }


def relevance(
    bench: Bench, images: Images, labels: dict[str, dict[str, str]], checkpoint: Calibration
) -> dict[str, Any]:
    right, wrong = (
        [images[n] for n, label in labels.items() if label["shows_entity"] == said] for said in ("yes", "no")
    )
    scores = defaultdict(dict)
    for name, row in images.items():
        if name.startswith("crawl/") and row.relevance is not None:
            scores[row.entity][row.sha256] = row.relevance

    @functools.cache
    def bar(entity: str, spreads: float) -> float:
        return least_relevance(list(scores[entity].values()), checkpoint, spreads) or checkpoint.relevance

    def fitted_without(entity: str) -> float:
        """The strictest value of the bar's one parameter that keeps 87% of the other subjects' right pictures."""
        others = [row for row in right if row.entity != entity]
        steps = np.arange(0, 3, 0.01).tolist()
        return next((s for s in steps if np.mean([r.relevance >= bar(r.entity, s) for r in others]) >= 0.87), 3)

    bars = {entity: bar(entity, fitted_without(entity)) for entity in scores}
    rules = Rules(ScreenSettings(relevance="auto"), checkpoint, bars)
    held_out = {row.id for row in bench.read(SCORED) if rules.failed_gates(row)}
    photos = [row for name, row in images.items() if name.startswith("photos/")]
    return {
        "wrong subjects rejected (target 80%)": share(["irrelevant" in row.reasons for row in wrong]),
        "right subjects kept (target 85%)": share(["irrelevant" not in row.reasons for row in right]),
        "wrong subjects rejected, one subject out": share([row.id in held_out for row in wrong]),
        "right subjects kept, one subject out": share([row.id not in held_out for row in right]),
        "wrong subjects rejected, fixed threshold": share([r.relevance < checkpoint.relevance for r in wrong]),
        "right subjects kept, fixed threshold": share([r.relevance >= checkpoint.relevance for r in right]),
        "clean photos rejected as marked": share([bool({"watermark", "logo"} & set(r.reasons)) for r in photos]),
        "clean photos kept after every check": share([row.kept for row in photos]),
    }


def misfiled(bench: Bench, data: Path, siglip: SiglipSettings) -> dict[str, Any]:
    """Each clean photo that the ontology knows, filed under each rival that has a photo too."""
    pack = load_pack()
    photos = {subject: path for path in sorted(data.glob("photos/*/*")) if (subject := pack.find(path.parent.name))}
    files = {
        f"{ours.name} as {rival.name}": (photos[rival].parent.name, photos[ours].read_bytes())
        for topic in pack.topics
        for ours, rival in itertools.permutations([subject for subject in topic.subjects if subject in photos], 2)
    }
    stock(bench, files).write(ENTITIES, [Entity(name=name, category="place") for name, _ in set(files.values())])
    rows = bench.run(Score(ScoreSettings(queries=True, rivals=True), siglip)).read(SCORED)
    checkpoint = calibration_of(siglip.identity()) or BASE_224
    rules = Rules(ScreenSettings(relevance="auto"), checkpoint, {})
    return {
        "photos filed under a rival, rejected": share([bool(rules.failed_gates(row)) for row in rows]),
        "  by a fixed threshold alone": share([row.relevance < checkpoint.relevance for row in rows]),
    }


def copies(images: Images, pairs: list[dict[str, str]]) -> dict[str, Any]:
    def grouped(label: str) -> dict[str, Any]:
        groups = [
            {images[f"crawl/{pair[side]}"].duplicate_group for side in "ab"} for pair in pairs if pair["label"] == label
        ]
        return share([len(both) == 1 for both in groups])

    return {"real copies grouped (target 95%)": grouped("same"), "look-alikes merged (target 0)": grouped("different")}


def lookups(bench: Bench, images: Images, count: int) -> dict[str, Any]:
    """Each query is one edit of another picture of the crawl. A stranger is a match outside the original's group."""
    crawl = [row for name, row in images.items() if name.startswith("crawl/") and row.width]
    asked = [(crawl[at * len(crawl) // count], list(EDITS)[at % len(EDITS)]) for at in range(count)]
    files = [encode_jpeg(EDITS[edit](decode(bench.blobs.get(row.sha256)).image), quality=80) for row, edit in asked]
    likeness = Likeness(bench.read(MEASUREMENTS), bench.blobs, SiglipSettings())
    found = [likeness.matches(file) for file in files]
    group = {row.sha256: row.duplicate_group for row in images.values()}
    outcomes = [(row, edit, hashes) for (row, edit), hashes in zip(asked, found, strict=True)]
    return {
        "edited copies found (target 95%)": share([row.sha256 in hashes for row, _, hashes in outcomes]),
        **{f"  {edit}": share([row.sha256 in h for row, e, h in outcomes if e == edit]) for edit in EDITS},
        "lookups that matched a stranger (target 0)": share(
            [any(group[sha256] != row.duplicate_group for sha256 in hashes) for row, _, hashes in outcomes]
        ),
    }


def costs(bench: Bench, data: Path) -> dict[str, Any]:
    """CPU time for a large crawl, extrapolated from this one's cost per picture and its share that gets inspected."""
    before = bench.requested["inspect"]
    images = bench.stock(data, "crawl").curate(every_check=False)
    inspected = (bench.requested["inspect"] - before) / len(images)
    began = time.process_time()
    Score()._worker().prepare([("picture", row.sha256) for row in images.values()], bench.blobs)
    decoding = (time.process_time() - began) / len(images)
    each = {
        "decoding": decoding,
        "SigLIP": bench.cost("picture") - decoding,
        f"OCR and overlay network, on {inspected:.0%} of pictures": bench.cost("inspect") * inspected,
        "keypoint comparison": bench.cost("compare"),
    }
    return {
        f"core-seconds per {CRAWL:,}: {step}": f"{cost * CRAWL:,.0f} ({cost / sum(each.values()):.0%})"
        for step, cost in each.items()
    }


def sample(labels: dict[str, dict[str, str]], each: int) -> dict[str, dict[str, str]]:
    """A seeded draw of so many right pictures and so many wrong ones."""
    kinds = ([name for name, label in labels.items() if label["shows_entity"] == said] for said in ("yes", "no"))
    return {name: labels[name] for names in kinds for name in random.Random(0).sample(names, len(names))[:each]}


def measure(folder: Path, queries: int, siglip: SiglipSettings, sampled: int | None) -> dict[str, Any]:
    data, only = data_folder(), None
    labels = {f"crawl/{row['file']}": row for row in read_csv(data / "crawl" / "labels.csv")}
    if sampled:
        labels = sample(labels, sampled)
        only = {*labels, *(path.relative_to(data).as_posix() for path in data.glob("photos/*/*"))}
    bench = Bench(folder).stock(data, "crawl", "stock", "photos", only=only)
    images = bench.curate(siglip, rivals=not sampled)  # rivals' names would take longer to embed than the sample
    figures = marks(bench, images, labels) | looks(bench, labels)
    figures |= relevance(bench, images, labels, calibration_of(siglip.identity()) or BASE_224)
    if sampled:
        return figures
    if siglip.identity() == SiglipSettings().identity():
        figures |= copies(images, read_csv(data / "crawl" / "pairs.csv"))
        figures |= (lookups(bench, images, queries) if queries else {}) | costs(bench, data)
    return figures | misfiled(bench, data, siglip)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--keep", type=Path, help="keep model outputs in this folder, and reuse those already there")
    parser.add_argument("--queries", type=int, default=140, help="edited copies to look up")
    parser.add_argument("--siglip", default=SiglipSettings().model)
    parser.add_argument("--sample", type=int, help="for a slow model: so many right pictures, and as many wrong")
    parser.add_argument("--bfloat16", action="store_true", help="on a CPU too")
    arguments = parser.parse_args()
    encoder = SiglipSettings(model=arguments.siglip, cpu_bfloat16=arguments.bfloat16)
    with tempfile.TemporaryDirectory() as scratch:
        measured = measure(arguments.keep or Path(scratch), arguments.queries, encoder, arguments.sample)
    print(json.dumps(measured)) if arguments.json else show(measured)
