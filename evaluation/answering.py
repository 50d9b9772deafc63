"""Answer a grid's open rows. Histories run side by side; within one, searches follow each other in time order."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from time import monotonic
from typing import Any, TypeVar

from haywright.evaluation.cache import Cache
from haywright.evaluation.grid import Grid, GridCase
from haywright.evaluation.memory import Memory, Recalled
from haywright.evaluation.progress import progress
from haywright.evaluation.reader import Reader, charged
from haywright.evaluation.rows import Prediction, merge_predictions
from haywright.evaluation.systems.registry import System
from haywright.evaluation.systems.tools import Shared, Tools
from haywright.evaluation.traces import Traces

Result = TypeVar("Result")

_SAVE_EVERY_S = 30


class Workers:
    """Threads whose first error stops all further calls through ``tools``, and is the error that the caller gets."""

    def __init__(self, tools: Tools, pool: ThreadPoolExecutor) -> None:
        self._tools, self._pool = tools, pool
        self._errors: list[BaseException] = []

    @classmethod
    @contextmanager
    def open(cls, tools: Tools, threads: int) -> Iterator["Workers"]:
        """On leaving, wait for the work that has begun."""
        with ThreadPoolExecutor(threads) as pool:
            workers = cls(tools, pool)
            try:
                yield workers
            except BaseException as error:
                first = next(iter(workers._errors), error)
                tools.stop()
                pool.shutdown(cancel_futures=True)
                raise first from first.__cause__

    def submit(self, work: Callable[..., Result], *arguments: Any) -> Future[Result]:
        """Start some work when a thread is free."""

        def watched() -> Result:
            try:
                return work(*arguments)
            except BaseException as error:
                self._errors.append(error)
                self._tools.stop()
                raise

        return self._pool.submit(watched)


def answer_all(grid: Grid, cache: Cache, traces: Traces, out: Path) -> None:
    """Fill the grid's open rows, and keep ``predictions.parquet`` up to date however this ends."""
    shared, saved = Shared(grid.config), monotonic()
    running: set[Future[None]] = set()

    def finish(row: Prediction) -> None:
        grid.put(row)
        advance()

    def wait_until(most: int) -> None:
        nonlocal saved
        while len(running) > most:
            for future in wait(running, _SAVE_EVERY_S, FIRST_COMPLETED).done:
                running.remove(future)
                future.result()
            if monotonic() - saved > _SAVE_EVERY_S:
                merge_predictions(out, list(grid.rows.values()))
                saved = monotonic()

    with progress("Answering", len(grid.open_rows())) as advance:
        try:
            for model in grid.config.models:
                # Half of the threads drive memories, and the rest are there for the answers that those wait for.
                with Tools.open(model, cache, shared) as tools, Workers.open(tools, 2 * model.concurrency) as workers:
                    reader = Reader(model, grid.config, tools, traces)
                    for system, cases in grid.work(model):
                        wait_until(model.concurrency - 1)
                        running.add(workers.submit(_answer_history, system, cases, reader, workers, finish))
                    wait_until(0)
        finally:
            merge_predictions(out, list(grid.rows.values()))


def _answer_history(
    system: System, cases: Sequence[GridCase], reader: Reader, workers: Workers, finish: Callable[[Prediction], None]
) -> None:
    # A server caches a prompt only once it has read it. Prompts sent all at once would each be charged in full.
    fills_cache = system.repeats_history and reader.model.cached_input_price is not None
    answers = []
    with closing(Memory(system, reader.tools)) as memory:
        for case in cases:
            reader.tools.check_running()
            recalled = memory.recall(case)
            answers.append(workers.submit(lambda *given: finish(answer_one(*given)), case, recalled, reader))
            if fills_cache and recalled.row.sessions_added:
                answers[-1].result()
    for answer in answers:
        answer.result()


def answer_one(case: GridCase, recalled: Recalled, reader: Reader) -> Prediction:
    """Return the finished row. The model is not asked if the system failed."""
    if recalled.row.error is None:
        return reader.answer(replace(case, row=recalled.row), recalled.context, recalled.usage)
    trace = reader.traces.record(case, (), (), "", sees_images=False) if reader.traces else ""
    return charged(replace(recalled.row, trace=trace), reader.tools.about((), recalled.usage))
