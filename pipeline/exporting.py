"""Writes a workspace's release in another format."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from haywright.common.errors import InputError
from haywright.common.plugins import load_plugin
from haywright.manifests.formats.lmeb_export import export_lmeb
from haywright.manifests.formats.longmemeval_export import export_longmemeval
from haywright.manifests.formats.memlens_export import export_memlens
from haywright.manifests.formats.vlmevalkit_export import export_vlmevalkit
from haywright.manifests.release import RELEASE_FOLDER
from haywright.manifests.store import WORKSPACE_FOLDERS, Location, Store
from haywright.pipeline.publish.hf import FORMAT as HUB_FORMAT
from haywright.pipeline.publish.hf import export_hf
from haywright.pipeline.publish.readiness import check_release, note_export
from haywright.questions.suite import built_in_suites
from haywright.stages.suite import load_suite

Exporter = Callable[[Any, Path], object]
"""A function of the workspace and the folder to write."""


def export(workspace: Location, format: str, to: Location, **options: Any) -> Path:
    """Write the release to the folder `to`, and note it so that a later takedown can name it as stale.

    `format` is a built-in one, one that the workspace's suite brings, or `package.module:function` for a function of
    the workspace and the folder. `options` are those of `haywright.pipeline.publish.export_hf`, for the `hf` format.
    """
    format, to = format if ":" in format else format.lower(), Path(to).expanduser()
    store = Store.open(workspace)
    write = _exporter(format, store.release_index().suite)
    if options and format != HUB_FORMAT:
        raise InputError(f"--{next(iter(options)).replace('_', '-')} belongs to --format hf. Leave it out.")
    _check_folder(store, format, to)
    if format != HUB_FORMAT:  # which does this itself
        check_release(store)
    try:
        write(workspace, to, **options)
    except OSError as error:
        raise InputError(
            f"Cannot write to {to}: {error.strerror or error}. Choose another folder with --to."
        ) from error
    if format != HUB_FORMAT:  # which leaves a fuller note of its own
        note_export(store, format, to)
    return to


def _exporter(format: str, suite: str) -> Exporter:
    if ":" in format:
        if not callable(own := load_plugin(format)):
            raise InputError(f"{format!r} is not a function. Name one that takes the workspace and a folder.")
        return own
    known: dict[str, Exporter] = {
        "memlens": _from_release(export_memlens),
        "longmemeval": _from_release(export_longmemeval),
        "vlmevalkit": _from_release(export_vlmevalkit),
        "lmeb": export_lmeb,
    }
    for name in (*built_in_suites(), suite):
        known |= {name.lower(): write for name, write in load_suite(name).exporters.items()}
    known[HUB_FORMAT] = export_hf
    if format not in known:
        raise InputError(
            f"There is no format {format!r}. The formats are: {', '.join(known)}. "
            "For your own, write package.module:function."
        )
    return known[format]


def _from_release(write: Callable[[Path, Path], object]) -> Exporter:
    """Adapt an exporter that needs only the release's folder."""

    def from_workspace(workspace: Location, to: Path) -> object:
        with Store.open(workspace).files.on_disk(RELEASE_FOLDER) as release:
            return write(release, to)

    return from_workspace


def _check_folder(store: Store, format: str, to: Path) -> None:
    if re.match(r"\w{2,}:/", to.as_posix()):
        raise InputError("--to must be a local folder. Export to one, then upload it.")
    if format != HUB_FORMAT and (to / "croissant.json").is_file():
        raise InputError(f"{to} holds an hf export, where this would publish withheld pictures. Choose another --to.")
    own = [store.anchor / folder for folder in WORKSPACE_FOLDERS]
    if store.files.local_path and (to.resolve() == store.anchor or any(map(to.resolve().is_relative_to, own))):
        raise InputError(f"{to} is one of the workspace's own folders. Choose another with --to.")
