"""The process that holds one worker and its loaded model."""

import contextlib
import errno
import logging
import os
import traceback
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from haywright.common.errors import HaywrightError, Stopped
from haywright.common.progress import shown_by
from haywright.manifests.blobs import Blobs
from haywright.manifests.files import Files
from haywright.manifests.replies import ReplyLog
from haywright.manifests.spending import Meter
from haywright.pipeline.runner import run_log
from haywright.stages.base import Failure, Services, Worker

log = logging.getLogger(__name__)

ERROR = "error"
CRASHED = "crashed"


@dataclass(frozen=True)
class CallOutcome:
    """A call's results, or the error that ends the build."""

    results: Sequence[Any] = ()
    error: HaywrightError | None = None
    logged: Sequence[str] = ()


def storage_error(error: OSError) -> Stopped:
    full = error.errno in (errno.ENOSPC, errno.EDQUOT)
    problem, cure = ("The disk is full", "Free some space") if full else (f"Storage failed ({error})", "Mend that")
    return Stopped(f"{problem}. {cure}, then run the same command again to resume.")


def prepare_ahead(worker: Worker[Any, Any], items: Sequence[Any], files: Files) -> list[Any]:
    """Runs on a spare CPU. On any error the host prepares the items itself, and so finds the one at fault."""
    try:
        return [worker.prepare(items, Blobs(files))]
    except Exception:
        return []


class Host:
    """Runs a worker in this process, and books its spending to `stage`."""

    def __init__(
        self, worker: Worker[Any, Any], files: Files, cost_left: float | None, stage: str = "other", **services: Any
    ) -> None:
        self._worker = worker
        replies = ReplyLog(files, cost_left, record=Meter(files, stage).add)
        self._services = Services(Blobs(files), replies, **services)
        self._loaded: Any = None

    def load(self) -> CallOutcome:
        try:
            self._loaded = self._worker.load(self._services)
        except HaywrightError as error:
            return CallOutcome(error=error)
        except Exception as error:
            return CallOutcome(error=Stopped(f"Could not start {self._worker.name}: {self._describe(error)}"))
        return CallOutcome()

    def process(self, items: Sequence[Any], prepared: Sequence[Any] = ()) -> CallOutcome:
        try:
            return CallOutcome(self._isolate(items, prepared))
        except HaywrightError as error:
            return CallOutcome(error=error)

    def _isolate(self, items: Sequence[Any], prepared: Sequence[Any] = ()) -> Sequence[Any]:
        try:
            batch = prepared[0] if prepared else self._worker.prepare(items, self._services.blobs)
            results = self._worker.process(batch, self._loaded)
            return [result for _, result in zip(items, results, strict=True)]
        except HaywrightError:
            raise
        except Exception as error:
            if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
                raise storage_error(error) from error
            if len(items) == 1:
                return [Failure(reason=ERROR, detail=self._describe(error))]
        return [result for item in items for result in self._isolate([item])]

    def _describe(self, error: Exception) -> str:
        log.error("%s failed", self._worker.name, exc_info=error)
        frame = traceback.extract_tb(error.__traceback__)[-1]
        message = run_log.without_secrets(str(error)).replace(self._services.blobs.files.location, ".")[:500]
        return f"{type(error).__name__}: {message} ({os.path.basename(frame.filename)}, line {frame.lineno})"


class HostActor:
    """A host in a Ray actor. It also keeps, for the driver, its log and the progress of each batch."""

    def __init__(self, replicas: Mapping[Any, Sequence[Any]], device: str, threads: int, **host: Any) -> None:
        os.environ["OMP_NUM_THREADS"] = str(threads)
        if device == "cpu":
            os.environ["CUDA_VISIBLE_DEVICES"] = ""  # Ray would let it see, and so use, the GPUs of others
        self._log = run_log.collect_in_worker()
        self._host = Host(device=device, threads=threads, **host)
        self._shares: dict[str, float] = {}
        for server, own in replicas.items():
            # Imported here, so that a process which only prepares items does not load the chat client.
            from haywright.models.chat.servers.routing import use_replicas

            use_replicas(server, own)

    def placed(self) -> None:
        """Returns as soon as the cluster has found room for this process."""

    def load(self) -> CallOutcome:
        return replace(self._host.load(), logged=self._log.take())

    def process(self, batch: str, items: Sequence[Any], prepared: Sequence[Any] = ()) -> CallOutcome:
        with shown_by(lambda label, total: self._steps(batch, total)):
            return replace(self._host.process(items, prepared), logged=self._log.take())

    def report(self) -> tuple[dict[str, float], list[str]]:
        """The share that is done of each batch in hand, and what was logged since the last call."""
        return dict(self._shares), self._log.take()

    @contextlib.contextmanager
    def _steps(self, batch: str, total: int) -> Iterator[Callable[[int], None]]:
        if batch in self._shares:  # a loop within the one that counts
            yield lambda count: None
            return

        def advance(count: int) -> None:
            self._shares[batch] += count / max(total, 1)

        self._shares[batch] = 0.0
        try:
            yield advance
        finally:
            self._shares.pop(batch, None)
