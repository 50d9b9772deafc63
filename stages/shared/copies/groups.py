"""Group a workspace's pictures into sets of copies, and find the groups that were taken down."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
from pydantic import Field

from haywright.common.errors import Stopped
from haywright.common.keys import content_key
from haywright.common.settings import Settings
from haywright.manifests.measurements import Compared, Measurement, ScoredSighting
from haywright.manifests.records import Record
from haywright.manifests.tables import TOMBSTONES
from haywright.manifests.takedowns import Bans
from haywright.models.encoders import unpack_embeddings
from haywright.stages.base import Context, Failure, Resources, Services, Worker
from haywright.stages.shared.copies import neighbours
from haywright.stages.shared.copies.fingerprints import (
    Fingerprint,
    embedding_blocks,
    hash_array,
    nearest_rows,
    same_picture,
    stored_fingerprints,
    suspects,
)

SEARCH_AFRESH_UP_TO = neighbours.EXACT_UP_TO
_FEW = 1_000  # new pictures, for which building an index would cost more than it saves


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
    compared: list[Compared]  # to hand to the next call of `group_copies`

    def group(self, sha256: str) -> str:
        return self.leaders.get(sha256, sha256)

    def is_taken_down(self, sha256: str | None) -> bool:
        return sha256 is not None and self.group(sha256) in self.taken_down


def group_copies(
    context: Context,
    rows: Sequence[ScoredSighting],
    measurements: Iterable[Measurement],
    settings: DedupSettings,
    earlier: Iterable[Compared] = (),
) -> Copies:
    """Group the rows' pictures, reusing `earlier` searches. The calling stage must have TOMBSTONES as an input."""
    entities = {row.sha256: row.entity or "" for row in rows if row.sha256}
    measured = sorted((m for m in measurements if m.sha256 in entities), key=lambda m: m.sha256)
    compared = _compare(context, measured, entities, settings, earlier) if measured else []
    position = {row.sha256: at for at, row in enumerate(measured)}
    links = [(position[row.sha256], position[copy]) for row in compared for copy in row.copies if copy in position]
    leaders = connect(measured, np.array(links, np.int64))
    banned = _banned(context, measured, Bans(context.read(TOMBSTONES)))
    banned.update(row.sha256 for row in rows if row.sha256 and "taken_down" in row.reasons)
    return Copies(leaders, {leaders.get(sha256, sha256) for sha256 in banned}, compared)


def propose(measurements: Sequence[Measurement], settings: DedupSettings, new: np.ndarray | None = None) -> np.ndarray:
    """Pairs of positions that may be copies: all of them, or those that hold one of the positions `new`."""
    hashes, bits, wanted = hash_array(measurements), settings.phash_bits, settings.neighbours if settings.verify else 0
    if new is not None and len(new) <= _FEW:
        queries = unpack_embeddings([measurements[at].embedding for at in new])
        _, nearest = nearest_rows(measurements, queries, neighbours.nearest_wanted(wanted))
        return neighbours.pairs_of_few(hashes, new, nearest, bits, wanted)
    pairs = neighbours.candidate_pairs(hashes, embedding_blocks(measurements), bits=bits, neighbours=wanted)
    return pairs if new is None else pairs[np.isin(pairs, new).any(axis=1)]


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


def _compare(
    context: Context,
    measured: Sequence[Measurement],
    entities: Mapping[str, str],
    settings: DedupSettings,
    earlier: Iterable[Compared],
) -> list[Compared]:
    """A row for each picture. One whose comparison failed has no `method`, so that it is searched for again."""
    method = content_key(settings, measured[0].embedding_model)[:16]
    known = {row.sha256: row for row in earlier if row.method == method}
    new = np.flatnonzero([row.sha256 not in known for row in measured])
    if not len(new) and len(known) == len(measured):
        return [known[row.sha256] for row in measured]
    # An exact search is quick, and gives the same pairs whatever came before. An approximate one gives other pairs
    # each time a picture is added, all to be compared again, so there only the new pictures are looked for.
    if len(measured) <= SEARCH_AFRESH_UP_TO or not known:
        known, pairs = {}, propose(measured, settings)
    else:
        pairs = propose(measured, settings, new) if len(new) else np.empty((0, 2), np.int64)
    partners: dict[str, list[str]] = defaultdict(list)
    for first, second in map(np.ndarray.tolist, pairs):
        partners[measured[first].sha256].append(measured[second].sha256)
    confirmed, unsure = _verified(context, partners, entities) if settings.verify else (partners, set())

    def record(sha256: str) -> Compared:
        if sha256 in known and sha256 not in partners:
            return known[sha256]
        copies = {*confirmed.get(sha256, ()), *(known[sha256].copies if sha256 in known else ())}
        return Compared(sha256=sha256, copies=sorted(copies), method="" if sha256 in unsure else method)

    return [record(row.sha256) for row in measured]


def _verified(
    context: Context, partners: Mapping[str, list[str]], entities: Mapping[str, str]
) -> tuple[dict[str, list[str]], set[str]]:
    """The partners that are copies, and the pictures whose comparison failed."""
    # Neighbours are mostly of one entity, so in this order a worker has their keypoints at hand.
    items = sorted(partners.items(), key=lambda item: entities[item[0]])
    confirmed, unsure = {}, set()
    for (sha256, others), result in zip(items, context.map(Compare(), items), strict=True):
        if isinstance(result, Failure):
            unsure.add(sha256)
        elif any(result.same):
            confirmed[sha256] = list(compress(others, result.same))
    if unsure:
        context.note(f"{len(unsure)} pictures could not be compared with their neighbours; --retry-failed tries again.")
    return confirmed, unsure


def _banned(context: Context, measurements: Sequence[Measurement], bans: Bans) -> set[str]:
    """Tombstoned hashes and their edited copies. No setting turns this off."""
    banned = set(bans.hashes)
    removed = [each for each in bans.tombstones.values() if not each.exact_only and (each.phash or each.keypoints)]
    if not removed or not measurements:
        return banned
    model = measurements[0].embedding_model
    embeddings = [each.embedding if each.embedding_model == model else None for each in removed]
    prints = [Fingerprint.of(each) for each in removed]
    shortlist = suspects(measurements, [each.phash for each in removed], embeddings)
    items = [(sha256, [prints[i] for i in which]) for sha256, which in shortlist.items() if sha256 not in banned]
    for (sha256, _), result in zip(items, context.map(Compare(), items), strict=True):
        if isinstance(result, Failure):
            raise Stopped(f"Could not check {sha256} against the takedowns: {result.detail}. Try --retry-failed.")
        if any(result.same):
            banned.add(sha256)
    return banned


def preference(row: ScoredSighting) -> tuple[int, int, str, bool, str]:
    """Sorts the copies of one photograph, best first: most pixels, least compressed, then the one with a licence."""
    return -(row.width or 0) * (row.height or 0), -(row.file_size or 0), row.sha256 or "", not row.license, row.id
