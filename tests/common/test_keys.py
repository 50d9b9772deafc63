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
    assert content_key(Example(model="/old/ckpt/best")) == content_key(Example(model="/new/ckpt/best"))
    assert content_key({"a": 1, "b": {2, 1}}) == content_key({"b": {1, 2}, "a": 1})
    assert content_key("ab", "c") != content_key("a", "bc")


def test_randomness_depends_on_its_parts_alone():
    assert seeded(0, "x").random() == seeded(0, "x").random() != seeded(1, "x").random()
