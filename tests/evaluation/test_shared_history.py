import json

import pytest
from rapidfuzz.distance import Prefix

from haywright.evaluation.run import answer, dry_run, evaluate
from haywright.evaluation.systems import Note
from tests.doubles.benchmarks import life_folder, write_json
from tests.doubles.server import completion

calls = []


class Logged:
    def __init__(self, fails_at=0):
        self.turns, self.cost, self.fails_at = [], 0, fails_at

    def add(self, session):
        if session.number == self.fails_at:
            raise OSError("disk full")
        calls.append(session.number)
        self.turns += session.turns
        self.cost += 0.25

    def search(self, question):
        calls.append(question.text.split()[3])
        return self.turns

    def close(self):
        calls.append("close")


class OneLongNote:
    def add(self, session):
        pass

    def search(self, question):
        return [Note("word " * 500)]


@pytest.fixture
def life(tmp_path):
    calls.clear()
    return life_folder(tmp_path / "life")


def test_each_session_is_added_once_and_no_question_sees_a_later_one(life, out, configure, reader):
    config = configure(f"{__name__}:Logged")
    assert dry_run(life, out, config)[0].sessions == 6
    (run,) = evaluate(life, out, config).runs
    assert calls == [*(call for n in range(6) for call in (n + 1, f"locker{n}")), "close"]
    assert sorted(text.count("code is") for text in reader.texts("answer")) == [1, 2, 3, 4, 5, 6]
    assert (run.accuracy.mean, run.evidence_recall, run.sessions_added, run.system_cost) == (1, 1, 6, 1.5)
    assert run.ingest_s > 0 and 0 < run.search_median_s <= run.search_p95_s


def test_a_history_that_is_no_prefix_gets_a_memory_of_its_own(life, out, configure):
    items = json.loads((life / "dataset_8k.json").read_text())
    items[0]["haystack_sessions"][0][1]["content"] = "Something else."
    write_json(life / "dataset_8k.json", items)
    rows = answer(life, out, configure(f"{__name__}:Logged"))
    assert (calls.count("close"), sum(row.sessions_added for row in rows)) == (2, 6 + 4)


def test_a_failed_add_fails_the_later_questions_only_and_the_system_is_closed(life, out, configure):
    rows = sorted(answer(life, out, configure(f"{__name__}:Logged(fails_at=3)")), key=lambda row: row.question_id)
    assert [row.error for row in rows] == [None, None, *["OSError: disk full"] * 4] and calls[-1] == "close"


def test_long_prompts_share_a_prefix_and_cached_tokens_are_priced_as_such(life, out, configure, reader):
    read = [""]

    def caching(text):
        cached = max(Prefix.similarity(text, earlier) for earlier in read)
        read.append(text)
        reply = completion(reader.look_up(text), prompt_tokens=len(text))
        reply["usage"]["prompt_tokens_details"] = {"cached_tokens": cached}
        return 200, reply

    reader.replies["answer"] = caching
    (run,) = evaluate(life, out, configure(model={"input_price": 1e6, "cached_input_price": 1e5})).runs
    assert run.cached_tokens >= sum(text.index("Be brief") - 1 for text in read[1:-1])
    assert run.cost == pytest.approx(run.input_tokens - 0.9 * run.cached_tokens)


def test_one_budget_holds_for_every_system(life, out, configure, reader):
    def contexts(system, **settings):
        reader.requests.clear()
        (row, *_) = rows = answer(life, out / system[-4:], configure(system, **settings))
        assert {row.error for row in rows} == {None} and not row.turns_cut
        return max(len(text.split("Be brief")[0].split()) for text in reader.texts("answer"))

    for system in ("full", "bm25", f"{__name__}:OneLongNote"):
        assert 10 < contexts(system, retrieved_tokens=30) <= 30 < contexts(system)
