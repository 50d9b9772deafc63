"""A damaged store is mended where it can be. Otherwise the error names the file and the cure."""

import errno
import json
from pathlib import Path
from unittest import mock

import pytest

from haywright.common.errors import InputError
from haywright.manifests.store import Store
from haywright.manifests.tables import RELEASED_IMAGES, SESSIONS, SIGHTINGS
from haywright.pipeline import build, export, status


def released(run):
    return {file: file.read_bytes() for file in (run / "release").rglob("*") if file.is_file()}


def test_damaged_pictures_are_made_again(run):
    before, store = released(run), Store(run)
    photos = {row.sha256 for row in store.read(SIGHTINGS)}
    images = store.read(RELEASED_IMAGES)
    emptied, cut = [image for image in images if image.sha256 in photos][:2]
    drawn = next(image for image in images if image.sha256 not in photos)
    for image, left in ((emptied, b""), (cut, b"\xff\xd8"), (drawn, b"")):
        (run / "store/derived" / image.sha256 / image.released_sha256).write_bytes(left)
        (run / "store/blobs" / image.sha256[:2] / image.sha256).write_bytes(left)
        (run / "release/release_images" / image.file).unlink()
    build(None, run, quiet=True)
    assert released(run) == before
    assert store.blobs.get(emptied.sha256) and store.blobs.get(cut.sha256)


def test_a_table_that_is_damaged_inside_is_made_again(run):
    sessions, file = Store(run).read(SESSIONS), run / Store(run).head.tables["sessions"].file
    data = file.read_bytes()
    file.write_bytes(data[:100] + bytes(2000) + data[2100:])
    with pytest.raises(InputError, match=rf"{file.name} is missing or damaged"):
        Store(run).read(SESSIONS)
    build(None, run, quiet=True)
    assert Store(run).read(SESSIONS) == sessions


def test_a_damaged_tombstone_is_named(run):
    (run / "store/journals/tombstones").mkdir(parents=True)
    (run / "store/journals/tombstones/a.json").write_text('{"sha')
    with pytest.raises(InputError, match=r"tombstones/a\.json is damaged.*backup"):
        export(run, "memlens", run.parent / "copy")


def test_a_lost_head_never_switches_the_config(run):
    head = json.loads((run / "store/head.json").read_text())
    (run / "store/head.json").write_text("")
    assert all(stage.fresh for stage in build(None, run, quiet=True).stages)
    assert json.loads((run / "store/head.json").read_text()) == head
    for file in run.glob("store/head*.json"):
        file.write_text("{")
    with pytest.raises(InputError, match=r"head\.json is damaged"):
        status(run)
    for file in run.glob("store/head*.json"):
        file.unlink()
    tables = sorted(run.glob("store/tables/*"))
    with pytest.raises(InputError, match="name the config"):
        build(None, run, quiet=True)
    assert sorted(run.glob("store/tables/*")) == tables


def test_a_read_only_workspace_is_exported_but_not_built(run, tmp_path):
    real = Path.open

    def refuse(path, mode="r", *more, **options):
        if "w" in mode and path.is_relative_to(run):
            raise OSError(errno.EROFS, "Read-only file system")
        return real(path, mode, *more, **options)

    with mock.patch.object(Path, "open", refuse):
        assert (export(run, "memlens", tmp_path / "copy") / "release.json").is_file()
        with pytest.raises(InputError, match="is read-only"):
            build(None, run, quiet=True)
