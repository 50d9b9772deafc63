import json
import re
import shlex
import shutil
from unittest import mock

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from haywright.common.errors import InputError
from haywright.common.keys import sha256
from haywright.manifests.files import Files
from haywright.manifests.formats.readers import open_benchmark
from haywright.manifests.plans import QuestionPicture
from haywright.manifests.release import ReleasedTurn
from haywright.manifests.store import Store
from haywright.manifests.tables import EXPORTS, SESSIONS, VETTED_QUESTIONS
from haywright.pipeline import build, export
from haywright.pipeline.cli import main
from haywright.pipeline.lookup import lookup
from haywright.pipeline.publish import export_hf, restore
from haywright.pipeline.publish.checksums import damaged_files, write_checksums
from haywright.pipeline.takedown import takedown
from haywright.stages.crawl.settings import DownloadSettings
from tests.doubles import chat
from tests.doubles.website import Website
from tests.support.reviews import answerable, kept, replace_table

pytestmark = pytest.mark.filterwarnings("ignore:This dataset was built with the default seed")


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
            turns = [ReleasedTurn(**turn | {"details": json.loads(turn["details"])}) for turn in ours]
            assert [turn.model_dump() for turn in turns] == theirs
    subset = json.loads((hub / "agent_subset.json").read_text())
    assert set(subset["question_ids"]) < set(loaded["test"]["question_id"])
    assert subset["per_type"].keys() == set(loaded["test"]["question_type"])
    assert all(
        canary in (text := (hub / name).read_text()) and "removals@example.org" in text
        for name in ("README.md", "DATASHEET.md")
    )


def test_the_cards_code_runs(hub, tmp_path, monkeypatch):
    import datasets

    monkeypatch.setattr(datasets.config, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(datasets.config, "HF_DATASETS_CACHE", tmp_path / "cache")
    monkeypatch.chdir(hub)
    blocks, names = dict(re.findall(r"```(\w+)\n(.*?)```", (hub / "README.md").read_text(), re.DOTALL)), {}
    exec(blocks["python"], names)
    assert len(names["questions"]) == pq.read_table(hub / "data/8k/test.parquet").num_rows
    restoring, evaluating = (shlex.split(line, comments=True)[1:] for line in blocks["sh"].splitlines())
    assert main([*restoring, "--originals", str(tmp_path / "photos")]) == 0
    config = {"models": [{"model": "m", "backend": chat.BACKEND}], "tokens": {"tokenizer": str(hub / "tokenizer.json")}}
    (tmp_path / "eval.yaml").write_text(json.dumps(config))
    evaluating[evaluating.index("--model") : evaluating.index("--out")] = ["--config", str(tmp_path / "eval.yaml")]
    with mock.patch("tests.doubles.chat.respond", return_value="No idea"):
        assert main([word.replace("SYSTEM", "bm25") for word in evaluating]) == 0


def test_the_card_and_the_datasheet_say_how_it_was_made(run, tmp_path):
    store = Store.open(run)
    models = {
        "writer": {"backend": "openai", "model": "org/big_model"},
        "vision": {"backend": "local", "model": "/home/me/seer"},
    }
    store.commit(release=store.head.release.model_copy(update={"config": store.head.release.config | models}))
    export_hf(run, hub := tmp_path / "hub", license="CC BY-SA 4.0", url="https://example.org/set", creator="Ana & Bo")
    card, sheet = ((hub / name).read_text() for name in ("README.md", "DATASHEET.md"))
    assert all(row in sheet for row in ("| writer | org/big\\_model |", "| vision | seer |", "| judge | none |"))
    for text in (card, sheet):
        assert re.search("These checks were not run: .*`text_judge` \\(\\d+ questions", text)
        assert "`screen.watermark`" in text and "not measured" in text and "The domain is" in text
        assert "No picture has been removed." in text
        assert "[cc-by-sa-4.0](https://creativecommons.org/licenses/by-sa/4.0/)" in text
    assert {row["license"] for row in pictures(hub) if row["source"] == "rendered"} == {"cc-by-sa-4.0"}
    assert "author = {Ana \\& Bo}" in card
    items = json.loads((hub / "dataset_8k.json").read_text())
    assert re.search("Answer: (.*)", card)[1] in {item["answer"] for item in items}
    described = json.loads((hub / "croissant.json").read_text())
    assert (described["url"], described["creator"]["name"]) == ("https://example.org/set", "Ana & Bo")
    assert described["license"] == "https://creativecommons.org/licenses/by-sa/4.0/"


def test_the_datasheet_counts_the_answers_that_a_model_read(run, hub):
    assert "vision model read" not in (hub / "DATASHEET.md").read_text()
    first = answerable(run)[0].id
    read = {"answer_source": "read_by_model"}
    rows = [q.replace(labels=q.labels | read) if q.id == first else q for q in Store(run).read(VETTED_QUESTIONS)]
    replace_table(run, VETTED_QUESTIONS, rows)
    build(None, run, start="assemble", quiet=True)
    export_hf(run, hub)
    assert "`answer_source: read_by_model` (1 of 12)" in (hub / "DATASHEET.md").read_text()


def test_only_the_default_seed_warns(run, tmp_path, recwarn):
    export_hf(run, tmp_path / "hub")
    store = Store.open(run)
    store.commit(release=store.head.release.model_copy(update={"config": store.head.release.config | {"seed": 7}}))
    export_hf(run, tmp_path / "hub")
    assert sum("default seed" in str(warning.message) for warning in recwarn) == 1


def test_many_pictures_go_into_subfolders(run, hub, tmp_path, monkeypatch):
    monkeypatch.setattr("haywright.pipeline.publish.layout.MAX_ENTRIES", 5)
    assert export_hf(run, hub).version == "1.0.0"
    assert all(path.is_dir() for path in (hub / "release_images").iterdir())
    assert main(["restore", str(hub), "--originals", str(tmp_path / "photos")]) == 0
    assert main(["audit", str(hub)]) == 0
    shown = {
        image.path for item in open_benchmark(hub).items() for s in item.sessions for t in s.turns for image in t.images
    }
    assert shown and all(path.is_file() for path in shown)
    downloaded = shutil.copytree(hub, tmp_path / "downloaded")
    gone = pictures(hub)[0]
    takedown(run, gone["sha256"], "asked")
    export_hf(run, hub)
    shutil.copytree(hub, downloaded, dirs_exist_ok=True)
    assert gone["file"] in restore(downloaded, originals=tmp_path / "photos").removed


def test_a_questions_picture_is_withheld_restored_and_taken_down(run, tmp_path):
    shown = {s.id: [p.sha256 for turn in s.turns for p in turn.pictures] for s in kept(run, SESSIONS)}
    unlicensed = {row["sha256"] for row in lookup(run, "author:Bo")}
    question, photo = next(
        (each, photo) for each in answerable(run) for photo in shown[each.evidence[0].session_id] if photo in unlicensed
    )
    view = QuestionPicture(sha256=photo, box=[0.1, 0.2, 0.7, 0.8], seed=3)
    carrying = question.replace(text=f"<image> {question.text.replace('<image>', '')}", pictures=[view])
    others = [each for each in Store(run).read(VETTED_QUESTIONS) if each.id != question.id]
    replace_table(run, VETTED_QUESTIONS, [carrying, *others])
    build(None, run, start="assemble", overrides={"assemble.shared": True}, allow_partial=True, quiet=True)
    export_hf(run, hub := run / "hub")
    assert "share one history" in (hub / "README.md").read_text()
    rows = [row for table in (hub / "data").rglob("*.parquet") for row in pq.read_table(table).to_pylist()]
    (file,) = {image["file"] for row in rows if row["question_id"] == question.id for image in row["question_images"]}
    credit = next(row for row in pictures(hub) if row["file"] == file)
    assert (credit["author"], credit["withheld"], credit["sha256"]) == ("Bo", True, photo)
    assert file in restore(hub, originals=tmp_path / "photos").restored
    assert main(["audit", str(hub)]) == 0
    assert question.id in takedown(run, file, "asked").questions_dropped
    left = {sha256(path.read_bytes()) for path in run.rglob("*") if path.is_file()}
    assert left.isdisjoint({photo, credit["released_sha256"]})


def test_a_read_only_workspace_is_exported(run, hub, tmp_path):
    takedown(run, pictures(hub)[0]["sha256"], "asked")
    with mock.patch.object(Files, "write", side_effect=InputError("read-only")), pytest.warns(match="not writable"):
        assert export_hf(run, hub).version == "1.1.0"
        assert export_hf(run, hub).changes.since == "1.0.0"
        assert (export(run, "memlens", tmp_path / "copy") / "dataset_8k.json").is_file()


def test_a_format_can_come_from_a_users_package(run, tmp_path, monkeypatch):
    code = "def asText(workspace, to):\n    to.mkdir()\n    (to / 'from.txt').write_text(str(workspace))\n"
    (tmp_path / "my_formats.py").write_text(code)
    monkeypatch.syspath_prepend(tmp_path)
    assert main(["export", str(run), "--format", "my_formats:asText", "--to", str(tmp_path / "own")]) == 0
    assert (tmp_path / "own/from.txt").read_text() == str(run)
    assert [note.path for note in Store(run).read(EXPORTS)] == ["../own"]
    with pytest.raises(InputError, match=r"memlens, .*amber.*package\.module:function"):
        export(run, "memlenz", tmp_path / "other")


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
    assert f"| {receipt.started_at.date()} | 1 | {len(receipt.questions_dropped)} |" in (hub / "README.md").read_text()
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
