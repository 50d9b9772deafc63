"""Progress on standard error: bars on a terminal, and otherwise an occasional line. The log gets the lines too."""

import contextlib
import logging
import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from rich import progress
from rich.console import Console

log = logging.getLogger(__name__)

_LINE_SECONDS = 30.0
_WARNINGS_SHOWN = 5
_RATE_SECONDS = 600.0  # the time left follows the rate over this long


@dataclass
class StepProgress:
    """How far one step has come, counting the finished part of items that are under way."""

    total: int
    finished: int = 0
    under_way: float = 0.0
    _seen: deque[tuple[float, float]] = field(default_factory=deque)  # (time, amount done), where that rose

    @property
    def done(self) -> float:
        return self._seen[-1][1] if self._seen else 0.0

    def note(self, now: float) -> None:
        if (done := min(self.total, self.finished + self.under_way)) > self.done:
            self._seen.append((now, done))
        while len(self._seen) > 2 and now - self._seen[1][0] > _RATE_SECONDS:
            self._seen.popleft()

    def describe(self, now: float) -> str:
        text = f"{self.finished:,}/{self.total:,}, {int(100 * self.done / max(self.total, 1))}%"
        # The rate is taken from the first progress on, which leaves out the loading of models.
        if len(self._seen) < 2 or self.done >= self.total:
            return text
        (began, first), left = self._seen[0], self.total - self.done
        seconds = left * (now - began) / (self.done - first)
        unit, size = ("h", 3600) if seconds >= 2 * 3600 else ("min", 60) if seconds >= 90 else ("s", 1)
        return f"{text}, about {max(1, round(seconds / size))} {unit} left"


class _FirstWarnings(logging.Handler):
    def __init__(self, console: Console) -> None:
        super().__init__(logging.WARNING)
        self._console, self._count = console, 0

    def emit(self, record: logging.LogRecord) -> None:
        self._count += 1
        if self._count <= _WARNINGS_SHOWN:
            self._console.print(f"Warning: {record.getMessage()}")


class Reporter:
    def __init__(self, quiet: bool = False) -> None:
        self._console = Console(stderr=True, quiet=quiet, markup=False, highlight=False, soft_wrap=True)
        columns = (
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.TimeElapsedColumn(),
            progress.TextColumn("{task.fields[state]}"),
        )
        self._bars = progress.Progress(*columns, console=self._console, transient=True, refresh_per_second=2)
        self._open: list[StepProgress] = []

    def say(self, message: str) -> None:
        log.info("%s", message)
        self._console.print(message)

    @contextlib.contextmanager
    def showing_warnings(self) -> Iterator[None]:
        """Show at once the first few warnings that stages log on the driver. The log has them all."""
        stages, handler = logging.getLogger("haywright.stages"), _FirstWarnings(self._console)
        stages.addHandler(handler)
        try:
            yield
        finally:
            stages.removeHandler(handler)

    def under_way(self, items: float) -> None:
        """Say how much of the innermost bar's unfinished items is done, as a number of items."""
        if self._open:
            self._open[-1].under_way = items

    @contextlib.contextmanager
    def bar(self, label: str, total: int) -> Iterator[Callable[[int], None]]:
        """Yields a function that takes the number of items just finished. Bars may nest."""
        tally, live, said_at = StepProgress(total), self._console.is_terminal, time.monotonic()
        task = self._bars.add_task(label, total=total, state="")

        def advance(count: int) -> None:
            nonlocal said_at
            now = time.monotonic()
            tally.finished += count
            tally.note(now)
            if live:
                self._bars.update(task, completed=tally.done, state=tally.describe(now))
            if now - said_at >= _LINE_SECONDS:
                (log.info if live else self.say)(f"{label} {tally.describe(now)}")
                said_at = now

        with self._bars if live and not self._open else contextlib.nullcontext():
            self._open.append(tally)
            try:
                yield advance
            finally:
                self._open = [other for other in self._open if other is not tally]
                self._bars.remove_task(task)
