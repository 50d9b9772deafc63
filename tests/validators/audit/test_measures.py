import json

import numpy as np

from haywright.models.bm25 import Bm25Index, search_words
from haywright.pipeline.audit import audit
from haywright.validators.audit.measures import stock_phrases
from haywright.validators.audit.release import read_release
from haywright.validators.audit.search import ExchangeSearch


def item(name, question, evidence, *, pictured=False, answer="Zed"):
    """Twelve chats about walks, and then the evidence."""
    filler = [f"My walk number {n} by the river was {'very ' * n}long." for n in range(12)]
    sessions = [[{"role": "user", "content": text}, {"role": "assistant", "content": "Nice."}] for text in filler]
    sessions.append([{"role": "user", "content": evidence, "has_answer": True, "images": ["a.jpg"] * pictured}])
    ids = [f"{name}{n}" for n in range(len(sessions))]
    fields = {"question_id": name, "question_type": "t", "question": question, "answer": answer}
    return fields | {"haystack_sessions": sessions, "haystack_session_ids": ids, "answer_session_ids": ids[-1:]}


def dataset(folder):
    items = [
        item("shares_words", "Who sold me the kayak?", "Zed sold me a kayak.", pictured=True),
        item("indirect", "Who joined my river walk?", "Zed came along."),
        item("indirect_too", "Who joined my river walk?", "Zed tagged along."),
        item("refusal", "Who sold me the canoe?", "A canoe.", pictured=True, answer="NOT_MENTIONED"),
    ]
    (folder / "dataset_8k.json").write_text(json.dumps(items))
    return folder / "dataset_8k.json"


def test_any_file_is_measured_and_refusals_are_left_out(tmp_path):
    measures = {each["name"]: each for each in audit(dataset(tmp_path)).as_json()["measures"]}
    counts = {name: (each["count"], each["total"]) for name, each in measures.items()}
    assert counts == {
        "evidence_in_bm25_top_10": (1, 3),
        "evidence_in_picture_turns": (1, 3),
        "commonest_skeleton": (2, 4),
        "stock_phrases": (48, 52),
    }
    assert measures["evidence_in_bm25_top_10"]["share"] == 1 / 3


def test_the_quick_index_ranks_as_a_whole_one_does(tmp_path):
    asked = read_release(dataset(tmp_path)).items[1]
    whole = Bm25Index(search_words([session.text for session in asked.sessions]))
    order = np.argsort(-whole.scores(search_words([asked.question])[0]), kind="stable")
    assert [each.session_id for each in ExchangeSearch().ranked(asked)] == [asked.sessions[n].id for n in order]


def test_a_run_is_stock_from_its_fourth_turn():
    turns = [f"Getting back to it now, {word}." for word in ("ants", "bees", "cats")]
    assert stock_phrases([*turns, "Something else."]).count == 0
    assert stock_phrases([*turns, "GETTING back <image> to it: now", "Something else."]).count == 4
