import pytest

from haywright.evaluation.retrieval.run import retrieve
from haywright.evaluation.retrieval.scorers import open_scorer
from haywright.evaluation.run import evaluate
from haywright.evaluation.systems.registry import SYSTEMS
from haywright.manifests.formats.lmeb_export import export_lmeb
from tests.doubles.benchmarks import write_json

SESSIONS = [
    ["My father missed the recital.", "That must have hurt."],
    ["Lunch was dull.", "It often is."],
    ["Good morning.", "How is the recital going?", "It is fine, really.", "FUTURE: the recital, your father, fine?"],
    ["FUTURE: my father came to the recital.", "FUTURE: good."],
]


@pytest.fixture
def release(tmp_path):
    sessions = [
        [
            {
                "role": ["user", "assistant"][position % 2],
                "content": text,
                "turn_id": f"t{number}-{position}",
                "has_answer": (number, position) == (0, 0),
                "details": {"speaker": ["Student", "Teacher"][position % 2], "voice_style": "flat"},
            }
            for position, text in enumerate(texts)
        ]
        for number, texts in enumerate(SESSIONS)
    ]
    shared = {"haystack_sessions": sessions, "anchor_turn_id": "t2-2", "answer_session_ids": ["session_1"]}
    judgment = {
        "question": "How does the student feel about the recital?",
        "answer": "hurt",
        "options": ["calm", "hurt"],
    }
    retrieval = {"question": "Which turns on the father explain it?", "answer": "D1:1", "answer_form": "turn_set"}
    items = [
        shared | item | {"question_id": name, "question_type": name}
        for name, item in (("judgment", judgment), ("retrieval", retrieval))
    ]
    write_json(tmp_path / "amber" / "release.json", {"suite": "amber", "files": {"dataset_8k.json": 8000}})
    return write_json(tmp_path / "amber" / "dataset_8k.json", items)


def test_no_system_sees_a_turn_after_the_anchor_and_all_see_the_anchor(release, out, configure, reader):
    reader.replies["answer"] = lambda text: "B" if "B. hurt" in text else "D1:1, D2:1"
    summary = evaluate(release, out, configure(*(name for name in SYSTEMS if name != "mem0")))
    assert not any("FUTURE" in text for _, text, _ in reader.requests)
    assert all(
        "The latest turn is [D3:3] Student: (delivery: flat) It is fine" in text for text in reader.texts("answer")
    )
    for run in summary.runs:
        assert {name: each.mean for name, each in run.by_ability.items()} == pytest.approx(
            {"judgment": 1, "retrieval": 2 / 3}
        )


@pytest.mark.parametrize(
    ("policy", "shown"),
    [
        ("session", {"Good morning"}),
        ("full", {"[D1:1] Student: (delivery: flat) My father", "Lunch", "Good morning"}),
        ("session-first", {"[D1:1] Student: (delivery: flat) My father", "Good morning"}),
        ("evidence", {"[D1:1] Student: (delivery: flat) My father"}),
    ],
)
def test_context_policies(release, out, configure, reader, policy, shown):
    evaluate(release, out, configure(policy))
    candidates = {"[D1:1] Student: (delivery: flat) My father", "Lunch", "Good morning"}
    assert [{part for part in candidates if part in text} for text in reader.texts("answer")] == [shown, shown]


def test_a_retrieval_scene_ends_at_the_anchor(release, tmp_path):
    (folder,) = export_lmeb(release, tmp_path / "lmeb")
    assert folder.name == "A-MBER_8K" and "FUTURE" not in (folder / "corpus.jsonl").read_text()
    assert retrieve(release, open_scorer("bm25"))["recall_cap_at_5"] == 1
