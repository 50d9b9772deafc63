"""A damaged store is mended where it can be. Otherwise the error names the file and the cure."""

import errno
import json
from pathlib import Path
from unittest import mock

import pytest

from haywright.common.errors import InputError
from haywright.manifests.store import Store
from haywright.manifests.tables import IMAGES, RELEASED_IMAGES, SESSIONS, SIGHTINGS
from haywright.models.decode import decode, encode_jpeg
from haywright.pipeline import build, export, status
from haywright.pipeline.takedown import takedown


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
    assert all(store.blobs.get(image.sha256) for image in (emptied, cut, drawn))


def spoil(file):
    """Change one byte, so that the size stays."""
    data = bytearray(file.read_bytes())
    data[len(data) // 2] ^= 1
    file.write_bytes(data)


@pytest.mark.parametrize(
    ("pattern", "damage"),
    [("dataset_*.json", spoil), ("release_images/*", spoil), ("sidecar.json", lambda file: file.write_text("{"))],
)
def test_no_format_exports_a_damaged_release_and_the_cure_works(run, tmp_path, pattern, damage):
    before = released(run)
    damage(file := next((run / "release").glob(pattern)))
    for format in ("memlens", "hf"):
        with pytest.raises(InputError, match=f"{file.name} is missing or damaged.*--only export --force"):
            export(run, format, tmp_path / format)
    build(None, run, only="export", force=True, quiet=True)
    assert released(run) == before


def test_a_damaged_photo_holds_up_no_takedown_of_another_and_the_cure_works(run):
    store = Store(run)
    shown = {image.sha256 for image in store.read(RELEASED_IMAGES)}
    photos = store.read(IMAGES)
    unused = next(row for row in photos if row.sha256 not in shown)
    other = next(row for row in photos if row.duplicate_group != unused.duplicate_group)
    spoil(run / "store/blobs" / unused.sha256[:2] / unused.sha256)
    complaint = encode_jpeg(decode(store.blobs.get(other.sha256)).image, 400)
    with pytest.warns(match=f"{unused.sha256} is damaged.*--only export --force"):
        assert takedown(run, complaint, "asked").finished_at
    build(None, run, only="export", force=True, quiet=True)
    assert store.blobs.get(unused.sha256) and not store.blobs.has(other.sha256)


def test_a_damaged_manifest_is_made_again(run):
    before = (file := run / "manifests/images.parquet").read_bytes()
    file.write_bytes(before[:1000])
    build(None, run, quiet=True)
    assert file.read_bytes() == before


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
        with pytest.warns(match="not writable"):
            assert (export(run, "memlens", tmp_path / "copy") / "release.json").is_file()
        with pytest.raises(InputError, match="is read-only"):
            build(None, run, quiet=True)
