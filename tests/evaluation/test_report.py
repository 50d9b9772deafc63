import shutil
from dataclasses import replace

import numpy as np
import pytest
from playwright.sync_api import sync_playwright
from scipy.stats import spearmanr

from haywright.common.errors import InputError
from haywright.evaluation.report import compare, page, write_report
from haywright.evaluation.report.statistics import correlation, estimate
from haywright.evaluation.report.summary import summarise
from haywright.evaluation.rows import SCORES, Scored, write_rows
from haywright.evaluation.run import evaluate


def rows(run="m / a", **fields):
    known = {"dataset": "d1", "judge": "rules", "scorer": "rule", "ability": "recall", "prediction": "x"} | fields
    return [
        Scored(run=run, question_id=f"q{n}", length=length, score=float(n % 2), **known)
        for n in range(6)
        for length in (8192, 16384)
    ]


def test_intervals_are_clustered_by_persona():
    personas = [f"p{n // 20}" for n in range(400)]
    values, questions = [float(n // 20 % 2) for n in range(400)], [f"q{n}" for n in range(400)]
    clustered, independent = estimate(values, personas, questions), estimate(values, [None] * 400, questions)
    assert independent.high - independent.low == pytest.approx(2 * 1.96 * 0.5 / 400**0.5, rel=0.15)
    assert clustered.high - clustered.low == pytest.approx(2 * 1.96 * 0.5 / 20**0.5, rel=0.15)


def test_two_like_personas_do_not_give_a_zero_width_interval():
    found = estimate([0.0, 1.0] * 10, ["a"] * 10 + ["b"] * 10, [str(n) for n in range(20)])
    assert found.low < 0.35 and found.high > 0.65
    assert estimate([1.0, 0.0], [None, None], ["q", "q"]).low is None


def test_correlation_is_spearmans():
    first, second = np.random.default_rng(0).integers(5, size=(2, 30)).tolist()
    assert correlation(first, second) == pytest.approx(spearmanr(first, second).statistic)
    assert correlation([1, 1, 1], [1, 2, 3]) is None


def test_texts_stay_text_in_html_and_latex(tmp_path):
    write_report(tmp_path, rows("50%_<script>\\input", prediction="<img src=x>", question="{{ 1 + 1 }}"))
    page, tex = (tmp_path / "report.html").read_text(), (tmp_path / "tables.tex").read_text()
    assert "<script" not in page and "<img" not in page and "http" not in page.replace("http-equiv", "")
    assert "{{ 1 + 1 }}" in page and "<polyline" in page and "Dataset d1. Scored by rules." in page
    assert r"50\%\_\textless{}script\textgreater{}\textbackslash{}input" in tex


@pytest.mark.parametrize(("other", "word"), [({"dataset": "d2"}, "datasets"), ({"judge": "rules and j"}, "judges")])
def test_mismatched_runs_are_not_compared_silently(tmp_path, other, word):
    folders = [tmp_path / "a", tmp_path / "b"]
    write_rows(folders[0] / SCORES, Scored, rows())
    write_rows(folders[1] / SCORES, Scored, rows("m / b", **other))
    with pytest.raises(InputError, match=f"different {word}"):
        compare(folders, tmp_path / "both")
    assert compare(folders, tmp_path / "both", allow_mismatch=True).differences == []
    assert all(f"different {word}" in (tmp_path / "both" / name).read_text() for name in ("report.html", "tables.tex"))


def test_runs_of_one_name_in_two_folders_stay_apart(tmp_path):
    for name in "ab":
        write_rows(tmp_path / name / SCORES, Scored, rows())
    summary = compare([tmp_path / "a", tmp_path / "b"], tmp_path / "both")
    assert [run.run for run in summary.runs] == ["m / a", "m / a (b)"]
    assert summary.differences[0].difference.mean == 0


def test_runs_stay_apart_when_their_folders_share_a_name_too(tmp_path):
    folders = [tmp_path / name / "eval" for name in "abc"]
    for folder in folders:
        write_rows(folder / SCORES, Scored, rows())
    assert [run.answers for run in compare(folders, tmp_path / "all").runs] == [len(rows())] * 3


def test_a_failed_call_that_waits_for_a_judge_is_told_apart():
    closed, unjudged, *_ = rows(error="timed out", prediction=None)
    notes = summarise([closed, replace(unjudged, score=None, scorer="needs_judge")]).notes
    assert "m / a: 2 failed calls count as wrong, 1 of them only once there is a judge. The first: timed out" in notes


def scored(folder, right, run="m / a", unsure=0):
    """Forty questions, of which the first are right and the last unsure."""
    known = {"run": run, "dataset": "d1", "judge": "rules", "prediction": "x"}
    decided = [Scored(question_id=f"q{n:02}", score=float(n < right), scorer="rule", **known) for n in range(40)]
    undecided = [replace(row, score=None, scorer="unsure") for row in decided[40 - unsure :]]
    write_rows(folder / SCORES, Scored, [*decided[: 40 - unsure], *undecided])
    return folder


@pytest.mark.parametrize(
    ("new", "max_drop", "status"),
    [
        ({"right": 30}, 5, 1),
        ({"right": 30}, 25, 0),
        ({"right": 38}, 1, 0),  # five points, which the interval does not support
        ({"right": 30, "run": "m / renamed"}, 5, 1),
        ({"right": 40, "unsure": 10}, 5, 1),
    ],
)
def test_a_regression_needs_the_drop_and_the_interval(run, tmp_path, new, max_drop, status):
    folders = scored(tmp_path / "new", **new), "--baseline", scored(tmp_path / "old", 40)
    found, printed, _ = run("report", *folders, "--max-drop", max_drop)
    assert (found, "REGRESSION" in printed) == (status, bool(status))


def test_unsure_replies_are_counted_apart_with_the_range_that_they_leave(tmp_path):
    summary = compare([scored(tmp_path / "a", 15, unsure=10)], tmp_path / "out")
    (run,) = summary.runs
    assert (run.accuracy.mean, run.unsure, run.unscored, run.accuracy_range) == (0.5, 10, 0, (0.375, 0.625))
    assert "from 37.5% to 62.5%" in (tmp_path / "out" / "report.html").read_text()


def test_a_long_report_gives_later_questions_pages_of_their_own(dataset, out, configure, monkeypatch):
    monkeypatch.setattr(page, "_INLINE_CHARACTERS", 1)
    evaluate(dataset, out, configure())
    assert len(list((out / "report_questions").iterdir())) == 7
    assert 'src="./../../data/release_images/needle_images/red.png"' in (out / "report_questions/2.html").read_text()
    monkeypatch.undo()
    evaluate(dataset, out, configure())
    assert not (out / "report_questions").exists()


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs chromium")
def test_a_flipped_question_is_found_and_opened_in_a_browser(dataset, out, configure, reader):
    reader.replies["answer"] = lambda text: "7" if "locker1" in text and "<image>" not in text else reader.look_up(text)
    summary = evaluate(dataset, out, configure("full", "caption(top_k=1)", lengths=["8k"]))
    assert (summary.runs[0].pictures_lost, summary.runs[0].failures["reasoning"]) == (1, 0)
    with sync_playwright() as playwright:
        offline = ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=offline).new_page()
        tab.goto((out / "report.html").as_uri())
        assert tab.locator(".question:visible").count() == 4
        tab.select_option("[name=Flipped]", label="Right in reader / full, not in reader / caption(top_k=1) (1)")
        question = tab.locator(".question:visible")
        question.locator("summary").first.click()
        question.locator(".answer > summary").first.click()
        assert "the evidence lost its picture" in question.inner_text() and "a plain square" in question.inner_text()
        question.locator("img").first.scroll_into_view_if_needed()
        assert question.locator("img").first.evaluate("image => image.decode().then(() => image.naturalWidth)") == 56
