"""Writes the tombstones by which later builds refuse what was taken down."""

from collections.abc import Iterable
from contextlib import suppress

from haywright.manifests.blobs import DamagedPicture
from haywright.manifests.images import Tombstone
from haywright.manifests.measurements import MEASUREMENTS
from haywright.manifests.receipts import Receipt, RemovedPicture
from haywright.manifests.store import Store
from haywright.manifests.tables import TOMBSTONES
from haywright.manifests.takedowns import Bans
from haywright.models.decode import DecodeError
from haywright.stages.shared.copies.fingerprints import fingerprint


def write_tombstones(store: Store, receipts: Iterable[Receipt]) -> None:
    """Write those that are missing, for each picture and each ban. This also replaces a tombstone that was lost."""
    known = Bans(store.read(TOMBSTONES)).tombstones
    new: dict[str, Tombstone] = {}
    for receipt in receipts:
        for picture in (picture for picture in receipt.pictures if picture.sha256 not in known):
            new.setdefault(picture.sha256, tombstone_of(receipt, picture))
        for ban in receipt.bans:
            banned: dict[str, dict[str, object]] = {
                "site": {"sites": [ban.value]},
                "author": {"authors": [ban.value]},
                "url": {"urls": [ban.value]},
                "sha256": {"sha256": ban.value, "exact_only": True},
            }
            store.append(TOMBSTONES, _blank(receipt).replace(**banned[ban.kind]))
    measurements = {row.sha256: row for row in store.read(MEASUREMENTS)} if new else {}
    for sha256, tombstone in new.items():
        if measured := measurements.get(sha256):
            tombstone = tombstone.replace(embedding=measured.embedding, embedding_model=measured.embedding_model)
        if not tombstone.exact_only:
            with suppress(FileNotFoundError, DamagedPicture, DecodeError):  # then its hashes are all there is to go by
                looks = fingerprint(store.blobs.get(sha256))
                tombstone = tombstone.replace(phash=looks.phash, keypoints=looks.keypoints or None)
        store.append(TOMBSTONES, tombstone)


def tombstone_of(receipt: Receipt, picture: RemovedPicture) -> Tombstone:
    """A picture's tombstone, without what recognises its edited copies."""
    return _blank(receipt).replace(
        sha256=picture.sha256, urls=picture.urls, released_sha256=sorted(picture.released), exact_only=picture.drawn
    )


def _blank(receipt: Receipt) -> Tombstone:
    return Tombstone(sha256="", takedown_id=receipt.id, reason=receipt.reason, taken_at=receipt.started_at)
