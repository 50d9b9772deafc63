"""Recognise edited copies of one given picture: for `lookup`, for `takedown`, and for tombstones at ingest."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from haywright.manifests.blobs import Blobs
from haywright.manifests.images import Tombstone
from haywright.manifests.measurements import Measurement
from haywright.models import keypoints
from haywright.models.decode import BLANK_CONTRAST, DecodeError, contrast, decode, phash, phash_distance
from haywright.models.encoders import unpack_embeddings

_SHORTLIST = 40
_SHORTLIST_BITS = 12
_SAME_BITS, _FEATURELESS_BITS = 2, 4
_BLOCK = 5_000
_REMEMBERED = 2048  # fingerprints of 37 KB


@dataclass(frozen=True)
class Fingerprint:
    """What a tombstone keeps of a picture, beside its embedding. A blank picture has no `phash`."""

    phash: str | None
    keypoints: bytes

    @classmethod
    def of(cls, tombstone: Tombstone) -> Fingerprint:
        return cls(tombstone.phash, tombstone.keypoints or b"")

    @classmethod
    def of_image(cls, image: Image.Image) -> Fingerprint:
        return cls(phash(image) if contrast(image) >= BLANK_CONTRAST else None, keypoints.keypoints(image))


def fingerprint(data: bytes) -> Fingerprint:
    """Needs no model. Raises `DecodeError`."""
    return Fingerprint.of_image(decode(data, at_least=keypoints.SIDE * 3 // 4).image)


def same_picture(first: Fingerprint, second: Fingerprint) -> bool:
    """Whether one is the other, perhaps recompressed, resized, recoloured, mirrored, bordered, turned or cropped."""
    if first.phash and second.phash:
        featureless = keypoints.is_featureless(first.keypoints) and keypoints.is_featureless(second.keypoints)
        if phash_distance(first.phash, second.phash) <= (_FEATURELESS_BITS if featureless else _SAME_BITS):
            return True
    return keypoints.agreement(first.keypoints, second.keypoints).same_photograph


def stored_fingerprints(blobs: Blobs) -> Callable[[str], Fingerprint]:
    """A function from a stored picture's hash to its fingerprint, which remembers the latest ones."""

    @functools.lru_cache(_REMEMBERED)
    def stored(sha256: str) -> Fingerprint:
        try:
            return fingerprint(blobs.get(sha256))
        except (FileNotFoundError, DecodeError):  # taken down since it was measured: it matches nothing
            return Fingerprint(None, b"")

    return stored


def suspects(
    measurements: Sequence[Measurement], hashes: Sequence[str | None], embeddings: Sequence[bytes | None]
) -> dict[str, list[int]]:
    """For each stored picture, the positions of the queries worth comparing with it. No embedding means all are."""
    stored = hash_array(measurements)
    known = [embedding for embedding in embeddings if embedding]
    nearest = iter(nearest_rows(measurements, unpack_embeddings(known))[1].tolist() if known and measurements else ())
    found: dict[str, list[int]] = {}
    for query, (wanted, embedding) in enumerate(zip(hashes, embeddings, strict=True)):
        rows = set(next(nearest, ()) if embedding else range(len(stored)))
        if wanted:
            rows.update(np.flatnonzero(np.bitwise_count(stored ^ np.uint64(int(wanted, 16))) <= _SHORTLIST_BITS))
        for row in rows:
            found.setdefault(measurements[row].sha256, []).append(query)
    return dict(sorted(found.items()))


def hash_array(measurements: Sequence[Measurement]) -> np.ndarray:
    return np.fromiter((int(row.phash, 16) for row in measurements), np.uint64, len(measurements))


def embedding_blocks(measurements: Sequence[Measurement]) -> Iterator[np.ndarray]:
    for start in range(0, len(measurements), _BLOCK):
        yield unpack_embeddings([row.embedding for row in measurements[start : start + _BLOCK]])


def nearest_rows(
    measurements: Sequence[Measurement], queries: np.ndarray, count: int = _SHORTLIST
) -> tuple[np.ndarray, np.ndarray]:
    """For each query, the cosines and the positions of the nearest pictures, the closest first."""
    scores = np.empty((len(queries), 0), np.float32)
    rows = np.empty((len(queries), 0), np.int64)
    for number, embeddings in enumerate(embedding_blocks(measurements)):
        block, start = queries @ embeddings.T, number * _BLOCK
        scores = np.hstack([scores, block])
        rows = np.hstack([rows, np.broadcast_to(np.arange(start, start + block.shape[1]), block.shape)])
        best = np.argsort(-scores, axis=1, kind="stable")[:, :count]
        scores, rows = np.take_along_axis(scores, best, 1), np.take_along_axis(rows, best, 1)
    return scores, rows
