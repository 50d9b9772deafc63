import os
import re
from pathlib import Path

import pytest

from haywright.common.errors import InputError, Stopped
from haywright.manifests.spending import Spending
from haywright.manifests.store import Store
from haywright.pipeline.runner import ray_cluster as cluster
from haywright.pipeline.runner.freshness import recipe_of, stale_because
from haywright.pipeline.runner.machines import RunSettings
from haywright.pipeline.runner.progress import Reporter
from haywright.stages.base import Resources
from tests.support.clusters import loopback_cluster
from tests.support.folders import contents
from tests.support.toys import NUMBERS, Squarer, Squares, Total, run, started

pytestmark = pytest.mark.cluster


@pytest.fixture(scope="module", autouse=True)
def ray():
    # Ray only counts GPUs, so the GPU path's scheduling can be tested without one.
    with loopback_cluster({"num_cpus": 2, "num_gpus": 1}) as nodes, cluster.connect(nodes.address, None) as ray:
        yield ray


@pytest.fixture
def log(tmp_path):
    return str(tmp_path / "log")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def reasons(out):
    return {row.number: row.reasons for row in Store(out).read(NUMBERS) if not row.kept}


def test_only_missing_results_are_computed(out, log):
    assert run(out, Squares(Squarer(log)), Total()) == ["squares", "export"]
    before = contents(out)
    assert run(out, Squares(Squarer(log)), Total()) == []
    assert contents(out) == before
    # The setting changes the stage's key but not its rows, so the next stage stays fresh.
    assert run(out, Squares(Squarer(log), label="other"), Total()) == ["squares"]
    assert run(out, Squares(Squarer(log), count=7), Total()) == ["squares", "export"]
    assert sorted(started(log)) == list(range(7))
    assert [path.name for path in (out / "release").iterdir()] == ["dataset_91.json"]

    store, grown = Store(out), Squares(Squarer(log), count=8)
    assert stale_because(grown, recipe_of(grown, store, store.head.tables), store) == ["count changed from 7 to 8"]
    (out / "release/dataset_91.json").unlink()
    assert run(out, Total()) == ["export"]
    run(out, Squares(Squarer(log), count=2), force=True)
    assert len(started(log)) == 9


def test_a_bad_item_costs_one_row_and_is_retried_on_request(out, log):
    faults = {1: "raise", 2: "refuse", 4: "crash_once", 7: "crash"}
    run(out, Squares(Squarer(log, faults, Resources(batch_size=3)), count=9))
    assert reasons(out) == {1: ["error"], 2: ["refused"], 7: ["crashed"]}
    assert started(log).count(7) == 4
    assert "ValueError: no" in Store(out).head.stages["squares"].notes[0]
    (logged,) = (path.read_text() for path in (out / "logs").iterdir())
    assert "in _square" in logged and "ValueError: no ***" in logged and "A process of squarer died" in logged
    assert not any(os.environ["RAY_AUTH_TOKEN"].encode() in data for data in contents(out).values())

    os.remove(log)
    assert run(out, Squares(Squarer(log), count=9)) == []
    run(out, Squares(Squarer(log), count=9), retry_failed=True)
    assert sorted(started(log)) == [1, 2, 7]
    assert reasons(out) == {}


@pytest.mark.parametrize(("fault", "message"), [("stop", "outage"), ("full", "disk is full")])
def test_a_stop_keeps_finished_work_and_the_previous_release(out, log, fault, message):
    one = Resources(max_workers=1)
    run(out, Squares(Squarer(log, needs=one), count=3), Total())
    with pytest.raises(Stopped, match=message):
        run(out, Squares(Squarer(log, {5: fault}, one), count=8), Total())
    assert len(Store(out).read(NUMBERS)) == 3
    with pytest.raises(Stopped, match=f"midway. The log is {out}/logs/"):
        run(out, Squares(Squarer(log, needs=one), count=8), Total(fail=True))
    assert started(log) == [0, 1, 2, 3, 4, 5, 5, 6, 7]
    assert [path.name for path in (out / "release").iterdir()] == ["dataset_5.json"]


def test_sustained_errors_stop_the_build(out, log):
    with pytest.raises(Stopped, match=r"keeps failing.*ValueError: no"):
        run(out, Squares(Squarer(log, dict.fromkeys(range(500), "raise")), count=500))
    assert len(started(log)) < 50


def test_the_spending_cap_counts_earlier_runs(out, log):
    stage = Squares(Squarer(log, needs=Resources(max_workers=1)))
    for cap in (2, 2, 4):
        with pytest.raises(Stopped, match="spending cap"):
            run(out, stage, settings=RunSettings(max_cost=cap))
        assert Spending(Store(out).files).cost == len(started(log)) == cap


def test_a_call_is_on_the_meter_though_its_process_dies_with_it(out, log):
    run(out, Squares(Squarer(log, {1: "crash_when_paid"}, Resources(max_workers=1)), count=2))
    assert Spending(Store(out).files).by_stage["squares"].calls == len(started(log)) == 3


def test_progress_is_shown_within_a_long_item(out, log, monkeypatch, capsys):
    monkeypatch.setattr("haywright.pipeline.runner.progress._LINE_SECONDS", 0)
    monkeypatch.setattr("haywright.pipeline.runner.actor_pool._REPORT_SECONDS", 0)
    run(out, Squares(Squarer(log, seconds=6), count=1), reporter=Reporter())
    assert re.search(r"squares: squarer 0/1, (25|50|75)%", capsys.readouterr().err)


def test_lines_in_a_worker_s_last_report_reach_the_log(out, log):
    run(out, Squares(Squarer(log, {0: "end_after_a_report"}), count=1))
    assert "last words" in next((out / "logs").iterdir()).read_text()


def test_a_gpu_that_torch_cannot_use_is_left_for_the_cpus_unless_it_was_asked_for(out, log, monkeypatch, capsys):
    monkeypatch.setattr("haywright.models.gpus.gpu_problem", lambda: "the driver is too old")
    stage = Squares(Squarer(log, needs=Resources(gpu=True)), count=1)
    with pytest.raises(InputError, match=r"asks for 1.*GPU 0.*the driver is too old.*CUDA 13"):
        run(out, stage, settings=RunSettings(gpus=1))
    run(out, stage, reporter=Reporter())
    assert re.search("the driver is too old.*Using the CPUs", capsys.readouterr().err)
    assert Path(log).read_text().split()[:2] == ["0", "cpu"]


def test_a_gpu_worker_is_fed_by_other_processes(out, log, monkeypatch):
    monkeypatch.setattr("haywright.models.gpus.gpu_problem", lambda: None)
    run(out, Squares(Squarer(log, {3: "crash_in_prepare"}, Resources(gpu=True, on_gpu=Resources(batch_size=2)))))
    assert reasons(out) == {3: ["crashed"]}
    lines = [line.split() for line in Path(log).read_text().splitlines()]
    assert {device for _, device, _, _ in lines} == {"cuda"}
    assert all(process != preparer for _, _, process, preparer in lines)


def test_a_request_that_the_cluster_cannot_meet_fails_at_once(out, log, monkeypatch):
    monkeypatch.setattr("haywright.models.gpus.gpu_problem", lambda: None)
    with pytest.raises(InputError, match="needs 64 CPUs"):
        run(out, Squares(Squarer(log, needs=Resources(cpus=64))))
    with pytest.raises(InputError, match="asks for 8, but Ray has 1 GPUs"):
        run(out, Squares(Squarer(log)), settings=RunSettings(gpus=8))
    assert started(log) == []


def test_a_stage_needs_its_inputs(out):
    with pytest.raises(InputError, match="needs numbers"):
        run(out, Total())
