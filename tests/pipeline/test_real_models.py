"""Small builds with nothing replaced: the command, embedded Ray, and real models."""

import contextlib
import json
import random
import sys
import time
from pathlib import Path

import psutil
import pytest
from pyarrow import parquet

from haywright.pipeline.audit import audit
from tests.doubles.prose import prose
from tests.support.folders import contents

pytestmark = [pytest.mark.models, pytest.mark.cluster]

BIN = Path(sys.executable).parent
LOOPBACK = {"127.0.0.1", "::1", "::ffff:127.0.0.1"}
WRITER = "HuggingFaceTB/SmolLM2-135M-Instruct"
CONFIG = f"""
lengths: [3k]
writer: {{model: {WRITER}}}
plan: {{questions: 1, mix: {{previnfo: 1}}, exchanges: 1, difficulty: easy, spare_share: 1}}
assemble: {{min_fill: 0.7}}
dialogue: {{pool: 1}}
"""
# The server is slow on a CPU, so it writes only the question's own sessions.
SERVED = f"""
lengths: [1k]
crawl: {{sources: []}}
writer: {{model: {WRITER}, serve: transformers, concurrency: 1}}
plan: {{questions: 1, mix: {{entity: 1}}, exchanges: 1, difficulty: easy}}
assemble: {{min_fill: 0.3}}
dialogue: {{pool: 1, assistant_words: [5, 30], filler_files: [chats.json]}}
run: {{cpus: 1}}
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
    assert addresses <= LOOPBACK
    assert not any(noise in printed for noise in ("INFO", "WARNING", "pid="))
    before = contents(folder / "run")
    assert build(folder)[1] == set()
    assert contents(folder / "run") == before


def test_a_build_through_a_real_server_that_it_starts(tmp_path):
    chance = random.Random(0)
    chats = [[{"role": role, "content": prose(chance, 45, role)} for role in ("user", "assistant")] for _ in range(20)]
    (tmp_path / "chats.json").write_text(json.dumps([{"messages": chat} for chat in chats]))
    (tmp_path / "c.yaml").write_text(SERVED)
    printed, addresses = build(tmp_path)
    assert f"Serving {WRITER} with transformers" in printed
    assert addresses <= LOOPBACK
    assert WRITER in {row["source"] for row in sessions(tmp_path)}
    assert contents(tmp_path / "run/store/replies")
    assert audit(tmp_path / "run").passed
