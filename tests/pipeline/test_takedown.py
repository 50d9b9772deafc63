import io
import json
import shutil
from unittest import mock

import pyarrow.parquet as pq
import pytest

from haywright.common.keys import sha256
from haywright.evaluation.rows import PREDICTIONS
from haywright.manifests.store import Store
from haywright.manifests.tables import IMAGES, RELEASED_IMAGES, SESSIONS, TOMBSTONES
from haywright.models.decode import decode, encode_jpeg
from haywright.pipeline import build
from haywright.pipeline.cli import main
from haywright.pipeline.lookup import lookup
from haywright.pipeline.publish import export_hf
from haywright.pipeline.takedown import takedown
from tests.doubles.chat import ScriptedChat
from tests.doubles.pictures import EDITS
from tests.doubles.workspace import OVERRIDES


@pytest.fixture
def target(run):
    """The lookup row of a photo that is some question's evidence."""
    rows = lookup(run, [image.sha256 for image in Store.open(run).read(RELEASED_IMAGES)])
    return next(row for row in rows if row["evidence_for"] and row["source"] == "folder")


def hashes(folder):
    return {path.relative_to(folder): sha256(path.read_bytes()) for path in folder.rglob("*") if path.is_file()}


def released(run):
    return {item["question_id"]: item for item in json.loads((run / "release/dataset_8k.json").read_text())}


def every_hash(run, target):
    rows = lookup(run, target["sha256"])
    return {row["sha256"] for row in rows} | {file["sha256"] for row in rows for file in row["released"]}


def test_pixels_leave_the_workspace_and_the_release_stays_valid(run, target, tmp_path):
    export_hf(run, run / "exports/inside", all_pixels=True)
    export_hf(run, tmp_path / "outside", all_pixels=True)
    doomed, before = every_hash(run, target), released(run)
    assert len(doomed) == 3
    assert doomed <= set(hashes(run).values())
    shutil.rmtree(tmp_path / "photos")
    with mock.patch.object(ScriptedChat, "__init__", side_effect=AssertionError("no writer is needed")):
        receipt = takedown(run, target["source_url"], "The photographer asked")
    assert not doomed & set(hashes(run).values())
    assert main(["audit", str(run)]) == 0
    after = released(run)
    assert set(target["evidence_for"]) <= set(receipt.questions_dropped) == before.keys() - after.keys()
    assert target["released"][0]["file"] not in json.dumps(after)
    assert all(after[name] == before[name] for name in before.keys() - set(target["questions"]))
    assert receipt.stale_exports == ["../outside", "./exports/inside"]
    assert all(each in (run / "takedowns/removed.csv").read_text() for each in doomed)
    assert json.loads((run / receipt.file).read_text())["reason"] == "The photographer asked"
    rows = pq.read_table(run / "manifests/images.parquet").to_pylist()
    assert [row["reasons"] for row in rows if row["sha256"] in doomed] == [["taken_down"]] * 2
    assert lookup(run, target["released"][0]["sha256"])[0]["takedown"]["id"] == receipt.id


def test_the_next_build_refuses_copies_and_rewrites_only_what_showed_them(run, target, tmp_path):
    store, doomed = Store.open(run), every_hash(run, target)
    sessions = {session.id: session.turns for session in store.read(SESSIONS)}
    edited = encode_jpeg(EDITS["mirrored"](decode(store.blobs.get(target["sha256"])).image))
    takedown(run, edited, "asked")
    (tmp_path / "photos" / target["entity"] / "again.jpg").write_bytes(edited)
    build(None, run, quiet=True)
    assert not (doomed | {sha256(edited)}) & set(hashes(run).values())
    store.refresh()
    assert [row.reasons for row in store.read(IMAGES) if row.sha256 == sha256(edited)] == [["taken_down"]]
    changed = {
        session.id for session in store.read(SESSIONS) if sessions.get(session.id, session.turns) != session.turns
    }
    assert changed and changed <= set(target["sessions"])
    assert set(target["evidence_for"]) <= released(run).keys()
    assert target["sha256"] in {row["sha256"] for row in lookup(run, encode_jpeg(decode(edited).image, 300))}


@pytest.mark.parametrize("step", ["_bury", "repair_release"])
def test_an_interrupted_takedown_finishes_when_run_again(run, target, step):
    doomed = every_hash(run, target)
    with (
        mock.patch(f"haywright.pipeline.takedown.{step}", side_effect=KeyboardInterrupt),
        pytest.raises(KeyboardInterrupt),
    ):
        takedown(run, target["sha256"], "asked")
    receipt = takedown(run, target["sha256"], "asked")
    assert receipt.finished_at and set(target["evidence_for"]) <= set(receipt.questions_dropped)
    assert not doomed & set(hashes(run).values())
    assert all(stone.keypoints and stone.embedding for stone in Store.open(run).read(TOMBSTONES))
    finished = hashes(run)
    assert takedown(run, target["sha256"], "asked") == receipt
    assert hashes(run) == finished


def test_evaluations_forget_what_saw_the_picture(run, target, tmp_path):
    out = tmp_path / "results"
    config = {
        "models": [{"model": "scripted", "backend": OVERRIDES["writer.backend"]}],
        "tokens": {"tokenizer": str(tmp_path / "tokenizer.json")},
    }
    (tmp_path / "eval.yaml").write_text(json.dumps(config))
    with mock.patch("tests.doubles.chat.respond", return_value="No idea"):
        assert main(["eval", str(run), "--config", str(tmp_path / "eval.yaml"), "--out", str(out)]) == 0
    answered = {row["question_id"] for row in pq.read_table(out / PREDICTIONS).to_pylist()}
    receipt = takedown(run, target["sha256"], "asked")
    assert (receipt.evaluations, receipt.evaluations_not_reached) == (["../results"], [])
    left = {row["question_id"] for row in pq.read_table(out / PREDICTIONS).to_pylist()}
    assert answered - left == set(target["questions"])


def test_an_author_stays_banned(run, tmp_path):
    receipt = takedown(run, "author:bo", "asked")
    assert len(receipt.pictures) == sum(row.author == "Bo" for row in Store.open(run).read(IMAGES))
    (tmp_path / "photos/Koala/new.jpg").write_bytes(b"another of his")
    with (tmp_path / "photos/credits.csv").open("a") as credits:
        credits.write("Koala/new.jpg,Bo,,\n")
    build(None, run, only="crawl", quiet=True)
    assert not Store.open(run).blobs.has(sha256(b"another of his"))


@pytest.mark.parametrize(("typed", "status"), [("", 2), ("n\n", 1)])
def test_nothing_changes_without_a_yes(run, target, monkeypatch, capsys, typed, status):
    before = hashes(run)
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert main(["takedown", str(run), target["sha256"], "--reason", "asked"]) == status
    assert target["evidence_for"][0] in capsys.readouterr().out
    assert main(["takedown", str(run), "0" * 64, "--reason", "asked", "--yes"]) == 1
    assert hashes(run) == before


@pytest.mark.parametrize("by", ["url", "author"])
def test_a_picture_that_left_its_source_is_still_reached(run, target, tmp_path, by):
    doomed = every_hash(run, target)
    for row in lookup(run, target["sha256"]):
        (tmp_path / "photos" / row["file"]).unlink()
    build(None, run, quiet=True, allow_partial=True)
    build(None, run, only="crawl", force=True, quiet=True)
    query = target["source_url"] if by == "url" else f"author:{target['author']}"
    assert target["sha256"] in {row["sha256"] for row in lookup(run, query)}
    assert lookup(run, target["released"][0]["file"])[0]["sha256"] == target["sha256"]
    takedown(run, query, "asked")
    assert not doomed & set(hashes(run).values())
    assert target["released"][0]["file"] in (run / "takedowns/removed.csv").read_text()


def test_a_workspace_that_left_its_tokenizer_behind_is_repaired(run, target, tmp_path):
    moved = shutil.copytree(run, tmp_path / "archive" / "run")
    assert takedown(moved, target["sha256"], "asked").finished_at
    assert main(["audit", str(moved)]) == 0


def test_no_format_exports_an_unrepaired_release(run, target, tmp_path):
    with (
        mock.patch("haywright.pipeline.takedown.repair_release", side_effect=KeyboardInterrupt),
        pytest.raises(KeyboardInterrupt),
    ):
        takedown(run, target["sha256"], "asked")
    assert main(["export", str(run), "--format", "memlens", "--to", str(tmp_path / "copy")]) == 3
