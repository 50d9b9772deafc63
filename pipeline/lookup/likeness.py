"""Matching by what a picture looks like. This is the one part of a lookup that may load a model."""

import functools
import logging
import warnings
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image

from haywright.common.errors import InputError
from haywright.manifests.blobs import Blobs, DamagedPicture
from haywright.manifests.images import Tombstone
from haywright.manifests.measurements import MEASUREMENTS, Measurement
from haywright.manifests.store import Store
from haywright.models import screenshots
from haywright.models.decode import DecodeError, decode, phash
from haywright.models.encoders import Encoder, SiglipSettings, pack_embedding
from haywright.pipeline.lookup.queries import LookupQuery
from haywright.stages.shared.copies import fingerprints as copies

log = logging.getLogger(__name__)

COMPARE_ALL_UP_TO = 200  # pictures: comparing with so few takes less time than loading SigLIP
_MOST_BOXES = 24  # of one page
_REMEMBERED = 512  # stored pictures' points, of 400 KB


@dataclass
class Likeness:
    """Searches measured pictures. `siglip` narrows the search; without it every picture is compared."""

    measurements: Sequence[Measurement]
    blobs: Blobs
    siglip: SiglipSettings | None
    tombstones: Collection[Tombstone] = ()
    compare_all_up_to: int = COMPARE_ALL_UP_TO

    def __post_init__(self) -> None:
        self._fingerprint = _fingerprints(self.blobs)
        self._points = functools.lru_cache(_REMEMBERED)(self._read_points)
        self._removed = [tombstone for tombstone in self.tombstones if not tombstone.exact_only]

    @classmethod
    def of(cls, store: Store, tombstones: Collection[Tombstone] = ()) -> "Likeness":
        from haywright.pipeline.config import recorded_config

        measurements = store.read(MEASUREMENTS)
        return cls(measurements, store.blobs, recorded_config(store).siglip if measurements else None, tombstones)

    def matches(self, data: bytes) -> dict[str, str]:
        """The photos of which a file is an edited copy (`image`), or which it shows on a page (`screenshot`)."""
        whole, image = copies.fingerprint(data), decode(data).image
        found = [sha256 for sha256 in self._shortlist([image]) if copies.same_picture(whole, self._fingerprint(sha256))]
        found += self._removed_like(whole)
        parts = _parts(image)
        inside = []
        if len(parts) > 1 or not found:
            page = screenshots.Points.of_page(image)
            for sha256 in self._shortlist(parts or [image]):
                if (photo := self._points(sha256)) and screenshots.shows(page, photo):
                    inside.append(sha256)
            # The pixels of a removed picture are gone, so only its fingerprint can be compared.
            for part in parts if self._removed else ():
                inside += self._removed_like(copies.Fingerprint.of_image(part))
        return dict.fromkeys(found, "image") | {sha256: "screenshot" for sha256 in inside if sha256 not in found}

    def nearest(self, data: bytes, count: int) -> list[str]:
        """The photos most like a file or any picture on it, the closest first."""
        image = decode(data).image
        parts = _parts(image) or [image]
        if self._encoder:
            scores, rows = copies.nearest_rows(self.measurements, self._encoder.embed_images(parts))
        else:
            stored = copies.hash_array(self.measurements)
            scores = np.array([64 - np.bitwise_count(stored ^ np.uint64(int(phash(part), 16))) for part in parts])
            rows = np.broadcast_to(np.arange(len(stored)), scores.shape)
        ranked = rows.ravel()[np.argsort(-scores.ravel().astype(float), kind="stable")]
        return [self.measurements[row].sha256 for row in list(dict.fromkeys(ranked.tolist()))[:count]]

    @functools.cached_property
    def _encoder(self) -> Encoder | None:
        if not self.siglip or not self.measurements or self.measurements[0].embedding_model != self.siglip.identity():
            return None
        try:
            return self.siglip.load()
        except InputError as error:
            log.warning("Comparing with every picture, which is slower but as sure, since: %s", error)
            return None

    def _shortlist(self, images: Sequence[Image.Image]) -> list[str]:
        if len(self.measurements) <= self.compare_all_up_to or not self._encoder:
            return [row.sha256 for row in self.measurements]
        embeddings = [pack_embedding(row) for row in self._encoder.embed_images(images)]
        return list(copies.suspects(self.measurements, [phash(image) for image in images], embeddings))

    def _removed_like(self, ours: copies.Fingerprint) -> list[str]:
        return [
            tombstone.sha256
            for tombstone in self._removed
            if copies.same_picture(ours, copies.Fingerprint.of(tombstone))
        ]

    def _read_points(self, sha256: str) -> screenshots.Points | None:
        try:
            return screenshots.Points.of_photo(
                decode(self.blobs.get(sha256), at_least=screenshots.PHOTO_SIDE // 2).image
            )
        except (FileNotFoundError, DecodeError, DamagedPicture):  # taken down or damaged since it was measured
            return None


def look_alikes(
    store: Store, queries: Sequence[LookupQuery], tombstones: Collection[Tombstone]
) -> list[dict[str, str]]:
    """For each picture, the stored or removed photos that it shows, and how. Documents are never among them."""
    for query in queries:
        require_picture(query)
    likeness = Likeness.of(store, tombstones)
    return [likeness.matches(query.data) for query in queries]


def require_picture(query: LookupQuery) -> None:
    try:
        decode(query.data, at_least=1)
    except DecodeError as error:
        raise InputError(
            f"{query.text} is not a picture: {error}. For a list of hashes or URLs, use --list."
        ) from error


def stored_copies(store: Store, sha256s: Collection[str]) -> dict[str, set[str]]:
    """Copies of stored photos, found again from their measurements in case `dedup` was off or has not run."""
    measurements = store.read(MEASUREMENTS)
    ours = [row for row in measurements if row.sha256 in sha256s]
    stored = _fingerprints(store.blobs)
    found: dict[str, set[str]] = {row.sha256: set() for row in ours}
    suspects = copies.suspects(measurements, [row.phash for row in ours], [row.embedding for row in ours])
    for other, positions in suspects.items():
        for sha256 in (ours[position].sha256 for position in positions):
            if other not in sha256s and copies.same_picture(stored(sha256), stored(other)):
                found[sha256].add(other)
    return found


def _fingerprints(blobs: Blobs) -> Callable[[str], copies.Fingerprint]:
    """A damaged picture matches nothing, since it must not hold up the takedown of another."""
    stored = copies.stored_fingerprints(blobs)

    def read(sha256: str) -> copies.Fingerprint:
        try:
            return stored(sha256)
        except DamagedPicture as error:
            warnings.warn(f"One picture was not compared: {error}", stacklevel=2)
            return copies.Fingerprint(None, b"")

    return read


def _parts(image: Image.Image) -> list[Image.Image]:
    return [image.crop(box) for box in screenshots.picture_boxes(image)[:_MOST_BOXES]]
