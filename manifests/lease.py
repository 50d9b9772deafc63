"""The one expiring lease that a workspace's writers share."""

import contextlib
import os
import socket
import threading
import time
import uuid
from types import TracebackType

import psutil
from pydantic import BaseModel

from haywright.common.errors import InputError, Stopped
from haywright.manifests.files import Files, padded

LEASE_FILE = "store/lease.json"
LEASE_SECONDS = 60.0
# Without an exclusive create, two writers may both write. Each waits this long, and the later write wins.
_SETTLE_SECONDS = 0.5


class Holder(BaseModel):
    token: str
    host: str
    pid: int
    started: float
    expires: float

    @property
    def alive(self) -> bool:
        if self.host != socket.gethostname():
            return time.time() < self.expires
        try:
            process = psutil.Process(self.pid)
            return abs(process.create_time() - self.started) < 2 and process.status() != psutil.STATUS_ZOMBIE
        except psutil.Error:
            return False


def current_holder(files: Files) -> Holder | None:
    try:
        return Holder.model_validate_json(files.read(LEASE_FILE))
    except (FileNotFoundError, ValueError):
        return None


class Lease:
    """Held inside a `with` block and renewed in the background. A dead holder's lease is taken over."""

    def __init__(self, files: Files, seconds: float = LEASE_SECONDS) -> None:
        self._files, self._seconds = files, seconds
        self.token = uuid.uuid4().hex
        self._released = threading.Event()
        self._renewer = threading.Thread(target=self._renew, daemon=True)

    def __enter__(self) -> "Lease":
        holder = self._wait_for_turn()
        if holder is None:
            if not self._files.create(LEASE_FILE, self._claim()):
                if (holder := current_holder(self._files)) and holder.alive:
                    raise self._refusal(holder)
                self._files.write(LEASE_FILE, self._claim())
                time.sleep(_SETTLE_SECONDS)
            holder = current_holder(self._files)
        if holder and holder.token != self.token:
            raise self._refusal(holder)
        self._renewer.start()
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, traceback: TracebackType | None) -> None:
        self._released.set()
        self._renewer.join()
        with contextlib.suppress(OSError):
            if self._held():
                self._files.delete(LEASE_FILE)

    def verify(self) -> None:
        """Call before a commit: a writer that was suspended past its lease must not overwrite its successor."""
        if not self._held():
            raise Stopped(f"Another writer took over {self._files.location}. Run the command again when it is done.")

    def _wait_for_turn(self) -> Holder | None:
        """The live holder, if any. One on another host is watched until it renews its lease or lets it expire."""
        first = holder = current_holder(self._files)
        while holder and holder.alive and holder == first and holder.host != socket.gethostname():
            time.sleep(0.5)
            holder = current_holder(self._files)
        return holder if holder and holder.alive else None

    def _refusal(self, holder: Holder) -> InputError:
        return InputError(
            f"{self._files.location} is in use by another build or takedown (process {holder.pid} on {holder.host}). "
            "Wait for it to end, or choose another --out."
        )

    def _held(self) -> bool:
        holder = current_holder(self._files)
        return holder is not None and holder.token == self.token

    def _claim(self) -> bytes:
        started, expires = psutil.Process().create_time(), time.time() + self._seconds
        holder = Holder(token=self.token, host=socket.gethostname(), pid=os.getpid(), started=started, expires=expires)
        return padded(holder.model_dump_json())

    def _renew(self) -> None:
        while not self._released.wait(self._seconds / 12):
            with contextlib.suppress(OSError):  # a full disk or a lost connection: the next round may get through
                if self._held():
                    self._files.write(LEASE_FILE, self._claim())
