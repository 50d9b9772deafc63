"""Compare `score`'s fast path (draft decoding, its own resize, bfloat16 on a GPU) with transformers' own pipeline.

    HAYWRIGHT_TEST_DATA=FOLDER python benchmarks/fidelity.py [--json] [--keep DIR]

The reference is a full decode, the model's own processor and float32. Verdicts are compared after every check.
"""

from __future__ import annotations

import argparse
import json
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from picture_runs import Bench, data_folder, share, show

from haywright.manifests.measurements import MEASUREMENTS
from haywright.models.decode import decode
from haywright.models.encoders import SiglipSettings, pack_embedding, unpack_embeddings
from haywright.stages.base import Services, Worker
from haywright.stages.score.embed import Embed, Embedded


@dataclass(frozen=True)
class Reference(Worker[str, Embedded]):
    name = "reference"
    result = Embedded

    def load(self, services: Services) -> Any:
        from transformers import AutoImageProcessor, SiglipModel

        name = SiglipSettings().model
        return (
            services.blobs,
            AutoImageProcessor.from_pretrained(name),
            SiglipModel.from_pretrained(name).float().eval(),
        )

    def process(self, items: Sequence[str], loaded: Any) -> list[Embedded]:
        import torch

        blobs, processor, model = loaded
        with torch.inference_mode():
            inputs = processor([decode(blobs.get(sha256)).image for sha256 in items], return_tensors="pt")
            rows = torch.nn.functional.normalize(model.get_image_features(**inputs).pooler_output, dim=-1)
        return [Embedded(embeddings=[pack_embedding(row)]) for row in rows.numpy()]


class ReferenceBench(Bench):
    """Hands the stages the reference's embeddings in place of the product's."""

    def map(self, worker: Any, items: Any) -> list[Any]:
        results = super().map(worker, items)
        if isinstance(worker, Embed) and items and items[0][0] == "picture":
            usable = [at for at, result in enumerate(results) if result.embeddings]
            for at, exact in zip(usable, super().map(Reference(), [items[at][1] for at in usable]), strict=True):
                results[at] = results[at].replace(embeddings=exact.embeddings)
        return results


def measure(folder: Path) -> dict[str, Any]:
    images, vectors = [], []
    for kind in (Bench, ReferenceBench):
        bench = kind(folder).stock(data_folder(), "crawl")
        images.append(bench.curate())
        vectors.append(unpack_embeddings([row.embedding for row in bench.read(MEASUREMENTS)]))
    cosines = (vectors[0] * vectors[1]).sum(axis=1) / np.prod(np.linalg.norm(vectors, axis=2), axis=0)
    fast, exact = images
    return {
        "median cosine (target 0.99)": round(float(np.median(cosines)), 4),
        "5th percentile": round(float(np.quantile(cosines, 0.05)), 4),
        "lowest": round(float(cosines.min()), 4),
        "same status (target 98%)": share([fast[name].status == exact[name].status for name in fast]),
        "same status and reasons": share([set(fast[name].reasons) == set(exact[name].reasons) for name in fast]),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--keep", type=Path, help="keep model outputs in this folder; screening.py's will do")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measured = measure(arguments.keep or Path(scratch))
    print(json.dumps(measured)) if arguments.json else show(measured)
