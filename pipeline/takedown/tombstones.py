"""Writes the tombstones by which later builds refuse what was taken down."""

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


def write_tombstones(store: Store, receipt: Receipt) -> None:
    """Write those that are missing: one for each picture, and one for each ban. The pixels must still be there."""
    known = Bans(store.read(TOMBSTONES)).tombstones
    new = [picture for picture in receipt.pictures if picture.sha256 not in known]
    measurements = {row.sha256: row for row in store.read(MEASUREMENTS)} if new else {}
    for picture in new:
        tombstone = tombstone_of(receipt, picture)
        if measured := measurements.get(picture.sha256):
            tombstone = tombstone.replace(embedding=measured.embedding, embedding_model=measured.embedding_model)
        if not picture.drawn:
            with suppress(FileNotFoundError, DamagedPicture, DecodeError):  # then its hashes are all there is to go by
                looks = fingerprint(store.blobs.get(picture.sha256))
                tombstone = tombstone.replace(phash=looks.phash, keypoints=looks.keypoints or None)
        store.append(TOMBSTONES, tombstone)
    for ban in receipt.bans:
        banned = {
            "site": {"sites": [ban.value]},
            "author": {"authors": [ban.value]},
            "url": {"urls": [ban.value]},
            "sha256": {"sha256": ban.value, "exact_only": True},
        }[ban.kind]
        store.append(TOMBSTONES, _blank(receipt).replace(**banned))


def tombstone_of(receipt: Receipt, picture: RemovedPicture) -> Tombstone:
    """A picture's tombstone, without what recognises its edited copies."""
    return _blank(receipt).replace(
        sha256=picture.sha256, urls=picture.urls, released_sha256=sorted(picture.released), exact_only=picture.drawn
    )


def _blank(receipt: Receipt) -> Tombstone:
    return Tombstone(sha256="", takedown_id=receipt.id, reason=receipt.reason, taken_at=receipt.started_at)
