import json
from pathlib import Path

import pytest

from haywright.evaluation.config import load_config
from tests.doubles import server_program
from tests.doubles.benchmarks import memlens_record, write_json
from tests.support.processes import eventually, running


def test_answer_score_and_compare_from_the_command_line(run, dataset, out, server, reader, tmp_path):
    asking = ("eval", dataset, "--model", "reader", "--base-url", server.url, "--length", "8k", "--out", out)
    assert run(*asking, "--system", "bm25(top_k=1)", "--no-score")[0] == 0
    assert not (out / "report.html").exists()
    status, printed, _ = run(*asking, "--system", "full", "--no-images", "--json")
    assert status == 0
    assert [each["run"] for each in json.loads(printed)["runs"]] == [
        "reader (no images) / full",
        "reader / bm25(top_k=1)",
    ]
    assert not any("<image>" in text for text in reader.texts("answer"))

    mine = write_json(tmp_path / "mine.json", [{"question_id": "q_00000000", "prediction": "100"}])
    assert run("score", dataset, "--length", "8k", "--predictions", mine, "--out", tmp_path / "mine")[0] == 0
    status, printed, _ = run("report", out, tmp_path / "mine", "--out", tmp_path / "both")
    assert status == 0 and "-75.0" in printed

    reader.replies["judge"] = "0"
    assert run("score", out, "--judge", "grader", "--judge-base-url", server.url, "--judge-mode", "all")[0] == 0
    status, _, complaint = run("report", out, tmp_path / "mine", "--out", tmp_path / "both")
    assert status == 2 and "different judges" in complaint


def test_retrieve_prints_one_json_value_or_a_table(run, dataset):
    status, printed, _ = run("retrieve", dataset, "--model", "bm25", "--json")
    assert (status, json.loads(printed)["ndcg_at_10"], json.loads(printed)["recall_cap_at_10"]) == (0, 1, 1)
    assert "Mean by type" in run("retrieve", dataset, "--model", "bm25", "--instructions")[1]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("retrieve", "nowhere", "--model", "bm25"), "does not exist"),
        (("retrieve", "{data}", "--model", "m", "--base-url", "localhost"), "base_url"),
        (("eval", "{data}", "--out", "{out}"), "Give --model"),
        (("eval", "{data}", "--model", "m", "--length", "long", "--out", "{out}"), "lengths"),
        (("eval", "{data}", "--model", "m", "--out", "{data}/dataset_8k.json"), "cannot be used as the output"),
        (("score", "{data}"), "has no predictions.parquet"),
    ],
)
def test_bad_input_exits_2(run, dataset, out, arguments, message):
    status, printed, complaint = run(*(each.format(data=dataset, out=out) for each in arguments))
    assert (status, printed) == (2, "") and message in complaint


@pytest.mark.models
def test_make_evaluates_model_sees_a_picture_and_answers(run, dataset, out):
    config = Path(__file__).parents[2] / "examples" / "evaluate.yaml"
    assert load_config(config).models[0].sees_images
    record = memlens_record(0) | {"question": "Which colour is the picture that I showed you?", "answer": "red"}
    file = write_json(dataset / "dataset_8k.json", [record])
    choices = ("--config", config, "--system", "evidence", "--length", "8k")
    status, printed, _ = run("eval", file, *choices, "--out", out, "--json")
    (result,) = json.loads(printed)["runs"]
    assert (status, result["failed_calls"], result["accuracy"]["mean"]) == (0, 0, 1)


def test_a_served_model_is_started_for_the_run_and_stopped_after_it(run, dataset, out, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", server_program.install(tmp_path))
    for _ in range(2):
        status, printed, _ = run("eval", dataset, "--model", "m", "--serve", "vllm", "--out", out, "--json")
        assert (status, json.loads(printed)["runs"][0]["failed_calls"]) == (0, 0)
    (start,) = server_program.starts(tmp_path)
    eventually(lambda: not running(start["pids"]))


class Broken:
    def add(self, session):
        json.loads("{")

    def search(self, question):
        return []


@pytest.mark.parametrize("more", [(), ("--no-score",), ("--json",)])
def test_a_system_whose_every_call_failed_exits_1_and_shows_its_line(run, dataset, out, server, more):
    asking = ("eval", dataset, "--model", "reader", "--base-url", server.url, "--out", out, "--system", "full", *more)
    status, _, complaint = run(*asking, "--system", f"{__name__}:Broken")
    assert status == 1 and f"{__file__}, line {Broken.add.__code__.co_firstlineno + 1}" in complaint
    assert run(*asking)[0] == 0
