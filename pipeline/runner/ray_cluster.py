"""Starts an embedded Ray that stays on loopback, or joins a cluster. Either way, Ray is left as it was found."""

import contextlib
import logging
import os
import secrets
import signal
import socket
import threading
from collections.abc import Iterator
from typing import Any

from haywright.common.errors import InputError, Stopped
from haywright.pipeline.runner.leftovers import FOLDER_VARIABLE, ray_folder

log = logging.getLogger(__name__)

_LOOPBACK = ("127.0.0.1", "localhost")
_CONNECT_SECONDS = 10
_STARTS = 2


@contextlib.contextmanager
def connect(address: str | None, cpus: int | None) -> Iterator[Any]:
    """Yield the `ray` module, connected. A connection that the caller already made is used and left open."""
    import ray

    if ray.is_initialized():
        yield ray
        return
    debug = bool(os.environ.get("HAYWRIGHT_DEBUG"))
    quiet = {"log_to_driver": debug, "logging_level": logging.CRITICAL}
    with contextlib.ExitStack() as cleanup:
        cleanup.enter_context(_as_a_guest(ray, debug))
        if address is None:
            cleanup.enter_context(private_ray())
            cleanup.enter_context(_start(ray, cpus, quiet))
        else:
            if address.rpartition(":")[0] in _LOOPBACK:
                cleanup.enter_context(_on_loopback(ray))
            try:
                _knock(address)
                ray.init(address=address, **quiet)
            except Exception as error:
                raise InputError(
                    f"Cannot join a Ray cluster at {address}: {_one_line(error)}. Check the address, and the "
                    "cluster's token: in RAY_AUTH_TOKEN, or else in ~/.ray/auth_token."
                ) from error
            cleanup.callback(ray.shutdown)
        yield ray


@contextlib.contextmanager
def private_ray() -> Iterator[None]:
    """A Ray that is started in this block neither listens nor connects beyond this machine, and has its own token."""
    import ray
    from ray._private.node import Node

    environment = {
        "RAY_USAGE_STATS_ENABLED": "0",
        # Without one, Ray writes a token into the home folder.
        "RAY_AUTH_TOKEN": os.environ.get("RAY_AUTH_TOKEN") or secrets.token_hex(32),
        # At Ray's default of 15, any other busy program starves the build.
        "RAY_worker_niceness": os.environ.get("RAY_worker_niceness", "0"),  # noqa: SIM112 - Ray spells it so
    }
    forget_token = ray._raylet.AuthenticationTokenLoader.instance().reset_cache
    # That server asks cloud metadata addresses where it runs, and no setting turns it off.
    no_api_server = _attributes(Node, start_api_server=lambda self, **options: None)
    with _on_loopback(ray), _environment(**environment), no_api_server:
        forget_token()
        try:
            yield
        finally:
            forget_token()


def _start(ray: Any, cpus: int | None, quiet: dict[str, Any]) -> contextlib.ExitStack:
    """Start Ray, and return what stops it."""
    options = {"include_dashboard": False, "num_cpus": cpus, "resources": {"TPU": 0}}
    for _ in range(_STARTS):
        with contextlib.ExitStack() as started:
            folder = started.enter_context(ray_folder())
            started.callback(ray.shutdown)
            try:
                with _environment(**{FOLDER_VARIABLE: folder}):
                    ray.init(address="local", _temp_dir=folder, **options, **quiet)
            except Exception as error:
                log.exception("Ray did not start")
                problem = _one_line(error)
            else:
                return started.pop_all()
    raise Stopped(f"Ray did not start in {_STARTS} tries ({problem}). Check free memory and /tmp, then run again.")


@contextlib.contextmanager
def _on_loopback(ray: Any) -> Iterator[None]:
    """On Linux too, this makes a node's address 127.0.0.1: the constant here, and the variable in Ray's processes."""
    constant = _attributes(ray._private.ray_constants, ENABLE_RAY_CLUSTER=False)
    with constant, _environment(RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0"):
        yield


@contextlib.contextmanager
def _as_a_guest(ray: Any, debug: bool) -> Iterator[None]:
    """Turn off what Ray would do unasked, and afterwards undo what `ray.init` changes in this process."""
    with contextlib.ExitStack() as undo:
        # Under `uv run`, Ray would upload the working folder. On SIGTERM it would print a native stack trace.
        unasked = {"RAY_ENABLE_UV_RUN_RUNTIME_ENV": False, "RAY_DISABLE_FAILURE_SIGNAL_HANDLER": True}
        undo.enter_context(_attributes(ray._private.ray_constants, **unasked))
        undo.enter_context(
            _environment(RAY_USAGE_STATS_ENABLED="0", PYTHONBREAKPOINT=os.getenv("PYTHONBREAKPOINT", ""))
        )
        # Reports of dead workers ignore `log_to_driver`. The ledger names the rows that they cost.
        undo.enter_context(_attributes(ray._private.worker, _worker_logs_enabled=debug))
        undo.callback(logging.getLogger("ray").setLevel, logging.getLogger("ray").level)
        if threading.current_thread() is threading.main_thread() and signal.getsignal(signal.SIGTERM) is not None:
            undo.callback(signal.signal, signal.SIGTERM, signal.getsignal(signal.SIGTERM))
        yield


@contextlib.contextmanager
def _attributes(owner: object, **values: object) -> Iterator[None]:
    with contextlib.ExitStack() as undo:
        for name, value in values.items():
            undo.callback(setattr, owner, name, getattr(owner, name))
            setattr(owner, name, value)
        yield


@contextlib.contextmanager
def _environment(**values: str) -> Iterator[None]:
    before = {name: os.environ[name] for name in values if name in os.environ}
    os.environ.update(values)
    try:
        yield
    finally:
        for name in values:
            os.environ.pop(name, None)
        os.environ.update(before)


def _knock(address: str) -> None:
    """Ray itself retries a closed port for minutes."""
    host, _, port = address.removeprefix("ray://").rpartition(":")
    if port.isdigit():
        socket.create_connection((host, int(port)), _CONNECT_SECONDS).close()


def _one_line(error: Exception) -> str:
    return " ".join(str(error).split())[:300].rstrip(".") or type(error).__name__
