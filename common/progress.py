"""How far a long loop has come. Code reports it from anywhere, and whoever runs that code decides how it is shown."""

from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import TypeVar

Item = TypeVar("Item")
Display = Callable[[str, int], AbstractContextManager[Callable[[int], None]]]

_display: ContextVar[Display | None] = ContextVar("display", default=None)


def steps(label: str, total: int) -> AbstractContextManager[Callable[[int], None]]:
    """A `with` block of `total` steps. It yields a function that takes the number of steps just finished.

    In a stage it is a bar with the time left. In a worker it says how much of the current batch is done.
    Anywhere else it does nothing.
    """
    display = _display.get()
    return display(label, total) if display else nullcontext(lambda count: None)


def track(items: Collection[Item], label: str) -> Iterator[Item]:
    """Yield the items, each as one of `steps`."""
    with steps(label, len(items)) as advance:
        for item in items:
            yield item
            advance(1)


@contextmanager
def shown_by(display: Display) -> Iterator[None]:
    """Send this thread's progress to `display`."""
    before = _display.set(display)
    try:
        yield
    finally:
        _display.reset(before)
