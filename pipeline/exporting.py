"""Writes a workspace's release in another format."""

import re
from pathlib import Path
from typing import Any

from haywright.common.errors import InputError, Stopped
from haywright.common.plugins import load_plugin
from haywright.manifests.release import RELEASE_FOLDER, ReleaseIndex
from haywright.manifests.store import WORKSPACE_FOLDERS, Location, Store
from haywright.manifests.tables import RELEASED_IMAGES, TOMBSTONES
from haywright.manifests.takedowns import Bans
from haywright.questions.suite import built_in_suites
from haywright.stages.suite import load_suite

FORMATS = ("memlens", "longmemeval", "vlmevalkit", "lmeb", "beam", "amber", "hf")
# These need the plan as well as the release.
_FROM_WORKSPACE = ("lmeb", "beam", "amber")


def export(workspace: Location, format: str, to: Location, **options: Any) -> Path:
    """Write the release to the folder `to`, and note it so that a later takedown can name it as stale.

    `options` are those of `haywright.pipeline.publish.export_hf`, for the `hf` format.
    """
    format, to = format.lower(), Path(to).expanduser()
    if format not in FORMATS:
        raise InputError(f"There is no format {format!r}. The formats are: {', '.join(FORMATS)}.")
    if options and format != "hf":
        raise InputError(f"--{next(iter(options)).replace('_', '-')} belongs to --format hf. Leave it out.")
    store = Store.open(workspace)
    check_release(store)
    if re.match(r"\w{2,}:/", to.as_posix()):
        raise InputError("--to must be a local folder. Export to one, then upload it.")
    if format != "hf" and (to / "croissant.json").is_file():
        raise InputError(f"{to} holds an hf export, where this would publish withheld pictures. Choose another --to.")
    own = [store.anchor / folder for folder in WORKSPACE_FOLDERS]
    if store.files.local_path and (to.resolve() == store.anchor or any(map(to.resolve().is_relative_to, own))):
        raise InputError(f"{to} is one of the workspace's own folders. Choose another with --to.")
    try:
        if format == "hf":
            from haywright.pipeline.publish import export_hf

            export_hf(workspace, to, **options)
            return to
        of_suites = {name: write for suite in built_in_suites() for name, write in load_suite(suite).exporters.items()}
        write = of_suites.get(format) or load_plugin(f"haywright.manifests.formats.{format}_export:export_{format}")
        if format in _FROM_WORKSPACE:
            write(workspace, to)
        else:
            with store.files.on_disk(RELEASE_FOLDER) as release:
                write(release, to)
    except OSError as error:
        raise InputError(
            f"Cannot write to {to}: {error.strerror or error}. Choose another folder with --to."
        ) from error
    store.note_export(format, to)
    return to


def check_release(store: Store) -> ReleaseIndex:
    """Return the release's index, unless a takedown has yet to repair the release."""
    index, bans = store.release_index(), Bans(store.read(TOMBSTONES))
    if bans.has_any(store.read_released(RELEASED_IMAGES)):
        raise Stopped("The release still shows a picture that was taken down. Run that takedown again to finish it.")
    return index
