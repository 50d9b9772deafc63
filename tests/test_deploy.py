"""The recipes in deploy/, as far as they can be run without Slurm or Kubernetes."""

import os
import shlex
import subprocess
from pathlib import Path

import yaml

from haywright.pipeline.config import load_config
from tests.support.processes import eventually

DEPLOY = Path(__file__).parent.parent / "deploy"


def test_the_slurm_script_gives_each_step_its_cpus_and_the_build_the_token(tmp_path):
    calls = tmp_path / "calls"
    for name in ("srun", "ray", "python3", "haywright", "hostname"):
        says = {"python3": "t0ken", "hostname": "gpu01.example"}.get(name, "")
        (tmp_path / name).write_text(f'#!/bin/sh\necho "{name} $* token=$RAY_AUTH_TOKEN" >> {calls}\necho {says}\n')
        (tmp_path / name).chmod(0o755)
    job = {"SLURM_JOB_ID": "7", "SLURM_JOB_NUM_NODES": "3", "SLURM_CPUS_PER_TASK": "16", "SLURMD_NODENAME": "gpu01"}
    environment = job | {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    subprocess.run(["bash", DEPLOY / "slurm.sh", "cluster", "/shared/run"], env=environment, check=True)
    eventually(lambda: calls.read_text().count("srun") == 2)
    head, others = sorted(line for line in calls.read_text().splitlines() if line.startswith("srun"))
    assert "--cpus-per-task=16 --nodes=1 --ntasks=1 --nodelist=gpu01 ray start --head --port=20007" in head
    assert "--cpus-per-task=16 --nodes=2 --ntasks=2 --exclude=gpu01 ray start --address=gpu01.example:20007" in others
    assert "haywright build cluster --out /shared/run --address gpu01.example:20007 token=t0ken" in calls.read_text()


def test_the_ray_job_uses_a_token_and_waits_for_the_gpus_that_it_brings():
    job = yaml.safe_load((DEPLOY / "rayjob.yaml").read_text())["spec"]
    run = load_config("cluster", [word for word in shlex.split(job["entrypoint"]) if "=" in word]).run
    assert job["rayClusterSpec"]["authOptions"] == {"mode": "token"}
    assert run.wait_s and run.gpus == job["rayClusterSpec"]["workerGroupSpecs"][0]["maxReplicas"]
