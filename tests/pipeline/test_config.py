import subprocess
import sys

import pytest

from haywright.manifests.store import Store
from haywright.pipeline import init, load_config
from haywright.pipeline.cli import COMMANDS, main
from haywright.pipeline.config import PRESETS, record, recorded_config


@pytest.mark.parametrize("preset", PRESETS)
def test_init_writes_a_config_equal_to_its_preset(tmp_path, preset):
    path = init(preset, tmp_path / "mine.yaml")
    assert load_config(path, ["seed=0"]) == load_config(preset)
    assert "None" not in path.read_text()
    assert main(["init", preset, "--to", str(path)]) == 2


def test_a_file_overlays_the_sample_and_set_overlays_the_file(tmp_path):
    (tmp_path / "photos").mkdir()
    path = tmp_path / "c.yaml"
    path.write_text("seed: 1\ncrawl: {folder: photos}\nplan: {questions: 30, mix: {entity: 1}}\njudge: writer")
    config = load_config(path, ["seed=2", "lengths=16K, 8192", "writer.model=mine", "plan.mix.counting=2"])
    assert (config.seed, config.lengths, config.crawl.folder) == (2, [8192, 16384], tmp_path / "photos")
    assert (config.plan.questions, config.plan.exchanges) == (30, load_config("sample").plan.exchanges)
    assert (config.judge.model, config.plan.mix) == ("mine", {"entity": 1, "counting": 2})


def test_the_recorded_config_has_no_absolute_path_and_reads_back(tmp_path):
    config = load_config("sample", {"crawl.folder": str(tmp_path), "siglip.model": str(tmp_path)})
    store = Store(tmp_path / "runs/a")
    recorded = record(config, store)
    assert str(tmp_path) not in str(recorded)
    assert recorded_config(store, recorded) == config


@pytest.mark.parametrize(
    ("text", "arguments", "message"),
    [
        ("plan: {questons: 3}", [], "c.yaml: plan.questons: unknown key. Did you mean plan.questions?"),
        ("folder: photos", [], "Did you mean crawl.folder?"),
        ("seed: many", [], "seed: it should be a valid integer"),
        ("writer: gpt", [], "writer: expected keys and values"),
        ("lengths: [8q]", [], "lengths: '8q' is not a length"),
        ("crawl: {folder: nowhere}", [], "crawl.folder: "),
        ("preset: huge", [], "The presets are"),
        ("- 1", [], "expected keys and values"),
        ("", ["--set", "sed=1"], "--set: sed: unknown key. Did you mean seed?"),
        ("", ["--set", "seed"], "expected KEY=VALUE"),
        ("", ["--only", "dialog"], "Did you mean 'dialogue'?"),
        ("", ["--from", "vet", "--until", "plan"], "comes after"),
        ("run: {max_cost: 5}\nwriter: {base_url: 'http://127.0.0.1:9/v1'}", [], "writer.input_price"),
    ],
)
def test_bad_input_exits_2_before_anything_is_made(tmp_path, capsys, text, arguments, message):
    (tmp_path / "c.yaml").write_text(text)
    assert main(["build", str(tmp_path / "c.yaml"), "--out", str(tmp_path / "out"), *arguments]) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_a_folder_of_other_files_is_not_overwritten(tmp_path, capsys):
    (tmp_path / "release").mkdir()
    (tmp_path / "release/dataset_8k.json").write_text("mine")
    assert main(["build", "--out", str(tmp_path)]) == 2
    assert "is no workspace" in capsys.readouterr().err


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_and_refuses_an_unknown_option(command, capsys):
    assert main([command, "--help"]) == 0
    assert f"haywright {command}" in capsys.readouterr().out
    assert main([command, "--no-such-option"]) == 2


def test_help_and_the_stages_import_no_heavy_library():
    script = (
        "import sys; from haywright.pipeline.cli import main; main(['--help']); assert 'pyarrow' not in sys.modules\n"
        "import haywright.pipeline.building\n"
        "sys.exit(str({'torch', 'ray', 'transformers', 'cv2', 'sklearn'} & set(sys.modules) or '') or 0)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def test_a_role_that_is_the_writer_follows_it(tmp_path):
    (path := tmp_path / "c.yaml").write_text("writer: {model: big, base_url: 'http://localhost:1/v1'}\njudge: writer")
    judge = load_config(path, ["judge.temperature=0", "writer.model=bigger"]).judge
    assert (judge.model, judge.temperature) == ("bigger", 0)
    store = Store(tmp_path / "run")
    moved = recorded_config(store, record(load_config(path), store), ["writer.base_url=http://localhost:2/v1"])
    assert moved.judge.base_url == "http://localhost:2/v1"


def test_a_strong_writer_gets_full_length_turns_unless_the_config_says_otherwise(tmp_path):
    strong, short = {"writer.base_url": "http://localhost:1/v1"}, load_config("sample").dialogue.assistant_words
    for source in ("sample", init("sample", tmp_path / "c.yaml")):
        assert load_config(source, strong).dialogue.assistant_words == (250, 350) != short
    assert load_config("sample", strong | {"dialogue.user_words": [10, 40]}).dialogue.assistant_words == short
    assert load_config("sample", strong | {"lengths": "8k"}).dialogue.assistant_words == short


def test_init_writes_a_seed_of_its_own(tmp_path):
    assert len({0, *(load_config(init("sample", tmp_path / f"{name}.yaml")).seed for name in "ab")}) == 3
