"""Time the search for copies over made-up hashes and embeddings: python benchmarks/dedup_scale.py [PICTURES ...]

Embeddings have SigLIP's 768 dimensions and come in entities of 20 look-alikes (cosine about 0.8). One picture in 20 is
a copy (cosine about 0.92): half of those keep their hash to within 6 bits, and half, like crops, do not. The timed part
is what `dedup` does on the driver, given the measurements: propose pairs, then join pairs into groups. Keypoint
comparison runs on the workers in time proportional to the pairs, and needs pixels, so it is left out.
"""

from __future__ import annotations

import argparse
import json
import resource
import sys
import time

import numpy as np

from haywright.manifests.measurements import Measurement
from haywright.models.encoders import pack_embedding
from haywright.stages.shared.copies.groups import DedupSettings, connect, propose

DIMENSIONS, ENTITY = 768, 20


def measurements(count: int) -> tuple[list[Measurement], np.ndarray]:
    """The rows in random order, and the positions of each copy and its original."""
    chance = np.random.default_rng(0)
    # Real embeddings put most of their variance in a few directions.
    spread = (np.arange(DIMENSIONS, dtype=np.float32) + 5) ** -0.6
    spread /= np.linalg.norm(spread)
    places = chance.permutation(count).reshape(-1, ENTITY)
    rows: dict[int, Measurement] = {}
    for entity, positions in enumerate(places):
        noise = chance.standard_normal((ENTITY + 1, DIMENSIONS), np.float32) * spread
        vectors, hashes = noise[-1] + 0.5 * noise[:-1], chance.integers(0, 2**64, ENTITY, np.uint64).tolist()
        vectors[1] = vectors[0] + 0.47 * noise[1]
        if entity % 2:
            hashes[1] = hashes[0] ^ sum(1 << int(bit) for bit in chance.choice(64, chance.integers(7), replace=False))
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        for at, vector, phash in zip(positions.tolist(), vectors, hashes, strict=True):
            rows[at] = Measurement(
                sha256=f"{at:064x}", phash=f"{phash:016x}", embedding=pack_embedding(vector), embedding_model="made up"
            )
    return [rows[at] for at in range(count)], np.sort(places[:, :2], axis=1)


def measure(count: int) -> dict[str, float]:
    rows, planted = measurements(count)
    began, cpu = time.perf_counter(), time.process_time()
    pairs = propose(rows, DedupSettings())
    real = np.isin(pairs @ (count, 1), planted @ (count, 1))
    grouped = connect(rows, pairs[real])
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return {
        "pictures": count,
        "seconds": round(time.perf_counter() - began, 1),
        "cpu_seconds": round(time.process_time() - cpu, 1),
        "pairs_per_picture": round(len(pairs) / count, 2),
        "copies_proposed": round(len(grouped) / 2 / len(planted), 4),
        "peak_gb": round(peak / 1e9, 2),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pictures", type=int, nargs="*", default=[100_000, 1_000_000])
    for size in sorted(parser.parse_args().pictures):
        print(json.dumps(measure(max(ENTITY, size // ENTITY * ENTITY))), flush=True)
