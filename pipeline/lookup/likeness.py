"""Matching by what a picture looks like. This is the one part of a lookup that may load a model."""

from collections.abc import Collection, Sequence

from haywright.common.errors import InputError
from haywright.manifests.images import Tombstone
from haywright.manifests.measurements import MEASUREMENTS
from haywright.manifests.store import Store
from haywright.models.decode import DecodeError
from haywright.models.encoders import SiglipSettings
from haywright.pipeline.lookup.queries import Query
from haywright.stages.shared.copies import fingerprints as copies


def look_alikes(store: Store, queries: Sequence[Query], tombstones: Collection[Tombstone]) -> list[list[str]]:
    """For each picture, the stored or removed photos of which it is an edited copy. Documents are never among them."""
    fingerprints = []
    for query in queries:
        try:
            fingerprints.append(copies.fingerprint(query.data))
        except DecodeError as error:
            raise InputError(
                f"{query.text} is not a picture: {error}. For a list of hashes or URLs, use --list."
            ) from error
    files, measurements = [query.data for query in queries], store.read(MEASUREMENTS)
    try:
        found = copies.find_copies(
            files, measurements, store.blobs, _encoder(store) if len(measurements) > copies.COMPARE_ALL_UP_TO else None
        )
    except InputError:  # the encoder's weights are gone: slower, but as sure
        found = copies.find_copies(files, measurements, store.blobs, None)
    for stone in tombstones:
        if not stone.exact_only:
            theirs = copies.Fingerprint.of(stone)
            for matches, ours in zip(found, fingerprints, strict=True):
                if copies.same_picture(ours, theirs):
                    matches.append(stone.sha256)
    return found


def stored_copies(store: Store, sha256s: Collection[str]) -> dict[str, set[str]]:
    """Copies of stored photos, found again from their measurements in case `dedup` was off or has not run."""
    measurements = store.read(MEASUREMENTS)
    ours = [row for row in measurements if row.sha256 in sha256s]
    stored = copies.stored_fingerprints(store.blobs)
    found: dict[str, set[str]] = {row.sha256: set() for row in ours}
    suspects = copies.suspects(measurements, [row.phash for row in ours], [row.embedding for row in ours])
    for other, positions in suspects.items():
        for sha256 in (ours[position].sha256 for position in positions):
            if other not in sha256s and copies.same_picture(stored(sha256), stored(other)):
                found[sha256].add(other)
    return found


def _encoder(store: Store) -> SiglipSettings:
    from haywright.pipeline.config import recorded_config

    return recorded_config(store).siglip
