"""Runs a worker's items on Ray actors, and isolates the items that crash them.

This uses actors directly rather than Ray Data, which retries a crashing batch for ever and commits only whole datasets.
"""

import math
import time
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from haywright.common.errors import HaywrightError, InputError, Stopped
from haywright.manifests.files import Files
from haywright.manifests.replies import Usage
from haywright.pipeline.runner.ray_cluster import live_nodes
from haywright.pipeline.runner.worker_process import CRASHED, Host, Outcome, prepare_ahead
from haywright.stages.base import Failure, Worker

Job = tuple[str, Any]  # a result's key, and its item

# A batch is sent again after one crash. After two, its items run singly and alone, and two more crashes fail one.
_CRASHES_BEFORE_ISOLATION = 2
_CRASHES_BEFORE_FAILURE = 4
_FAILED_STARTS = 3
_PLACEMENT_SECONDS = 120.0


@dataclass
class _Batch:
    jobs: Sequence[Job]
    crashes: int = 0

    @property
    def suspect(self) -> bool:
        return self.crashes >= _CRASHES_BEFORE_ISOLATION


@dataclass(eq=False)
class _Actor:
    handle: Any
    state: str = "pending"  # then loading, then ready
    batches: list[_Batch] = field(default_factory=list)


@dataclass(frozen=True)
class _Shape:
    actors: int
    cpus: int
    gpus: int
    lookahead: int  # batches being prepared on other CPUs, per actor


class Pool:
    """The actors of one worker. They keep their models loaded between calls of `run`."""

    def __init__(
        self, ray: Any, worker: Worker[Any, Any], files: Files, max_workers: int | None, cost_left: float | None
    ) -> None:
        self.worker = worker
        self._ray, self._files, self._cost_left = ray, files, cost_left
        self._resources = worker.resources()
        self._shape = self._fit(max_workers)
        if self._shape.gpus:
            self._resources = self._resources.on_gpu or self._resources
        self._prepare = ray.remote(num_cpus=1, max_retries=0)(prepare_ahead)
        self._actors: list[_Actor] = []
        self._calls: dict[Any, tuple[_Actor, _Batch | None]] = {}
        self._failed_starts = 0

    def run(self, jobs: Sequence[Job]) -> Iterator[tuple[dict[str, Any], Usage]]:
        """Yield results by key as they come, and at least once a second. An error waits for the calls in flight."""
        size = self._resources.batch_size
        queue = deque(_Batch(jobs[start : start + size]) for start in range(0, len(jobs), size))
        wanted = min(self._shape.actors, math.ceil(len(queue) / self._resources.concurrency))
        error: HaywrightError | None = None
        last_placed = time.monotonic()
        while (queue and not error) or any(actor.batches for actor in self._actors):
            if queue and not error:
                while len(self._actors) < wanted:
                    self._start_actor(len(jobs) // wanted, wanted)
                self._dispatch(queue)
            if any(actor.state != "pending" for actor in self._actors):
                last_placed = time.monotonic()
            elif time.monotonic() - last_placed > _PLACEMENT_SECONDS:
                raise Stopped(f"The cluster has no free room for {self.worker.name}. Run again when it has.")
            done, _ = self._ray.wait(list(self._calls), timeout=1.0)
            results, outcome = self._finish(done[0], queue) if done else ({}, Outcome())
            error = error or outcome.error
            if self._cost_left is not None and outcome.usage:
                self._cost_left -= outcome.usage.cost or 0.0  # for an actor that starts later
            yield results, outcome.usage or Usage()
        if error:
            raise error

    def close(self) -> None:
        for actor in self._actors:
            self._ray.kill(actor.handle)
        self._actors, self._calls = [], {}

    def _fit(self, max_workers: int | None) -> _Shape:
        nodes = [node["Resources"] for node in live_nodes(self._ray)]
        cpus, gpus = [int(node.get("CPU", 0)) for node in nodes], sum(int(node.get("GPU", 0)) for node in nodes)
        limit = min(limit for limit in (self._resources.max_workers, max_workers, 10**6) if limit)
        if self._resources.gpu and gpus:
            actors = min(limit, gpus)
            prepares = type(self.worker).prepare is not Worker.prepare
            return _Shape(actors, 0, 1, math.ceil(sum(cpus) / actors) if prepares else 0)
        each = self._resources.cpus
        if each is None:
            each = min((count for count in cpus if count), default=1)
        actors = sum(count // each for count in cpus) if each else len(nodes)
        if not actors:
            raise InputError(f"{self.worker.name} needs {each} CPUs on one node, and no node has them. Add one.")
        return _Shape(min(limit, actors), each, 0, 0)

    def _start_actor(self, items: int, actors: int) -> None:
        shape = self._shape
        options = {"num_cpus": shape.cpus, "num_gpus": shape.gpus, "max_concurrency": self._resources.concurrency}
        cost_left = None if self._cost_left is None else self._cost_left / actors
        services = {"device": "cuda" if shape.gpus else "cpu", "threads": max(shape.cpus, 1), "items": items}
        remote = self._ray.remote(max_restarts=0, scheduling_strategy=self._placement(), **options)(Host)
        actor = _Actor(remote.remote(self.worker, self._files, cost_left, **services))
        self._actors.append(actor)
        self._calls[actor.handle.placed.remote()] = actor, None

    def _placement(self) -> Any:
        """Ray would put an actor that asks for nothing on a head node with no CPUs, which is meant to run no work."""
        nodes = live_nodes(self._ray)
        if self._shape.cpus or self._shape.gpus or not nodes:
            return "SPREAD"
        near = self._ray.util.scheduling_strategies.NodeAffinitySchedulingStrategy
        # Ray ignores a soft wish for such an actor. If the node dies first, the start fails and is tried elsewhere.
        return near(nodes[len(self._actors) % len(nodes)]["NodeID"], soft=False)

    def _dispatch(self, queue: deque[_Batch]) -> None:
        room = self._resources.concurrency + self._shape.lookahead
        while queue:
            ready = (a for a in self._actors if a.state == "ready" and not any(batch.suspect for batch in a.batches))
            actor = min(ready, key=lambda actor: len(actor.batches), default=None)
            if actor is None or len(actor.batches) >= (1 if queue[0].suspect else room):
                return
            batch = queue.popleft()
            items = [item for _, item in batch.jobs]
            prepared = self._prepare.remote(self.worker, items, self._files) if self._shape.lookahead else ()
            actor.batches.append(batch)
            self._calls[actor.handle.process.remote(items, prepared)] = actor, batch

    def _finish(self, call: Any, queue: deque[_Batch]) -> tuple[dict[str, Any], Outcome]:
        actor, batch = self._calls.pop(call)
        try:
            outcome = self._ray.get(call) or Outcome()
        except self._ray.exceptions.RayError as crash:
            return self._recover(actor, batch, queue, crash)
        if batch is not None:
            actor.batches = [other for other in actor.batches if other is not batch]
            keys = [] if outcome.error else [key for key, _ in batch.jobs]
            return dict(zip(keys, outcome.results, strict=True)), outcome
        if actor.state == "pending":
            actor.state = "loading"
            self._calls[actor.handle.load.remote()] = actor, None
        elif not outcome.error:
            actor.state, self._failed_starts = "ready", 0
        return {}, outcome

    def _recover(
        self, actor: _Actor, batch: _Batch | None, queue: deque[_Batch], crash: Exception
    ) -> tuple[dict[str, Any], Outcome]:
        self._ray.kill(actor.handle)
        self._actors.remove(actor)
        self._calls = {call: owner for call, owner in self._calls.items() if owner[0] is not actor}
        if batch is None:
            self._failed_starts += 1
            if self._failed_starts >= _FAILED_STARTS:
                problem = f"{self.worker.name} keeps dying as it starts; it may need more memory. Ray says: {crash}"
                return {}, Outcome(error=Stopped(problem))
        failed = {}
        for lost in actor.batches:
            crashes = lost.crashes + 1
            if crashes >= _CRASHES_BEFORE_FAILURE:
                failed[lost.jobs[0][0]] = Failure(reason=CRASHED, detail="its worker died each time it was tried")
            elif crashes >= _CRASHES_BEFORE_ISOLATION:
                queue.extend(_Batch([job], crashes) for job in lost.jobs)
            else:
                queue.appendleft(_Batch(lost.jobs, crashes))
        return failed, Outcome()
