"""Four builds and an evaluation made by format 1 (commit aec3c83). The fixture is never made again.

Each build has its replies and reviews, and the two with pictures a tombstone. The pictures are generated.
"""

import json
import shutil
import tarfile
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

import pytest

from haywright.evaluation.config import load_config
from haywright.evaluation.run import evaluate
from haywright.manifests.store import Store
from haywright.manifests.tables import SESSIONS, SLOTS
from haywright.pipeline import build, export, status
from haywright.pipeline.audit import audit
from haywright.pipeline.lookup import lookup
from haywright.pipeline.review.server import create_app
from haywright.pipeline.takedown import takedown
from tests.doubles.chat import ScriptedChat
from tests.doubles.stored import Reader
from tests.doubles.workspace import inline_workers

MORE_QUESTIONS = {
    "strong": {"plan.questions": 12},
    "small": {"plan.questions": 14},
    "beam": {"plan.beam.conversations": 2},
    "amber": {"plan.amber.conversations": 2},
}
each_build = pytest.mark.parametrize("name", MORE_QUESTIONS)


@pytest.fixture(scope="module")
def unpacked(tmp_path_factory):
    folder = tmp_path_factory.mktemp("format1")
    with tarfile.open(Path(__file__).parent.parent / "fixtures/builds_v1.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return folder


@pytest.fixture
def stored(unpacked, tmp_path, monkeypatch):
    folder = shutil.copytree(unpacked, tmp_path / "stored")
    monkeypatch.chdir(folder)
    with inline_workers():
        yield folder


@contextmanager
def no_model_calls():
    with mock.patch.object(ScriptedChat, "generate") as writes, mock.patch.object(Reader, "generate") as reads:
        yield
    assert not writes.called and not reads.called


def released(run):
    return {file: file.read_bytes() for file in (run / "release").rglob("*") if file.is_file()}


def sessions(run):
    return {session.id: session.turns for session in Store(run).read(SESSIONS)}


def items(run):
    return {item["question_id"]: item for item in json.loads(min(run.glob("release/dataset_*.json")).read_text())}


@each_build
def test_unchanged_settings_call_no_model_and_change_no_released_byte(stored, name):
    run = stored / name
    before = released(run)
    assert all(stage.fresh for stage in status(run).stages), status(run)
    with no_model_calls():
        for config in (f"{name}.yaml", None, f"{name}.yaml"):
            assert all(stage.fresh for stage in build(config, run, quiet=True).stages)
            assert released(run) == before


@pytest.mark.parametrize(
    ("name", "growth"),
    [*MORE_QUESTIONS.items(), ("strong", {"lengths": ["6k", "12k"]}), ("beam", {"lengths": [5000, 7000]})],
)
def test_growing_keeps_every_written_session(stored, name, growth):
    run = stored / name
    written, asked = sessions(run), items(run)
    build(f"{name}.yaml", run, overrides=growth, quiet=True)
    now = sessions(run)
    assert len(now) > len(written) and written == {each: now.get(each) for each in written}
    for question, item in asked.items():  # a reviewer's revision among them
        assert [items(run)[question][key] for key in ("question", "answer")] == [item["question"], item["answer"]]
    assert audit(run).passed, [finding for finding in audit(run).findings if finding.outcome == "failed"]


def test_more_photos_and_an_edited_pack_keep_every_written_session(stored):
    written = sessions(stored / "small")
    shutil.copytree(stored / "photos/Koala", stored / "photos/Wombat")
    (stored / "pack/entities.csv").write_text("name,category\nWombat,animal\n")
    build("small.yaml", stored / "small", quiet=True, allow_partial=True)
    assert written.items() <= sessions(stored / "small").items()


def test_newer_planning_comes_only_by_asking(stored):
    run = stored / "amber"
    with mock.patch("haywright.stages.plan.Plan.version", 99):
        assert "plan" in [stage.name for stage in build("amber.yaml", run, quiet=True).stages if stage.outdated]
        assert Store(run).head.stages["plan"].recipe.version == 1
        assert not any(stage.outdated for stage in build("amber.yaml", run, upgrade=True, quiet=True).stages)
    assert Store(run).head.stages["plan"].recipe.version == 99


@each_build
def test_every_tool_works(stored, name):
    run = stored / name
    assert audit(run).passed, [finding for finding in audit(run).findings if finding.outcome == "failed"]
    own = name if name in ("beam", "amber") else "longmemeval"
    for format in ("hf", own):
        assert any(export(run, format, stored / f"as-{format}").iterdir())
    client = create_app(run).test_client()
    for page in ("/", "/questions", "/sessions", f"/questions/{min(items(run))}", f"/sessions/{min(sessions(run))}"):
        assert client.get(page).status_code == 200, page
    evaluate(run, stored / "scores", load_config(stored / "eval.yaml", {"systems": ["full"]}))
    assert (stored / "scores/results.json").is_file()
    if photos := [slot.sha256 for slot in Store(run).read(SLOTS) if slot.sha256]:
        shown = next(row for row in lookup(run, photos) if row["evidence_for"])
        with no_model_calls():
            takedown(run, [shown["sha256"]], "asked")
        assert not Store(run).blobs.has(shown["sha256"]) and set(shown["evidence_for"]).isdisjoint(items(run))
        assert audit(run).passed


def test_a_stored_evaluation_is_reused(stored):
    with no_model_calls():
        evaluate(stored / "strong", stored / "eval", load_config(stored / "eval.yaml"))
    assert "bm25" in (stored / "eval/results.json").read_text()
