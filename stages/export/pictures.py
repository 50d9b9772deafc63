"""Write the release's picture files."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from haywright.common.errors import Stopped
from haywright.common.progress import track
from haywright.manifests.images import ReleasedImage
from haywright.manifests.plans import Question
from haywright.manifests.release import IMAGES_FOLDER, picture_file
from haywright.manifests.sessions import Session
from haywright.manifests.tables import TOMBSTONES
from haywright.manifests.takedowns import Bans
from haywright.models.tokens import TokenSettings
from haywright.stages.base import Context, Failure
from haywright.stages.shared.released_pictures import (
    PictureEncoder,
    Sized,
    SizedView,
    original,
    picture_sizes,
    released_bytes,
    view_size,
)


@dataclass
class ReleasedPictures:
    """What was written."""

    rows: list[ReleasedImage] = field(default_factory=list)
    of_sessions: dict[str, str] = field(default_factory=dict)  # each file, by the stored picture's hash
    of_questions: dict[str, list[str]] = field(default_factory=dict)  # each question's files, by its id
    phashes: dict[str, str] = field(default_factory=dict)  # by file


def release_pictures(
    context: Context, sessions: Iterable[Session], questions: Iterable[Question], tokens: TokenSettings
) -> ReleasedPictures:
    """Write the sessions' pictures, and the new views that questions carry."""
    sizes, released = picture_sizes(sessions), ReleasedPictures()
    views = [(q.id, (each, *view_size(each, sizes[each.sha256], tokens))) for q in questions for each in q.pictures]
    whole = sorted((sha256, *tokens.released_size(*size)) for sha256, size in sizes.items())
    files = _write(context, [*(view for _, view in views), *whole], released)
    for (question, _), file in zip(views, files, strict=False):
        released.of_questions.setdefault(question, []).append(file)
    released.of_sessions = {sha256: file for (sha256, _, _), file in zip(whole, files[len(views) :], strict=True)}
    return released


def _write(context: Context, pictures: Sequence[Sized | SizedView], released: ReleasedPictures) -> list[str]:
    bans = Bans(context.read(TOMBSTONES))
    if barred := sorted(filter(bans.has_hash, map(original, pictures))):
        raise Stopped(f"A history shows {barred[0]}, which was taken down. Build again with --from assemble.")
    results = context.map(PictureEncoder(), pictures)
    for picture, encoded in zip(track(pictures, "writing pictures"), results, strict=True):
        sha256, (_, width, height) = original(picture), picture
        if isinstance(encoded, Failure):
            raise Stopped(
                f"The picture {sha256} cannot be released: {encoded.detail or encoded.reason}. "
                "Build again with --retry-failed, or take it down."
            )
        if bans.has_hash(encoded.sha256):
            raise Stopped(f"The picture {sha256} has the pixels of one that was taken down. Take it down too.")
        file = picture_file(encoded.sha256)
        if file not in released.phashes:
            stored = context.blobs.has(encoded.sha256, sha256)
            data = context.blobs.get(encoded.sha256, sha256) if stored else released_bytes(picture, context.blobs)
            context.release(f"{IMAGES_FOLDER}/{file}", data)
        released.phashes[file] = encoded.phash
        released.rows.append(
            ReleasedImage(sha256=sha256, released_sha256=encoded.sha256, file=file, width=width, height=height)
        )
    return [row.file for row in released.rows]
