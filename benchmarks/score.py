"""Time the `score` stage, from stored JPEGs to committed Parquet, beside a plain script and the forward passes alone.

    python benchmarks/score.py [--json]                                           CLIP ViT-L/14 and SigLIP B/16 on a GPU
    python benchmarks/score.py --siglip google/siglip-so400m-patch14-384          the paper's pair

The JPEGs have a crawl's mix of shapes, and the settings are those of a build of that size.
On a CPU it uses SigLIP alone unless --clip is given. Rates are images a second, on one GPU or all the CPUs:

    product            the stage in steady state: from its first results to its last
    product_whole_run  the same, with starting Ray, loading and compiling the models, and committing the tables
    plain              a DataLoader, a full decode, each model's own transform, imagehash, fp16 autocast on a GPU
    ceiling            the product's forward passes over one batch that is already on the device
"""

from __future__ import annotations

import argparse
import contextlib
import io
import json
import os
import platform
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import imagehash
import numpy as np
import torch
from PIL import Image
from shapes import MIX, jpegs

from haywright.common.errors import HaywrightError
from haywright.manifests.blobs import Blobs
from haywright.manifests.images import Entity, Sighting
from haywright.manifests.measurements import SCORED
from haywright.manifests.store import Store
from haywright.manifests.tables import ENTITIES, FORMER_SIGHTINGS, SIGHTINGS
from haywright.models.encoders import ClipSettings, SiglipSettings
from haywright.pipeline.runner.machines import Compute, RunSettings
from haywright.pipeline.runner.progress import Reporter
from haywright.pipeline.runner.stage_loop import Runner
from haywright.stages.base import Context, Stage
from haywright.stages.score import Score

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@dataclass(frozen=True)
class Stock(Stage):
    """Stands in for `topics` and `crawl`. A number after each JPEG's end makes it a new file, to be scored afresh."""

    images: int

    name = "crawl"
    outputs = (ENTITIES, SIGHTINGS, FORMER_SIGHTINGS)

    def run(self, context: Context) -> None:
        files = jpegs(MIX)
        hashes = (context.blobs.put(files[n % len(files)] + str(n).encode()) for n in range(self.images))
        context.write(ENTITIES, [Entity(name="cat", category="animal")])
        context.write(FORMER_SIGHTINGS, [])
        context.write(
            SIGHTINGS, [Sighting(id=sha256, entity="cat", source="folder", sha256=sha256) for sha256 in hashes]
        )


class Stopwatch(Reporter):
    """Notes when results arrive. The first bar is the pictures'."""

    def __init__(self) -> None:
        super().__init__(quiet=True)
        self.bars: list[list[tuple[float, int]]] = []

    @contextlib.contextmanager
    def bar(self, label: str, total: int) -> Iterator[Any]:
        self.bars.append(arrivals := [])
        yield lambda count, *_: count >= 1 and arrivals.append((time.perf_counter(), count))


def time_product(store: Store, stage: Score, images: int) -> dict[str, float]:
    stopwatch = Stopwatch()
    with store.lease(), Compute(store.files, RunSettings(max_workers=1), None, stopwatch) as compute:
        runner = Runner(store, compute)
        runner.run([Stock(images)])
        began = time.perf_counter()
        runner.run([stage])
        whole = time.perf_counter() - began
    if (scored := sum(row.siglip_score is not None for row in store.read(SCORED))) != images:
        sys.exit(f"Only {scored} of {images} images were scored.")
    arrivals = stopwatch.bars[0]
    if len(arrivals) < 3:
        sys.exit("The run was too short to have a steady state. Raise --images.")
    return {
        "product": sum(count for _, count in arrivals[1:]) / (arrivals[-1][0] - arrivals[0][0]),
        "product_whole_run": images / whole,
    }


@dataclass
class PlainImages(torch.utils.data.Dataset):
    blobs: Blobs
    hashes: list[str]
    transforms: list[Any]

    def __len__(self) -> int:
        return len(self.hashes)

    def __getitem__(self, index: int) -> Any:
        image = Image.open(io.BytesIO(self.blobs.get(self.hashes[index]))).convert("RGB")
        return [transform(image) for transform in self.transforms], str(imagehash.phash(image))


def time_plain(store: Store, encoders: list[Any], images: int) -> float:
    """In steady state too: the clock starts after the first batch of each DataLoader worker."""
    import open_clip
    from transformers import SiglipImageProcessor

    siglip, side = encoders[0].model.float(), encoders[0].settings.view().side
    processor = SiglipImageProcessor(size={"height": side, "width": side})
    transforms = [lambda image: processor(image, return_tensors="pt")["pixel_values"][0]]
    towers = [lambda pixels: siglip.get_image_features(pixel_values=pixels).pooler_output]
    for clip in encoders[1:]:
        transforms.append(open_clip.image_transform(clip.settings.view().side, is_train=False))
        towers.append(clip.model.float().encode_image)
    device = encoders[0].device
    workers, batch = (max(1, CORES - 2), 64) if device.type == "cuda" else (0, 8)
    dataset = PlainImages(store.blobs, [row.sha256 for row in store.read(SIGHTINGS)][:images], transforms)
    loader = torch.utils.data.DataLoader(dataset, batch, num_workers=workers, pin_memory=device.type == "cuda")
    finished = []
    with torch.inference_mode(), torch.autocast(device.type, torch.float16, enabled=device.type == "cuda"):
        for views, hashes in loader:
            for tower, pixels in zip(towers, views, strict=True):
                tower(pixels.to(device)).float().cpu()
            finished.append((time.perf_counter(), len(hashes)))
    warm = min(max(1, workers), len(finished) // 2)
    return sum(count for _, count in finished[warm:]) / (finished[-1][0] - finished[warm - 1][0])


def time_ceiling(encoders: list[Any], rounds: int) -> float:
    batches = []
    for encoder in encoders:
        side = encoder.settings.view().side
        batches.append(
            torch.randint(256, (encoder.batch_size, side, side, 3), dtype=torch.uint8, device=encoder.device)
        )

    def run(times: int) -> None:
        with torch.inference_mode():
            features = [e.forward(batch) for _ in range(times) for e, batch in zip(encoders, batches, strict=True)]
        features[-1].cpu()  # waits for the device

    run(1)
    began = time.perf_counter()
    run(rounds)
    return rounds * len(batches[0]) / (time.perf_counter() - began)


def measure(arguments: argparse.Namespace) -> dict[str, Any]:
    on_gpu = torch.cuda.is_available()
    images = arguments.images or (40_960 if on_gpu else 24 * CORES)
    compiled, random = on_gpu and arguments.compile and not arguments.eager, arguments.random_weights
    if random:  # the workers must find the plug-ins too
        os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(Path(__file__).parent), os.getenv("PYTHONPATH")]))
    siglip = SiglipSettings(
        model=arguments.siglip, compile=compiled or None, backend="random_encoders:RandomSiglip" if random else None
    )
    architecture = arguments.clip or (ClipSettings().model if on_gpu else "none")
    clip = ClipSettings(
        model=architecture,
        pretrained=arguments.clip_pretrained,
        compile=compiled or None,
        backend="random_encoders:RandomClip" if random else None,
    )
    models = [siglip] if architecture == "none" else [siglip, clip]
    for model in () if random else models:
        model.prefetch()
    with tempfile.TemporaryDirectory(dir=arguments.scratch) as folder:
        store = Store(folder)
        rates = time_product(store, Score(siglip=siglip, clip=clip if len(models) > 1 else None), images)
        encoders = [model.load() for model in models]
        for encoder in encoders:
            encoder.expect(images)
        rates["ceiling"] = time_ceiling(encoders, 20 if on_gpu else 3)
        rates["plain"] = time_plain(store, encoders, min(images, 5376))
    return {name: round(rate, 2) for name, rate in rates.items()} | {
        "share_of_ceiling": round(rates["product"] / rates["ceiling"], 3),
        "times_plain": round(rates["product"] / rates["plain"], 2),
        "images": images,
        "kib_per_image": round(np.mean([len(file) for file in jpegs(MIX)]) / 1024),
        "device": torch.cuda.get_device_name() if on_gpu else f"CPU ({platform.machine()})",
        "cores": CORES,
        "models": [model.model for model in models],
        "weights": "random" if random else "pretrained",
        "compiled": encoders[0].compiled,
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--images", type=int, help="default: 40,960 (12 GB of files) on a GPU, else 24 for each core")
    parser.add_argument("--siglip", default=SiglipSettings().model)
    parser.add_argument("--clip", help="an open_clip architecture, or `none`")
    parser.add_argument("--clip-pretrained", default="openai", help="an open_clip tag or a checkpoint file")
    parser.add_argument("--random-weights", action="store_true", help="download nothing; the output says so")
    parser.add_argument("--compile", action="store_true", help="compile, as a build does from 500,000 images a GPU")
    parser.add_argument("--eager", action="store_true", help="do not compile: the default")
    parser.add_argument("--scratch", type=Path, help="where to put the temporary workspace")
    arguments = parser.parse_args()
    if arguments.images is not None and arguments.images < 24:
        parser.error("--images must be at least 24")
    try:
        with contextlib.redirect_stdout(sys.stderr):
            figures = measure(arguments)
    except HaywrightError as error:
        print(f"{error}\nTo time the models without their weights, add --random-weights.", file=sys.stderr)
        return 2
    print(json.dumps(figures) if arguments.json else "\n".join(f"{name:20}{value}" for name, value in figures.items()))
    return 0


if __name__ == "__main__":
    sys.exit(main())
