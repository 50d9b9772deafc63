"""Propose pairs of pictures that may be copies, in far less than quadratic time."""

from __future__ import annotations

import itertools
from collections.abc import Iterable
from typing import Any

import numpy as np

EXACT_UP_TO = 20_000
_REDUCED = 128  # dimensions kept for a large collection: 512 MB for a million pictures
_PROBES = 8
_BLOCK = 20_000
# A tiled watermark moves an embedding far, and a footer bar moves a hash far, but seldom both out of these bounds.
_WIDE_NEIGHBOURS = 32
_WIDE_BITS = 20


def candidate_pairs(
    hashes: np.ndarray, embeddings: Iterable[np.ndarray], *, bits: int | None, neighbours: int
) -> np.ndarray:
    """Rows (i, j) with i < j, sorted: hashes within `bits`, and each embedding's nearest `neighbours`.

    `hashes` is uint64. `embeddings` yields blocks of rows in the same order, which must have nothing to do with the
    pictures' content (sha256 order will do). It is read once, and not at all when `neighbours` is 0.
    """
    count = len(hashes)
    if count < 2:
        return np.empty((0, 2), np.int64)
    found = [np.empty(0, np.int64)]
    if bits is not None:
        found += _close_hashes(hashes, bits)
    if neighbours:
        found += _close_embeddings(hashes, embeddings, neighbours)
    return _pairs(found, count)


def pairs_of_few(
    hashes: np.ndarray, few: np.ndarray, nearest: np.ndarray, bits: int | None, neighbours: int
) -> np.ndarray:
    """The pairs of `candidate_pairs` for a few positions, with no index. `nearest` has a row of positions for each."""
    found = [np.empty(0, np.int64)]
    if bits is not None:
        for own in few:
            close = np.flatnonzero(np.bitwise_count(hashes ^ hashes[own]) <= bits)
            close = close[close != own]
            found.append(_codes(own, close[np.unique(hashes[close], return_index=True)[1]], len(hashes)))
    if neighbours:
        found.append(_worth_comparing(hashes, few, nearest, neighbours))
    return _pairs(found, len(hashes))


def nearest_wanted(neighbours: int) -> int:
    """How many of a picture's nearest are looked at, itself included."""
    return 1 + max(neighbours, _WIDE_NEIGHBOURS)


def _pairs(codes: list[np.ndarray], count: int) -> np.ndarray:
    return np.stack(np.divmod(np.unique(np.concatenate(codes)), count), axis=1)


def _codes(first: np.ndarray, second: np.ndarray, count: int) -> np.ndarray:
    """One integer per unordered pair. faiss marks a missing neighbour with -1."""
    low, high = np.minimum(first, second), np.maximum(first, second)
    return np.asarray((low * count + high)[(low >= 0) & (low != high)])


def _close_hashes(hashes: np.ndarray, bits: int) -> Iterable[np.ndarray]:
    import faiss

    # Equal hashes are chained, not paired all with all: a site's placeholder picture may arrive thousands of times.
    order = np.argsort(hashes, kind="stable")
    equal = hashes[order[1:]] == hashes[order[:-1]]
    yield _codes(order[1:][equal], order[:-1][equal], len(hashes))
    distinct = order[np.r_[True, ~equal]]
    codes = hashes[distinct].view(np.uint8).reshape(-1, 8)
    # Hashes within `bits` of each other differ by at most bits // 4 in one of their four quarters.
    index = faiss.IndexBinaryMultiHash(64, 4, 16)
    index.nflip = bits // 4
    index.add(codes)
    for start in range(0, len(codes), _BLOCK):
        limits, _, matches = index.range_search(codes[start : start + _BLOCK], bits + 1)
        queries = np.repeat(distinct[start : start + _BLOCK], np.diff(limits.astype(np.int64)))
        yield _codes(queries, distinct[matches], len(hashes))


def _close_embeddings(hashes: np.ndarray, embeddings: Iterable[np.ndarray], neighbours: int) -> Iterable[np.ndarray]:
    count = len(hashes)
    vectors, index = _exact(embeddings) if count <= EXACT_UP_TO else _approximate(embeddings, count)
    for start in range(0, count, _BLOCK):
        _, nearest = index.search(vectors[start : start + _BLOCK], min(count, nearest_wanted(neighbours)))
        yield _worth_comparing(hashes, np.arange(start, start + len(nearest)), nearest, neighbours)


def _worth_comparing(hashes: np.ndarray, positions: np.ndarray, nearest: np.ndarray, neighbours: int) -> np.ndarray:
    own = np.broadcast_to(positions[:, None], nearest.shape)
    wanted = np.bitwise_count(hashes[own] ^ hashes[nearest]) <= _WIDE_BITS
    wanted[:, : 1 + neighbours] = True
    return _codes(own[wanted], nearest[wanted], len(hashes))


def _exact(embeddings: Iterable[np.ndarray]) -> tuple[np.ndarray, Any]:
    import faiss

    vectors = np.concatenate(list(embeddings), dtype=np.float32)
    index = faiss.IndexFlatIP(vectors.shape[1])
    index.add(vectors)
    return vectors, index


def _approximate(embeddings: Iterable[np.ndarray], count: int) -> tuple[np.ndarray, Any]:
    """An inverted file with about 2 * sqrt(count) lists, over the embeddings' principal components."""
    import faiss

    blocks, head = iter(embeddings), []
    for block in blocks:
        head.append(block)
        if sum(map(len, head)) >= EXACT_UP_TO:
            break
    sample = np.concatenate(head, dtype=np.float32)[:EXACT_UP_TO]
    axes = np.linalg.eigh(np.cov(sample, rowvar=False))[1][:, -_REDUCED:].astype(np.float32)
    vectors, filled = np.empty((count, axes.shape[1]), np.float32), 0
    for block in itertools.chain(head, blocks):
        vectors[filled : filled + len(block)] = block.astype(np.float32) @ axes
        filled += len(block)
    index = faiss.index_factory(axes.shape[1], f"IVF{int(2 * count**0.5)},Flat")
    index.cp.niter, index.cp.max_points_per_centroid, index.nprobe = 8, 64, _PROBES
    index.train(vectors)
    index.add(vectors)
    return vectors, index
