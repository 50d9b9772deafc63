"""Progress on standard error: bars on a terminal, and an occasional line in a log."""

import contextlib
import time
from collections.abc import Callable, Iterator

from rich import progress
from rich.console import Console

_LOG_SECONDS = 30.0


class Reporter:
    def __init__(self, quiet: bool = False) -> None:
        self._console = Console(stderr=True, quiet=quiet, markup=False, highlight=False, soft_wrap=True)

    def say(self, message: str) -> None:
        self._console.print(message)

    @contextlib.contextmanager
    def bar(self, label: str, total: int) -> Iterator[Callable[[int], None]]:
        """Yields a function that takes the number of items just finished."""
        columns = (
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.MofNCompleteColumn(),
            progress.TimeElapsedColumn(),
            progress.TimeRemainingColumn(),
        )
        live = self._console.is_terminal
        bars = progress.Progress(*columns, console=self._console, transient=True, refresh_per_second=2)
        task, logged_at = bars.add_task(label, total=total), time.monotonic()

        def advance(count: int) -> None:
            nonlocal logged_at
            bars.advance(task, count)
            if not live and time.monotonic() - logged_at >= _LOG_SECONDS:
                self.say(f"{label} {bars.tasks[0].completed:.0f}/{total}")
                logged_at = time.monotonic()

        with bars if live else contextlib.nullcontext():
            yield advance
