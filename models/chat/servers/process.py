"""A server's process, which cannot outlive the process that started it."""

import contextlib
import os
import signal
import subprocess
import threading
from collections import deque
from collections.abc import Mapping, Sequence

_LINES_KEPT = 200
_GRACE_S = 10.0
# The server gets a process group of its own, and in it a shell that reads from a pipe. Only we hold the pipe's other
# end, so it closes however we end, even by SIGKILL. The shell then kills the group, with the server's children.
_WITH_LIFELINE = 'exec 3<&0; (read -r _ <&3; kill -s KILL 0) >/dev/null 2>&1 & exec "$@" </dev/null 3<&-'


class ServerProcess:
    """Starts the command, and keeps the end of its output."""

    def __init__(self, command: Sequence[str], environment: Mapping[str, str]) -> None:
        self._process = subprocess.Popen(
            ["/bin/sh", "-c", _WITH_LIFELINE, "sh", *command],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            start_new_session=True,
        )
        self._lines: deque[str] = deque(maxlen=_LINES_KEPT)
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        self._stopping = threading.Lock()

    def ended(self, within_s: float = 0.0) -> bool:
        """Whether the server has ended, or does so within this time."""
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(within_s)
        return self._process.returncode is not None

    def stop(self) -> list[str]:
        """End the server and all that it started. Returns its last lines, and then its exit status."""
        with self._stopping:
            if (lifeline := self._process.stdin) and not lifeline.closed:
                self._process.terminate()
                self.ended(_GRACE_S)
                with contextlib.suppress(ProcessLookupError, PermissionError):
                    os.killpg(self._process.pid, signal.SIGKILL)
                lifeline.close()
                self._process.wait()
                self._reader.join(_GRACE_S)
        return [*self._lines, f"exit status {self._process.returncode}"]

    def _read(self) -> None:
        assert self._process.stdout
        with self._process.stdout as output:
            for line in output:
                if line.strip():
                    self._lines.append(line.strip()[:1000])
