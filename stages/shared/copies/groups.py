"""Group a workspace's pictures into sets of copies, and find the groups that were taken down."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np
from pydantic import Field

from haywright.common.errors import Stopped
from haywright.common.settings import Settings
from haywright.manifests.images import Tombstone
from haywright.manifests.measurements import MEASUREMENTS, Candidate, Measurement
from haywright.manifests.records import Record
from haywright.manifests.tables import TOMBSTONES
from haywright.models.encoders import unpack_embeddings
from haywright.stages.base import Context, Failure, Resources, Services, Worker
from haywright.stages.shared.copies.fingerprints import (
    Fingerprint,
    hash_array,
    same_picture,
    stored_fingerprints,
    suspects,
)
from haywright.stages.shared.copies.neighbours import candidate_pairs

_BLOCK = 20_000


class DedupSettings(Settings):
    """Finding copies. Files with the same bytes are always copies."""

    phash_bits: int | None = Field(
        6, ge=0, le=11, description="Pictures whose perceptual hashes differ in at most this many bits are compared."
    )
    neighbours: int = Field(
        5, ge=0, le=100, description="Each picture is also compared with this many of its nearest SigLIP neighbours."
    )
    verify: bool = Field(
        True,
        description="Compare by keypoints. If false, close hashes alone make a copy and no neighbour is looked at, "
        "as in the paper.",
    )


# A stored picture, and the stored pictures or tombstones to compare it with.
Comparison = tuple[str, Sequence[str | Fingerprint]]


class Matches(Record):
    same: list[bool]


@dataclass(frozen=True)
class Compare(Worker[Comparison, Matches]):
    name = "compare"
    result = Matches

    def resources(self) -> Resources:
        return Resources(batch_size=64)

    def load(self, services: Services) -> Callable[[str], Fingerprint]:
        import cv2

        cv2.setNumThreads(services.threads)
        return stored_fingerprints(services.blobs)

    def process(self, items: Sequence[Comparison], loaded: Callable[[str], Fingerprint]) -> list[Matches]:
        return [
            Matches(same=[same_picture(loaded(sha256), loaded(o) if isinstance(o, str) else o) for o in others])
            for sha256, others in items
        ]


@dataclass(frozen=True)
class Copies:
    """Which pictures are the same photograph."""

    leaders: dict[str, str]  # for each picture that has a copy, the lowest hash in its group
    taken_down: set[str]  # the leaders of such groups

    def group(self, sha256: str) -> str:
        return self.leaders.get(sha256, sha256)

    def is_taken_down(self, sha256: str | None) -> bool:
        return sha256 is not None and self.group(sha256) in self.taken_down


def group_copies(context: Context, rows: Sequence[Candidate], settings: DedupSettings) -> Copies:
    """The calling stage must have MEASUREMENTS and TOMBSTONES among its inputs."""
    listed = {row.sha256 for row in rows}
    measurements = sorted((m for m in context.read(MEASUREMENTS) if m.sha256 in listed), key=lambda m: m.sha256)
    pairs = propose(measurements, settings)
    if settings.verify:
        pairs = _verified(context, measurements, pairs, {row.sha256: row.entity or "" for row in rows if row.sha256})
    leaders = connect(measurements, pairs)
    banned = _banned(context, measurements, context.read(TOMBSTONES))
    banned.update(row.sha256 for row in rows if row.sha256 and "taken_down" in row.reasons)
    return Copies(leaders, {leaders.get(sha256, sha256) for sha256 in banned})


def propose(measurements: Sequence[Measurement], settings: DedupSettings) -> np.ndarray:
    """Pairs of positions that may be copies."""
    blocks = (
        unpack_embeddings([row.embedding for row in measurements[start : start + _BLOCK]])
        for start in range(0, len(measurements), _BLOCK)
    )
    neighbours = settings.neighbours if settings.verify else 0
    return candidate_pairs(hash_array(measurements), blocks, bits=settings.phash_bits, neighbours=neighbours)


def connect(measurements: Sequence[Measurement], pairs: np.ndarray) -> dict[str, str]:
    """For each picture in a pair, the first picture that it is linked to, directly or not."""
    if not len(pairs):
        return {}
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    links = coo_array((np.ones(len(pairs), bool), (pairs[:, 0], pairs[:, 1])), shape=(len(measurements),) * 2)
    _, labels = connected_components(links, directed=False)
    _, firsts = np.unique(labels, return_index=True)
    return {measurements[row].sha256: measurements[firsts[labels[row]]].sha256 for row in np.unique(pairs)}


def _verified(
    context: Context, measurements: Sequence[Measurement], pairs: np.ndarray, entities: dict[str, str]
) -> np.ndarray:
    partners = {first: [p[1] for p in own] for first, own in groupby(map(np.ndarray.tolist, pairs), lambda p: p[0])}
    # Neighbours are mostly of one entity, so in this order a worker has their keypoints at hand.
    order = sorted(partners, key=lambda first: entities.get(measurements[first].sha256, ""))
    items = [(measurements[first].sha256, [measurements[o].sha256 for o in partners[first]]) for first in order]
    confirmed, unsure = [], 0
    for first, result in zip(order, context.map(Compare(), items), strict=True):
        if isinstance(result, Failure):
            unsure += 1
        else:
            confirmed += [(first, other) for other, same in zip(partners[first], result.same, strict=True) if same]
    if unsure:
        context.note(f"{unsure} pictures could not be compared with their neighbours; --retry-failed tries again.")
    return np.array(confirmed, np.int64).reshape(-1, 2)


def _banned(context: Context, measurements: Sequence[Measurement], tombstones: Sequence[Tombstone]) -> set[str]:
    """Tombstoned hashes and their edited copies. No setting turns this off."""
    banned = {sha256 for stone in tombstones for sha256 in (stone.sha256, *stone.released_sha256)}
    stones = [stone for stone in tombstones if not stone.exact_only and (stone.phash or stone.keypoints)]
    if not stones or not measurements:
        return banned
    model = measurements[0].embedding_model
    embeddings = [stone.embedding if stone.embedding_model == model else None for stone in stones]
    prints = [Fingerprint.of(stone) for stone in stones]
    shortlist = suspects(measurements, [stone.phash for stone in stones], embeddings)
    items = [(sha256, [prints[i] for i in which]) for sha256, which in shortlist.items() if sha256 not in banned]
    for (sha256, _), result in zip(items, context.map(Compare(), items), strict=True):
        if isinstance(result, Failure):
            raise Stopped(f"Could not check {sha256} against the takedowns: {result.detail}. Try --retry-failed.")
        if any(result.same):
            banned.add(sha256)
    return banned


def preference(row: Candidate) -> tuple[int, int, str, bool, str]:
    """Sorts the copies of one photograph, best first: most pixels, least compressed, then the one with a licence."""
    return -(row.width or 0) * (row.height or 0), -(row.file_size or 0), row.sha256 or "", not row.license, row.id
