import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from haywright.common.errors import InputError, Stopped
from haywright.models.chat import ChatSettings, open_chat, serving
from tests.doubles import server_program
from tests.doubles.server_program import starts
from tests.support.processes import eventually, running
from tests.support.requests import ask

KILLED_WHILE_SERVING = """
import os
from haywright.models.chat.programs import Server
from haywright.models.chat.servers.replica import Replica
Replica(Server("vllm", "m"), "", 1)._started(1)
os.kill(os.getpid(), 9)
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", server_program.install(tmp_path))
    return tmp_path


def served(**settings):
    return ChatSettings(**{"model": "m", "serve": "vllm", "device": "cpu"} | settings)


def left_running(folder):
    return running(pid for start in starts(folder) for pid in start["pids"])


def test_a_server_starts_only_for_a_reply_that_is_not_stored_and_ends_with_the_block(folder, replies):
    with serving(served()):
        first = open_chat(served(), replies).complete(ask())
        open_chat(served(temperature=0.5), replies).complete(ask())
        assert len(left_running(folder)) == 2
    eventually(lambda: not left_running(folder))
    with serving(served()):
        assert open_chat(served(), replies).complete(ask()).text == first.text
    assert len(starts(folder)) == 1
    # The replies are the model's, whoever started its server.
    assert open_chat(ChatSettings(model="m", base_url="http://127.0.0.1:9/v1"), replies).complete(ask()).cached


def test_each_group_of_gpus_gets_a_replica_and_a_share_of_the_requests(folder, replies, monkeypatch):
    monkeypatch.setattr("haywright.models.chat.servers.routing.visible_gpus", lambda: ["2", "3", "5", "6", "7"])
    settings = served(device="auto", serve_gpus=2, serve_context=4096, serve_args=["--gpu-memory-utilization", 0.8])
    with serving(settings), ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(open_chat(settings, replies).complete, [ask(f"Call {n}.") for n in range(8)]))
    assert {answer.text.split()[1] for answer in answers} == {"2,3", "5,6"}
    *before_port, _, last, value = starts(folder)[0]["arguments"]
    assert " ".join([*before_port, last, value]) == (
        "serve m --max-model-len 4096 --max-num-seqs 32 --tensor-parallel-size 2 --distributed-executor-backend mp "
        "--host 127.0.0.1 --port --gpu-memory-utilization 0.8"
    )


def test_a_server_that_dies_is_replaced_until_it_keeps_dying(folder, replies):
    chat = open_chat(served(), replies)
    with serving(served()):
        assert chat.complete(ask("die once")).text == str(starts(folder)[1]["pids"][0])
        eventually(lambda: left_running(folder) == starts(folder)[1]["pids"])
        with pytest.raises(Stopped, match=r"keeps dying.*out of memory.*serve_gpus"):
            chat.complete(ask("die"))


def test_a_server_that_cannot_start_gives_its_own_words(folder, replies):
    settings = served(serve_args=["--broken"])
    with serving(settings), pytest.raises(Stopped, match=r"did not start.*unrecognized arguments: --broken"):
        open_chat(settings, replies).complete(ask())
    eventually(lambda: not left_running(folder))


def test_a_killed_owner_leaves_no_server(folder):
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_SERVING]).returncode == -9
    assert len(starts(folder)) == 1
    eventually(lambda: not left_running(folder))


def test_a_missing_program_or_a_model_that_it_cannot_read_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match="llama-server, which is not on the PATH"):
        served(serve="llama.cpp").check_server()
    (tmp_path / "llama-server").touch(0o755)
    with pytest.raises(InputError, match="only GGUF"):
        served(serve="llama.cpp", model="HuggingFaceTB/SmolLM2-360M-Instruct").check_server()
    for name in ("mmproj-f16.gguf", "weights.gguf"):
        (tmp_path / name).touch()
    command = served(serve="llama.cpp", model=str(tmp_path)).server.command(1, on_gpu=False, slots=2, threads=1)
    assert command[1:5] == ["--model", str(tmp_path / "weights.gguf"), "--mmproj", str(tmp_path / "mmproj-f16.gguf")]


@pytest.mark.parametrize(
    ("model", "trusted"),
    [
        ("HuggingFaceTB/SmolLM2-360M-Instruct", False),
        ("/models/qwen3-1.7b-q8_0.gguf", False),
        ("Qwen/Qwen3-30B-A3B", True),
        ("Qwen/Qwen2.5-14B-Instruct-1M", True),
        ("mine", True),
    ],
)
def test_a_served_model_is_trusted_unless_its_name_says_that_it_is_small(model, trusted):
    assert served(model=model).trusted is trusted
    assert served(model=model, strong=not trusted).trusted is not trusted
