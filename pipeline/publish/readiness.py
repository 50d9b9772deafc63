"""What every export does first and last: check that the release is fit to leave, and note where it went."""

import hashlib
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from haywright.common.errors import InputError, Stopped
from haywright.common.keys import sha256
from haywright.manifests.release import IMAGES_FOLDER, RELEASE_FOLDER, ReleaseIndex
from haywright.manifests.store import Store
from haywright.manifests.tables import RELEASED_IMAGES, REVIEWS, TOMBSTONES
from haywright.manifests.takedowns import Bans
from haywright.pipeline.runner.freshness import RELEASING_STAGE

_CHUNK_BYTES = 2**22


def check_release(store: Store) -> ReleaseIndex:
    """Return the release's index, unless it is damaged, awaits a takedown's repair, or is older than the reviews."""
    index, bans = store.release_index(), Bans(store.read(TOMBSTONES))
    if bans.has_any(store.read_released(RELEASED_IMAGES)):
        raise Stopped("The release still shows a picture that was taken down. Run that takedown again to finish it.")
    if _misses_reviews(store):
        raise InputError(
            "The release is older than the latest reviews, and may hold what they rejected. "
            f"Run `haywright build --out {store.files.location}` first."
        )
    if damaged := next(_damaged_files(store, index), None):
        raise InputError(
            f"{store.files.location}/{damaged} is missing or damaged. "
            f"Run `haywright build --out {store.files.location} --only export --force` to write the release again."
        )
    return index


def _damaged_files(store: Store, index: ReleaseIndex) -> Iterator[str]:
    """Every file is known by its size, the pictures by their hashes too, and the datasets by the fingerprint."""
    found, written = store.files.sizes(RELEASE_FOLDER), store.head.release.files if store.head.release else {}
    yield from (name for name, size in written.items() if found.get(name) != size)
    for image in store.read_released(RELEASED_IMAGES):
        name = f"{RELEASE_FOLDER}/{IMAGES_FOLDER}/{image.file}"
        if sha256(store.files.read(name)) != image.released_sha256:
            yield name
    digest = hashlib.sha256()
    for file in index.files:
        with store.files.open(f"{RELEASE_FOLDER}/{file}") as source:
            while chunk := source.read(_CHUNK_BYTES):
                digest.update(chunk)
    if not digest.hexdigest().startswith(index.fingerprint):
        yield f"{RELEASE_FOLDER}/{' or '.join(index.files)}"


def _misses_reviews(store: Store) -> bool:
    """A takedown's repair takes in the reviews of text, but only `screen` takes in those of pictures."""
    of_pictures = any(review.kind == "image" for review in store.read(REVIEWS))
    stages = [store.head.stages.get(name) for name in (RELEASING_STAGE, *["screen"] * of_pictures)]
    return any(stage.recipe.inputs[REVIEWS.name] != store.digest(REVIEWS) for stage in stages if stage)


def note_export(store: Store, format: str, to: Path, **more: Any) -> None:
    """Remember an export, so that a takedown can name it. A read-only workspace is exported all the same."""
    try:
        store.note_export(format, to, **more)
    except (InputError, OSError):
        problem = f"{store.files.location} is not writable, so a later takedown will not name {to} as stale."
        warnings.warn(problem, stacklevel=2)
