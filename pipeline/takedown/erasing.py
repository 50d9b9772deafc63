"""Deletes removed pictures' pixels, and the stored answers that saw them."""

import os
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from haywright.common import keys
from haywright.common.errors import InputError
from haywright.evaluation.takedown import purge
from haywright.manifests.journals import EVALUATION
from haywright.manifests.release import RELEASE_FOLDER, picture_file
from haywright.manifests.store import Store
from haywright.manifests.tables import EXPORTS
from haywright.manifests.takedowns import Bans
from haywright.pipeline.runner.stage_context import STAGING_FOLDER

_PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png")


@dataclass
class EvaluationLosses:
    """The evaluations that saw removed pictures, as paths from the workspace, and how much they lose."""

    reached: set[str] = field(default_factory=set)
    not_reached: set[str] = field(default_factory=set)  # no longer where they were made, or not writable
    answers: int = 0
    replies: int = 0


def remove_pixels(store: Store, bans: Bans) -> None:
    """Pixels go before the repair, so that they are gone even if it cannot run."""
    files = store.files
    for sha256 in bans.tombstones:
        store.blobs.remove(sha256)
    released = {sha256 for tombstone in bans.tombstones.values() for sha256 in tombstone.released_sha256}
    names = set(map(picture_file, released))
    for name in files.sizes(RELEASE_FOLDER):
        if name.rpartition("/")[2] in names:
            files.delete(name)
    # What a killed build left behind may hold pixels too.
    files.delete_folder(STAGING_FOLDER)
    for name in [*files.sizes("store/blobs", partial=True), *files.sizes("store/derived", partial=True)]:
        files.delete(name)
    for path in exported_copies(store, released):
        try:
            path.unlink()
        except OSError as error:
            raise InputError(f"Cannot delete {path}: {error.strerror}. Delete it, then run this again.") from error


def exported_copies(store: Store, released: Collection[str]) -> list[Path]:
    """The copies of released files anywhere in the workspace, known by their name or by their bytes.

    No folder's name counts, since an export may have been renamed. Originals are left: they are the user's own.
    """
    names = set(map(picture_file, released))
    current = store.head.release.files if store.head.release else {}
    return [
        path
        for path in (_local_files(store) if released else ())
        if path.suffix.lower() in _PICTURE_SUFFIXES
        and path.relative_to(store.anchor).as_posix() not in current
        and (path.name in names or (path.is_file() and keys.sha256(path.read_bytes()) in released))
    ]


def purge_evaluations(store: Store, hashes: Collection[str], dry_run: bool = False) -> EvaluationLosses:
    """Purge the evaluations that the workspace knows of, and any other that lies inside it."""
    notes = [note for note in store.read(EXPORTS) if note.format == EVALUATION]
    noted = {note.path for note in notes if not set(note.sha256s).isdisjoint(hashes)}
    inside = {store.relative(path.parents[1]) for path in _local_files(store) if path.match("cache/uses.sqlite")}
    losses = EvaluationLosses(not_reached=set(noted))
    for path in sorted(noted | inside) if hashes else ():
        if (store.anchor / path).is_dir():
            with suppress(OSError, InputError):
                purged = purge(store.anchor / path, hashes, dry_run=dry_run)
                losses.answers += purged.predictions
                losses.replies += purged.replies
                losses.not_reached.discard(path)
                if path in noted or purged.predictions or purged.replies:
                    losses.reached.add(path)
    return losses


def _local_files(store: Store) -> Iterator[Path]:
    """The files of a workspace on disk, but for its store. Links to folders elsewhere are not followed."""
    for folder, subfolders, names in os.walk(store.anchor) if store.files.local_path else ():
        subfolders[:] = sorted(name for name in subfolders if Path(folder, name) != store.anchor / "store")
        yield from (Path(folder, name) for name in sorted(names))
