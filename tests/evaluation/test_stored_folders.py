"""Folders that release 0.1.0 wrote."""

import tarfile
from pathlib import Path

import pytest

from haywright.evaluation.config import load_config
from haywright.evaluation.report import compare
from haywright.evaluation.run import evaluate


@pytest.fixture
def stored(tmp_path):
    with tarfile.open(Path(__file__).parents[1] / "fixtures" / "evaluations_v1.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path


def config(server, **settings):
    return load_config(None, {"models": [{"model": "reader", "base_url": server.url}]} | settings)


def test_stored_answers_and_replies_are_reused_with_no_call(stored, server, reader):
    assert len(compare([stored / "memlens"], stored / "compared").runs) == 2
    for force in (False, True):
        settings = config(server, systems=["full", "bm25(top_k=1)"])
        summary = evaluate(stored / "data", stored / "memlens", settings, force=force)
        assert [(run.answers, run.accuracy.mean) for run in summary.runs] == [(8, 1), (8, 1)]
        assert (summary.runs[0].search_median_s is not None) == force
    assert not reader.requests


def test_a_folder_keeps_the_prompt_that_it_began_with(stored, server, reader):
    for out, marked in ((stored / "memlens", False), (stored / "new", True)):
        evaluate(stored / "data", out, config(server, systems=["no-context"]))
        assert ("Final answer" in reader.texts("answer")[-1]) == marked
    assert "prompts differ" in compare([stored / "memlens", stored / "new"], None).notes[0]


def test_stored_rubric_answers_are_graded_as_they_were(stored, server, reader):
    (before,) = compare([stored / "beam"], None).runs
    judge = {"model": "grader", "base_url": server.url}
    (after,) = evaluate(stored / "chat", stored / "beam", config(server, judge=judge)).runs
    assert after.by_ability == before.by_ability and not reader.requests
