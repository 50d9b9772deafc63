"""Each kind of model loads with only the runtime dependencies installed.

A second install would take minutes. Instead, Python gets a site folder with links to those distributions alone.
"""

import os
import subprocess
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parent.parent


def runtime_distributions():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    waiting, seen = [Requirement(line) for line in declared], {}
    while waiting:
        wanted = waiting.pop()
        distribution = metadata.distribution(wanted.name)
        for extra in ("", *wanted.extras):
            if (distribution.name, extra) not in seen:
                seen[distribution.name, extra] = distribution
                needs = map(Requirement, distribution.requires or ())
                waiting += [need for need in needs if not need.marker or need.marker.evaluate({"extra": extra})]
    return [*seen.values(), metadata.distribution("haywright")]


@pytest.mark.models
def test_every_kind_of_model_loads_in_a_plain_install(tmp_path):
    site = tmp_path / "site"
    (site / "haywright").mkdir(parents=True)
    for marker in ROOT.glob("*/py.typed"):
        (site / "haywright" / marker.parent.name).symlink_to(marker.parent)
    for distribution in runtime_distributions():
        for name in {file.parts[0] for file in distribution.files} - {"..", "__pycache__"}:
            if not (site / name).exists():
                (site / name).symlink_to(distribution.locate_file(name))
    # -S leaves out the environment's own site folder.
    command = [sys.executable, "-S", "-P", ROOT / "tests/support/load_models.py"]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": str(site)}, cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()[-3000:]
