"""Places the replicas of served models on the cluster.

A server listens on its own node's loopback, and requests reach it as calls to its Ray actor. So no port is open to the
network, and Ray's token guards it.
"""

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from haywright.common.errors import HaywrightError, InputError, Stopped
from haywright.models.chat import BadReply, ChatSettings, Reply, Request
from haywright.models.chat.programs import Server
from haywright.models.chat.servers.balancer import Unreachable
from haywright.models.chat.servers.replica import Replica
from haywright.pipeline.runner import run_log
from haywright.pipeline.runner.nodes import PLACEMENT_SECONDS, Node, only_on

_STOP_SECONDS = 20.0
_CHECK_SECONDS = 5.0
_SILENCE_SECONDS = 60.0


class _ReplicaActor:
    def __init__(self, server: Server, on_gpu: bool, threads: int) -> None:
        self._replica = Replica(server, None if on_gpu else "", threads)
        self._log = run_log.collect_in_worker()

    def placed(self) -> None:
        """Returns as soon as the cluster has found room for this process."""

    def generate(self, settings: ChatSettings, request: Request) -> tuple[Reply | Exception, list[str]]:
        try:
            return self._replica.generate(settings, request), self._log.take()
        except (BadReply, HaywrightError) as error:
            return error, self._log.take()

    def stop(self) -> None:
        self._replica.stop()


@dataclass(frozen=True)
class RemoteReplica:
    """A replica as a worker process sees it."""

    actor: Any

    def generate(self, settings: ChatSettings, request: Request) -> Reply:
        import ray

        try:
            call = self.actor.generate.remote(settings, request)
            # Ray never fails a process's first call to an actor that has no room to restart, but does fail the next.
            while not ray.wait([call], timeout=_CHECK_SECONDS)[0]:
                ray.get(self.actor.placed.options(concurrency_group="control").remote(), timeout=_SILENCE_SECONDS)
            outcome, logged = ray.get(call)
        except ray.exceptions.RayTaskError:
            raise
        except ray.exceptions.RayError as error:
            raise Unreachable(str(error).splitlines()[0][:200]) from None
        run_log.pass_on(logged)
        if isinstance(outcome, Reply):
            return outcome
        raise outcome


class ModelServers:
    """The replicas that are placed now. Each starts its server at its first request."""

    def __init__(self, ray: Any, say: Callable[[str], None]) -> None:
        self._ray, self._say = ray, say
        self.replicas: dict[Server, list[RemoteReplica]] = {}
        self.hold_gpus = False

    def place(self, models: Sequence[ChatSettings], nodes: Sequence[Node], gpus: Mapping[str, int]) -> None:
        """Place these models and no others: one replica for each group of GPUs, or without any, for each node."""
        self.stop()
        by_server = {model.server: model for model in models if model.server}
        groups = share_gpus([model for model in by_server.values() if model.device != "cpu"], list(gpus.values()))
        self.hold_gpus = bool(groups)
        places = {}
        for server, model in by_server.items():
            slots = max(other.concurrency for other in models if other.server == server)
            options = {"num_cpus": 0, "max_restarts": -1, "max_concurrency": 2 * slots}
            actor = self._ray.remote(concurrency_groups={"control": 1}, **options)(_ReplicaActor)
            if count := groups.get(server):
                threads = max(1, sum(node.cpus for node in nodes) // sum(groups.values()))
                actors = [actor.options(num_gpus=server.gpus).remote(server, True, threads) for _ in range(count)]
            elif model.device == "cuda":
                raise InputError(f"device is 'cuda' for {model.model}, but no GPU can be used; set it to 'auto'.")
            else:
                actors = [
                    actor.options(scheduling_strategy=only_on(node)).remote(server, False, max(1, node.cpus))
                    for node in nodes
                ]
            self.replicas[server] = [RemoteReplica(actor) for actor in actors]
            places[server] = "GPUs" if count else "CPUs"
        deadline = time.monotonic() + PLACEMENT_SECONDS
        for server, place in places.items():
            self._keep_placed(server, deadline)
            self._say(
                f"Serving {server.model} with {server.program} on {place}, replicas: {len(self.replicas[server])}"
            )

    def stop(self) -> None:
        """Returns once the servers have ended, so that their GPUs' memory is free."""
        actors = [replica.actor for replicas in self.replicas.values() for replica in replicas]
        self.replicas, self.hold_gpus = {}, False
        try:
            if calls := [actor.stop.options(concurrency_group="control").remote() for actor in actors]:
                self._ray.wait(calls, num_returns=len(calls), timeout=_STOP_SECONDS)
        finally:
            for actor in actors:
                self._ray.kill(actor)

    def _keep_placed(self, server: Server, deadline: float) -> None:
        """Give up the replicas whose GPUs other jobs hold, as a request to one would wait for ever."""
        calls = {replica.actor.placed.remote(): replica for replica in self.replicas[server]}
        placed, unplaced = self._ray.wait(
            list(calls), num_returns=len(calls), timeout=max(1, deadline - time.monotonic())
        )
        for call in unplaced:
            self._ray.kill(calls[call].actor)
        self.replicas[server] = [calls[call] for call in placed]
        if not placed:
            raise Stopped(f"The cluster has no free room for {server.model}. Run again when it has.")


def share_gpus(models: Sequence[ChatSettings], gpus_by_node: Sequence[int]) -> dict[Server, int]:
    """How many replicas each served model gets. They take a group of GPUs in turn, and a group is on one node."""
    free = sorted(gpus_by_node)
    servers = sorted(filter(None, (model.server for model in models)), key=lambda server: -server.gpus)
    counts = dict.fromkeys(servers if any(free) else (), 0)
    taking = list(counts)
    while taking:
        for server in list(taking):
            if (node := next((place for place, left in enumerate(free) if left >= server.gpus), None)) is None:
                taking.remove(server)
            else:
                free[node] -= server.gpus
                counts[server] += 1
    if left_out := [server for server, count in counts.items() if not count]:
        raise InputError(
            f"No node has {left_out[0].gpus} GPUs left for {left_out[0].model}: the nodes have {list(gpus_by_node)}, "
            f"and the step serves {len(counts)} models. Lower serve_gpus, add GPUs, or give the roles one model."
        )
    return counts
