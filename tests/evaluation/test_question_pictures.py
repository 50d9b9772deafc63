import pytest
from PIL import Image

from haywright.common.errors import InputError
from haywright.common.keys import sha256
from haywright.evaluation.retrieval.run import retrieve
from haywright.evaluation.retrieval.scorers import ImageTextScorer, open_scorer
from haywright.evaluation.run import answer, dry_run, evaluate
from haywright.evaluation.systems.registry import SYSTEMS
from haywright.evaluation.takedown import purge
from tests.doubles.benchmarks import memlens_record, write_json


@pytest.fixture
def view(dataset):
    Image.new("RGB", (280, 280), (215, 35, 35)).save(path := dataset / "release_images" / "view.png")
    return path


@pytest.fixture
def file(dataset, view):
    """The first question shows a red corner, and shares no word with its evidence."""
    record = memlens_record(0) | {"question": "<image> Gardening?", "question_images": [{"file": "view.png"}]}
    record["haystack_sessions"][2][0] |= {"content": "<image> Another.", "images": ["needle_images/blue.png"]}
    return write_json(dataset / "one.json", [record, memlens_record(1)])


def test_the_model_sees_the_questions_picture_through_every_system(file, out, configure, reader):
    rows = answer(file, out, configure(*(name for name in SYSTEMS if name != "mem0")))
    asked = [text for text in reader.texts("answer") if "Gardening?" in text]
    assert {row.error for row in rows} == {None}
    assert len(asked) > 5 and all(text.endswith("Question: <image> Gardening?") for text in asked)


def test_the_multimodal_memory_searches_by_it(file, out, configure):
    rows = answer(file, out, configure("hybrid(top_k=1, images=true)", "multimodal(top_k=1, top_pictures=1)"))
    assert [row.evidence_recall for row in rows if row.question_id == "q_00000000"] == [0, 1]


def test_it_counts_as_tokens(file, view, out, configure):
    (large,) = dry_run(file, out, configure("no-context"))
    Image.new("RGB", (28, 28)).save(view)
    assert large.input_tokens - dry_run(file, out, configure("no-context"))[0].input_tokens == 99
    view.unlink()
    with pytest.raises(InputError, match=r"view\.png is missing"):
        dry_run(file, out, configure())


def test_the_report_shows_it_and_a_takedown_reaches_it(file, view, out, configure):
    evaluate(file, out, configure())
    assert 'src="./../data/release_images/view.png"' in (out / "report.html").read_text()
    assert purge(out, [sha256(view.read_bytes())]).predictions == 1
    assert "view.png" not in (out / "report.html").read_text()


def test_retrieval_uses_it_or_says_that_it_was_left_out(file, configure):
    by_text = retrieve(file, open_scorer("bm25"))
    assert (by_text["queries"], by_text["picture_queries_left_out"]) == (1, 1)
    by_picture = retrieve(file, ImageTextScorer(configure().siglip, "colours"))
    assert (by_picture["picture_queries_left_out"], by_picture["subsets"][0]["ndcg_at_1"]) == (0, 1)
