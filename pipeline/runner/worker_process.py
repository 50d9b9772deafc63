"""The process that holds one worker and its loaded model."""

import errno
import os
import traceback
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from haywright.common.errors import HaywrightError, Stopped
from haywright.manifests.blobs import Blobs
from haywright.manifests.files import Files
from haywright.manifests.replies import ReplyLog, Usage
from haywright.stages.base import Failure, Services, Worker

ERROR = "error"
CRASHED = "crashed"


@dataclass(frozen=True)
class Outcome:
    """A call's results, or the error that ends the build, and what was spent either way."""

    results: Sequence[Any] = ()
    usage: Usage | None = None
    error: HaywrightError | None = None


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
    def __init__(self, worker: Worker[Any, Any], files: Files, cost_left: float | None, **services: Any) -> None:
        self._worker = worker
        self._services = Services(Blobs(files), ReplyLog(files, cost_left), **services)
        self._loaded: Any = None
        os.environ["OMP_NUM_THREADS"] = str(self._services.threads)

    def placed(self) -> None:
        """Returns as soon as the cluster has found room for this process."""

    def load(self) -> Outcome:
        try:
            self._loaded = self._worker.load(self._services)
        except HaywrightError as error:
            return Outcome(error=error)
        except Exception as error:
            return Outcome(error=Stopped(f"Could not start {self._worker.name}: {self._describe(error)}"))
        return Outcome()

    def process(self, items: Sequence[Any], prepared: Sequence[Any] = ()) -> Outcome:
        try:
            results = self._isolate(items, prepared)
        except HaywrightError as error:
            return Outcome(usage=self._services.replies.collect(), error=error)
        return Outcome(results, self._services.replies.collect())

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
        if os.environ.get("HAYWRIGHT_DEBUG"):
            traceback.print_exception(error)
        frame = traceback.extract_tb(error.__traceback__)[-1]
        message = str(error).replace(self._services.blobs.files.location, ".")[:500]
        return f"{type(error).__name__}: {message} ({os.path.basename(frame.filename)}, line {frame.lineno})"
