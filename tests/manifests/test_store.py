import json
import os
import subprocess
import sys
import threading
import time
from datetime import UTC, datetime

import pytest
from pyarrow import parquet

from haywright.common.errors import InputError, Stopped
from haywright.manifests import tables
from haywright.manifests.files import Files
from haywright.manifests.head import Recipe, StageState
from haywright.manifests.images import Image, Tombstone
from haywright.manifests.lease import LEASE_FILE, Holder, Lease
from haywright.manifests.replies import Usage
from haywright.manifests.results import Results
from haywright.manifests.spending import Meter
from haywright.manifests.store import HEAD_FILE, Store
from haywright.manifests.views import refresh_manifests
from tests.support.s3 import s3_server
from tests.support.toys import Square

NOW = datetime(2026, 1, 2, tzinfo=UTC)


@pytest.fixture(scope="module")
def bucket():
    with s3_server() as address:
        yield address


@pytest.fixture(params=["disk", "s3"])
def location(request, tmp_path):
    return tmp_path if request.param == "disk" else f"{request.getfixturevalue('bucket')}/{tmp_path.name}"


def commit_images(store, *hashes, key="key"):
    rows = [Image(id=each, entity="Château", source="folder", sha256=each, retrieved_at=NOW) for each in hashes]
    state = store.write_table(tables.IMAGES, rows, key)
    recipe = Recipe(version=1, settings={}, inputs={}, probe="")
    stage = StageState(recipe=recipe, key=key, code_version="", seconds=0, tables={"images": state})
    store.commit(stages={"dedup": stage})
    return rows


def test_a_commit_replaces_a_table_and_its_digest_ignores_the_stage_key(location):
    store = Store(location)
    rows = commit_images(store, "a", "b")
    digest = store.digest(tables.IMAGES)
    assert Store.open(location).read(tables.IMAGES) == [row.replace(stage_key="key") for row in rows]
    commit_images(store, "a", "b", key="other")
    assert store.digest(tables.IMAGES) == digest
    store.write_table(tables.IMAGES, [], "uncommitted")
    assert len(Store.open(location).read(tables.IMAGES)) == 2
    commit_images(store, "a")
    assert store.digest(tables.IMAGES) != digest
    assert len(store.files.sizes("store/tables")) == 1


def test_the_manifest_carries_its_version_and_shows_a_takedown_at_once(location):
    store = Store(location)
    commit_images(store, "a", "b")
    for _ in range(2):
        store.append(tables.TOMBSTONES, Tombstone(sha256="b", takedown_id="t", reason="asked", taken_at=NOW))
    refresh_manifests(store)
    manifest = parquet.read_table(store.files.open("manifests/images.parquet"))
    assert len(store.read(tables.TOMBSTONES)) == 1
    assert manifest.schema.metadata[b"haywright.format_version"] == b"2"
    assert manifest["reasons"].to_pylist() == [[], ["taken_down"]]


def test_a_failed_write_leaves_the_old_file(location):
    def chunks():
        yield b"half"
        raise OSError("full")

    files = Files(location)
    files.write("a/b", b"old")
    with pytest.raises(OSError, match="full"):
        files.write("a/b", chunks())
    assert files.read("a/b") == b"old"
    assert files.sizes("a", partial=True) == {}


def test_removing_a_picture_removes_what_was_made_from_it(location):
    blobs = Store(location).blobs
    original, other = blobs.put(b"one"), blobs.put(b"two")
    copy = blobs.put(b"small", made_from=original)
    assert blobs.derived(original) == [copy]
    blobs.remove(original)
    assert [blobs.has(original), blobs.has(copy, original), blobs.get(other)] == [False, False, b"two"]


def test_the_newest_result_wins_and_a_damaged_shard_is_passed_over(location):
    files = Files(location)
    results = Results(files, "squares", Square)
    results.add({"a": Square(value=1), "b": Square(value=2)})
    results.add({"a": Square(value=3)})
    files.write("store/results/squares/9.parquet", b"PAR1")
    assert results.find(["a", "c"]) == {"a": Square(value=3)}


def test_a_second_writer_is_refused(location):
    with Store(location).lease(), pytest.raises(InputError, match=f"process {os.getpid()}"), Store(location).lease():
        pass
    assert not Files(location).exists(LEASE_FILE)


def test_a_killed_writers_lease_is_taken_over(tmp_path):
    script = f"from haywright.manifests.store import *; Store({str(tmp_path)!r}).lease().__enter__(); os._exit(9)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert (tmp_path / LEASE_FILE).exists()
    with Lease(Files(tmp_path)) as lease:
        assert json.loads((tmp_path / LEASE_FILE).read_text())["token"] == lease.token


def test_a_lease_can_be_read_by_the_size_that_it_had_before_a_renewal(tmp_path, monkeypatch):
    written = []
    for now in (2e9, 2e9 + 0.123456):
        monkeypatch.setattr("haywright.manifests.lease.time.time", lambda now=now: now)
        with Lease(Files(tmp_path)):
            written.append((tmp_path / LEASE_FILE).read_bytes())
    assert Holder.model_validate_json(written[1][: len(written[0])]).expires > 2e9 + 60


def test_a_meter_can_be_read_by_the_size_that_it_had_before_a_call(tmp_path):
    files = Files(tmp_path)
    meter = Meter(files, "dialogue")
    meter.add(Usage(calls=1, cost=0.1))
    ((name, size),) = files.sizes("store/usage").items()
    meter.add(Usage(calls=10**6, input_tokens=10**12, cost=0.2))
    assert Usage.model_validate_json(files.read(name)[:size]).cost == pytest.approx(0.3)


def test_another_hosts_lease_holds_while_it_is_renewed_and_not_after(tmp_path):
    files = Files(tmp_path)

    def claim(seconds):
        holder = Holder(token="theirs", host="elsewhere", pid=1, started=0, expires=time.time() + seconds)
        files.write(LEASE_FILE, holder.model_dump_json().encode())

    claim(60)
    threading.Timer(0.3, claim, [61]).start()
    with pytest.raises(InputError, match="elsewhere"), Lease(files):
        pass
    claim(0.3)
    store = Store(tmp_path)
    with store.lease():
        commit_images(store, "a")
        claim(60)
        with pytest.raises(Stopped, match="took over"):
            commit_images(store, "b")


@pytest.mark.parametrize(
    ("head", "message"), [(None, "not a Haywright"), ("{", "damaged"), ('{"format_version": 99}', "Upgrade")]
)
def test_what_is_not_a_workspace_of_ours_is_explained(tmp_path, head, message):
    if head:
        Files(tmp_path).write(HEAD_FILE, head.encode())
    with pytest.raises(InputError, match=message):
        Store.open(tmp_path)
