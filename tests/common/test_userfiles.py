import pytest

from haywright.common.errors import InputError
from haywright.common.userfiles import csv_cell, parse_yaml, read_csv, read_text, read_yaml
from haywright.evaluation.config import EvalConfig
from haywright.manifests.formats.streams import records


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
        ("\0", "not a text"),
    ],
)
def test_a_bad_table_is_explained(tmp_path, text, message):
    (tmp_path / "t.csv").write_text(text)
    with pytest.raises(InputError, match=f"t.csv.*{message}"):
        list(read_csv(tmp_path / "t.csv", ["file"]))


@pytest.mark.parametrize(
    ("text", "authors"),
    [
        ('author,file\nAnn,a\n"Bo,b\nCy,c\n', ["Ann", '"Bo', "Cy"]),
        ('author\tfile\n" Ann\ta\nBo\tb\nCy 8 " tall\tc', ['" Ann', "Bo", 'Cy 8 " tall']),
        ('author,file\n"Ann,a\nBo 8",b', ['"Ann', 'Bo 8"']),
        ('author,file\n"Ann\nand ""Bo"", too",a\nCy,c', ['Ann\nand "Bo", too', "Cy"]),
    ],
)
def test_a_lone_quote_swallows_no_row(tmp_path, text, authors):
    (tmp_path / "t.csv").write_text(text)
    assert [row["author"] for _, row in read_csv(tmp_path / "t.csv", ["file"])] == authors


@pytest.mark.parametrize("word", ["José Núñez", "déjà vu", "Conceição", "Jääkiekko", "“Škoda” – €5…", "À"])
def test_western_text_is_read_as_excel_saves_it(tmp_path, word):
    (tmp_path / "t.csv").write_bytes(f"name\n{word}".encode("cp1252"))
    assert read_text(tmp_path / "t.csv") == f"name\n{word}"


@pytest.mark.parametrize(
    ("word", "encoding"),
    [("Кремль", "cp1251"), ("кот", "cp1251"), ("Ακρόπολη", "cp1253"), ("故宫博物院", "gbk"), ("東京タワー", "cp932")],
)
def test_another_script_is_never_garbled_in_silence(tmp_path, word, encoding):
    (tmp_path / "t.csv").write_bytes(f"name\n{word}".encode(encoding))
    with pytest.raises(InputError, match=r"t\.csv.*as UTF-8"):
        read_text(tmp_path / "t.csv")


LAUGHS = "a0: &a0 [1, 1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a: 1\nb: {c: 1}\na: 2", "line 3: the key 'a'"),
        ("a:\n\tb: 1", "line 2"),
        ("a: 1\nb:\xa02\nc: 3", "line 2: .*no-break space"),
        ("[" * 99, "32 levels"),
        (LAUGHS, "values"),
        ("a: &x\n  b: [*x]", r"line 2: \*x stands inside &x"),
    ],
    ids=["twice", "tab", "no-break", "deep", "large", "endless"],
)
def test_bad_yaml_is_refused_with_its_place(text, message):
    with pytest.raises(InputError, match=message):
        parse_yaml(text, "c.yaml")


def test_yaml_may_repeat_values_and_come_from_windows(tmp_path):
    (tmp_path / "c.yaml").write_bytes("\ufeffa: a\r\nb: &x {a: a}\r\nc: *x\r\n".encode())
    assert read_yaml(tmp_path / "c.yaml") == {"a": "a", "b": {"a": "a"}, "c": {"a": "a"}}


def test_a_file_copied_with_its_markdown_fence_is_read(tmp_path):
    (tmp_path / "c.json").write_bytes(b'```json\r\n{"a": "```"}\r\n```\r\n')
    assert [read_yaml(tmp_path / "c.json")] == list(records(tmp_path / "c.json")) == [{"a": "```"}]


def test_a_keyword_may_be_in_any_letter_case():
    config = EvalConfig.model_validate({"overflow": "CUT", "models": [{"model": "Cut", "label": "Open"}]})
    assert (config.overflow, config.models[0].model, config.models[0].label) == ("cut", "Cut", "Open")


def test_a_formula_stays_text():
    assert [csv_cell(value) for value in ("=1+1", "Ann", None)] == ["'=1+1", "Ann", ""]
