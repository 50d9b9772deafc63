"""A workspace of format version 1 must open, whole, in every later release. The fixture is never made again."""

import json
import tarfile
from pathlib import Path

import pytest
from pyarrow import parquet

from haywright.manifests import measurements, tables
from haywright.manifests.records import Table
from haywright.manifests.store import Store
from haywright.pipeline import export, status
from haywright.pipeline.audit import audit
from haywright.pipeline.lookup import lookup
from haywright.pipeline.takedown import takedown
from tests.doubles.workspace import inline_workers


@pytest.fixture
def run(tmp_path):
    with tarfile.open(Path(__file__).parent.parent / "fixtures/workspace_v1.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path / "run"


def test_every_table_and_journal_opens_whole(run):
    store, stored = Store.open(run), json.loads((run / "store/head.json").read_text())
    counts = {
        name: sum(each["counts"].values()) for s in stored["stages"].values() for name, each in s["tables"].items()
    }
    counts |= {folder.name: len(list(folder.iterdir())) for folder in (run / "store/journals").iterdir()}
    known = [table for module in (tables, measurements) for table in vars(module).values() if isinstance(table, Table)]
    assert {"reviews", "tombstones", "exports", "sessions"} <= counts.keys()
    for table in known:
        assert len(store.read(table)) == counts.get(table.name, 0), table.name
    assert status(run).questions == len(json.loads((run / "release/dataset_4k.json").read_text())) > 0


def test_it_can_be_audited_exported_and_taken_down_from(run, tmp_path):
    assert audit(run).passed
    assert (export(run, "hf", tmp_path / "hub") / "croissant.json").exists()
    images = parquet.read_table(run / "manifests/images.parquet").to_pylist()
    shown = next(row for row in lookup(run, [row["sha256"] for row in images]) if row["evidence_for"])
    before = status(run).questions
    with inline_workers():
        takedown(run, [shown["sha256"]], "asked")
    assert status(run).questions < before
    assert not Store(run).blobs.has(shown["sha256"])
