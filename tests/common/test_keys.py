from pathlib import Path

from haywright.common.keys import content_key, seeded
from haywright.common.settings import Settings, operational


class Example(Settings):
    model: str = "one"
    folder: Path | None = None
    threads: int = operational(1, "")


def test_only_what_affects_a_result_enters_its_key():
    assert content_key(Example(threads=8)) == content_key(Example()) != content_key(Example(model="two"))
    assert content_key(Example(folder="/a")) == content_key(Example(folder="/b"))
    assert content_key({"a": 1, "b": {2, 1}}) == content_key({"b": {1, 2}, "a": 1})
    assert content_key("ab", "c") != content_key("a", "bc")


def test_randomness_depends_on_its_parts_alone():
    assert seeded(0, "x").random() == seeded(0, "x").random() != seeded(1, "x").random()


def test_a_model_on_disk_is_known_by_its_content(tmp_path):
    keys = []
    for place, weights in (("here", b"one"), ("moved", b"one"), ("retrained", b"two")):
        (tmp_path / place / "best").mkdir(parents=True)
        (tmp_path / place / "best/model.safetensors").write_bytes(weights)
        keys.append(content_key(Example(model=str(tmp_path / place / "best"))))
    assert keys[0] == keys[1] != keys[2]
