import json
import shutil

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from haywright.common.errors import InputError
from haywright.common.keys import sha256
from haywright.pipeline import build
from haywright.pipeline.cli import main
from haywright.pipeline.lookup import lookup
from haywright.pipeline.publish import export_hf, restore
from haywright.pipeline.publish.checksums import damaged_files, write_checksums
from haywright.pipeline.takedown import takedown
from haywright.stages.crawl.settings import DownloadSettings
from tests.doubles.website import Website


@pytest.fixture
def hub(run, tmp_path):
    export_hf(run, tmp_path / "hub", name="Café: a test", contact="removals@example.org")
    return tmp_path / "hub"


def pictures(hub):
    return pq.read_table(hub / "images.parquet").to_pylist()


def edit_pictures(hub, rows):
    pq.write_table(pa.Table.from_pylist(rows), hub / "images.parquet")
    (hub / "SHA256SUMS").unlink()
    write_checksums(hub)


def test_datasets_loads_every_question(run, hub, tmp_path, monkeypatch):
    import datasets

    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    loaded = datasets.load_dataset(str(hub), "8k", cache_dir=str(tmp_path / "cache"))
    rows = {row["question_id"]: row for split in loaded.values() for row in split}
    items = json.loads((run / "release/dataset_8k.json").read_text())
    assert len(rows) == len(items)
    canary = json.loads((hub / "version.json").read_text())["canary"]
    for item in items:
        row = rows[item["question_id"]]
        assert (row["answer"], row["canary"]) == (item["answer"], canary)
        for ours, theirs in zip(row["haystack_sessions"], item["haystack_sessions"], strict=True):
            assert [{**turn, "details": json.loads(turn["details"])} for turn in ours] == theirs
    subset = json.loads((hub / "agent_subset.json").read_text())
    assert set(subset["question_ids"]) < set(loaded["test"]["question_id"])
    assert subset["per_type"].keys() == set(loaded["test"]["question_type"])
    assert all(
        canary in (text := (hub / name).read_text()) and "removals@example.org" in text
        for name in ("README.md", "DATASHEET.md")
    )


@pytest.mark.filterwarnings("ignore::DeprecationWarning")  # mlcroissant's own
def test_mlcroissant_validates_and_reads_it(hub):
    import mlcroissant

    dataset = mlcroissant.Dataset(hub / "croissant.json")
    assert not dataset.metadata.issues.errors and not dataset.metadata.issues.warnings
    assert "synthetic" in str(dataset.metadata.data_limitations)
    assert len(list(dataset.records("8k_test"))) == pq.read_table(hub / "data/8k/test.parquet").num_rows
    assert len(list(dataset.records("images"))) == len(pictures(hub))


def test_only_openly_licensed_pixels_are_included(run, hub, tmp_path):
    rows = pictures(hub)
    assert {row["file"] for row in rows} == {path.name for path in (run / "release/release_images").iterdir()}
    assert {(row["author"], row["withheld"]) for row in rows} == {("Ana", False), ("Bo", True), (None, False)}
    assert {path.name for path in (hub / "release_images").iterdir()} == {r["file"] for r in rows if not r["withheld"]}
    assert not any(str(tmp_path).encode() in path.read_bytes() for path in hub.rglob("*") if path.is_file())


def test_restore_verifies_what_it_downloads(hub, tmp_path):
    originals = {sha256(path.read_bytes()): path.read_bytes() for path in (tmp_path / "photos").rglob("*.jpg")}
    rows = pictures(hub)
    swapped, *others = (row for row in rows if row["withheld"])
    with Website() as site:
        for row in (swapped, *others):
            row["source_url"] = site.serve(f"/{row['file']}", b"new" if row is swapped else originals[row["sha256"]])
        edit_pictures(hub, rows)
        result = restore(hub, contact="me@example.org", download=DownloadSettings(allow_private=True, host_pause=0))
        assert sorted(result.restored) == [row["file"] for row in others] != []
        assert result.missing[swapped["file"]].startswith("changed")
        assert not (hub / "release_images" / swapped["file"]).exists()
        site.requests.clear()
        assert main(["restore", str(hub), "--originals", str(tmp_path / "photos")]) == 0
        assert site.requests == []
    assert all(sha256((hub / "release_images" / row["file"]).read_bytes()) == row["released_sha256"] for row in rows)
    assert main(["audit", str(hub)]) == 0
    (hub / "README.md").write_text("edited")
    assert restore(hub).damaged == ["README.md"]


def test_restore_writes_nothing_outside_the_folder(hub, tmp_path):
    edit_pictures(hub, [{**row, "file": "../../escaped.jpg"} for row in pictures(hub)])
    with pytest.raises(InputError, match="outside"):
        restore(hub, originals=tmp_path / "photos")


def test_a_takedown_makes_a_new_version_that_reaches_downloaders(run, hub, tmp_path):
    first = export_hf(run, hub)
    assert (first.version, first.changes.since, first.name) == ("1.0.0", None, "Café: a test")
    downloaded = shutil.copytree(hub, tmp_path / "downloaded")
    shared = [row["sha256"] for row in pictures(hub) if not row["withheld"]]
    target = next(row for row in lookup(run, shared) if row["evidence_for"])
    receipt, file = takedown(run, target["sha256"], "asked"), target["released"][0]["file"]
    with pytest.raises(InputError, match="exported before"):
        export_hf(run, hub, version="1.0.0")
    second = export_hf(run, hub)
    assert (second.version, second.changes.since, second.canary) == ("1.1.0", "1.0.0", first.canary)
    assert (second.changes.removed, second.changes.changed) == (receipt.questions_dropped, receipt.questions_repaired)
    assert second.fingerprint != first.fingerprint
    assert not (hub / "release_images" / file).exists()
    shutil.copytree(hub, downloaded, dirs_exist_ok=True)
    assert restore(downloaded, originals=tmp_path / "photos").removed == [file]


def test_a_folder_of_other_files_is_left_alone(run, tmp_path):
    with pytest.raises(InputError, match="holds other files"):
        export_hf(run, tmp_path / "photos")


def test_files_that_the_export_did_not_write_are_kept(run, hub):
    (hub / "data/results.csv").write_text("mine")
    with (hub / ".gitignore").open("a") as file:
        file.write(".env\n")
    build(None, run, overrides={"lengths": ["7k"]}, quiet=True, allow_partial=True)
    export_hf(run, hub)
    assert sorted(path.name for path in (hub / "data").iterdir()) == ["7k", "results.csv"]
    assert not (hub / "dataset_8k.json").exists()
    assert ".env" in (hub / ".gitignore").read_text().split()
    assert damaged_files(hub) == []


def test_a_strangers_version_file_does_not_make_a_folder_ours(run, hub, tmp_path):
    (tmp_path / "project").mkdir()
    (tmp_path / "project/version.json").write_text('{"version": "3.1"}')
    with pytest.raises(InputError, match="holds other files"):
        export_hf(run, tmp_path / "project")


def test_withheld_pictures_are_not_copied_in_by_another_format(run, hub, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert main(["export", str(run), "--format", "vlmevalkit", "--to", str(hub)]) == 2
    assert main(["export", str(run), "--format", "hf", "--to", "s3://bucket/hub"]) == 2
