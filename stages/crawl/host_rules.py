"""What hosts ask of a crawler: pauses between requests, and opt-outs in headers."""

import re
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

T = TypeVar("T")

AGENT_TOKEN = "Haywright"

_OPT_OUTS = {"noai", "noimageai", "noml", "noindex", "noimageindex", "none"}
# These take a value after a colon, so the word before it is not the name of a crawler.
_VALUED_DIRECTIVES = {"max-image-preview", "max-snippet", "max-video-preview", "unavailable_after"}


class FetchError(Exception):
    """A request gave nothing usable. `retryable` says whether asking again later may succeed.

    `wait` is set when the host has asked to be left alone for so many seconds more.
    """

    def __init__(self, reason: str, detail: str, *, retryable: bool = False, wait: float | None = None) -> None:
        super().__init__(detail)
        self.reason = reason
        self.detail = detail
        self.retryable = retryable
        self.wait = wait


class HostGate:
    """Lets one request at a time through to a host, with a pause after each."""

    def __init__(self, name: str, longest_wait: float, patience: float) -> None:
        self.crawl_delay = 0.0
        self._name = name
        self._longest_wait = longest_wait
        self._patience = patience
        self._lock = threading.Lock()
        self._free_at = 0.0

    @contextmanager
    def turn(self, pause: float) -> Iterator[None]:
        with self._lock:
            self.refuse_long_wait(pause)
            time.sleep(max(self._free_at - time.monotonic(), 0.0))
            try:
                yield
            finally:
                self.hold(max(pause, self.crawl_delay))

    def refuse_long_wait(self, pause: float) -> None:
        """Raise `FetchError` in place of a wait that would keep a thread from other hosts for too long."""
        wait = self._free_at - time.monotonic()
        if wait > max(self._patience, pause, min(self.crawl_delay, self._longest_wait)):
            detail = f"{self._name} asks for no requests in the next {wait:.0f} s"
            raise FetchError("rate_limited", detail, retryable=True, wait=wait)

    def hold(self, seconds: float) -> None:
        """Keep every thread away from the host for this long."""
        self._free_at = max(self._free_at, time.monotonic() + seconds)


def opt_out(header_lines: Iterable[str]) -> str | None:
    """Return the X-Robots-Tag directive that refuses us, if there is one."""
    for line in header_lines:
        addressed_to_us = True
        for part in line.lower().split(","):
            name, colon, rest = (piece.strip() for piece in part.partition(":"))
            if colon and name not in _VALUED_DIRECTIVES and " " not in name:
                addressed_to_us = name in (AGENT_TOKEN.lower(), "*")
                name = rest
            refusals = _OPT_OUTS.intersection(name.replace(";", " ").split())
            if addressed_to_us and refusals:
                return min(refusals)
    return None


def interleave_hosts(items: Iterable[T], url_of: Callable[[T], str]) -> list[T]:
    """Order downloads so that hosts take turns, and the threads do not all queue at one."""
    seen: Counter[str] = Counter()

    def turn(item: T) -> int:
        host = re.split("[/?#]", url_of(item).lower().partition("//")[2])[0]
        seen[host] += 1
        return seen[host]

    return sorted(items, key=turn)
