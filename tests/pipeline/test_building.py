import json
import shutil

import pytest
from pyarrow import parquet

from haywright.common.errors import InputError, Stopped
from haywright.manifests.store import Store
from haywright.pipeline import build, curate, export, status
from haywright.pipeline.cli import main
from haywright.pipeline.runner.stage_order import STAGE_NAMES
from tests.doubles.workspace import OVERRIDES
from tests.support.folders import contents


def rows(run, name):
    return parquet.read_table(run / f"manifests/{name}.parquet").to_pylist()


def stale(state):
    return {stage.name: stage.why for stage in state.stages if not stage.fresh}


def test_the_same_build_again_changes_no_byte_and_stores_no_absolute_path(run):
    before = contents(run)
    assert stale(build(None, run, quiet=True)) == {}
    assert contents(run) == before
    assert [name for name, data in before.items() if str(run.parent.parent).encode() in data] == []
    for name in ("images", "facts", "sessions", "questions", "histories"):
        assert all(row["stage_key"] and row["status"] for row in rows(run, name))


def test_a_new_threshold_embeds_nothing_and_status_says_why(run, capsys):
    embedded = contents(run / "store/results/embed-1")
    change = ["screen.relevance=1"]
    assert stale(build(None, run, overrides=change, dry_run=True))["dedup"] == ["it may change when screen has run"]
    assert stale(status(run)) == {}
    build(None, run, overrides=change, until="score", quiet=True)
    assert main(["status", str(run), "--json"]) == 0
    why = {stage["name"]: stage["why"] for stage in json.loads(capsys.readouterr().out)["stages"]}
    assert list(why) == list(STAGE_NAMES)
    assert why["score"] == []
    assert why["screen"][0].startswith("screen.relevance changed from")
    assert stale(build(None, run, quiet=True)) == {}
    assert embedded
    assert contents(run / "store/results/embed-1") == embedded


def test_one_more_length_keeps_every_session(run):
    before = {row["id"]: row["turns"] for row in rows(run, "sessions")}
    replies = contents(run / "store/replies")
    build(None, run, overrides={"lengths": ["8k", "32k"]}, quiet=True)
    after = {row["id"]: row["turns"] for row in rows(run, "sessions")}
    assert len(after) > len(before)
    assert {name: after[name] for name in before} == before
    added = contents(run / "store/replies").keys() - replies.keys()
    assert len(added) <= 2 * sum(len(turns) for name, turns in after.items() if name not in before)
    assert (run / "release/dataset_32k.json").exists()


def test_the_views_can_be_made_again(run):
    views, config = [contents(run / name) for name in ("release", "manifests")], Store(run).head.config
    for name in ("release", "manifests"):
        shutil.rmtree(run / name)
    build(None, run, quiet=True)
    assert [contents(run / name) for name in ("release", "manifests")] == views
    replies = contents(run / "store/replies")
    build(None, run, start="render", force=True, quiet=True)
    assert [contents(run / "release"), contents(run / "store/replies"), Store(run).head.config] == [
        views[0],
        replies,
        config,
    ]


def test_a_shortfall_keeps_the_release_unless_partial_is_allowed(run):
    before, impossible = contents(run / "release"), {"assemble.accepted_only": True}
    for _ in range(2):
        with pytest.raises(Stopped, match=r"ran short.*--allow-partial"):
            build(None, run, overrides=impossible, quiet=True)
    assert contents(run / "release") == before
    assert build(None, run, allow_partial=True, quiet=True).questions == 0


def test_a_dry_run_estimates_an_empty_workspace(tmp_path):
    state = build(
        "memlens", tmp_path / "out", overrides=["crawl.contact=me@example.test", "writer.output_price=1"], dry_run=True
    )
    estimate = next(stage.estimate for stage in state.stages if stage.name == "dialogue")
    assert estimate.output_tokens > 10**6
    assert estimate.cost == pytest.approx(estimate.output_tokens / 1e6, rel=0.01)
    assert not (tmp_path / "out").exists()


def test_curate_gives_every_file_a_verdict(run, tmp_path):
    (tmp_path / "photos/Koala/page.jpg").write_text("<html>")
    curate(tmp_path / "photos", tmp_path / "curated", overrides=OVERRIDES, quiet=True)
    verdicts = {row["file"]: row["reasons"] for row in rows(tmp_path / "curated", "images")}
    assert len(verdicts) == len(list((tmp_path / "photos").rglob("*.jpg")))
    assert [verdicts[f"Koala/{name}.jpg"] for name in ("0", "0-small", "page")] == [[], ["duplicate"], ["undecodable"]]
    with pytest.raises(InputError, match="holds a built dataset"):
        curate(tmp_path / "photos", run)


@pytest.mark.parametrize("format", ["memlens", "longmemeval", "vlmevalkit", "lmeb", "hf"])
def test_an_export_is_written_and_noted(run, tmp_path, format):
    assert main(["export", str(run), "--format", format, "--to", str(tmp_path / "copy")]) == 0
    assert contents(tmp_path / "copy")
    (note,) = (json.loads(data) for data in contents(run / "store/journals/exports").values())
    assert (note["format"], note["path"]) == (format, "../copy")
    with pytest.raises(InputError, match="own folders"):
        export(run, format, run / "release")


def test_a_damaged_table_is_made_again(run):
    before = contents(run / "release")
    table = run / Store(run).head.tables["sessions"].file
    table.write_bytes(table.read_bytes()[:100])
    assert stale(status(run))["dialogue"] == ["one of its tables is missing or damaged"]
    build(None, run, start="dialogue", quiet=True)
    assert stale(status(run)) == {}
    assert contents(run / "release") == before
