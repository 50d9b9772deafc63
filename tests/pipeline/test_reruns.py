"""Changing the settings of a finished workspace."""

import json

import pytest
from pyarrow import parquet

from haywright.common.errors import InputError
from haywright.manifests.store import Store
from haywright.manifests.tables import PLANNED_QUESTIONS, SESSIONS, SIGHTINGS
from haywright.pipeline import build


def items(run):
    return {item["question_id"]: item for item in json.loads((run / "release/dataset_8k.json").read_text())}


def test_more_questions_leave_the_sessions_and_histories_as_they_are(run):
    before, sessions = items(run), {session.id for session in Store(run).read(SESSIONS)}
    build(None, run, overrides={"plan.questions": 18}, quiet=True, allow_partial=True)
    after = items(run)
    assert sessions <= {session.id for session in Store(run).read(SESSIONS)}
    assert len(after) > len(before) and before == {name: after[name] for name in before}


@pytest.mark.parametrize(
    ("overrides", "only", "message"),
    [
        ({"tokens.image_tokens": 576}, "export", "assemble is stale"),
        ({"dialogue.filler_files": ["nowhere.json"]}, None, "does not exist"),
    ],
)
def test_a_refused_change_is_not_recorded(run, overrides, only, message):
    head = Store(run).head
    with pytest.raises(InputError, match=message):
        build(None, run, only=only, overrides=overrides, quiet=True)
    assert Store(run).head == head


def test_a_workspace_inside_the_photo_folder_is_not_crawled(run, tmp_path):
    before = len(Store(run).read(SIGHTINGS))
    inside = run.rename(tmp_path / "photos" / "run")
    moved = {"crawl.folder": str(tmp_path / "photos"), "pack": str(tmp_path / "attributes.yaml")}
    build(None, inside, until="crawl", overrides=moved, quiet=True)
    assert len(Store(inside).read(SIGHTINGS)) == before


def test_a_new_plans_questions_are_shown_in_place_of_the_old_ones(run):
    build(None, run, until="plan", overrides={"seed": 5}, quiet=True, allow_partial=True)
    shown = parquet.read_table(run / "manifests/questions.parquet")["id"].to_pylist()
    assert shown == [question.id for question in Store(run).read(PLANNED_QUESTIONS)]
    assert shown and set(shown).isdisjoint(items(run))
