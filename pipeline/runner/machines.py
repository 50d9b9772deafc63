"""The machines of one run. Ray starts only when some result is missing."""

import contextlib
import dataclasses
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from pydantic import Field, NonNegativeInt

from haywright.common.progress import shown_by
from haywright.common.settings import Settings
from haywright.manifests.files import Files
from haywright.manifests.spending import Spending
from haywright.models.addresses import is_loopback
from haywright.models.chat import ChatSettings
from haywright.models.chat.programs import Server
from haywright.models.embedder import EmbedderSettings
from haywright.pipeline.runner import ray_cluster
from haywright.pipeline.runner.actor_pool import Pool, Room
from haywright.pipeline.runner.gpu_cards import Cards
from haywright.pipeline.runner.model_servers import ModelServers
from haywright.pipeline.runner.nodes import Node, check_nodes, nodes_that_reach, wait_for_nodes, working_nodes
from haywright.pipeline.runner.progress import Reporter
from haywright.pipeline.runner.run_log import RunLog
from haywright.stages.base import Stage, Worker

_EMPTY_CLUSTER_SECONDS = 600.0


class RunSettings(Settings):
    """How a build uses its machines and money. None of this changes a result."""

    cpus: int | None = Field(None, ge=1, description="CPUs for the embedded Ray. Unset, all of them.")
    gpus: int = Field(0, ge=0, description="Refuse to start with fewer usable GPUs than this. All that work are used.")
    skip_gpus: list[NonNegativeInt] = Field(
        [], description="GPUs that the build leaves alone on every node, by their numbers in CUDA_VISIBLE_DEVICES."
    )
    wait_s: float | None = Field(
        None,
        ge=0,
        description="Seconds to wait for a joined cluster to grow to `gpus`. "
        "Unset, only a cluster with no working node is waited for, for 600.",
    )
    max_workers: int | None = Field(None, ge=1, description="The most processes that one step may run at once.")
    max_cost: float | None = Field(
        None, ge=0, description="Stop, resumably, once the workspace's model calls have cost this much."
    )


class Compute(contextlib.ExitStack):
    """Use in a `with` block, which shuts down whatever was started."""

    def __init__(self, files: Files, settings: RunSettings, address: str | None, reporter: Reporter) -> None:
        super().__init__()
        self.files, self.reporter, self._settings, self._address = files, reporter, settings, address
        self.stage = "topics"  # the one that is running, to which spending is booked
        self._log = RunLog(files)
        self._pool: Pool | None = None
        self._expected: list[Server] = []
        self._checked: set[str] = set()

    def expect(self, stages: Sequence[Stage]) -> None:
        """Refuse now, before any work, if these stages serve a model with a program that is missing."""
        models = [model for stage in stages for model in _fields_of(stage, ChatSettings)]
        self._expected = list(dict.fromkeys(model.server for model in models if model.server))
        for server in self._expected:
            server.check()

    @contextlib.contextmanager
    def running(self, stage: str) -> Iterator[None]:
        """The time in which one stage runs: its log is kept, and its progress and warnings shown."""
        self.stage = stage
        bars = shown_by(lambda label, total: self.reporter.bar(f"{stage}: {label}", total))
        with self._log.recording(stage), self.reporter.showing_warnings(), bars:
            try:
                yield
            finally:
                self.close_pool()

    def pool(self, worker: Worker[Any, Any]) -> Pool:
        """One pool lives at a time, so an idle one never holds the CPUs that the next one needs."""
        if self._pool is None or self._pool.worker != worker:
            self.close_pool()
            room = self._make_room(worker)
            self._pool = Pool(self._ray, worker, room, self.files, self.stage, self._cost_left, self.reporter)
        return self._pool

    def close_pool(self) -> None:
        if self._pool:
            self._pool.close()
        self._pool = None

    def _make_room(self, worker: Worker[Any, Any]) -> Room:
        """Servers stay loaded from step to step, and give way only to a step that loads a large model of its own."""
        nodes, servers = self._nodes(), self._servers
        served = [model for model in _fields_of(worker, ChatSettings) if model.server]
        wants_gpu = worker.resources().gpu
        if any(model.server not in servers.replicas for model in served):
            servers.stop()
            on_gpu = any(model.device != "cpu" for model in served)
            servers.place(served, nodes, self._cards.usable() if on_gpu else {})
        elif wants_gpu and not served:
            servers.stop()
        gpus = self._cards.usable() if wants_gpu and not servers.hold_gpus else {}
        endpoints = [model for model in _fields_of(worker, ChatSettings | EmbedderSettings) if model not in served]
        local_urls = [model.base_url for model in endpoints if model.base_url and is_loopback(model.base_url)]
        reaching = nodes_that_reach(self._ray, local_urls)
        return Room(
            nodes=reaching,
            confined=not set(reaching) >= set(nodes),
            gpus=sum(gpus.get(node.id, 0) for node in reaching),
            replicas={model.server: servers.replicas[model.server] for model in served},
            max_workers=self._settings.max_workers,
        )

    def _nodes(self) -> list[Node]:
        """The working nodes, each checked when it is first seen. A cluster may grow and shrink between steps."""
        ray, settings, first = self._ray, self._settings, not self._checked
        empty = not working_nodes(ray)
        if self._address and (empty or (first and settings.wait_s)):
            seconds = _EMPTY_CLUSTER_SECONDS if settings.wait_s is None else settings.wait_s
            wait_for_nodes(ray, settings.gpus, seconds, self.reporter.say)
        nodes = working_nodes(ray)
        check_nodes(ray, [node for node in nodes if node.id not in self._checked], self.files, self._expected)
        self._checked |= {node.id for node in nodes}
        if first and settings.gpus:
            self._cards.usable(at_least=settings.gpus)
        return nodes

    def _cost_left(self) -> float | None:
        return None if self._settings.max_cost is None else self._settings.max_cost - Spending(self.files).cost

    @cached_property
    def _ray(self) -> Any:
        ray = self.enter_context(ray_cluster.connect(self._address, self._settings.cpus))
        self.callback(self.close_pool)
        return ray

    @cached_property
    def _cards(self) -> Cards:
        return self.enter_context(contextlib.closing(Cards(self._ray, self._settings.skip_gpus, self.reporter.say)))

    @cached_property
    def _servers(self) -> ModelServers:
        servers = ModelServers(self._ray, self.reporter.say)
        self.callback(servers.stop)
        return servers


def _fields_of(owner: Any, kind: Any) -> list[Any]:
    """The values of this type among a stage's or a worker's fields."""
    fields = dataclasses.fields(owner) if dataclasses.is_dataclass(owner) else ()
    return [value for field in fields if isinstance(value := getattr(owner, field.name), kind)]
