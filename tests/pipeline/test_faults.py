"""Whole builds on a multi-node cluster, disturbed in each way, against an undisturbed one."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections import Counter

import psutil
import pytest
import yaml
from pyarrow import parquet

from haywright.common.keys import sha256
from haywright.manifests.files import Files
from haywright.manifests.spending import Spending
from haywright.manifests.store import Store
from haywright.models.chat.text import without_thinking
from haywright.pipeline import build
from haywright.pipeline.cli import main
from tests.doubles.lives import word_tokenizer
from tests.doubles.poison import POISON
from tests.doubles.server import ScriptedServer
from tests.doubles.workspace import OVERRIDES, inline_workers, write_photos
from tests.support.clusters import loopback_cluster
from tests.support.s3 import s3_server

pytestmark = pytest.mark.cluster

IN_FLIGHT = 4
# Dies in the middle of committing `dialogue`: its table is written, and the pointer is not.
KILLED_IN_COMMIT = """
import os, sys
from haywright.manifests.store import Store
from haywright.pipeline.cli import main
commit = Store.commit
def die(self, **new):
    return os.kill(os.getpid(), 9) if "dialogue" in new.get("stages", ()) else commit(self, **new)
Store.commit = die
main(sys.argv[1:])
"""
PLAIN = """
import signal, sys
from haywright.pipeline.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell's background job inherits it ignored
sys.exit(main(sys.argv[1:]))
"""


@pytest.fixture(scope="module")
def bucket():
    with s3_server() as address:
        yield address


@pytest.fixture(scope="module")
def cluster(bucket):
    # The nodes inherit the bucket's address from the environment.
    with loopback_cluster({"num_cpus": 1}, {"num_cpus": 1}) as nodes:
        yield nodes


@pytest.fixture(scope="module")
def config(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    write_photos(folder / "photos", per_entity=2)
    (folder / "c.yaml").write_text(yaml.safe_dump({"crawl": {"folder": "photos"}}))
    own = {"writer.backend": "openai", "writer.concurrency": IN_FLIGHT, "plan.questions": 6, "abstract.reword": False}
    own |= {
        "siglip.backend": "tests.doubles.poison:PoisonedEncoder",
        "tokens.tokenizer": word_tokenizer(folder).tokenizer,
    }
    return folder / "c.yaml", OVERRIDES | own


@pytest.fixture(scope="module")
def undisturbed(config, tmp_path_factory):
    """The release of one worker, with no Ray and no trouble."""
    out = tmp_path_factory.mktemp("undisturbed")
    with ScriptedServer(invalid_share=0.1) as server, inline_workers():
        build(config[0], out, overrides=config[1] | {"writer.base_url": server.url}, quiet=True)
    return release(out)


def release(out):
    files = Files(out)
    return {name: sha256(files.read(name)) for name in files.sizes("release")}


def start(config, out, cluster, server, *more, script=PLAIN):
    settings = config[1] | {"writer.base_url": server.url}
    options = [part for key, value in settings.items() for part in ("--set", f"{key}={json.dumps(value)}")]
    command = ["build", str(config[0]), "--out", str(out), "--address", cluster.address, *options, *more]
    return subprocess.Popen([sys.executable, "-c", script, *command], stderr=subprocess.PIPE, text=True)


def finish(process, status=0):
    errors = process.communicate()[1]
    assert process.returncode == status, errors
    return errors


def after_dialogue_calls(server, process, more):
    def count():
        return sum(call.purpose == "dialogue" and call.status == 200 for call in server.log)

    wanted = count() + more
    while count() < wanted:
        assert process.poll() is None, process.communicate()[1]
        time.sleep(0.01)


def paid_twice(*servers):
    """How many requests were answered again. A request's unusable tries are not stored, so they repeat with it."""
    paid = Counter(call.digest for server in servers for call in server.log if without_thinking(call.text))
    return paid.total() - len(paid)


def busy_actor(cluster, server):
    """The node and the process that are talking to the server."""
    for node in cluster.worker_nodes:
        for child in psutil.Process(node.all_processes["raylet"][0].process.pid).children(recursive=True):
            with contextlib.suppress(psutil.Error):
                if any(link.raddr and f":{link.raddr.port}/" in server.url for link in child.net_connections()):
                    return node, child
    raise AssertionError("no worker is running")


def test_an_outage_an_interrupt_and_a_killed_commit_resume_in_object_storage(config, cluster, bucket, undisturbed):
    out, gate = f"{bucket}/resumed", threading.Event()
    gate.set()
    with ScriptedServer(invalid_share=0.1, delay=0.05, intercept=lambda *_: not gate.wait()) as first:
        process = start(config, out, cluster, first, "--set", "writer.outage_s=1")
        after_dialogue_calls(first, process, 10)
        gate.clear()
        assert "is in use" in finish(start(config, out, cluster, first), 2)
        first.fail(503)
        gate.set()
        assert "Stopped" in finish(process, 3)
    # The model server comes back at a new address.
    with ScriptedServer(invalid_share=0.1, delay=0.05) as second:
        process = start(config, out, cluster, second)
        after_dialogue_calls(second, process, 10)
        process.send_signal(signal.SIGINT)
        assert "Interrupted" in finish(process, 3)
        finish(start(config, out, cluster, second, script=KILLED_IN_COMMIT), -signal.SIGKILL)
        assert list(Store.open(out).head.stages)[-1] == "abstract"
        finish(start(config, out, cluster, second))
    assert release(out) == undisturbed
    assert paid_twice(first, second) <= IN_FLIGHT
    metered = sum(usage.calls for usage in Spending(Files(out)).by_stage.values())
    assert metered >= len(Files(out).sizes("store/replies")) > 0
    assert main(["retrieve", out, "--model", "bm25"]) == 0
    files = Files(out)
    assert os.environ["AWS_SECRET_ACCESS_KEY"].encode() not in files.read("store/head.json")


def test_a_folder_that_a_node_cannot_see_is_refused_before_work_starts(config, cluster, tmp_path):
    # Each process has a folder of its own at this path, as each node has its own disk.
    script = f"import os, tests.doubles.poison; os.chdir({str(tmp_path)!r}){PLAIN}"
    with ScriptedServer() as server:
        assert "cannot see" in finish(start(config, "/proc/self/cwd/run", cluster, server, script=script), 2)


def test_a_poisoned_picture_a_dead_actor_a_dead_node_and_a_flaky_endpoint(config, cluster, undisturbed, tmp_path):
    poisoned = config[0].parent / "photos/Petra/poison.png"
    poisoned.write_bytes(POISON)
    with ScriptedServer(invalid_share=0.1, delay=0.1) as server:
        process = start(config, tmp_path, cluster, server)
        for status in (429, 500):
            after_dialogue_calls(server, process, 5)
            server.fail(status, times=IN_FLIGHT)
        after_dialogue_calls(server, process, 5)
        busy_actor(cluster, server)[1].kill()
        after_dialogue_calls(server, process, 10)
        cluster.remove_node(busy_actor(cluster, server)[0], allow_graceful=False)
        finish(process)
    poisoned.unlink()
    assert {call.status for call in server.log} == {200, 429, 500}
    assert release(tmp_path) == undisturbed
    assert paid_twice(server) <= 2 * IN_FLIGHT
    images = parquet.read_table(tmp_path / "manifests/images.parquet").to_pylist()
    assert [(row["file"], row["reasons"]) for row in images if row["status"] == "failed"] == [
        ("Petra/poison.png", ["crashed"])
    ]
