import random
from statistics import fmean

import pytest

from haywright.common.errors import InputError
from haywright.evaluation.retrieval.metrics import CUTOFFS, capped_recall, ndcg
from haywright.evaluation.retrieval.run import retrieve
from haywright.evaluation.retrieval.scorers import ImageTextScorer, open_scorer
from haywright.manifests.formats.lmeb_export import export_lmeb
from haywright.models.encoders import SiglipSettings
from tests.doubles.benchmarks import beam_folder, memlens_record, write_json
from tests.doubles.embedder import BACKEND


def test_metrics_agree_with_trec_eval_on_random_runs():
    pytrec_eval = pytest.importorskip("pytrec_eval")
    chance, names = random.Random(0), [f"d{n}" for n in range(80)]
    qrels = {
        f"q{n}": {d: chance.randint(1, 3) for d in chance.sample(names, chance.randint(1, 30))} for n in range(300)
    }
    rankings = {query: chance.sample(names, chance.randint(1, 80)) for query in qrels}
    run = {query: {name: -float(rank) for rank, name in enumerate(ranking)} for query, ranking in rankings.items()}
    cutoffs = ",".join(map(str, CUTOFFS))
    theirs = pytrec_eval.RelevanceEvaluator(qrels, {f"ndcg_cut.{cutoffs}", f"recall.{cutoffs}"}).evaluate(run)
    for query, relevant in qrels.items():
        for k in CUTOFFS:
            assert ndcg(rankings[query], relevant, k) == pytest.approx(theirs[query][f"ndcg_cut_{k}"], abs=1e-9)
            capped = theirs[query][f"recall_{k}"] * len(relevant) / min(k, len(relevant))
            assert capped_recall(rankings[query], relevant, k) == pytest.approx(capped, abs=1e-9)


def lmeb_subset(folder, right, scene="s_1"):
    """One query, whose best match in the whole corpus lies outside its scene."""
    write_json(folder / "queries.jsonl", {"id": f"{scene}_q_0", "text": "purple elephant"})
    (folder / "qrels.tsv").write_text(f"{scene}_q_0\t{right}\t1\n")
    documents = {"a": "purple elephant", "b": "elephant", "c": "teapot"}
    (folder.parent / "corpus.jsonl").write_text(
        "".join(f'{{"id": "{k}", "title": "", "text": "{v}"}}\n' for k, v in documents.items())
    )
    write_json(folder.parent / "candidates.jsonl", {"scene_id": "s_1", "candidate_doc_ids": ["b", "c"]})


def test_candidates_are_cut_to_the_scene_and_means_follow_lmeb(tmp_path):
    lmeb_subset(tmp_path / "Dialogue" / "One" / "hit", "b")
    lmeb_subset(tmp_path / "Dialogue" / "One" / "miss", "c")
    lmeb_subset(tmp_path / "Dialogue" / "Two" / "unknown_scene", "a", scene="s_9")
    lmeb_subset(tmp_path / "Episodic" / "Three" / "miss", "c")
    results = retrieve(tmp_path, open_scorer("bm25"))
    assert {name: each["ndcg_at_1"] for name, each in results["datasets"].items()} == {"One": 0.5, "Two": 1, "Three": 0}
    assert [each["ndcg_at_1"] for each in (results, results["mean_by_dataset"], results["mean_by_type"])] == [
        0.5,
        0.5,
        0.375,
    ]
    assert retrieve(tmp_path / "Dialogue" / "One" / "hit", open_scorer("bm25"))["queries"] == 1


def test_judgments_may_be_quoted_or_written_as_floats_but_need_a_document(tmp_path):
    lmeb_subset(subset := tmp_path / "One" / "hit", "b")
    (subset / "qrels.tsv").write_text('"s_1_q_0"\t"b"\t1.0\n')
    assert retrieve(subset, open_scorer("bm25"))["ndcg_at_1"] == 1
    (subset / "qrels.tsv").write_text("s_1_q_0\tb\t1\nTotal\t\t1\n")
    with pytest.raises(InputError, match=r"qrels\.tsv, line 2"):
        retrieve(subset, open_scorer("bm25"))


@pytest.mark.parametrize("model", ["bm25", BACKEND])
def test_an_export_scores_like_its_source(dataset, tmp_path, model):
    for source in (dataset, beam_folder(tmp_path / "chat")):
        to = tmp_path / f"lmeb-{source.name}"
        export_lmeb(source, to)
        direct, exported = retrieve(source, open_scorer(model)), retrieve(to, open_scorer(model))
        assert direct["ndcg_at_10"] == pytest.approx(exported["ndcg_at_10"]) and direct["ndcg_at_10"] > 0.5
        assert direct["queries"] == exported["queries"]
        assert not any("answer_telling" in file.read_text() for file in to.rglob("*.*"))


def test_instructions_go_before_queries_only_at_an_endpoint(dataset, server):
    sent = []
    server.intercept = lambda body, headers: sent.extend(body["input"])
    results = retrieve(dataset, open_scorer("remote", base_url=server.url), instructions=True, lengths=[8192])
    instructed = [text for text in sent if text.startswith("Instruct: ")]
    assert len(instructed) == 4 and all("\nQuery: What is my" in text for text in instructed)
    assert results["with_instructions"]["recall_cap_at_10"] == results["recall_cap_at_10"] == 1


def test_an_image_text_encoder_ranks_by_the_pictures(dataset):
    record = memlens_record(0) | {"question": "red"}
    record["haystack_sessions"].reverse()
    record["haystack_session_ids"].reverse()
    file = write_json(dataset / "one.json", [record])
    settings = SiglipSettings(backend="tests.doubles.encoder:ColourEncoder")
    assert retrieve(file, open_scorer("bm25"))["ndcg_at_1"] == 0
    assert retrieve(file, ImageTextScorer(settings, "colours"))["ndcg_at_1"] == 1
    (dataset / "release_images" / "needle_images" / "red.png").unlink()
    with pytest.raises(InputError, match=r"red\.png is missing"):
        retrieve(file, ImageTextScorer(settings, "colours"))


def test_bm25_on_locomo_covers_its_five_subsets(shared_data):
    results = retrieve(shared_data / "benchmarks" / "locomo10.json", open_scorer("bm25"))
    assert results["queries"] + results["queries_without_evidence"] == 1986
    assert len(results["subsets"]) == 5
    assert results["ndcg_at_10"] == pytest.approx(fmean(each["ndcg_at_10"] for each in results["subsets"]))
    assert results["ndcg_at_10"] > 0.3
