"""Finds a served model's replicas: those that a build has placed on its cluster, or else new ones on this machine."""

import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from haywright.common.errors import InputError
from haywright.models.chat.messages import Reply, Request
from haywright.models.chat.programs import Server
from haywright.models.chat.servers.balancer import Answerer, Balancer
from haywright.models.chat.servers.replica import Replica
from haywright.models.chat.settings import ChatSettings
from haywright.models.gpus import visible_gpus

_lock = threading.Lock()
_balancers: dict[Server, Balancer] = {}
_started_here: dict[Server, list[Replica]] = {}


class ServedBackend:
    """The backend of a model that has `serve` set."""

    def __init__(self, settings: ChatSettings, server: Server) -> None:
        self._settings, self._server = settings, server

    def generate(self, request: Request) -> Reply:
        """Answer one request."""
        with _lock:
            if self._server not in _balancers:
                _started_here[self._server] = _replicas_here(self._server, self._settings.device)
                _balancers[self._server] = Balancer(_started_here[self._server])
            balancer = _balancers[self._server]
        return balancer.generate(self._settings, request)


def use_replicas(server: Server, replicas: Sequence[Answerer]) -> None:
    """Send this process's requests for a server to replicas that someone else starts and stops."""
    _balancers[server] = Balancer(replicas)


@contextmanager
def serving(settings: ChatSettings | None) -> Iterator[None]:
    """Stop a served model's replicas on this machine when the block ends. Other models need nothing.

    They start at the first request whose reply is not stored. Without this block they end with the process.
    """
    server = settings.server if settings else None
    outermost = server not in _balancers
    try:
        yield
    finally:
        with _lock:
            if server and outermost and server in _started_here:
                del _balancers[server]
                for replica in _started_here.pop(server):
                    replica.stop()


def _replicas_here(server: Server, device: str) -> list[Replica]:
    cpus = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    gpus = [] if device == "cpu" else visible_gpus()
    if (gpus or device == "cuda") and len(gpus) < server.gpus:
        raise InputError(f"{server.model} needs {server.gpus} GPUs (serve_gpus), and this machine has {len(gpus)}.")
    groups = [gpus[start : start + server.gpus] for start in range(0, len(gpus) - server.gpus + 1, server.gpus)]
    return [Replica(server, ",".join(group), max(1, cpus // len(groups or [0]))) for group in groups or [[]]]
