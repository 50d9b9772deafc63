"""Tests each GPU that Ray counts, and keeps work off those that fail or that the user has set aside."""

import time
from collections import Counter
from collections.abc import Callable, Collection
from typing import Any

from haywright.common.errors import InputError
from haywright.models import gpus
from haywright.pipeline.runner.nodes import PLACEMENT_SECONDS, working_nodes

_FREE_WITHIN_SECONDS = 60.0


class _Card:
    """An actor that holds one GPU."""

    def identify(self) -> tuple[str, str]:
        import ray

        return ray.get_runtime_context().get_node_id(), str(ray.get_gpu_ids()[0])

    def test(self, problem: Callable[[], str | None]) -> str | None:
        return problem()


class Cards:
    """Ray cannot be told which GPU to give a worker, so an idle actor holds each one that must not be used."""

    def __init__(self, ray: Any, skipped: Collection[int], say: Callable[[str], None]) -> None:
        self._ray, self._skipped, self._say = ray, set(map(str, skipped)), say
        self._surveyed: set[str] = set()
        self._held: dict[Any, str] = {}  # each holder, and its node's id
        self._problems: list[str] = []

    def usable(self, at_least: int = 0) -> dict[str, int]:
        """How many GPUs each node has for work, by node id. Call it while no worker of ours holds one."""
        nodes = {node.id: node for node in working_nodes(self._ray) if node.gpus}
        if nodes.keys() - self._surveyed:
            known = len(self._problems)
            self._survey({node.id: node.name for node in nodes.values()}, sum(self._counts().values()))
            self._surveyed |= nodes.keys()
            if len(self._problems) > known and sum(self._counts().values()) >= at_least:
                instead = "the other GPUs" if any(self._counts().values()) else "the CPUs, which is far slower"
                self._say(f"{self._trouble()} Using {instead}.")
        counts = self._counts()
        if (found := sum(counts.values())) < at_least:
            cause = self._trouble() if self._problems else "Add GPUs, or lower run.gpus."
            raise InputError(f"run.gpus asks for {at_least}, but Ray has {found} GPUs that can be used. {cause}")
        return counts

    def close(self) -> None:
        for holder in self._held:
            self._ray.kill(holder)

    def _counts(self) -> dict[str, int]:
        held = Counter(self._held.values())
        return {node.id: node.gpus - held[node.id] for node in working_nodes(self._ray) if node.gpus}

    def _survey(self, names: dict[str, str], count: int) -> None:
        ray = self._ray
        card = ray.remote(num_cpus=0, num_gpus=1)(_Card)
        actors = [card.remote() for _ in range(count)]
        try:
            asked = {actor.identify.remote(): actor for actor in actors}
            # A GPU that another job holds all this while goes untested.
            placed, _ = ray.wait(list(asked), num_returns=len(asked), timeout=_FREE_WITHIN_SECONDS)
            tests = {}
            for call in placed:
                node, number = ray.get(call)
                if number in self._skipped:
                    self._held[asked[call]] = node
                else:
                    tests[asked[call], node, number] = asked[call].test.remote(gpus.gpu_problem)
            deadline = time.monotonic() + PLACEMENT_SECONDS
            for (actor, node, number), test in tests.items():
                try:
                    problem = ray.get(test, timeout=max(1, deadline - time.monotonic()))
                except ray.exceptions.RayError as error:
                    problem = f"the test hung or crashed ({type(error).__name__})"
                if problem:
                    self._held[actor] = node
                    self._problems.append(f"GPU {number} of {names.get(node, node)}: {problem.rstrip('.')}")
        finally:
            for actor in actors:
                if actor not in self._held:
                    ray.kill(actor)

    def _trouble(self) -> str:
        more = f", nor {len(self._problems) - 1} more" if len(self._problems) > 1 else ""
        return f"torch cannot use {self._problems[0]}{more}. {gpus.NEEDS}."
