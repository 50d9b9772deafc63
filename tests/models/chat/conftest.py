import time

import pytest

from haywright.models.chat import open_chat
from tests.doubles.server import ScriptedServer


class Script:
    """Gives the listed answers in turn, then lets the echo through. Keeps what was sent."""

    def __init__(self, *answers):
        self.answers = list(answers)
        self.bodies = []
        self.headers = []

    def __call__(self, body, headers):
        self.bodies.append(body)
        self.headers.append(headers)
        return self.answers.pop(0) if self.answers else None


@pytest.fixture
def serve(replies):
    with ScriptedServer() as server:

        def start(*answers, **settings):
            server.intercept = Script(*answers)
            return open_chat(server.settings(**settings), replies), server.intercept

        start.server = server
        yield start


@pytest.fixture
def waits(monkeypatch):
    """Skips the client's waits, and lists them."""
    waited = []

    class Clock:
        sleep = staticmethod(waited.append)
        monotonic = staticmethod(lambda: time.monotonic() + sum(waited))

    monkeypatch.setattr("haywright.models.endpoint.time", Clock)
    return waited
