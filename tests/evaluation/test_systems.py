import json
import pickle
import sqlite3

import pytest

from haywright.common.errors import InputError, Stopped
from haywright.evaluation.run import answer, evaluate
from haywright.evaluation.systems import Note
from tests.doubles.benchmarks import beam_folder, memlens_record, write_json

HERE = __name__
seen = []


class Spy:
    def __init__(self, fail=False):
        self.fail, self.texts = fail, []
        seen.append("new")

    def add(self, session):
        seen.append(session)
        self.texts += [turn.text for turn in session.turns]

    def search(self, question):
        seen.append(question)
        if self.fail:
            raise RuntimeError("index is corrupt")
        return self.texts


class Summariser:
    def __init__(self, tools):
        self.tools, self.notes = tools, []

    def add(self, session):
        self.notes.append(Note(self.tools.ask(session.turns[0].text), sources=(session.turns[0].id,)))

    def search(self, question):
        return self.notes


class InSqlite:
    def __init__(self):
        self.database = sqlite3.connect(":memory:")
        self.database.execute("CREATE TABLE turns (text)")

    def add(self, session):
        self.database.executemany("INSERT INTO turns VALUES (?)", [(turn.text,) for turn in session.turns])

    def search(self, question):
        return [text for (text,) in self.database.execute("SELECT text FROM turns")]


class Awaited(Spy):
    async def add(self, session):
        super().add(session)


@pytest.fixture(autouse=True)
def forget():
    seen.clear()


@pytest.fixture
def chat(tmp_path):
    return beam_folder(tmp_path / "chat")


def test_a_plug_in_gets_pixels_and_text_and_nothing_else(dataset, out, configure):
    (run,) = evaluate(dataset, out, configure(f"{HERE}:Spy")).runs
    assert (run.accuracy.mean, run.evidence_recall, seen.count("new")) == (1, None, 8)
    everything = pickle.dumps(seen)
    assert b"\x89PNG" in everything
    for secret in (b"SOURCE CAPTION", b"source.invalid", b"answer_telling", b"needle", b"has_answer", b"q_000"):
        assert secret not in everything


def test_questions_on_one_history_share_one_memory(chat, out, configure):
    assert len(answer(chat, out, configure(f"{HERE}:Spy"))) == 3
    assert seen.count("new") == 1


def test_a_memory_stays_on_one_thread(chat, out, configure):
    assert [row.error for row in answer(chat, out, configure(f"{HERE}:InSqlite"))] == [None] * 3


def test_a_plug_in_may_use_the_model_and_cite_its_sources(dataset, out, configure, reader):
    (run,) = evaluate(dataset, out, configure(f"{HERE}:Summariser", lengths=["8k"], subset=1)).runs
    assert (run.accuracy.mean, run.evidence_recall) == (1, 0)  # its note cites the turn, but has lost the picture
    assert run.input_tokens == sum(len(json.dumps(body["messages"])) for _, _, body in reader.requests)


def test_a_plug_ins_exception_is_a_failed_call(dataset, out, configure):
    assert {row.error for row in answer(dataset, out, configure(f"{HERE}:Spy(fail=true)"))} == {
        "RuntimeError: index is corrupt"
    }


@pytest.mark.parametrize(
    ("system", "message"),
    [
        ("bm52", "Did you mean 'bm25'"),
        ("bm25(k=3)", "options are: top_k"),
        ("bm25(top_k=0)", "top_k"),
        ("json:JSONDecoder", "lacks add"),
        (f"{HERE}:Awaited", "async"),
    ],
)
def test_a_bad_system_is_refused(dataset, out, configure, system, message):
    with pytest.raises(InputError, match=message):
        answer(dataset, out, configure(system))


def test_the_multimodal_memory_finds_by_picture_what_text_cannot(dataset, out, configure, reader):
    record = memlens_record(0, fillers=2) | {"question": "Was it red, the thing for gardening in spring?"}
    record["haystack_sessions"][2][0] |= {"content": "<image> Another.", "images": ["needle_images/blue.png"]}
    file = write_json(dataset / "one.json", [record])
    rows = answer(file, out, configure("hybrid(top_k=1)", "multimodal(top_k=1, top_pictures=1)"))
    assert [row.evidence_recall for row in rows] == [0, 1]
    assert sorted(text.count("<image>") for text in reader.texts("answer")) == [0, 1]


def test_the_caption_memory_hands_back_its_own_captions_and_no_picture(dataset, out, configure, reader):
    answer(dataset, out, configure("caption", model={"concurrency": 1}))
    assert len(reader.texts("caption")) == 3
    assert all("[photo: a plain square]" in text and "<image>" not in text for text in reader.texts("answer"))


@pytest.mark.parametrize(
    ("options", "purposes", "finds"),
    [
        ("working=false, scratchpad=false, top_k=1", {"light_index"}, True),
        ("episodic=false, scratchpad=false, working_pairs=2", set(), False),
        ("episodic=false, scratchpad=false", set(), True),
        ("episodic=false, working=false", {"light_note", "light_filter"}, False),
        ("episodic=false, working=false, noise_filter=false", {"light_note"}, True),
    ],
)
def test_each_part_of_light_can_be_switched_off(chat, out, configure, reader, options, purposes, finds):
    reader.replies |= {
        "light_filter": "No.",
        "light_index": lambda text: text.split("Exchange to index:")[1].split("\n\n")[0],
    }
    rows = answer(chat, out, configure(f"light({options})"))
    assert {purpose for purpose, _, _ in reader.requests} == {"answer", *purposes}
    assert (rows[0].prediction == "101") == finds


@pytest.mark.parametrize(("system", "purpose"), [("light", "light_note"), ("caption", "caption")])
def test_one_refusal_does_not_cost_a_memory_its_history(dataset, out, configure, reader, system, purpose):
    flagged = 400, {"error": {"code": "content_filter", "message": "Flagged by moderation."}}
    reader.replies[purpose] = lambda text: "Noted." if "gardening" in text else flagged
    summary = evaluate(dataset, out, configure(system, lengths=["8k"], subset=1))
    assert summary.runs[0].accuracy.mean == 1 and "the model refused" in summary.notes[0]


def test_light_compresses_a_long_scratchpad(chat, out, configure, reader):
    reader.replies["light_compress"] = "Shorter."
    answer(chat, out, configure("light(episodic=false, working=false, scratchpad_tokens=60)"))
    assert all("Shorter." in text and "gardening" not in text for text in reader.texts("answer"))


def test_mem0_extracts_with_the_runs_model_and_obeys_its_budget(dataset, out, configure, reader, tmp_path, monkeypatch):
    monkeypatch.setenv("MEM0_TELEMETRY", "False")
    monkeypatch.setenv("MEM0_DIR", str(tmp_path / "mem0"))
    pytest.importorskip("qdrant_client")

    def extract(text):
        first_message = text.split("## New Messages\n")[1].splitlines()[0]
        return json.dumps({"memory": [{"id": "0", "text": first_message}]})

    reader.replies["mem0"] = extract
    settings = {"lengths": ["8k"], "subset": 1, "model": {"input_price": 1000}}
    with pytest.raises(Stopped):
        evaluate(dataset, out, configure("mem0(top_k=1)", budget=0.01, **settings))
    (run,) = evaluate(dataset, out, configure("mem0(top_k=1)", **settings)).runs
    assert (run.accuracy.mean, run.evidence_recall, len(reader.texts("mem0"))) == (1, 0, 3)
    assert "## Observation Date\n2024/05/01" in reader.texts("mem0")[0]
    assert "gardening" not in reader.texts("answer")[0]
    flagged = 400, {"error": {"code": "content_filter"}}
    reader.replies["mem0"] = lambda text: flagged if "## New Messages\nuser: User: Tell" in text else extract(text)
    summary = evaluate(dataset, tmp_path / "flagged", configure("mem0(top_k=1)", **settings))
    assert summary.runs[0].accuracy.mean == 1 and "the model refused" in summary.notes[0]
