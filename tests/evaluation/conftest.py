import pytest
from tokenizers import Tokenizer, models, pre_tokenizers

from haywright.evaluation.config import load_config
from haywright.pipeline.cli import main
from tests.doubles.benchmarks import Reader, memlens_folder
from tests.doubles.embedder import BACKEND
from tests.doubles.server import ScriptedServer


@pytest.fixture
def dataset(tmp_path):
    return memlens_folder(tmp_path / "data")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def reader():
    return Reader()


@pytest.fixture
def server(reader):
    with ScriptedServer(intercept=reader) as server:
        yield server


@pytest.fixture
def configure(server, tmp_path):
    """Make a config whose model is `reader`, and whose tokens are words."""
    words = Tokenizer(models.WordLevel({"?": 0}, unk_token="?"))
    words.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    words.save(str(tmp_path / "tokenizer.json"))

    def configure(*systems, model=None, judged=False, **settings):
        endpoint = {"base_url": server.url, "concurrency": 4, "outage_s": 0}
        base = {
            "models": [{"model": "reader"} | endpoint | (model or {})],
            "judge": {"model": "grader"} | endpoint if judged else None,
            "embedder": {"backend": BACKEND},
            "siglip": {"backend": "tests.doubles.encoder:ColourEncoder"},
            "tokens": {"tokenizer": str(tmp_path / "tokenizer.json")},
        }
        return load_config(None, base | ({"systems": list(systems)} if systems else {}) | settings)

    return configure


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(each) for each in arguments])
        return status, *capsys.readouterr()

    return run
