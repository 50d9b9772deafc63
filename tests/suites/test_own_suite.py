"""A suite from the user's own package builds, audits, exports and evaluates, with no product file edited."""

import pytest
from pyarrow import parquet

from haywright.common.errors import InputError
from haywright.evaluation.config import load_config
from haywright.evaluation.run import evaluate
from haywright.pipeline import build, export
from haywright.pipeline.audit import audit
from tests.doubles import chat, embedder
from tests.doubles.lives import word_tokenizer
from tests.doubles.workspace import inline_workers

SETTINGS = {
    "suite": "tests.suites.lockers:LOCKERS",
    "plan.options.people": 3,
    "writer.backend": chat.BACKEND,
    "embedder.backend": embedder.BACKEND,
    "assemble.min_fill": 0,
    "lengths": ["4k"],
}


def test_a_users_suite_goes_all_the_way(tmp_path):
    run, tokens = tmp_path / "run", {"tokenizer": word_tokenizer(tmp_path).tokenizer}
    with inline_workers():
        assert build("sample", run, overrides=SETTINGS | {"tokens": tokens}, quiet=True).questions == 3
    result = audit(run)
    assert result.passed and {"answers", "lockers.digits"} <= {
        f.check for f in result.findings if f.outcome == "verified"
    }
    assert len((export(run, "lockers", tmp_path / "copy") / "answers.txt").read_text().split()) == 3
    reader = {"model": "reader", "backend": "tests.suites.lockers:Reader"}
    evaluate(run, tmp_path / "scores", load_config(None, {"models": [reader], "tokens": tokens}))
    scores = parquet.read_table(tmp_path / "scores/scores.parquet")["score"].to_pylist()
    assert scores == [1, 1, 1]


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"suite": "memlns"}, "Did you mean 'memlens'"),
        ({"suite": "tests.suites.lockers:Reader"}, "Name a Suite"),
        ({"plan.options": {"peple": 3}}, "plan.options.*Did you mean people"),
    ],
)
def test_a_misspelt_suite_or_option_is_refused(tmp_path, overrides, message):
    with pytest.raises(InputError, match=message):
        build("sample", tmp_path / "run", overrides=SETTINGS | overrides, quiet=True)
