import pytest

from haywright.common.errors import Stopped
from haywright.pipeline import build, status
from tests.doubles.server import ScriptedServer


def test_a_page_in_place_of_replies_leaves_the_stage_stale_and_the_same_command_resumes_it(run):
    pages = []

    def sign_in_page(body, headers):
        if len(server.log) >= 10:
            pages.append(body)
            return 200, b"<html>Sign in to the network</html>"
        return None

    with ScriptedServer(intercept=sign_in_page) as server:
        assistant = {"assistant": {"model": "other", "base_url": server.url, "outage_s": 0}}
        with pytest.raises(Stopped, match=r"keeps failing.*Sign in.*The log is"):
            build(None, run, only="dialogue", overrides=assistant, quiet=True)
        assert len(pages) == 2  # the request, and a trial
        assert not next(stage for stage in status(run).stages if stage.name == "dialogue").fresh
        server.intercept = None
        (dialogue,) = build(None, run, only="dialogue", quiet=True).stages
    assert dialogue.fresh and not any(table.failed for table in dialogue.tables)
    assert len({call.digest for call in server.log}) == len(server.log) > 10
