import os
from pathlib import Path

import pytest
from hypothesis import settings

from haywright.manifests.files import Files
from haywright.manifests.replies import ReplyLog

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared_data():
    folder = os.environ.get("HAYWRIGHT_TEST_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("HAYWRIGHT_TEST_DATA does not name a folder of real test data")
    return Path(folder)


@pytest.fixture
def replies(tmp_path):
    return ReplyLog(Files(tmp_path))
