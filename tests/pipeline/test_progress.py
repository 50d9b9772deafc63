import logging

import pytest

from haywright.common.progress import shown_by, track
from haywright.pipeline.runner.progress import Reporter, StepProgress
from haywright.pipeline.runner.run_log import without_secrets


def test_the_time_left_counts_items_under_way_and_not_the_loading_of_a_model():
    tally = StepProgress(40)
    for now, tally.under_way in ((0, 0), (300, 2), (360, 4)):
        tally.note(now)
    assert tally.describe(360) == "0/40, 10%, about 18 min left"
    tally.finished, tally.under_way = 1, 1  # a process died, and its items begin again
    tally.note(361)
    assert tally.done == 4


def test_a_loop_on_the_driver_shows_its_progress(monkeypatch, capsys):
    monkeypatch.setattr("haywright.pipeline.runner.progress._LINE_SECONDS", 0)
    assert list(track("ab", "unseen")) == ["a", "b"]
    with shown_by(Reporter().bar):
        assert [word for word in track("abcd", "planning") for _ in track([1], "within")] == list("abcd")
    lines = [line for line in capsys.readouterr().err.splitlines() if not line.startswith("within")]
    assert [line.split(", about")[0] for line in lines] == [f"planning {n}/4, {25 * n}%" for n in (1, 2, 3, 4)]


def test_a_stage_s_first_warnings_are_shown_at_once(capsys):
    with Reporter().showing_warnings():
        for number in range(9):
            logging.getLogger("haywright.stages.crawl").warning("short by %d", number)
    assert capsys.readouterr().err.splitlines() == [f"Warning: short by {number}" for number in range(5)]


@pytest.mark.parametrize(
    "text",
    [
        "the server said s3cr3t-value",
        "GET https://me:s3cr3t@host/a",
        "GET https://host/rest?api_key=s3cr3t0123456789abcdef&text=cat",
        "vllm serve m --hf-token s3cr3t0123456789abcdef",
        "Authorization: Bearer s3cr3t",
    ],
)
def test_no_secret_reaches_the_log(monkeypatch, text):
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "s3cr3t-value")
    assert "s3cr3t" not in without_secrets(text) and without_secrets(text).startswith(text[:3])
