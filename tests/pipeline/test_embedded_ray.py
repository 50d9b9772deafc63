"""Starting Ray, joining it, and what is left afterwards."""

import logging
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from unittest import mock

import psutil
import pytest

from haywright.common.errors import InputError, Stopped
from haywright.manifests.store import Store
from haywright.pipeline.runner import leftovers, nodes, ray_cluster
from haywright.pipeline.runner.machines import RunSettings
from tests.doubles.server import ScriptedServer
from tests.support.clusters import loopback_cluster
from tests.support.processes import eventually, running
from tests.support.toys import NUMBERS, Squarer, Squares, run, started

pytestmark = pytest.mark.cluster

SLOW_BUILD = """
import sys
from tests.support.toys import Squarer, Squares, run
run(sys.argv[1], Squares(Squarer(sys.argv[2], seconds=600), count=1))
"""
OWNS_A_FOLDER = """
import os, subprocess, time
from haywright.pipeline.runner.leftovers import FOLDER_VARIABLE, ray_folder
with ray_folder() as folder:
    subprocess.Popen(["sleep", "600"], env=os.environ | {FOLDER_VARIABLE: folder})
    print(folder, flush=True)
    time.sleep(600)
"""


def ray_as_it_is():
    import ray
    from ray._private.node import Node

    constants = {name: value for name, value in vars(ray._private.ray_constants).items() if isinstance(value, bool)}
    environment = {name: value for name, value in os.environ.items() if name != "PYTEST_CURRENT_TEST"}
    return (
        constants,
        environment,
        Node.start_api_server,
        signal.getsignal(signal.SIGTERM),
        logging.getLogger("ray").level,
    )


def test_a_failed_start_is_tried_again_and_ray_is_left_as_it_was(tmp_path):
    import ray

    before = ray_as_it_is()
    failing = mock.patch.object(ray, "init", wraps=ray.init, side_effect=[OSError("port taken"), mock.DEFAULT])
    with failing as init:
        run(tmp_path / "out", Squares(Squarer(str(tmp_path / "log")), count=1))
    assert started(tmp_path / "log") == [0]
    assert ray_as_it_is() == before and not ray.is_initialized()
    assert not any(Path(call.kwargs["_temp_dir"]).exists() for call in init.call_args_list)


def test_a_ray_that_will_not_start_is_one_line(tmp_path):
    with mock.patch("ray.init", side_effect=RuntimeError("no\nraylet")), pytest.raises(Stopped) as caught:
        run(tmp_path, Squares(Squarer("log")))
    assert "Ray did not start in 2 tries (no raylet)" in str(caught.value) and "\n" not in str(caught.value)


def test_no_token_is_invented_for_a_cluster_that_is_joined(monkeypatch):
    monkeypatch.delenv("RAY_AUTH_TOKEN", raising=False)

    def refuse(**_):
        raise ConnectionError(f"token {os.environ.get('RAY_AUTH_TOKEN')}")

    with ScriptedServer() as listener, mock.patch("ray.init", refuse), pytest.raises(InputError, match="token None"):
        ray_cluster.connect(listener.url.split("/")[2], None).__enter__()


def test_a_killed_driver_leaves_no_process_and_no_folder(tmp_path):
    driver = psutil.Popen([sys.executable, "-c", SLOW_BUILD, tmp_path / "out", tmp_path / "log"])
    try:
        eventually(lambda: started(tmp_path / "log"), seconds=300)
        children = driver.children(recursive=True)
        (folder,) = (child.environ()[leftovers.FOLDER_VARIABLE] for child in children if child.name() == "raylet")
    finally:
        driver.kill()
        driver.wait()
    eventually(lambda: not running(child.pid for child in children) and not Path(folder).exists())


def test_the_next_build_clears_up_when_the_watcher_was_killed_too():
    with psutil.Popen([sys.executable, "-c", OWNS_A_FOLDER], stdout=subprocess.PIPE, text=True) as owner:
        try:
            folder = Path(owner.stdout.readline().strip())
            watcher, sleeper = sorted(owner.children(), key=psutil.Process.name)
            leftovers.remove_if_abandoned(folder)
            assert folder.exists() and running([sleeper.pid])
            watcher.kill()
        finally:
            owner.kill()
    with leftovers.ray_folder():
        assert not folder.exists() and not running([sleeper.pid])


def test_a_cluster_that_has_scaled_to_zero_is_asked_for_a_node(tmp_path):
    stage = Squares(Squarer(str(tmp_path / "log")), count=1)
    with loopback_cluster() as cluster, ray_cluster.connect(cluster.address, None) as ray:
        with pytest.raises(Stopped, match="did not get a node with CPUs in 0 s"):
            run(tmp_path / "out", stage, address=cluster.address, settings=RunSettings(wait_s=0))

        def autoscale(seconds):
            eventually(lambda: any(group["state"] == "PENDING" for group in ray.util.placement_group_table().values()))
            cluster.add_node(num_cpus=1, resources={"TPU": 0})

        with mock.patch.object(nodes, "time", mock.Mock(sleep=autoscale, monotonic=time.monotonic)):
            run(tmp_path / "out", stage, address=cluster.address)
    assert len(Store(tmp_path / "out").read(NUMBERS)) == 1


@pytest.mark.parametrize(("answering", "chosen"), [("head", "head"), ("head b", "b"), ("a b", "a b"), ("", "head")])
def test_a_localhost_endpoint_is_called_from_a_node_on_which_it_answers(monkeypatch, answering, chosen):
    cluster = [nodes.Node(name, name, name, cpus, 0) for name, cpus in (("head", 0), ("a", 8), ("b", 8))]
    monkeypatch.setattr(nodes, "all_nodes", lambda ray: cluster)
    monkeypatch.setattr(nodes, "_ask", lambda ray, asked, *_: [node.id in answering.split() for node in asked])
    ray = mock.Mock(**{"get_runtime_context.return_value.get_node_id.return_value": "head"})
    assert [node.id for node in nodes.nodes_that_reach(ray, ["http://localhost:8000/v1"])] == chosen.split()
