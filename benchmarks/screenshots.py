"""Look up made-up phone screenshots that hold real pictures: stored ones, and strangers of the same landmarks.

    HAYWRIGHT_TEST_DATA=FOLDER python benchmarks/screenshots.py [--json] [--keep DIR] [--pages 36]

Half of the crawl's photographs are stored, with the clean photos. A page shows stored pictures and strangers alike.
"""

from __future__ import annotations

import argparse
import json
import random
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from typing import Any

from picture_runs import Bench, data_folder, share, show

from haywright.manifests.measurements import MEASUREMENTS
from haywright.manifests.tables import IMAGES
from haywright.models.decode import decode, encode_jpeg
from haywright.models.encoders import SiglipSettings
from haywright.pipeline.lookup.likeness import Likeness
from haywright.stages.dedup import Dedup
from haywright.stages.score import Score
from haywright.stages.screen import Screen, ScreenSettings
from tests.doubles.screens import LAYOUTS, screenshot


def measure(folder: Path, pages: int, seed: int, shortlist: bool) -> dict[str, Any]:
    bench = Bench(folder).stock(data_folder(), "crawl", "stock", "photos")
    # Only the embeddings and the groups of copies are needed, so nothing is read by OCR.
    bench.run(Score()).run(Screen(ScreenSettings(watermark=None, name_printed=False))).run(Dedup())
    images = {row.id: row for row in bench.read(IMAGES) if row.width}
    group = {row.sha256: row.duplicate_group for row in images.values()}
    absent = {row.duplicate_group for name, row in images.items() if name.startswith("crawl/") and row.sha256 < "8"}
    stored = [row for row in bench.read(MEASUREMENTS) if group[row.sha256] not in absent]
    likeness = Likeness(stored, bench.blobs, SiglipSettings() if shortlist else None, compare_all_up_to=0)
    chance, found, strangers = random.Random(seed), defaultdict(list), []
    began = time.process_time()
    for page in range(pages):
        layout = list(LAYOUTS)[page % len(LAYOUTS)]
        shown = chance.sample(sorted(group), len(LAYOUTS[layout]))
        screen = screenshot(
            [decode(bench.blobs.get(sha256)).image for sha256 in shown], layout, dark=chance.random() < 0.4
        )
        # A messenger shrinks and recompresses what it forwards.
        sent = encode_jpeg(screen, chance.choice([2340, 1600, 1280]), quality=chance.choice([60, 75, 90]))
        matched = likeness.matches(sent)
        found[layout] += [sha256 in matched for sha256 in shown if group[sha256] not in absent]
        strangers.append(bool({group[sha256] for sha256 in matched} - {group[sha256] for sha256 in shown}))
    return {
        "stored pictures found (target 90%)": share([hit for hits in found.values() for hit in hits]),
        **{f"  {layout}": share(hits) for layout, hits in found.items()},
        "screenshots that matched a stranger (target 0)": share(strangers),
        "pictures stored": len(stored),
        "CPU seconds for each screenshot": round((time.process_time() - began) / pages, 1),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--keep", type=Path, help="keep model outputs in this folder")
    parser.add_argument("--pages", type=int, default=36)
    parser.add_argument("--seed", type=int, default=1, help="the matcher was developed on 0")
    parser.add_argument("--compare-all", action="store_true", help="use no SigLIP shortlist, as in a small workspace")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measured = measure(arguments.keep or Path(scratch), arguments.pages, arguments.seed, not arguments.compare_all)
    print(json.dumps(measured)) if arguments.json else show(measured)
