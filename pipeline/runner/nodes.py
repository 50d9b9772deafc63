"""A cluster's nodes: waiting for them, and learning what each can see."""

import socket
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from haywright.common.errors import InputError, Stopped
from haywright.manifests.files import Files
from haywright.manifests.lease import LEASE_FILE
from haywright.models.chat.programs import Server

PLACEMENT_SECONDS = 120.0


@dataclass(frozen=True)
class Node:
    id: str
    name: str
    address: str
    cpus: int
    gpus: int


def all_nodes(ray: Any) -> list[Node]:
    """Every live node, a head with no CPUs included."""
    return [
        Node(
            node["NodeID"],
            f"{node['NodeManagerHostname']} ({node['NodeManagerAddress']})",
            node["NodeManagerAddress"],
            int(node["Resources"].get("CPU", 0)),
            int(node["Resources"].get("GPU", 0)),
        )
        for node in ray.nodes()
        if node["Alive"]
    ]


def working_nodes(ray: Any) -> list[Node]:
    """The nodes that can take work."""
    return [node for node in all_nodes(ray) if node.cpus or node.gpus]


def only_on(node: Node) -> Any:
    """The scheduling strategy that puts a task or an actor on this node."""
    from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

    return NodeAffinitySchedulingStrategy(node.id, soft=False)


def wait_for_nodes(ray: Any, gpus: int, seconds: float, say: Callable[[str], None]) -> None:
    """Wait for a working node, and for so many GPUs. An autoscaler adds nodes only while something asks for them."""

    def lacking() -> bool:
        nodes = working_nodes(ray)
        return not nodes or sum(node.gpus for node in nodes) < gpus

    if not lacking():
        return
    wanted, deadline = f"{gpus} GPUs" if gpus else "a node with CPUs", time.monotonic() + seconds
    say(f"Waiting up to {seconds:.0f} s for the cluster to have {wanted}")
    demand = ray.util.placement_group([{"GPU": 1}] * gpus or [{"CPU": 1}])
    try:
        while lacking():
            if time.monotonic() > deadline:
                raise Stopped(f"The cluster did not get {wanted} in {seconds:.0f} s. Add nodes, or raise run.wait_s.")
            time.sleep(1)
    finally:
        ray.util.remove_placement_group(demand)


def check_nodes(ray: Any, nodes: Sequence[Node], files: Files, servers: Sequence[Server]) -> None:
    """Refuse a node that cannot import Haywright, see the workspace, or start the servers."""
    others = [node for node in nodes if node.id != ray.get_runtime_context().get_node_id()]
    for node, problem in zip(others, _ask(ray, others, _problem, files, servers), strict=True):
        if problem:
            raise InputError(f"The node {node.name} {problem}")


def nodes_that_reach(ray: Any, local_urls: Sequence[str]) -> list[Node]:
    """Where a worker can run if it calls these `localhost` addresses, which mean another machine on each node."""
    nodes = all_nodes(ray)
    if not local_urls or len({node.address for node in nodes}) == 1:
        return working_nodes(ray)
    reaching = [node for node, does in zip(nodes, _ask(ray, nodes, _reaches, local_urls), strict=True) if does]
    # A server that is still starting is on the machine where the user typed its address.
    driver = [node for node in nodes if node.id == ray.get_runtime_context().get_node_id()]
    return [node for node in reaching if node.cpus or node.gpus] or reaching or driver or working_nodes(ray)


def _ask(ray: Any, nodes: Sequence[Node], question: Callable[..., Any], *arguments: Any) -> list[Any]:
    task = ray.remote(num_cpus=0)(question)
    calls = [task.options(scheduling_strategy=only_on(node)).remote(*arguments) for node in nodes]
    answers = []
    for node, call in zip(nodes, calls, strict=True):
        try:
            answers.append(ray.get(call, timeout=PLACEMENT_SECONDS))
        except ray.exceptions.RayError as error:
            raise InputError(
                f"The node {node.name} cannot run Haywright: {str(error).splitlines()[-1]}. "
                "Install the same version on every node, with the same storage credentials."
            ) from error
    return answers


def _problem(files: Files, servers: Sequence[Server]) -> str | None:
    if not files.exists(LEASE_FILE):
        return f"cannot see {files.location}. Use a shared folder, or s3://, for --out."
    try:
        for server in servers:
            server.check()
    except InputError as error:
        return f"cannot serve the model. {error}"
    return None


def _reaches(urls: Sequence[str]) -> bool:
    try:
        for url in map(urlsplit, urls):
            socket.create_connection((url.hostname, url.port or (443 if url.scheme == "https" else 80)), 5).close()
    except OSError:
        return False
    return True
