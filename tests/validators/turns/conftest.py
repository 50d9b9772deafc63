import pytest

from haywright.manifests.files import Files
from haywright.manifests.replies import ReplyLog


@pytest.fixture
def replies(tmp_path):
    return ReplyLog(Files(tmp_path))
