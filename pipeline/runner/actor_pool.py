"""Runs a worker's items on Ray actors, and isolates the items that crash them.

This uses actors directly rather than Ray Data, which retries a crashing batch for ever and commits only whole datasets.
"""

import contextlib
import logging
import math
import time
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from haywright.common.errors import HaywrightError, InputError, Stopped
from haywright.manifests.files import Files
from haywright.models.chat.programs import Server
from haywright.pipeline.runner import run_log
from haywright.pipeline.runner.model_servers import RemoteReplica
from haywright.pipeline.runner.nodes import PLACEMENT_SECONDS, Node, only_on, working_nodes
from haywright.pipeline.runner.progress import Reporter
from haywright.pipeline.runner.worker_process import CRASHED, CallOutcome, HostActor, prepare_ahead
from haywright.stages.base import Failure, Worker

log = logging.getLogger(__name__)

KeyedItem = tuple[str, Any]  # a result's key, and its item

# A batch is sent again after one crash. After two, its items run singly and alone, and two more crashes fail one.
_CRASHES_BEFORE_ISOLATION = 2
_CRASHES_BEFORE_FAILURE = 4
_FAILED_STARTS = 3
_REPORT_SECONDS = 2.0


@dataclass(frozen=True)
class Room:
    """What one pool may use."""

    nodes: Sequence[Node]
    confined: bool  # the cluster has other nodes, on which the worker cannot run
    gpus: int
    replicas: Mapping[Server, Sequence[RemoteReplica]]
    max_workers: int | None


@dataclass
class _Batch:
    jobs: Sequence[KeyedItem]
    crashes: int = 0
    share_done: float = 0.0

    @property
    def name(self) -> str:
        return self.jobs[0][0]

    @property
    def suspect(self) -> bool:
        return self.crashes >= _CRASHES_BEFORE_ISOLATION


@dataclass(eq=False)
class _Actor:
    handle: Any
    state: str = "pending"  # then loading, then ready
    batches: list[_Batch] = field(default_factory=list)
    report: Any = None  # the call that asks for its progress


@dataclass(frozen=True)
class _Shape:
    actors: int
    cpus: int
    gpus: int
    lookahead: int  # batches being prepared on other CPUs, per actor


class Pool:
    """The actors of one worker. They keep their models loaded between calls of `run`."""

    def __init__(
        self,
        ray: Any,
        worker: Worker[Any, Any],
        room: Room,
        files: Files,
        stage: str,
        cost_left: Callable[[], float | None],
        reporter: Reporter,
    ) -> None:
        self.worker = worker
        self._ray, self._room, self._files, self._stage = ray, room, files, stage
        self._cost_left, self._reporter = cost_left, reporter
        self._resources = worker.resources()
        self._shape = self._fit()
        if self._shape.gpus:
            self._resources = self._resources.on_gpu or self._resources
        self._prepare = ray.remote(num_cpus=1, max_retries=0)(prepare_ahead)
        self._actors: list[_Actor] = []
        self._calls: dict[Any, tuple[_Actor, _Batch | None]] = {}
        self._failed_starts = 0

    def run(self, jobs: Sequence[KeyedItem]) -> Iterator[dict[str, Any]]:
        """Yield results by key as they come, and at least once a second. An error waits for the calls in flight."""
        size = self._resources.batch_size
        queue = deque(_Batch(jobs[start : start + size]) for start in range(0, len(jobs), size))
        wanted = min(self._shape.actors, math.ceil(len(queue) / self._resources.concurrency))
        error: HaywrightError | None = None
        last_placed = last_report = time.monotonic()
        while (queue and not error) or any(actor.batches for actor in self._actors):
            if queue and not error:
                while len(self._actors) < wanted:
                    self._start_actor(len(jobs) // wanted, wanted)
                self._dispatch(queue)
            if any(actor.state != "pending" for actor in self._actors):
                last_placed = time.monotonic()
            elif time.monotonic() - last_placed > PLACEMENT_SECONDS:
                raise Stopped(f"The cluster has no free room for {self.worker.name}. Run again when it has.")
            done, _ = self._ray.wait(list(self._calls), timeout=1.0)
            results, outcome = self._finish(done[0], queue) if done else ({}, CallOutcome())
            error = error or outcome.error
            run_log.pass_on(outcome.logged)
            if time.monotonic() - last_report > _REPORT_SECONDS:
                self._collect_reports()
                last_report = time.monotonic()
            in_hand = [batch for actor in self._actors for batch in actor.batches]
            self._reporter.under_way(sum(batch.share_done * len(batch.jobs) for batch in in_hand))
            yield results
        self._collect_reports(wait_s=_REPORT_SECONDS)  # one that is still on its way holds lines of the log
        if error:
            raise error

    def close(self) -> None:
        for actor in self._actors:
            self._ray.kill(actor.handle)
        self._actors, self._calls = [], {}

    def _fit(self) -> _Shape:
        nodes, gpus = self._room.nodes, self._room.gpus
        cpus = [node.cpus for node in nodes]
        limit = min(limit for limit in (self._resources.max_workers, self._room.max_workers, 10**6) if limit)
        if self._resources.gpu and gpus:
            actors = min(limit, gpus)
            prepares = type(self.worker).prepare is not Worker.prepare
            return _Shape(actors, 0, 1, math.ceil(sum(cpus) / actors) if prepares else 0)
        each = self._resources.cpus
        if each is None:
            each = min((count for count in cpus if count), default=1)
        # A worker that only waits needs one process for each replica that it keeps busy, or else for each node.
        waiting = max(map(len, self._room.replicas.values()), default=len(nodes))
        actors = sum(count // each for count in cpus) if each else waiting
        if not actors:
            raise InputError(f"{self.worker.name} needs {each} CPUs on one node, and no node has them. Add one.")
        return _Shape(min(limit, actors), each, 0, 0)

    def _start_actor(self, items: int, actors: int) -> None:
        shape = self._shape
        options = {"num_cpus": shape.cpus, "num_gpus": shape.gpus, "max_concurrency": self._resources.concurrency}
        cost_left = self._cost_left()
        remote = self._ray.remote(
            max_restarts=0, scheduling_strategy=self._placement(), concurrency_groups={"reports": 1}, **options
        )(HostActor)
        handle = remote.remote(
            self._room.replicas,
            device="cuda" if shape.gpus else "cpu",
            threads=max(shape.cpus, 1),
            worker=self.worker,
            files=self._files,
            cost_left=None if cost_left is None else cost_left / actors,
            stage=self._stage,
            items=items,
        )
        actor = _Actor(handle)
        self._actors.append(actor)
        self._calls[actor.handle.placed.remote()] = actor, None

    def _placement(self) -> Any:
        """Ray would put an actor that asks for nothing on a head node with no CPUs, which is meant to run no work."""
        if not self._room.confined and (self._shape.cpus or self._shape.gpus):
            return "SPREAD"
        nodes = self._room.nodes if self._room.confined else working_nodes(self._ray)
        # Ray ignores a soft wish for such an actor. If the node dies first, the start fails and is tried elsewhere.
        return only_on(nodes[len(self._actors) % len(nodes)]) if nodes else "SPREAD"

    def _collect_reports(self, wait_s: float = 0) -> None:
        """Take each actor's last report, and ask the busy ones for the next."""
        for actor in self._actors:
            if actor.report is not None and self._ray.wait([actor.report], timeout=wait_s)[0]:
                with contextlib.suppress(self._ray.exceptions.RayError):  # its calls report the crash
                    shares, logged = self._ray.get(actor.report)
                    run_log.pass_on(logged)
                    for batch in actor.batches:
                        batch.share_done = shares.get(batch.name, batch.share_done)
                actor.report = None
            if actor.report is None and actor.batches:
                actor.report = actor.handle.report.options(concurrency_group="reports").remote()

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
            self._calls[actor.handle.process.remote(batch.name, items, prepared)] = actor, batch

    def _finish(self, call: Any, queue: deque[_Batch]) -> tuple[dict[str, Any], CallOutcome]:
        actor, batch = self._calls.pop(call)
        try:
            outcome = self._ray.get(call) or CallOutcome()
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
    ) -> tuple[dict[str, Any], CallOutcome]:
        log.warning("A process of %s died, with %d batches in hand: %s", self.worker.name, len(actor.batches), crash)
        self._ray.kill(actor.handle)
        self._actors.remove(actor)
        self._calls = {call: owner for call, owner in self._calls.items() if owner[0] is not actor}
        if batch is None:
            self._failed_starts += 1
            if self._failed_starts >= _FAILED_STARTS:
                problem = f"{self.worker.name} keeps dying as it starts; it may need more memory. Ray says: {crash}"
                return {}, CallOutcome(error=Stopped(problem))
        failed = {}
        for lost in actor.batches:
            crashes = lost.crashes + 1
            if crashes >= _CRASHES_BEFORE_FAILURE:
                failed[lost.name] = Failure(reason=CRASHED, detail="its worker died each time it was tried")
            elif crashes >= _CRASHES_BEFORE_ISOLATION:
                queue.extend(_Batch([job], crashes) for job in lost.jobs)
            else:
                queue.appendleft(_Batch(lost.jobs, crashes))
        return failed, CallOutcome()
