import json
import tracemalloc
from collections import Counter

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from haywright.common.errors import InputError
from haywright.manifests.formats.readers import open_benchmark
from tests.doubles.benchmarks import beam_folder, memlens_folder, memlens_record, write_json

RECORDS = [memlens_record(0), memlens_record(1)]


def items(path):
    return list(open_benchmark(path).items())


def test_a_memlens_folder_has_lengths_evidence_and_images(tmp_path):
    benchmark = open_benchmark(memlens_folder(tmp_path))
    assert (benchmark.format, benchmark.lengths) == ("memlens", [8192, 16384])
    item = next(benchmark.items(16384))
    assert (len(item.sessions), item.evidence_sessions, item.evidence_turns) == (
        6,
        ("answer_telling",),
        (item.sessions[0].turns[0].id,),
    )
    assert next(item.pictures()).path.is_file()
    with pytest.raises(InputError, match=r"no length 4096\. It has 8192, 16384"):
        benchmark.chosen_lengths([4096])


@pytest.mark.parametrize(
    "content",
    [
        json.dumps({"version": 1, "data": RECORDS}).encode(),
        "\r\n\r\n".join(map(json.dumps, RECORDS)).encode("utf-8-sig"),
        json.dumps(RECORDS, indent=1).encode("utf-16"),
    ],
)
def test_ordinary_variants_read_alike_whatever_the_file_is_called(tmp_path, content):
    (tmp_path / "download").write_bytes(content)
    assert items(tmp_path / "download") == items(write_json(tmp_path / "plain.json", RECORDS))


def test_the_parquet_twin_reads_alike(tmp_path):
    pq.write_table(pa.Table.from_pylist(RECORDS), tmp_path / "twin.parquet")
    assert items(tmp_path / "twin.parquet") == items(write_json(tmp_path / "plain.json", RECORDS))


def test_longmemeval_is_sorted_by_date_and_marks_abstention(tmp_path):
    record = {
        "question_id": "abc_abs",
        "question_type": "multi-session",
        "question": "How many?",
        "answer": 3,
        "question_date": "2023/06/01 (Thu) 09:00",
        "haystack_session_ids": ["late", "early"],
        "haystack_dates": ["2023/05/20 (Sat) 02:21", "2023/05/02 (Tue) 10:00"],
        "haystack_sessions": [[{"role": "user", "content": "b"}], [{"role": "user", "content": "a"}]],
        "answer_session_ids": [],
    }
    (item,) = items(write_json(tmp_path / "oracle.json", [record]))
    assert (item.suite, item.answer, item.refusal, [s.id for s in item.sessions]) == (
        "longmemeval",
        "3",
        True,
        ["early", "late"],
    )


def test_a_large_file_is_streamed(tmp_path):
    record = memlens_record(0)
    record["haystack_sessions"][1][0]["content"] = "word " * 20_000
    path = write_json(tmp_path / "big.json", [record] * 200)
    tracemalloc.start()
    count = sum(1 for _ in open_benchmark(path).items())
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 200 and peak < path.stat().st_size / 10


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "holds no records"),
        ('[{"title": 1}]', "has the fields title"),
        ("[1]", "record 1: expected an object"),
        ("[" * 100_000, "nested"),
        (json.dumps(RECORDS)[:-40], "after record 1"),
        (json.dumps([RECORDS[0], {"haystack_sessions": []}]), "record 2: the field .* is missing"),
        (json.dumps([RECORDS[0] | {"haystack_dates": ["only one"]}]), "record 1"),
        (json.dumps(RECORDS).replace("needle_images", "../.."), "lies outside"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_the_place(tmp_path, content, message):
    (tmp_path / "bad.json").write_text(content)
    with pytest.raises(InputError, match=f"bad.json.*{message}"):
        items(tmp_path / "bad.json")


def test_beam_sizes_and_plans(tmp_path):
    small, large = beam_folder(tmp_path / "100K" / "1"), beam_folder(tmp_path / "10M" / "1")
    batches = json.loads((large / "chat.json").read_text())
    write_json(large / "chat.json", [{"plan-1": batches}])
    assert open_benchmark(tmp_path).lengths == [100_000, 10_000_000]
    assert len({item.id for item in items(tmp_path)}) == 6
    assert items(small)[0].sessions == items(large)[0].sessions


def test_real_locomo(shared_data):
    found = items(shared_data / "benchmarks" / "locomo10.json")
    assert Counter(item.ability for item in found) == {
        "multi_hop": 282, "temporal_reasoning": 321, "open_domain": 96, "single_hop": 841, "adversarial": 446
    }  # fmt: skip
    assert sum(item.refusal for item in found) == 444
    assert sum(not item.evidence_turns for item in found) == 4


def test_real_beam(shared_data):
    found = items(shared_data / "benchmarks" / "beam")
    assert len(found) == 40 and len({item.ability for item in found}) == 10
    assert all(item.answer and item.nuggets and (item.refusal or item.evidence_turns) for item in found)
    assert not any("->->" in turn.text for item in found[::20] for session in item.sessions for turn in session.turns)
