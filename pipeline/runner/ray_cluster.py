"""Starts an embedded Ray that stays on loopback, or joins a cluster."""

import contextlib
import logging
import os
import secrets
import shutil
import socket
import tempfile
from collections.abc import Iterator
from typing import Any

from haywright.common.errors import InputError
from haywright.manifests.files import Files
from haywright.manifests.lease import LEASE_FILE

_LOOPBACK = ("127.0.0.1", "localhost")
_CONNECT_SECONDS = 10
_CHECK_SECONDS = 120


def import_local_ray() -> Any:
    """Import Ray such that nothing it starts listens or connects beyond this machine."""
    # Ray reads these when it is imported, and its processes inherit them.
    os.environ["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"  # on Linux too, this makes the node's address 127.0.0.1
    os.environ.setdefault("RAY_AUTH_TOKEN", secrets.token_hex(32))  # or Ray writes one into the home folder
    # At Ray's default of 15, any other busy program starves the build.
    os.environ.setdefault("RAY_worker_niceness", "0")
    ray = _import_ray()
    from ray._private.node import Node

    # That server asks cloud metadata addresses where it runs, and no setting turns it off.
    Node.start_api_server = lambda self, **options: None
    return ray


@contextlib.contextmanager
def connect(address: str | None, cpus: int | None) -> Iterator[Any]:
    """Yield the `ray` module, connected. A connection that the caller already made is used and left open."""
    local = address is None or address.rpartition(":")[0] in _LOOPBACK
    ray = import_local_ray() if local else _import_ray()
    if ray.is_initialized():
        yield ray
        return
    debug = bool(os.environ.get("HAYWRIGHT_DEBUG"))
    quiet = {"log_to_driver": debug, "logging_level": logging.CRITICAL}
    # Reports of dead workers ignore `log_to_driver`. The ledger names the rows that they cost.
    ray._private.worker._worker_logs_enabled = debug
    with contextlib.ExitStack() as cleanup:
        if address is None:
            # Ray's socket paths must be short, which the user's temporary folder may not be.
            folder = tempfile.mkdtemp(prefix="hw", dir="/tmp" if os.path.isdir("/tmp") else None)
            cleanup.callback(shutil.rmtree, folder, ignore_errors=True)
            options = {"include_dashboard": False, "num_cpus": cpus, "resources": {"TPU": 0}, "_temp_dir": folder}
            ray.init(address="local", **options, **quiet)
        else:
            try:
                _knock(address)
                ray.init(address=address, **quiet)
            except Exception as error:
                raise InputError(
                    f"Cannot join a Ray cluster at {address}: {error}. Check the address and RAY_AUTH_TOKEN."
                ) from error
        cleanup.callback(ray.shutdown)
        yield ray


def live_nodes(ray: Any) -> list[dict[str, Any]]:
    """The nodes that can take work."""
    return [node for node in ray.nodes() if node["Alive"] and {"CPU", "GPU"} & node["Resources"].keys()]


def check_nodes(ray: Any, files: Files, gpus: int) -> None:
    """Refuse a cluster that lacks the GPUs asked for, or on which a node cannot see the workspace."""
    from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

    nodes = live_nodes(ray)
    if not nodes:
        raise InputError("The Ray cluster has no node with a CPU. Start a worker node, then run the command again.")
    if (found := int(sum(node["Resources"].get("GPU", 0) for node in nodes))) < gpus:
        raise InputError(f"run.gpus asks for {gpus}, but Ray has {found} GPUs. Add GPUs, or lower run.gpus.")
    sees = ray.remote(num_cpus=0)(_sees)
    others = [node for node in nodes if node["NodeID"] != ray.get_runtime_context().get_node_id()]
    answers = [
        sees.options(scheduling_strategy=NodeAffinitySchedulingStrategy(node["NodeID"], soft=False)).remote(files)
        for node in others
    ]
    for node, answer in zip(others, answers, strict=True):
        name = f"{node['NodeManagerHostname']} ({node['NodeManagerAddress']})"
        try:
            seen = ray.get(answer, timeout=_CHECK_SECONDS)
        except ray.exceptions.RayError as error:
            raise InputError(
                f"The node {name} cannot run Haywright: {str(error).splitlines()[-1]}. "
                "Install the same version on every node, with the same storage credentials."
            ) from error
        if not seen:
            raise InputError(f"The node {name} cannot see {files.location}. Use a shared folder, or s3://, for --out.")


def _sees(files: Files) -> bool:
    return files.exists(LEASE_FILE)


def _knock(address: str) -> None:
    """Ray itself retries a closed port for minutes."""
    host, _, port = address.removeprefix("ray://").rpartition(":")
    if port.isdigit():
        socket.create_connection((host, int(port)), _CONNECT_SECONDS).close()


def _import_ray() -> Any:
    os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
    os.environ.setdefault("RAY_DISABLE_FAILURE_SIGNAL_HANDLER", "1")  # or SIGTERM prints a native stack trace
    os.environ["RAY_ENABLE_UV_RUN_RUNTIME_ENV"] = "0"
    import ray

    return ray
