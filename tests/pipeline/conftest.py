import pytest

from tests.doubles.workspace import inline_workers, small_workspace


@pytest.fixture
def run(tmp_path_factory, tmp_path):
    workspace = small_workspace(tmp_path_factory, tmp_path)
    with inline_workers():
        yield workspace
