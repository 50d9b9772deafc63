"""Model replies, stored before they are used so that none is paid for twice, and the meter of what they cost."""

import threading
from collections.abc import Callable

from haywright.common.errors import Stopped
from haywright.manifests.files import Files
from haywright.manifests.records import Record


class Usage(Record):
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cost: float | None = None  # null when no price is known
    cached_input_tokens: int = 0  # those of input_tokens that the provider read from its own cache

    def __add__(self, other: "Usage") -> "Usage":
        costs = [cost for cost in (self.cost, other.cost) if cost is not None]
        return Usage(
            calls=self.calls + other.calls,
            input_tokens=self.input_tokens + other.input_tokens,
            output_tokens=self.output_tokens + other.output_tokens,
            cached_input_tokens=self.cached_input_tokens + other.cached_input_tokens,
            cost=sum(costs) if costs else None,
        )


class StoredReply(Record):
    text: str
    usage: Usage


class ReplyLog:
    """A reply cache and a spending meter, safe to share between threads.

    `record` is given each call's usage before its reply is stored or used, so that a kill cannot lose it.
    """

    def __init__(
        self,
        files: Files,
        cost_left: float | None = None,
        folder: str = "store/replies",
        record: Callable[[Usage], object] = lambda usage: None,
    ) -> None:
        self._files, self._folder, self._cost_left, self._record = files, folder, cost_left, record
        self._lock = threading.Lock()
        self.usage = Usage()

    def get(self, key: str) -> StoredReply | None:
        try:
            return StoredReply.model_validate_json(self._files.read(self._name(key)))
        except (FileNotFoundError, ValueError):  # a reply cut short by a power failure is asked for again
            return None

    def put(self, key: str, text: str, usage: Usage) -> None:
        self.charge(usage)
        self._files.write(self._name(key), StoredReply(text=text, usage=usage).model_dump_json().encode())

    def forget(self, key: str) -> None:
        self._files.delete(self._name(key))

    def charge(self, usage: Usage) -> None:
        """Count a call. `put` does so itself; this is for a reply that was paid for but is not usable."""
        with self._lock:
            self.usage += usage
        self._record(usage)

    def check_budget(self) -> None:
        """Call before each request that is not cached."""
        if self._cost_left is not None and (self.usage.cost or 0.0) >= self._cost_left:
            raise Stopped("The spending cap is reached. Raise it and run the same command again to resume.")

    def _name(self, key: str) -> str:
        return f"{self._folder}/{key[:2]}/{key}.json"
