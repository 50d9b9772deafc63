"""Measure marks, relevance, copies and lookup on labelled pictures, at default settings with every check on.

    HAYWRIGHT_TEST_DATA=FOLDER python benchmarks/screening.py [--json] [--keep DIR]

It takes about 9 minutes of one core. The overlay network was fitted on drawn marks over other subjects than these.
"""

from __future__ import annotations

import argparse
import json
import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
from picture_runs import Bench, data_folder, read_csv, share, show

from haywright.manifests.images import Image
from haywright.manifests.measurements import MEASUREMENTS
from haywright.models.decode import decode, encode_jpeg
from haywright.models.encoders import SiglipSettings
from haywright.stages.score import Score
from haywright.stages.shared.copies.fingerprints import find_copies
from tests.doubles.gallery import curate
from tests.doubles.pictures import EDITS

Images = dict[str, Image]
CRAWL = 10_000


def marks(images: Images, labels: dict[str, dict[str, str]]) -> dict[str, Any]:
    truth = {name: label["mark"] for name, label in labels.items()}
    truth |= {
        name: "watermark" if "/watermark/" in name else "none_seen" for name in images if name.startswith("stock/")
    }

    def flagged(mark: str) -> dict[str, Any]:
        return share([bool({"watermark", "logo"} & set(images[n].reasons)) for n in truth if truth[n] == mark])

    return {
        "marked pictures rejected (target 92%)": flagged("watermark"),
        "clean pictures rejected as marked (target 10%)": flagged("none_seen"),
        "pictures with other overlaid text rejected as marked": flagged("text_overlay"),
    }


def relevance(images: Images, labels: dict[str, dict[str, str]]) -> dict[str, Any]:
    right, wrong = (
        [images[n] for n, label in labels.items() if label["shows_entity"] == said] for said in ("yes", "no")
    )
    # The default threshold was chosen with these subjects in view. So each is also judged by a threshold set on the
    # others alone, to keep 87% of their right pictures.
    elsewhere = {
        entity: np.quantile([row.relevance for row in right if row.entity != entity], 0.13)
        for entity in {row.entity for row in right + wrong}
    }
    return {
        "wrong subjects rejected (target 80%)": share(["irrelevant" in row.reasons for row in wrong]),
        "right subjects kept (target 85%)": share(["irrelevant" not in row.reasons for row in right]),
        "wrong subjects rejected, threshold from other subjects": share(
            [r.relevance < elsewhere[r.entity] for r in wrong]
        ),
        "right subjects kept, threshold from other subjects": share(
            [r.relevance >= elsewhere[r.entity] for r in right]
        ),
        "clean photos kept after every check": share(
            [row.kept for n, row in images.items() if n.startswith("photos/")]
        ),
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
    found = find_copies(files, bench.read(MEASUREMENTS), bench.blobs, SiglipSettings())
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
    images = curate(bench.stock(data, "crawl"), SiglipSettings())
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


def measure(folder: Path, queries: int) -> dict[str, Any]:
    data = data_folder()
    bench = Bench(folder).stock(data, "crawl", "stock", "photos")
    images = curate(bench, SiglipSettings(), every_check=True)
    labels = {f"crawl/{row['file']}": row for row in read_csv(data / "crawl" / "labels.csv")}
    figures = marks(images, labels) | relevance(images, labels) | copies(images, read_csv(data / "crawl" / "pairs.csv"))
    return figures | (lookups(bench, images, queries) if queries else {}) | costs(bench, data)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--keep", type=Path, help="keep model outputs in this folder, and reuse those already there")
    parser.add_argument("--queries", type=int, default=140, help="edited copies to look up")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measured = measure(arguments.keep or Path(scratch), arguments.queries)
    print(json.dumps(measured)) if arguments.json else show(measured)
