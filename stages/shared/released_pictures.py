"""Re-encode pictures for the release."""

from collections.abc import Sequence
from dataclasses import dataclass

from haywright.manifests.blobs import Blobs
from haywright.manifests.records import Record
from haywright.models.decode import DecodeError, decode, encode_jpeg, phash
from haywright.stages.base import Failure, Resources, Services, Worker

Sized = tuple[str, int, int]
"""A stored picture's hash, and the width and height at which it is released."""


class Encoded(Record):
    sha256: str
    phash: str


def released_bytes(picture: Sized, blobs: Blobs) -> bytes:
    """The pixels alone, as a JPEG."""
    sha256, width, height = picture
    return encode_jpeg(decode(blobs.get(sha256)).image, (width, height))


@dataclass(frozen=True)
class PictureEncoder(Worker[Sized, Encoded]):
    name = "export.pictures"
    result = Encoded

    def resources(self) -> Resources:
        return Resources(batch_size=16)

    def process(self, items: Sequence[Sized], loaded: Services) -> list[Encoded | Failure]:
        return [_encode(picture, loaded.blobs) for picture in items]


def _encode(picture: Sized, blobs: Blobs) -> Encoded | Failure:
    try:
        data = released_bytes(picture, blobs)
    except DecodeError as error:
        return Failure(reason=error.reason, detail=str(error))
    return Encoded(sha256=blobs.put(data, made_from=picture[0]), phash=phash(decode(data).image))
