"""What a stage is, and all that it sees of the runner.

A `Stage` runs on the driver and moves small rows about. It hands the real work to a `Worker` through `Context.map`,
which runs it on Ray and keeps each item's result under a key of its content.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from haywright.manifests.blobs import Blobs
from haywright.manifests.records import R, Record, Table
from haywright.manifests.replies import ReplyLog, Usage

Item = TypeVar("Item")
Result = TypeVar("Result", bound=Record)


class Failure(Record):
    """An item that gave no result. It is remembered, and tried again under `--retry-failed`."""

    reason: str  # one word for the ledger; the runner's own are `error` and `crashed`
    detail: str = ""


@dataclass(frozen=True)
class Resources:
    batch_size: int = 1  # items per call of `process`
    concurrency: int = 1  # calls in flight at once in one process, each on its own thread
    max_workers: int | None = None  # processes across the cluster; null: as many as fit and have work
    cpus: int | None = 1  # per process; 0 for work that only waits; null: all of one node's, for a large local model
    gpu: bool = False  # one process per GPU, when the cluster has any
    on_gpu: "Resources | None" = None  # the batch size and concurrency to use instead on a GPU


@dataclass(frozen=True)
class Services:
    """What a worker process is given."""

    blobs: Blobs
    replies: ReplyLog
    device: str = "cpu"
    threads: int = 1
    items: int = 0  # about how many items this process will get, to judge whether compiling repays


class Worker(ABC, Generic[Item, Result]):
    """A frozen dataclass whose fields are exactly the settings that affect its results.

    A result's key hashes `name`, `version`, those fields and `key(item)`. A field declared with `compare=False` stays
    out of the key. Items are pickled, so keep them small: name pictures by hash. Results never hold pixels.
    Raising `InputError` or `Stopped` ends the build; any other exception, or a crash, fails only the item at fault.
    """

    name: ClassVar[str]
    version: ClassVar[int] = 1
    result: ClassVar[type[Record]]
    # A durable result, such as a download, is not computed again under `--force`.
    durable: ClassVar[bool] = False

    def resources(self) -> Resources:
        return Resources()

    def key(self, item: Item) -> Any:
        """The part of an item that its result depends on."""
        return item

    def load(self, services: Services) -> Any:
        """Runs once per process. What it returns is passed to every call of `process`."""
        return services

    def prepare(self, items: Sequence[Item], blobs: Blobs) -> Any:
        """Work that needs no model, such as decoding. Beside GPU workers it runs on the cluster's CPUs."""
        return items

    @abstractmethod
    def process(self, items: Any, loaded: Any) -> Sequence[Result | Failure]:
        """One result per item, in order. `items` is what `prepare` returned."""


class Context(Protocol):
    """A stage's view of the workspace and the cluster."""

    blobs: Blobs

    def read(self, table: Table[R]) -> list[R]:
        """Every row of one of the stage's inputs, whatever its status."""

    def previous(self, table: Table[R], *, even_if_forced: bool = False) -> list[R]:
        """An output as the stage last wrote it, or an input as it last read it. Empty under `--force`."""

    def changed(self, *settings: str) -> bool:
        """Whether any of these settings or sections, such as `writer` or `pack.prompts`, differs from the last run."""

    def map(self, worker: Worker[Item, Result], items: Sequence[Item]) -> list[Result | Failure]:
        """One result per item, in order. Only the missing ones are computed; if none is, nothing is started or loaded.

        Calling again with an equal worker reuses its loaded processes, so rounds of top-up are cheap.
        """

    def write(self, table: Table[R], rows: Iterable[R]) -> None:
        """Write one of the stage's outputs, whole and in a fixed order. The ledger counts its rows."""

    def release(self, name: str, data: bytes | Iterable[bytes]) -> None:
        """Write a file of the next release. Together they replace the previous release when the stage succeeds."""

    def note(self, message: str) -> None:
        """Tell the user something in the closing summary and in `status`."""

    def shortfall(self, message: str) -> None:
        """Report that less was made than was asked for. The build stops after this stage, unless partial is allowed."""


class Stage(ABC):
    """A frozen dataclass whose fields are named after the top-level config keys that it needs.

    It is fresh, and is skipped, while those settings, the user's pack, its inputs' content and `probe()` are unchanged.
    Raise `version` when its code or our own prompts give other results, or when it gains a field or an input. That runs
    nothing by itself: `status` reports it, and `--upgrade` runs the stage again.
    """

    name: ClassVar[str]
    version: ClassVar[int] = 1
    inputs: ClassVar[tuple[Table[Any], ...]] = ()
    outputs: ClassVar[tuple[Table[Any], ...]]

    def check(self) -> None:  # noqa: B027 - optional
        """Raise `InputError` for settings that cannot work. Runs before any stage does, so it must load no model."""

    def probe(self) -> Any:
        """A cheap summary of the user's files, other than the pack, that the stage reads."""
        return None

    def estimate(self, context: Context) -> Usage | None:
        """Model usage of a run with nothing cached, for `--dry-run`. Inputs that are not built yet read as empty."""
        return None

    @abstractmethod
    def run(self, context: Context) -> None:
        """Write every table in `outputs`."""
