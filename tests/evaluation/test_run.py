import json

import pyarrow.parquet as pq
import pytest

from haywright.common.errors import InputError, Stopped
from haywright.evaluation.config import load_config
from haywright.evaluation.run import answer, dry_run, evaluate, score
from haywright.evaluation.subset import stratified
from haywright.evaluation.systems.registry import SYSTEMS
from tests.doubles.benchmarks import beam_folder, write_json
from tests.doubles.server import completion

BUILT_IN = [name for name in SYSTEMS if name != "mem0"]
PRICED = {"input_price": 1000, "output_price": 1000, "concurrency": 1}


def by_system(summary):
    return {run.run.split(" / ")[1]: run for run in summary.runs}


def test_the_grid_runs_every_system_at_every_length_and_shows_none_a_label(dataset, out, configure, reader):
    runs = by_system(evaluate(dataset, out, configure(*BUILT_IN)))
    assert {name: run.accuracy.mean for name, run in runs.items()} == {
        name: float(name not in ("no-context", "session")) for name in BUILT_IN
    }
    assert all(list(run.by_length) == ["8K", "16K"] and run.answers == 8 for run in runs.values())
    assert runs["no-context"].failures["retrieval"] == 8 and runs["no-context"].coverage == 0
    assert (runs["multimodal"].evidence_recall, runs["text-only"].evidence_recall) == (1, 0)
    sent = json.dumps([body for _, _, body in reader.requests])
    for secret in (
        "SOURCE CAPTION",
        "source.invalid",
        "answer_telling",
        "needle",
        "has_answer",
        "q_000",
        "knowledge_update",
    ):
        assert secret not in sent
    assert pq.read_table(out / "scores.parquet").num_rows == 8 * len(BUILT_IN)
    assert not any(
        b"\x89PNG" in path.read_bytes() or b"base64" in path.read_bytes() for path in out.rglob("*") if path.is_file()
    )


def test_a_second_run_asks_nothing_and_a_new_system_joins_the_report(dataset, out, configure, reader):
    evaluate(dataset, out, configure("full"))
    first, asked = (out / "results.json").read_bytes(), len(reader.requests)
    evaluate(dataset, out, configure("full"))
    assert (len(reader.requests), (out / "results.json").read_bytes()) == (asked, first)
    (difference,) = evaluate(dataset, out, configure("no-context")).differences
    assert (difference.first, difference.difference.mean, difference.difference.n) == ("reader / full", 1, 8)


def test_the_budget_stops_a_run_which_then_resumes_without_paying_twice(dataset, out, configure, reader):
    with pytest.raises(Stopped):
        evaluate(dataset, out, configure(model=PRICED, budget=2))
    assert 0 < len(reader.requests) < 8
    (unfinished,) = score(out, configure()).runs
    assert (unfinished.answers, unfinished.failed_calls) == (8, 8 - len(reader.requests))
    (run,) = evaluate(dataset, out, configure(model=PRICED, budget=100)).runs
    assert (run.accuracy.mean, len(reader.requests)) == (1, 8)
    assert run.cost == pytest.approx((run.input_tokens + run.output_tokens) / 1000)


def test_a_failed_call_stays_in_the_denominator_and_is_tried_again(dataset, out, configure, reader):
    reader.replies["answer"] = lambda text: (
        (200, completion("", "content_filter")) if "locker0" in text else reader.look_up(text)
    )
    summary = evaluate(dataset, out, configure())
    assert (summary.runs[0].accuracy.mean, summary.runs[0].failed_calls) == (0.75, 2)
    assert "filtered" in summary.notes[0] and "filtered" in (out / "report.html").read_text()
    reader.replies["answer"] = reader.look_up
    assert evaluate(dataset, out, configure()).runs[0].accuracy.mean == 1


def test_a_history_that_does_not_fit_is_reported_or_loses_its_earliest_turns(dataset, out, configure, reader):
    (reported,) = evaluate(dataset, out, configure(model={"context_tokens": 300})).runs
    assert (reported.failed_calls, reported.by_length["8K"].mean, reported.by_length["16K"].mean) == (4, 1, 0)
    (cut,) = evaluate(dataset, out, configure(model={"context_tokens": 300}, overflow="cut")).runs
    assert (cut.failed_calls, cut.cut, cut.failures["retrieval"]) == (0, 4, 4)
    assert "learning chess" in reader.texts("answer")[-1] and "code is" not in reader.texts("answer")[-1]


def test_a_context_that_the_model_refuses_is_cut_until_it_fits(dataset, out, configure, reader):
    too_long = (
        400,
        {"error": {"message": "This model's maximum context length is 300 tokens", "code": "context_length_exceeded"}},
    )
    reader.replies["answer"] = lambda text: too_long if len(text) > 2000 else reader.look_up(text)
    (run,) = evaluate(dataset, out, configure(overflow="cut")).runs
    assert (run.failed_calls, run.cut) == (0, 4)


def test_a_dry_run_counts_what_the_real_one_sends_and_writes_nothing(dataset, out, configure, reader):
    config = configure("full", "light(noise_filter=false)", model=PRICED, lengths=["8k"], subset=1)
    estimates = dry_run(dataset, out, config)
    assert not reader.requests and not out.exists()
    assert all(each.cost > 0 for each in estimates)
    rows = answer(dataset, out, config)
    assert len(rows) == 2 and not (out / "scores.parquet").exists()
    assert [each.calls for each in estimates] == [1, 1 + len(reader.texts("light_index") + reader.texts("light_note"))]
    assert [each.questions for each in dry_run(dataset, out, config)] == [0, 0]


def test_a_missing_image_is_an_error_before_any_call(dataset, out, configure, reader):
    (dataset / "release_images" / "needle_images" / "blue.png").unlink()
    with pytest.raises(InputError, match=r"blue\.png is missing"):
        evaluate(dataset, out, configure())
    assert not reader.requests


def test_a_subset_file_names_the_questions(dataset, out, configure, tmp_path):
    listed = write_json(tmp_path / "subset.json", {"name": "agents", "question_ids": ["q_00000002"]})
    assert {row.question_id for row in answer(dataset, out, configure(subset=str(listed)))} == {"q_00000002"}


def test_subsets_are_proportional_nested_and_seeded():
    sizes = {"ie": 246, "msr": 143, "tr": 194, "ku": 116, "ar": 90}
    strata = {f"{ability}{n}": (ability, str(n % 3)) for ability, size in sizes.items() for n in range(size)}
    chosen = stratified(strata, 195, seed=1)
    for ability, size in sizes.items():
        assert abs(sum(strata[name][0] == ability for name in chosen) - size * 195 / 789) <= 1
    assert {strata[name][0] for name in stratified(strata, 5, 1)} == set(sizes)
    assert stratified(strata, 50, 1) < chosen != stratified(strata, 195, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("sytems: [full]", "sytems: unknown key.*systems"),
        ("models: [{model: m, contxt_tokens: 5}]", "models.0.contxt_tokens: unknown key.*context_tokens"),
        ("systems: [full, full]", "both called 'full'"),
        ("judge_mode: all", "needs a judge"),
        ("subset: 0", "at least one"),
        ("{budget: 5, models: [{model: m, base_url: 'http://127.0.0.1:1/v1'}]}", "needs input_price"),
    ],
)
def test_a_bad_config_names_the_key_and_the_cure(tmp_path, text, message):
    (tmp_path / "eval.yaml").write_text(text)
    with pytest.raises(InputError, match=message):
        load_config(tmp_path / "eval.yaml")


def test_another_dataset_cannot_join_or_replace_a_run(dataset, out, configure, tmp_path):
    evaluate(dataset, out, configure(lengths=["8k"]))
    with pytest.raises(InputError, match="another dataset"):
        evaluate(beam_folder(tmp_path / "chat"), out, configure())
    assert evaluate(dataset / "dataset_16k.json", out, configure()).runs[0].answers == 8


def test_stored_answers_are_priced_at_the_current_prices(dataset, out, configure):
    assert evaluate(dataset, out, configure()).runs[0].cost is None
    (run,) = evaluate(dataset, out, configure(model=PRICED)).runs
    assert run.cost == pytest.approx((run.input_tokens + run.output_tokens) / 1000)


def test_a_dry_run_counts_the_judging_of_stored_answers(dataset, out, configure, reader):
    reader.replies["judge"] = "1"
    judged = configure(judged=True, judge_mode="all")
    answer(dataset, out, judged)
    assert dry_run(dataset, out, judged)[-1].calls == 8
    score(out, judged)
    assert dry_run(dataset, out, judged)[-1].calls == 0
