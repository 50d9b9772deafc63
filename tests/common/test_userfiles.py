import pytest

from haywright.common.errors import InputError
from haywright.common.userfiles import csv_cell, parse_yaml, read_csv, read_yaml


@pytest.mark.parametrize(
    "data",
    [
        "file,author\na.jpg,Zoë\n".encode(),
        "\ufeffFile;Author\r\n;\r\n\r\n a.jpg ; Zoë\r\n".encode(),
        "My photos\n\nPATH\tauthor\t\na.jpg\tZoë\t\n".encode("utf-16"),
        'file, author\r"a.jpg", "Zoë"'.encode("cp1252"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(tmp_path, data):
    (tmp_path / "t.csv").write_bytes(data)
    assert [row for _, row in read_csv(tmp_path / "t.csv", [("file", "path")])] == [{"file": "a.jpg", "author": "Zoë"}]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name\nx", "no header line"),
        ("file\n\na,b", "line 3: more cells"),
        ("file,File\n", "twice"),
        ('file,author\na.jpg,Ann\nb.jpg,"Bo\nc.jpg,Cy\n', "line 3: a quote is never closed"),
        ('file\n"a.jpg', "line 2: a quote is never closed"),
        ("\0", "not a text"),
    ],
)
def test_a_bad_table_is_explained(tmp_path, text, message):
    (tmp_path / "t.csv").write_text(text)
    with pytest.raises(InputError, match=f"t.csv.*{message}"):
        list(read_csv(tmp_path / "t.csv", ["file"]))


LAUGHS = "a0: &a0 [1, 1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: {c: 1}\na: 2", "line 3: the key 'a'"),
        ("a:\n\tb: 1", "line 2"),
        ("[" * 99, "32 levels"),
        (LAUGHS, "values"),
    ],
    ids=["twice", "tab", "deep", "large"],
)
def test_bad_yaml_is_refused_with_its_place(text, message):
    with pytest.raises(InputError, match=message):
        parse_yaml(text, "c.yaml")


def test_yaml_may_repeat_values_and_come_from_windows(tmp_path):
    (tmp_path / "c.yaml").write_bytes("\ufeffa: a\r\nb: &x {a: a}\r\nc: *x\r\n".encode())
    assert read_yaml(tmp_path / "c.yaml") == {"a": "a", "b": {"a": "a"}, "c": {"a": "a"}}


def test_a_formula_stays_text():
    assert [csv_cell(value) for value in ("=1+1", "Ann", None)] == ["'=1+1", "Ann", ""]
