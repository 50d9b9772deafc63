import io
import json
import shutil
from unittest import mock

import pyarrow.parquet as pq
import pytest

from haywright.common.errors import InputError
from haywright.common.keys import sha256
from haywright.evaluation.rows import PREDICTIONS
from haywright.manifests.receipts import read_receipts
from haywright.manifests.store import Store
from haywright.manifests.tables import IMAGES, QUESTIONS, RELEASED_IMAGES, SESSIONS, TOMBSTONES
from haywright.manifests.takedowns import Bans
from haywright.models.decode import decode, encode_jpeg
from haywright.pipeline import build
from haywright.pipeline.cli import main
from haywright.pipeline.lookup import lookup
from haywright.pipeline.publish import export_hf
from haywright.pipeline.takedown import takedown
from tests.doubles.chat import ScriptedChat
from tests.doubles.pictures import EDITS
from tests.doubles.workspace import OVERRIDES, SITE

pytestmark = pytest.mark.filterwarnings("ignore:This dataset was built with the default seed")


@pytest.fixture
def target(run):
    """The lookup row of a photo that is some question's evidence, and of which no question carries a view."""
    store = Store.open(run)
    viewed = {picture.sha256 for question in store.read(QUESTIONS) for picture in question.pictures}
    rows = lookup(run, [image.sha256 for image in store.read(RELEASED_IMAGES) if image.sha256 not in viewed])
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
    (run / "exports").rename(run / "renamed")
    shutil.copyfile(run / "release/release_images" / target["released"][0]["file"], run / "slide.JPG")
    doomed, before = every_hash(run, target), released(run)
    assert len(doomed) == 3
    assert doomed <= set(hashes(run).values())
    shutil.rmtree(tmp_path / "photos")
    with mock.patch.object(ScriptedChat, "__init__", side_effect=AssertionError("no writer is needed")):
        receipt = takedown(run, target["source_url"], "The photographer asked")
    assert not doomed & set(hashes(run).values())
    assert receipt.exported_files == ["./slide.JPG", f"./renamed/inside/release_images/{target['released'][0]['file']}"]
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


@pytest.mark.parametrize("step", ["write_tombstones", "repair_release"])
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
    assert all(each.keypoints and each.embedding for each in Store.open(run).read(TOMBSTONES))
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
    copy, plans = shutil.copytree(out, run / "copied results"), []
    receipt = takedown(run, target["sha256"], "asked", confirm=lambda plan: not plans.append(plan))
    assert (receipt.evaluations, receipt.evaluations_not_reached) == (["../results", "./copied results"], [])
    for folder in (out, copy):
        left = {row["question_id"] for row in pq.read_table(folder / PREDICTIONS).to_pylist()}
        assert answered - left == set(target["questions"])
    assert plans[0].answers_purged == 2 * len(target["questions"]) <= plans[0].replies_purged


def test_an_author_stays_banned(run, tmp_path):
    receipt = takedown(run, "author:bo", "asked")
    assert len(receipt.pictures) == sum(row.author == "Bo" for row in Store.open(run).read(IMAGES))
    (tmp_path / "photos/Koala/new.jpg").write_bytes(b"another of his")
    with (tmp_path / "photos/credits.csv").open("a") as credits:
        credits.write("Koala/new.jpg,Bo,,\n")
    build(None, run, only="crawl", quiet=True)
    assert not Store.open(run).blobs.has(sha256(b"another of his"))


def test_the_preview_names_every_question_that_will_go(run):
    """Taking down all of a question's rivals drops it, though it keeps its evidence."""
    store, plans, before = Store.open(run), [], released(run)
    sessions = {session.id: session for session in store.read(SESSIONS)}

    def pictures(names):
        return {picture.sha256 for name in names for turn in sessions[name].turns for picture in turn.pictures}

    question, rivals = next(
        (each, rivals)
        for each in store.read(QUESTIONS)
        if each.kept and (rivals := pictures(each.distractor_session_ids))
        if not rivals & pictures(each.evidence_session_ids)
    )
    receipt = takedown(run, rivals, "asked", confirm=lambda plan: not plans.append(plan))
    assert question.id in set(plans[0].questions_dropped) - set(plans[0].evidence_for)
    assert plans[0].questions_dropped == receipt.questions_dropped == sorted(before.keys() - released(run).keys())
    assert plans[0].questions_repaired == receipt.questions_repaired


def test_what_has_not_been_crawled_can_be_banned(run, tmp_path, capsys):
    offered = {  # by name: the author and the address
        "site": ("Cy", "https://cdn.banned.example.test/a.jpg"),
        "author": ("Dee  Jones", f"{SITE}/new/b.jpg"),
        "url": ("Cy", f"{SITE}/new/aBc.jpg?utm_source=feed"),
        "hash": ("Cy", f"{SITE}/new/d.jpg"),
        "other case": ("Cy", f"{SITE}/new/abc.jpg"),
    }
    bans = ["--site", "banned.example.test", "--author", "dee jones", f"{SITE.upper()}/new/aBc.jpg"]
    command, before = (
        ["takedown", str(run), *bans, f"sha256:{sha256(b'hash')}", "--reason", "asked", "--yes"],
        released(run),
    )
    assert main(command) == main(command) == 0
    assert "Later crawls refuse (4)" in capsys.readouterr().out
    assert len(read_receipts(Store(run).files)) == 1
    with (tmp_path / "photos/credits.csv").open("a") as credits:
        for name, (author, url) in offered.items():
            (tmp_path / f"photos/Koala/{name}.jpg").write_bytes(name.encode())
            credits.write(f"Koala/{name}.jpg,{author},,{url}\n")
    build(None, run, quiet=True)
    assert [name for name in offered if Store(run).blobs.has(sha256(name.encode()))] == ["other case"]
    assert released(run) == before


def test_an_address_in_another_case_is_another_picture(run, target, capsys):
    other = target["source_url"].replace(".jpg", ".JPG")
    assert main(["takedown", str(run), other, "--reason", "asked", "--yes"]) == 0
    assert f"Not removed: {target['sha256']}" in capsys.readouterr().out
    assert Store(run).blobs.has(target["sha256"])


def test_a_damaged_tombstone_or_receipt_is_named_and_the_cure_works(run, target):
    receipt = takedown(run, "site:banned.example.test", "asked")
    (tombstone,) = (run / "store/journals/tombstones").iterdir()
    tombstone.write_text("")
    with pytest.raises(InputError, match=f"{tombstone.name} is damaged"):
        takedown(run, "site:banned.example.test", "asked")
    tombstone.unlink()
    takedown(run, "site:banned.example.test", "asked")
    assert Bans(Store(run).read(TOMBSTONES)).has_site("banned.example.test")
    (run / receipt.file).write_text("{")
    with pytest.raises(InputError, match=f"{receipt.file} is damaged. Restore it"):
        takedown(run, target["sha256"], "asked")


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
