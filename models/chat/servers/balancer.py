"""Spreads requests over the replicas of a served model."""

import logging
import random
import threading
import time
from collections.abc import Sequence
from typing import Protocol

from haywright.common.errors import Stopped
from haywright.models.chat.messages import Reply, Request
from haywright.models.chat.settings import ChatSettings

log = logging.getLogger(__name__)

_REST_S = 2.0


class Unreachable(Exception):
    """A replica's machine or process is gone. It may come back."""


class Answerer(Protocol):
    """A replica, in this process or on another machine."""

    def generate(self, settings: ChatSettings, request: Request) -> Reply:
        """Answer one request of a role that has these settings."""
        ...


class Balancer:
    """Gives each request to the replica with the fewest in hand, and passes over those that are gone. Thread-safe."""

    def __init__(self, replicas: Sequence[Answerer]) -> None:
        # Each worker process has a balancer. In different orders, they do not all begin with the same replica.
        self._replicas = random.sample(replicas, len(replicas))
        self._in_hand = [0] * len(replicas)
        self._resting_until = [0.0] * len(replicas)
        self._last_success = 0.0
        self._lock = threading.Lock()

    def generate(self, settings: ChatSettings, request: Request) -> Reply:
        """Answer one request of a role that has these settings."""
        failing_since = None
        while True:
            with self._lock:
                now = time.monotonic()
                rest = [max(0.0, until - now) for until in self._resting_until]
                chosen = min(range(len(rest)), key=lambda place: (rest[place], self._in_hand[place]))
                self._in_hand[chosen] += 1
            try:
                time.sleep(rest[chosen])
                reply = self._replicas[chosen].generate(settings, request)
            except Unreachable as error:
                now = time.monotonic()
                if failing_since is None:
                    failing_since = now
                    log.warning("A replica of %s is gone: %s", settings.model, error)
                self._resting_until[chosen] = now + _REST_S
                all_gone = min(self._resting_until) > now
                if all_gone and now - max(failing_since, self._last_success) > settings.outage_s:
                    raise Stopped(
                        f"Every replica of {settings.model} is gone ({error}). Run again when the cluster has room."
                    ) from None
            else:
                self._last_success = time.monotonic()
                return reply
            finally:
                with self._lock:
                    self._in_hand[chosen] -= 1
