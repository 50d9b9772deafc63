"""Small builds with nothing replaced: the command, embedded Ray, and real models."""

import contextlib
import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from pyarrow import parquet

from haywright.models.hub import model_folder
from haywright.pipeline.audit import audit
from tests.support.folders import contents

pytestmark = [pytest.mark.models, pytest.mark.cluster]

BIN = Path(sys.executable).parent
WRITER = "HuggingFaceTB/SmolLM2-135M-Instruct"
CONFIG = f"""
lengths: [3k]
writer: {{model: {WRITER}}}
plan: {{questions: 1, mix: {{previnfo: 1}}, exchanges: 1, spare_share: 1}}
assemble: {{min_fill: 0.7}}
dialogue: {{pool: 1}}
"""


def build(folder, *options):
    """Returns what was printed, and every address that the build's processes listened on."""
    command = [BIN / "haywright", "build", folder / "c.yaml", "--out", folder / "run", *options]
    addresses = set()
    with (folder / "log").open("w") as log, psutil.Popen(command, stdout=log, stderr=log) as process:
        while process.poll() is None:
            with contextlib.suppress(psutil.Error):
                for each in (process, *process.children(recursive=True)):
                    addresses |= {link.laddr.ip for link in each.net_connections() if link.status == psutil.CONN_LISTEN}
            time.sleep(0.5)
    printed = (folder / "log").read_text()
    assert process.returncode == 0, printed
    return printed, addresses


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("real")
    (folder / "c.yaml").write_text(CONFIG)
    return folder, *build(folder)


def sessions(folder):
    return [
        row for row in parquet.read_table(folder / "run/manifests/sessions.parquet").to_pylist() if not row["reasons"]
    ]


def test_a_build_with_local_models_passes_the_audit_and_stays_on_loopback(built):
    folder, printed, addresses = built
    (item,) = json.loads((folder / "run/release/dataset_3k.json").read_text())
    assert any(turn["has_answer"] and turn["images"] for session in item["haystack_sessions"] for turn in session)
    assert audit(folder / "run").passed
    assert {row["source"] for row in sessions(folder)} == {WRITER}
    assert addresses
    assert addresses <= {"127.0.0.1", "::1", "::ffff:127.0.0.1"}
    assert not any(noise in printed for noise in ("INFO", "WARNING", "pid="))
    before = contents(folder / "run")
    assert build(folder)[1] == set()
    assert contents(folder / "run") == before


def test_a_build_through_a_real_openai_compatible_server(built):
    folder = built[0]
    model_folder(WRITER)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [BIN / "transformers", "serve", "--host", "127.0.0.1", "--port", str(port), "--device", "cpu"]
    environment = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}
    with subprocess.Popen([*command, "--dtype", "float32"], env=environment) as server:
        try:
            replies = contents(folder / "run/store/replies")
            settings = [f"writer.base_url=http://127.0.0.1:{port}/v1", "writer.strong=false", "writer.concurrency=1"]
            settings += ["lengths=[2k]", "dialogue.assistant_words=[10, 50]", "assemble.min_fill=0.5"]
            build(folder, *(part for setting in settings for part in ("--set", setting)))
        finally:
            server.kill()
    assert len(contents(folder / "run/store/replies")) > len(replies)
    assert audit(folder / "run").passed
