"""Re-encode pictures for the release."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from PIL import Image

from haywright.manifests.blobs import Blobs
from haywright.manifests.plans import QuestionPicture
from haywright.manifests.records import Record
from haywright.manifests.sessions import Session
from haywright.models.decode import DecodeError, decode, encode_jpeg, phash
from haywright.models.tokens import Size, TokenSettings
from haywright.models.views import new_view
from haywright.stages.base import Failure, Resources, Services, Worker

Sized = tuple[str, int, int]
"""A stored picture's hash, and the width and height at which it is released."""
SizedView = tuple[QuestionPicture, int, int]
"""A question's picture, and the width and height at which it is released."""


class Encoded(Record):
    sha256: str
    phash: str


def picture_sizes(sessions: Iterable[Session]) -> dict[str, Size]:
    """The stored size of each picture that the sessions show."""
    return {p.sha256: (p.width, p.height) for session in sessions for turn in session.turns for p in turn.pictures}


def view_size(picture: QuestionPicture, photo: Size, tokens: TokenSettings) -> Size:
    """The size at which a question's picture is released, given that of the photo which it is cut from."""
    return tokens.released_size(*new_view(Image.new("RGB", photo), picture).size)


def original(picture: Sized | SizedView) -> str:
    """The hash of the stored picture."""
    return picture[0] if isinstance(picture[0], str) else picture[0].sha256


def released_bytes(picture: Sized | SizedView, blobs: Blobs) -> bytes:
    """The pixels alone, as a JPEG."""
    source, width, height = picture
    image = decode(blobs.get(original(picture))).image
    return encode_jpeg(image if isinstance(source, str) else new_view(image, source), (width, height))


@dataclass(frozen=True)
class PictureEncoder(Worker[Sized | SizedView, Encoded]):
    name = "export.pictures"
    result = Encoded

    def resources(self) -> Resources:
        return Resources(batch_size=16)

    def process(self, items: Sequence[Sized | SizedView], loaded: Services) -> list[Encoded | Failure]:
        return [_encode(picture, loaded.blobs) for picture in items]


def _encode(picture: Sized | SizedView, blobs: Blobs) -> Encoded | Failure:
    try:
        data = released_bytes(picture, blobs)
    except DecodeError as error:
        return Failure(reason=error.reason, detail=str(error))
    return Encoded(sha256=blobs.put(data, made_from=original(picture)), phash=phash(decode(data).image))
