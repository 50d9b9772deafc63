"""Gathers calls from many threads into batches."""

import threading
import time
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import Future
from typing import Generic, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_GATHER_S = 0.05
_LONGEST_GATHER_S = 1.0
_MOST_TIMES_PASSED_OVER = 4


class Batcher(Generic[Job, Result]):
    """Runs one batch at a time. Only jobs of one group share a batch, and the largest group goes first."""

    def __init__(self, run: Callable[[Sequence[Job]], Sequence[Result]], batch_size: int) -> None:
        self._run = run
        self._batch_size = batch_size
        self._lock = threading.Lock()
        self._waiting: dict[Hashable, list[tuple[Job, Future[Result]]]] = {}
        self._passed_over: dict[Hashable, int] = {}
        self._arrivals = 0
        self._serving = False

    def submit(self, job: Job, group: Hashable) -> Result:
        """Wait for the job's result."""
        future: Future[Result] = Future()
        with self._lock:
            self._waiting.setdefault(group, []).append((job, future))
            self._arrivals += 1
            if not self._serving:
                self._serving = True
                threading.Thread(target=self._serve).start()
        return future.result()

    def _serve(self) -> None:
        while batch := self._next_batch():
            try:
                results = list(zip(batch, self._run([job for job, _ in batch]), strict=True))
            except Exception as error:
                for _, future in batch:
                    future.set_exception(error)
            else:
                for (_, future), result in results:
                    future.set_result(result)

    def _next_batch(self) -> list[tuple[Job, Future[Result]]]:
        # The callers of the last batch come back within moments, and a full batch is far cheaper per token.
        deadline = time.monotonic() + _LONGEST_GATHER_S
        seen = -1
        while seen != self._arrivals and time.monotonic() < deadline:
            seen = self._arrivals
            time.sleep(_GATHER_S)
        with self._lock:
            if not self._waiting:
                self._serving = False
                return []
            chosen = max(self._waiting, key=self._urgency)
            self._passed_over = {
                group: self._passed_over.get(group, 0) + 1 for group in self._waiting if group != chosen
            }
            jobs = self._waiting.pop(chosen)
            if len(jobs) > self._batch_size:
                self._waiting[chosen] = jobs[self._batch_size :]
            return jobs[: self._batch_size]

    def _urgency(self, group: Hashable) -> tuple[bool, int]:
        return self._passed_over.get(group, 0) >= _MOST_TIMES_PASSED_OVER, len(self._waiting[group])
