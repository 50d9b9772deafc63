"""Build a folder of made-up pictures as far as `dedup`, then again with one more.

    python benchmarks/crawl_scale.py [PICTURES ...]

The build is the real one, on Ray, with a stand-in encoder of SigLIP's 768 dimensions and no OCR. Pictures come in
entities of 20 look-alikes, of which two are copies. They are slivers too thin for keypoints, so that the first build
takes minutes and not hours; `keypoint_cpu_seconds` adds what its comparisons would cost on photographs, timed here.
"""

from __future__ import annotations

import argparse
import importlib.resources
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import psutil
from PIL import Image

from haywright.manifests.store import Store
from haywright.manifests.tables import IMAGES
from haywright.models.decode import decode, encode_jpeg
from haywright.models.encoders import Encoder, View
from haywright.stages.shared.copies.fingerprints import fingerprint, same_picture

ENTITY, DIMENSIONS, SLIVER = 20, 768, (16, 160)
SETTINGS = {
    "siglip.backend": "crawl_scale:Projection",
    "screen.relevance": "null",
    "screen.watermark": "null",
    "screen.min_side": "null",
    "screen.name_printed": "false",
    "screen.person": "false",
}


class Projection(Encoder):
    """A fixed random projection of the pixels, so that pictures that look alike lie near each other."""

    @classmethod
    def view(cls, settings: Any) -> View:
        return View(8)

    def __init__(self, settings: Any) -> None:
        super().__init__(settings)
        self._axes = np.random.default_rng(0).standard_normal((8 * 8 * 3, DIMENSIONS), np.float32)

    def embed_pixels(self, pixels: Sequence[np.ndarray]) -> np.ndarray:
        return _unit((np.stack(pixels).reshape(len(pixels), -1) - np.float32(128)) @ self._axes)

    def embed_texts(self, texts: Sequence[str]) -> np.ndarray:
        return _unit(np.stack([np.random.default_rng(list(t.encode())).standard_normal(DIMENSIONS) for t in texts]))


def _unit(rows: np.ndarray) -> np.ndarray:
    return (rows / np.linalg.norm(rows, axis=1, keepdims=True)).astype(np.float32)


def write_entity(folder: Path, number: int, count: int = ENTITY) -> None:
    """Pictures that are already there are left untouched."""
    chance, folder = np.random.default_rng(number), folder / f"entity {number}"
    folder.mkdir(parents=True, exist_ok=True)
    common = chance.normal(128, 35, (8, 8, 3))
    for at in range(count):
        if at != 1:  # the second is a copy of the first
            cells = (common + chance.normal(0, 30, (8, 8, 3))).clip(0, 255).astype(np.uint8)
        if not (path := folder / f"{at}.jpg").exists():
            Image.fromarray(cells).resize(SLIVER[::-1]).save(path, quality=90 if at == 1 else 95)


def build(folder: Path) -> dict[str, float]:
    """The driver's peak memory, and the CPU time of the driver and of every process that it started."""
    settings = [part for key, value in SETTINGS.items() for part in ("--set", f"{key}={value}")]
    command = [str(Path(sys.executable).with_name("haywright")), "build", "sample", "--out", str(folder / "workspace")]
    command += ["--until", "dedup", "--set", f"crawl.folder={folder / 'pictures'}", *settings]
    path = os.pathsep.join(filter(None, [str(Path(__file__).parent.resolve()), os.getenv("PYTHONPATH")]))
    process = subprocess.Popen(command, stdout=sys.stderr, env=os.environ | {"PYTHONPATH": path})
    driver, seconds, peak = psutil.Process(process.pid), {}, 0
    while process.poll() is None:
        with suppress(psutil.Error):
            peak = max(peak, driver.memory_info().rss)
            for each in (driver, *driver.children(recursive=True)):
                seconds[each.pid] = sum(each.cpu_times()[:2])
        time.sleep(0.1)
    if process.returncode:
        sys.exit(f"The build ended with status {process.returncode}.")
    return {
        "cpu_seconds": round(sum(seconds.values()), 1),
        "driver_cpu_seconds": round(seconds[process.pid], 1),
        "driver_peak_gb": round(peak / 1e9, 2),
    }


def keypoint_seconds(store: Store, pictures: int) -> dict[str, float]:
    """At the least: each picture's keypoints are found once, as they are when its neighbours are of its entity."""
    from pyarrow import compute, parquet

    names = ("astronaut.png", "chelsea.png", "coffee.png", "motorcycle_left.png", "rocket.jpg")
    photos = [decode((importlib.resources.files("skimage.data") / name).read_bytes()).image for name in names]
    files = [encode_jpeg(photo, (1280, 853)) for photo in photos]
    fingerprint(files[0])
    began = time.process_time()
    prints = [fingerprint(file) for file in files]
    found = time.process_time()
    compared = len([same_picture(first, second) for first in prints for second in prints if first is not second])
    each, each_pair = (found - began) / len(files), (time.process_time() - found) / compared
    shards = (parquet.read_table(store.files.open(name)) for name in store.files.sizes("store/results/compare-1"))
    pairs = sum(compute.sum(compute.list_value_length(shard["same"])).as_py() for shard in shards)
    return {
        "pairs_per_picture": round(pairs / pictures, 2),
        "keypoint_cpu_seconds": round(pictures * each + pairs * each_pair),
    }


def measure(folder: Path, count: int) -> dict[str, Any]:
    entities = max(1, count // ENTITY)
    for number in range(entities):
        write_entity(folder / "pictures", number)
    first = build(folder)
    store = Store.open(folder / "workspace")
    groups = len(store.arrow(IMAGES, ["duplicate_group"])["duplicate_group"].unique())
    first |= keypoint_seconds(store, entities * ENTITY) | {"copies_grouped": (entities * ENTITY - groups) / entities}
    write_entity(folder / "pictures", 0, ENTITY + 1)
    return {"pictures": entities * ENTITY, "first_build": first, "one_more_picture": build(folder)}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pictures", type=int, nargs="*", default=[10_000, 100_000])
    parser.add_argument("--keep", type=Path, help="leave the pictures and workspaces in this new folder")
    arguments = parser.parse_args()
    for size in arguments.pictures:
        with tempfile.TemporaryDirectory() as scratch:
            print(json.dumps(measure((arguments.keep or Path(scratch)) / str(size), size)), flush=True)
