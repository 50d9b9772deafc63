"""Builds that start their own model server, on a cluster of two nodes on loopback."""

import os
import shutil
import threading
from unittest import mock

import psutil
import pytest

from haywright.common.errors import InputError
from haywright.manifests.store import Store
from haywright.models.chat import ChatSettings
from haywright.models.chat.servers.balancer import Unreachable
from haywright.pipeline.runner import model_servers, ray_cluster
from haywright.pipeline.runner.machines import RunSettings
from haywright.pipeline.runner.model_servers import ModelServers, share_gpus
from haywright.pipeline.runner.nodes import working_nodes
from haywright.stages.base import Resources
from tests.doubles import server_program
from tests.doubles.server_program import starts
from tests.support.clusters import loopback_cluster
from tests.support.processes import eventually, running
from tests.support.requests import ask
from tests.support.toys import ANSWERS, Asks, Squarer, Squares, run

pytestmark = pytest.mark.cluster

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
STAND_IN = ChatSettings(model="m", serve="vllm", concurrency=2)


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    return tmp_path_factory.mktemp("programs")


@pytest.fixture(scope="module", autouse=True)
def cluster(programs):
    # Ray only counts GPUs, so their sharing can be tested without one.
    with (
        mock.patch.dict(os.environ, PATH=server_program.install(programs)),
        loopback_cluster({"num_cpus": 1, "num_gpus": 2}, {"num_cpus": 1, "num_gpus": 1}) as nodes,
        ray_cluster.connect(nodes.address, None),
    ):
        yield nodes


@pytest.fixture
def servers(programs, monkeypatch):
    """Lists the process ids of the stand-in servers that this test has started."""
    monkeypatch.setattr("haywright.models.gpus.gpu_problem", lambda: None)
    (programs / "starts").unlink(missing_ok=True)
    return lambda: [start["pids"][0] for start in starts(programs)]


def answers(out):
    return [row.text for row in Store(out).read(ANSWERS)]


def calls(count, word="Call"):
    return tuple(f"{word} {number}." for number in range(count))


def test_a_missing_program_is_an_error_before_any_stage_runs(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(InputError, match="not on the PATH"):
        run(tmp_path, Squares(Squarer(str(tmp_path / "log"))), Asks(STAND_IN, calls(1)))
    assert Store(tmp_path).head.stages == {}


def test_replicas_take_the_gpus_in_turn_with_other_work_and_end_with_the_build(tmp_path, servers):
    seen = []

    class Scores(Squares):
        def run(self, context):
            seen.append(running(servers()))
            super().run(context)
            seen.append(running(servers()))

    scorer = Squarer(str(tmp_path / "log"), needs=Resources(gpu=True, max_workers=1))
    run(tmp_path, Asks(STAND_IN, calls(6)), Scores(scorer, count=1), settings=RunSettings(skip_gpus=[1]))
    # Each node has a GPU 0, and the first has a GPU 1 too.
    assert set(answers(tmp_path)) == {f"{pid} 0" for pid in servers()}
    assert [len(pids) for pids in seen] == [2, 0]
    assert " cuda " in (tmp_path / "log").read_text()


@pytest.mark.models
@pytest.mark.parametrize("program", ["llama.cpp", "transformers"])
def test_a_real_server_answers_on_both_nodes(tmp_path, program):
    model = SMALL
    if program == "llama.cpp":
        if not shutil.which("llama-server"):
            pytest.skip("llama-server is not on the path")
        from tests.support.gguf_files import write_gguf

        model = str(write_gguf(SMALL, tmp_path / "small.gguf"))
    writer = ChatSettings(model=model, serve=program, serve_context=512, concurrency=2, temperature=0, device="cpu")
    run(tmp_path / "out", Asks(writer, ("What is the capital of France?", "What is the capital of Italy?")))
    france, italy = answers(tmp_path / "out")
    assert "Paris" in france and "Rome" in italy
    (log,) = (tmp_path / "out/logs").iterdir()
    assert log.read_text().count(f"{program} is ready") == 2
    assert not [child for child in psutil.Process().children(recursive=True) if child.name() == "llama-server"]


def test_a_new_process_tells_a_slow_replica_from_one_whose_gpu_is_gone(cluster):
    import ray

    @ray.remote(num_cpus=0, max_calls=1)
    def first_request(replica):
        # Starting a server takes many times as long, so the living replicas are checked on too.
        model_servers._CHECK_SECONDS = 0.05
        try:
            return replica.generate(STAND_IN, ask()).finish
        except Unreachable:
            return "gone"

    doomed = cluster.add_node(num_cpus=0, num_gpus=1, resources={"TPU": 0})
    placed, nodes = ModelServers(ray, print), working_nodes(ray)
    try:
        placed.place([STAND_IN], nodes, {node.id: node.gpus for node in nodes})
        cluster.remove_node(doomed, allow_graceful=False)
        eventually(lambda: len(working_nodes(ray)) == 2)
        requests = [first_request.remote(replica) for replica in placed.replicas[STAND_IN.server]]
        assert sorted(ray.get(requests, timeout=120)) == ["gone", "stop", "stop", "stop"]
    finally:
        placed.stop()


def test_a_dead_server_a_dead_replica_and_a_dead_node_cost_no_row(tmp_path, servers, cluster):
    """The last test of the cluster, which loses a node."""

    def death_is_logged():
        return any("vllm ended with exit status -9" in log.read_text() for log in tmp_path.glob("logs/*.log"))

    def disturb():
        eventually(lambda: len(servers()) == 2)
        first, second = map(psutil.Process, servers())
        first.kill()
        second.parent().kill()
        eventually(lambda: len(servers()) == 4)
        # A node takes with it the lines that it has not yet passed on.
        eventually(death_is_logged)
        cluster.remove_node(cluster.nodes[1], allow_graceful=False)
        # Its processes outlive it for a moment, and go on answering.
        eventually(lambda: len(running(servers())) == 1)
        done.set()

    class UntilDisturbed(Asks):
        def run(self, context):
            rounds = 0
            while not done.is_set() and trouble.is_alive():
                context.map(self.worker, calls(4, rounds := rounds + 1))
            super().run(context)

    done, trouble = threading.Event(), threading.Thread(target=disturb)
    trouble.start()
    run(tmp_path, UntilDisturbed(STAND_IN, calls(6)), settings=RunSettings(skip_gpus=[1]))
    assert done.is_set()
    assert Store(tmp_path).head.stages["asks"].failures == 0
    assert len({text.split()[0] for text in answers(tmp_path)}) == 1
    eventually(lambda: not running(servers()))
    assert death_is_logged()


def test_models_share_the_gpus_in_whole_groups():
    large, small = (ChatSettings(model=f"m{gpus}", serve="vllm", serve_gpus=gpus) for gpus in (4, 1))
    assert list(share_gpus([small, large], [4, 2]).values()) == [1, 2]
    assert list(share_gpus([large], [6, 8]).values()) == [3]
    assert share_gpus([large], [0]) == {}
    with pytest.raises(InputError, match="No node has 4 GPUs left for m4"):
        share_gpus([large], [2, 2])
