"""Time what `score` does to a picture before the models see it: python benchmarks/decoding.py [--json]

Each figure is a ratio from one run. `plain` is the quickest simple recipe: a draft decode, one bilinear resize to the
model's side, and the pHash of that. Storage is compared on the whole worker with a stand-in encoder, which is the
worst case: a real model leaves more time for the reads. Its requests go to a store on loopback that speaks enough S3.
"""

from __future__ import annotations

import argparse
import io
import json
import multiprocessing
import os
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

import imagehash
import numpy as np
from PIL import Image
from shapes import LISTED, MIX, jpegs

from haywright.manifests.blobs import Blobs
from haywright.manifests.files import Files
from haywright.models.decode import MAX_PIXELS
from haywright.models.encoders import SiglipSettings, View
from haywright.stages.base import Services
from haywright.stages.score.embed import Embed

sys.path.insert(0, str(Path(__file__).parents[1]))
DELAY = 0.030
VIEWS = {"224": [View(224)], "224 with CLIP": [View(224), View(224, crop=True)], "384": [View(384)]}


def worker_with(views: list[View]) -> Embed:
    worker = Embed(SiglipSettings(backend="tests.doubles.encoder:ColourEncoder"), None, MAX_PIXELS)
    vars(worker)["views"] = views
    return worker


def plain(data: bytes, side: int) -> None:
    image = Image.open(io.BytesIO(data))
    image.draft("RGB", (side, side))
    small = image.convert("RGB").resize((side, side), Image.Resampling.BILINEAR)
    np.asarray(small)
    imagehash.phash(small)


def least_seconds(ways: list[Callable[[bytes], Any]], files: list[bytes], rounds: int = 8) -> np.ndarray:
    """Each way's CPU time for all the files: the best of several turns at each, taken alternately."""
    seconds = np.empty((rounds, len(files), len(ways)))
    for turn, file, way in np.ndindex(*seconds.shape):
        began = time.process_time()
        ways[way](files[file])
        seconds[turn, file, way] = time.process_time() - began
    return seconds.min(axis=0).sum(axis=0)


def decoding() -> dict[str, Any]:
    figures = {}
    for shape, sizes in ({f"{w}x{h}": [(w, h)] for w, h in LISTED} | {"mix": MIX}).items():
        files = jpegs(sizes * (3 if len(sizes) == 1 else 1))
        for name, views in VIEWS.items():
            ours, theirs = least_seconds([worker_with(views)._decode, partial(plain, side=views[0].side)], files)
            figures[f"{shape} at {name}"] = {
                "images_per_cpu_second": round(len(files) / ours),
                "of_plain": round(float(theirs / ours), 2),
            }
    return figures


def slow_bucket(folder: Path) -> ThreadingHTTPServer:
    class Objects(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_HEAD(self) -> bytes:
            time.sleep(DELAY)
            data = (folder / self.path.removeprefix("/bucket/")).read_bytes()
            self.send_response(200)
            self.send_header("Content-Length", str(len(data)))
            self.end_headers()
            return data

        def do_GET(self) -> None:
            self.wfile.write(self.do_HEAD())

        def log_message(self, *_: Any) -> None:
            pass

    ThreadingHTTPServer.request_queue_size = 128
    server = ThreadingHTTPServer(("127.0.0.1", 0), Objects)
    multiprocessing.get_context("fork").Process(target=server.serve_forever, daemon=True).start()
    return server


def storage(folder: Path, count: int = 480) -> dict[str, Any]:
    server = slow_bucket(folder)
    if hasattr(os, "sched_setaffinity"):  # a decoding process has one CPU
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    os.environ.update(
        AWS_ENDPOINT_URL=f"http://127.0.0.1:{server.server_port}",
        AWS_ACCESS_KEY_ID="test",
        AWS_SECRET_ACCESS_KEY="test",
        AWS_REGION="us-east-1",
        AWS_EC2_METADATA_DISABLED="true",
    )
    disk, bucket, files = Blobs(Files(folder)), Blobs(Files("s3://bucket")), jpegs(MIX)
    items = [("picture", disk.put(files[n % len(files)] + str(n).encode())) for n in range(count)]
    worker = worker_with([View(32)])
    loaded, resources = worker.load(Services(disk, None)), worker.resources()

    def rate(blobs: Blobs, batch: int, in_flight: int) -> float:
        began = time.perf_counter()
        with ThreadPoolExecutor(in_flight) as calls:
            batches = [items[start : start + batch] for start in range(0, count, batch)]
            done = list(calls.map(lambda some: worker.process(worker.prepare(some, blobs), loaded), batches))
        if sum(bool(result.embeddings) for results in done for result in results) != count:
            sys.exit("Some pictures were not scored.")
        return count / (time.perf_counter() - began)

    shapes = {
        "a CPU worker": (resources.batch_size, resources.concurrency),
        "a GPU's decoder": (resources.on_gpu.batch_size, 1),
    }
    figures = {}
    for name, shape in shapes.items():
        near, far = np.max([[rate(blobs, *shape) for blobs in (disk, bucket)] for _ in range(2)], axis=0)
        figures[f"S3 at 30 ms, {name}"] = {"images_per_second": round(far), "of_disk": round(float(far / near), 2)}
    return figures


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--only", choices=["decoding", "storage"])
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measured = decoding() if arguments.only == "decoding" else storage(Path(scratch))
        measured = measured if arguments.only else decoding() | measured
    print(
        json.dumps(measured) if arguments.json else "\n".join(f"{name:34}{value}" for name, value in measured.items())
    )
