"""The log of one run, kept in the workspace: the driver's records, the workers', and the servers' last words."""

import contextlib
import logging
import os
import re
import socket
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from haywright.common.errors import HaywrightError
from haywright.manifests.files import Files

LOG_FOLDER = "logs"

_ROOT = logging.getLogger("haywright")
_SAVE_SECONDS = 2.0
# A run's first lines are kept, and its last. The file is written whole each time, as object storage requires.
_FIRST_RECORDS = 2000
_LAST_RECORDS = 2000
_SECRET_NAME = re.compile(r"KEY|TOKEN|SECRET|PASSW|CREDENTIAL", re.I)
_SECRET_IN_TEXT = re.compile(
    r"(?<=://)[^/\s:@]+:[^/\s@]+(?=@)|(?<=Bearer )\S+|((?:key|token|secret|password|signature|sig)[= ])[\w.%+/~-]{16,}",
    re.I,
)


def without_secrets(text: str) -> str:
    """The text without the values of variables named like secrets, passwords in addresses, and keys in queries."""
    for name, value in list(os.environ.items()):
        if _SECRET_NAME.search(name) and len(value.strip()) >= 6 and not os.path.isabs(value):
            text = text.replace(value.strip(), "***")
    return _SECRET_IN_TEXT.sub(lambda found: f"{found[1] or ''}***", text)


class LogBuffer(logging.Handler):
    """Keeps a process's records as text, until they are taken."""

    def __init__(self) -> None:
        super().__init__()
        self.setFormatter(
            logging.Formatter(f"%(asctime)s %(levelname)s {socket.gethostname()}:%(process)d %(message)s")
        )
        self._lines: deque[str] = deque(maxlen=_LAST_RECORDS)

    def emit(self, record: logging.LogRecord) -> None:
        self._lines.append(without_secrets(record.getMessage() if hasattr(record, "whole") else self.format(record)))

    def take(self) -> list[str]:
        self.acquire()
        try:
            return [self._lines.popleft() for _ in range(len(self._lines))]
        finally:
            self.release()


def collect_in_worker() -> LogBuffer:
    """Keep this process's records from now on, for whoever calls it to `pass_on`."""
    lines = LogBuffer()
    _ROOT.addHandler(lines)
    _ROOT.setLevel(logging.INFO)
    if os.environ.get("HAYWRIGHT_DEBUG"):
        _ROOT.addHandler(logging.StreamHandler())
    return lines


def pass_on(lines: Iterable[str]) -> None:
    """Log another process's lines as they are."""
    for line in lines:
        _ROOT.info("%s", line, extra={"whole": True})


class RunLog:
    """The file is made when a stage first runs, so a build with nothing to do leaves none."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._name = f"{LOG_FOLDER}/{datetime.now(UTC):%Y-%m-%dT%H-%M-%S.%f}.log"
        self._new = LogBuffer()
        self._first: list[str] = []
        self._last: deque[str] = deque(maxlen=_LAST_RECORDS)
        self._count = 0

    @contextlib.contextmanager
    def recording(self, stage: str) -> Iterator[None]:
        """Keep what is logged while a stage runs. An error that ends it is logged, and then names the log."""
        level, ended, began = _ROOT.level, threading.Event(), time.monotonic()
        _ROOT.setLevel(min(level or logging.INFO, logging.INFO))
        _ROOT.addHandler(self._new)
        saver = threading.Thread(target=self._save_until, args=(ended,), daemon=True)
        saver.start()
        try:
            _ROOT.info("%s begins", stage)
            yield
            _ROOT.info("%s is done after %.1f s", stage, time.monotonic() - began)
        except BaseException as error:
            _ROOT.exception("%s ended early", stage)
            pointer = f"The log is {self._files.location}/{self._name}"
            if isinstance(error, HaywrightError):
                error.args = (f"{str(error).rstrip('.')}. {pointer}",)
            else:
                error.add_note(pointer)
            raise
        finally:
            ended.set()
            saver.join()
            _ROOT.removeHandler(self._new)
            _ROOT.setLevel(level)
            self._save()

    def _save_until(self, ended: threading.Event) -> None:
        while not ended.wait(_SAVE_SECONDS):
            self._save()

    def _save(self) -> None:
        if lines := self._new.take():
            room = _FIRST_RECORDS - len(self._first)
            self._first += lines[:room]
            self._last += lines[room:]
            self._count += len(lines)
            dropped = self._count - len(self._first) - len(self._last)
            kept = [*self._first, *([f"({dropped} records are left out)"] if dropped else []), *self._last, ""]
            with contextlib.suppress(OSError):  # a full disk is reported by the work itself
                self._files.write(self._name, "\n".join(kept).encode(errors="replace"))
