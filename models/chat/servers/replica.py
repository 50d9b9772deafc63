"""One copy of a served model."""

import http.client
import logging
import os
import re
import secrets
import shlex
import socket
import threading
import time
from dataclasses import dataclass, field

from haywright.common.errors import HaywrightError, Stopped
from haywright.models.chat.messages import BadReply, Reply, Request
from haywright.models.chat.programs import Server
from haywright.models.chat.remote import RemoteBackend
from haywright.models.chat.servers.process import ServerProcess
from haywright.models.chat.settings import ChatSettings

log = logging.getLogger(__name__)

_LONGEST_START_S = 3600.0  # a large model may have to be downloaded first
_MOST_DEATHS = 3
_FAILED_STARTS = 2


class _Died(Exception):
    """The server ended while a request was waiting for it."""


@dataclass
class _RunningServer:
    process: ServerProcess
    base_url: str
    backends: dict[str, RemoteBackend] = field(default_factory=dict)  # one for each role's settings

    def check_alive(self) -> None:
        # A connection breaks a moment before the process is seen to end.
        if self.process.ended(within_s=0.2):
            raise _Died


class Replica:
    """Starts its server at the first request, and again if it dies. Thread-safe.

    `gpus` is the server's CUDA_VISIBLE_DEVICES, and is empty for the CPUs. None leaves the variable as it is.
    """

    def __init__(self, server: Server, gpus: str | None, threads: int) -> None:
        self._server, self._gpus, self._threads = server, gpus, threads
        self._key = secrets.token_hex(16)
        self._starting = threading.Lock()
        self._process: ServerProcess | None = None
        self._running: _RunningServer | None = None
        self._deaths_in_a_row = 0
        self._given_up: HaywrightError | None = None

    def generate(self, settings: ChatSettings, request: Request) -> Reply:
        """Answer one request of a role that has these settings."""
        for _ in range(_MOST_DEATHS):
            running = self._started(settings.concurrency)
            try:
                reply = self._backend(running, settings).generate(request)
            except _Died:
                continue
            self._deaths_in_a_row = 0
            return reply
        self._started(settings.concurrency)  # raises if the server answered nobody in between
        raise BadReply(f"{self._server.program} died each time that it was given this request")

    def stop(self) -> None:
        """End the server for good, even if it is still loading."""
        self._given_up = Stopped(f"The {self._server.program} server was stopped.")
        if self._process:
            self._process.stop()

    def _backend(self, running: _RunningServer, settings: ChatSettings) -> RemoteBackend:
        name = settings.model_dump_json()
        if name not in running.backends:
            # On CPUs a request may wait in the server's queue behind all the others.
            timeout_s = settings.timeout_s * (settings.concurrency if self._gpus == "" else 1)
            here = settings.model_copy(update={"base_url": running.base_url, "timeout_s": timeout_s})
            running.backends[name] = RemoteBackend(here, key=self._key, on_trouble=running.check_alive)
        return running.backends[name]

    def _started(self, slots: int) -> _RunningServer:
        with self._starting:
            if self._running and self._running.process.ended() and not self._given_up:
                last_words = self._last_words(self._running.process)
                self._running, self._deaths_in_a_row = None, self._deaths_in_a_row + 1
                if self._deaths_in_a_row >= _MOST_DEATHS:
                    self._give_up("keeps dying", last_words)
            if not self._running and not self._given_up:
                self._running = self._start(slots)
            if self._given_up or not self._running:
                raise self._given_up or AssertionError
            return self._running

    def _start(self, slots: int) -> _RunningServer | None:
        self._server.check()
        for _ in range(_FAILED_STARTS):  # another program may take the port first
            port = _free_port()
            command = self._server.command(port, on_gpu=self._gpus != "", slots=slots, threads=self._threads)
            log.info("Starting on %s: %s", socket.gethostname(), shlex.join(command))
            process = self._process = ServerProcess(command, self._environment())
            began = time.monotonic()
            while not (self._given_up or process.ended(within_s=0.2) or time.monotonic() - began > _LONGEST_START_S):
                if _is_healthy(port):
                    log.info("%s is ready after %.0f s", self._server.program, time.monotonic() - began)
                    return _RunningServer(process, f"http://127.0.0.1:{port}/v1")
            last_words = self._last_words(process)
            if self._given_up:
                return None
        self._give_up("did not start", last_words)
        return None

    def _environment(self) -> dict[str, str]:
        environment = os.environ | {"OMP_NUM_THREADS": str(self._threads), "VLLM_NO_USAGE_STATS": "1"}
        # Other users of the machine can reach loopback too.
        environment |= {"VLLM_API_KEY": self._key, "LLAMA_API_KEY": self._key}
        return environment if self._gpus is None else environment | {"CUDA_VISIBLE_DEVICES": self._gpus}

    def _last_words(self, process: ServerProcess) -> str:
        """Log what a dead server said, and return the lines most likely to explain it."""
        *lines, status = (line.replace(self._key, "***") for line in process.stop())
        log.warning("%s ended with %s. Its last output:\n%s", self._server.program, status, "\n".join(lines))
        errors = [line for line in lines if re.search(r"error|failed|out of memory", line, re.I)]
        return "; ".join([status, *(line[:300] for line in (errors or lines)[-2:])])

    def _give_up(self, problem: str, last_words: str) -> None:
        self._given_up = Stopped(
            f"{self._server.program} {problem} with {self._server.model} on {socket.gethostname()} ({last_words}). "
            "If it lacks memory, raise serve_gpus, or lower serve_context or concurrency."
        )


def _free_port() -> int:
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return int(listener.getsockname()[1])


def _is_healthy(port: int) -> bool:
    """All three programs answer 200 at /health once the model is loaded."""
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=5)
    try:
        connection.request("GET", "/health")
        return connection.getresponse().status == 200
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()
