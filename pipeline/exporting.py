"""Writes a workspace's release in another format."""

from pathlib import Path
from typing import Any

from haywright.common.errors import InputError
from haywright.common.plugins import load_plugin
from haywright.manifests.release import RELEASE_FOLDER
from haywright.manifests.store import Location, Store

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
    store.release_index()
    own = [store.anchor / folder for folder in ("store", "manifests", RELEASE_FOLDER)]
    if store.files.local_path and (to.resolve() == store.anchor or any(map(to.resolve().is_relative_to, own))):
        raise InputError(f"{to} is one of the workspace's own folders. Choose another with --to.")
    try:
        if format == "hf":
            from haywright.pipeline.publish import export_hf

            export_hf(workspace, to, **options)
            return to
        write = load_plugin(f"haywright.manifests.formats.{format}_export:export_{format}")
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
