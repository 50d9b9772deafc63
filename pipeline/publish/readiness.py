"""What every export does first and last: check that the release is fit to leave, and note where it went."""

import warnings
from pathlib import Path
from typing import Any

from haywright.common.errors import InputError, Stopped
from haywright.manifests.release import ReleaseIndex
from haywright.manifests.store import Store
from haywright.manifests.tables import RELEASED_IMAGES, REVIEWS, TOMBSTONES
from haywright.manifests.takedowns import Bans
from haywright.pipeline.runner.freshness import RELEASING_STAGE


def check_release(store: Store) -> ReleaseIndex:
    """Return the release's index, unless a takedown has yet to repair it, or a build has yet to take in reviews."""
    index, bans = store.release_index(), Bans(store.read(TOMBSTONES))
    if bans.has_any(store.read_released(RELEASED_IMAGES)):
        raise Stopped("The release still shows a picture that was taken down. Run that takedown again to finish it.")
    if _misses_reviews(store):
        raise InputError(
            "The release is older than the latest reviews, and may hold what they rejected. "
            f"Run `haywright build --out {store.files.location}` first."
        )
    return index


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
