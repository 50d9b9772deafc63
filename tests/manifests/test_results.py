import random

import pytest

from haywright.manifests.files import Files
from haywright.manifests.records import Record
from haywright.manifests.results import Results

FOLDER = "store/results/squares"


class Square(Record):
    value: int


class NotedSquare(Square):
    note: str = "none"


def filled(files, count=12):
    """Each shard holds a key of its own, and a newer result for the key `shared`."""
    for n in range(count):
        Results(files, "squares", Square).add({str(n): Square(value=n * n), "shared": Square(value=n)})
    return {str(n): Square(value=n * n) for n in range(count)} | {"shared": Square(value=count - 1)}


def test_compacting_keeps_the_newest_of_each_result(tmp_path):
    files = Files(tmp_path)
    expected, results = filled(files), Results(files, "squares", Square)
    assert results.find(expected) == expected
    results.compact()
    assert len(files.sizes(FOLDER)) == 1
    assert results.find(expected) == expected
    results.add({"shared": Square(value=-1)})
    assert results.find(["shared"]) == {"shared": Square(value=-1)}


@pytest.mark.parametrize("deletions", [0, 1, 6, 11])
def test_a_kill_while_compacting_loses_nothing(tmp_path, deletions):
    class Dying(Files):
        left = deletions

        def delete(self, name):
            if not self.left:
                raise KeyboardInterrupt
            self.left -= 1
            super().delete(name)

    expected = filled(Files(tmp_path))
    with pytest.raises(KeyboardInterrupt):
        Results(Dying(tmp_path), "squares", Square).compact()
    results = Results(Files(tmp_path), "squares", Square)
    assert results.find(expected) == expected
    results.compact()
    assert results.find(expected) == expected


def test_shards_from_before_a_field_was_added_keep_its_default(tmp_path):
    files = Files(tmp_path)
    filled(files)
    results = Results(files, "squares", NotedSquare)
    results.add({"new": NotedSquare(value=1, note="mine")})
    results.compact()
    assert len(files.sizes(FOLDER)) == 2
    assert [row.note for row in results.find(["3", "new"]).values()] == ["none", "mine"]


def test_a_damaged_shard_gives_no_error_and_no_wrong_value(tmp_path):
    files, chance = Files(tmp_path), random.Random(0)
    expected = filled(files, 2)
    del expected["shared"]
    shard = next(iter(files.sizes(FOLDER)))
    whole = files.read(shard)
    damaged = [b"", whole[:40], whole[:-3], bytes(len(whole)), b"not parquet"]
    damaged += [
        whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :] for at in chance.sample(range(len(whole)), 200)
    ]
    for data in damaged:
        files.write(shard, data)
        assert Results(files, "squares", Square).find(expected) in (expected, {"1": expected["1"]})


def test_a_failing_storage_is_not_taken_for_damage(tmp_path):
    class Failing(Files):
        def read(self, name):
            raise OSError("timed out")

    filled(Files(tmp_path))
    with pytest.raises(OSError, match="timed out"):
        Results(Failing(tmp_path), "squares", Square).compact()
    assert len(Files(tmp_path).sizes(FOLDER)) == 12
