"""Copy a release as MemLens publishes its own."""

import shutil
import warnings
from pathlib import Path

from haywright.common.errors import InputError
from haywright.manifests.release import (
    IMAGES_FOLDER,
    INDEX_FILE,
    PICTURE_GLOB,
    SIDECAR_FILE,
    TOKENIZER_FILE,
    ReleaseIndex,
)


def export_memlens(release: Path, to: Path) -> list[Path]:
    """Copy the dataset files, the pictures, the index and the sidecar into the folder `to`. Returns what it wrote."""
    names = [*prepare(release, to).files, SIDECAR_FILE, INDEX_FILE]
    names += [TOKENIZER_FILE] if (release / TOKENIZER_FILE).is_file() else []
    if (to / SIDECAR_FILE).is_file():  # an earlier export, whose lengths may have been others
        for stale in to.glob("dataset_*.json"):
            stale.unlink()
    pictures = copy_pictures(release, to / IMAGES_FOLDER)
    return [*(Path(shutil.copyfile(release / name, to / name)) for name in names), *pictures]


def prepare(release: Path, to: Path, *, keeps_turn_ids: bool = True) -> ReleaseIndex:
    """Read the release's index, and make the folder that an export goes to."""
    if not (release / INDEX_FILE).is_file():
        raise InputError(f"{release} holds no {INDEX_FILE}. Finish `haywright build` first.")
    if to.resolve().is_relative_to(release.resolve()):
        raise InputError(f"{to} lies in the release itself. Export to another folder.")
    if to.exists() and not to.is_dir():
        raise InputError(f"{to} is a file. Name a folder to export to.")
    index = ReleaseIndex.model_validate_json((release / INDEX_FILE).read_bytes())
    if index.suite == "amber" and not keeps_turn_ids:
        raise InputError("This format has no place for A-MBER's turn ids and delivery. Use --format amber or hf.")
    to.mkdir(parents=True, exist_ok=True)
    return index


def report_left_out(count: int, format: str) -> None:
    """Tell the user of the questions that a format cannot hold."""
    if count:
        warnings.warn(f"Questions left out, since {format} cannot hold their pictures: {count}.", stacklevel=2)


def copy_pictures(release: Path, folder: Path) -> list[Path]:
    """Copy the release's pictures, and delete those of an earlier export that it no longer holds."""
    names = {path.name for path in (release / IMAGES_FOLDER).glob("*")}
    for stale in folder.glob(PICTURE_GLOB):
        if stale.name not in names:
            stale.unlink()
    if not names:
        return []
    shutil.copytree(release / IMAGES_FOLDER, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
    return [folder]
