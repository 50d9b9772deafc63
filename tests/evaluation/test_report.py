from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import spearmanr

from haywright.common.errors import InputError
from haywright.evaluation.report import compare, write_report
from haywright.evaluation.report.statistics import correlation, estimate
from haywright.evaluation.report.summary import summarise
from haywright.evaluation.rows import SCORES, Scored, write_rows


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
