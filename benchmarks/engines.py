"""Our 8-bit engine against llama.cpp and transformers' own batching, on the same weights and conversations.

Each engine gets one core, and writes three short replies in each of 16 conversations at once. The figure is tokens
written per CPU second, with loading left out. llama.cpp needs `llama-server` on the path.

    python benchmarks/engines.py [--model NAME] [--conversations 16] [--engines ours llama.cpp ...]
"""

import argparse
import contextlib
import json
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest import mock

import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))

from haywright.manifests.files import Files
from haywright.manifests.replies import ReplyLog
from haywright.models.chat import ChatSettings, Message, Request, open_chat, serving
from haywright.ontology import load_pack

LLAMA = {"serve": "llama.cpp", "serve_context": 512}
ENGINES = {
    "ours": {},
    "llama.cpp": LLAMA | {"serve_args": ["--parallel", 16, "--ctx-size", 16 * 512]},
    # Its pip binding, llama-cpp-python, writes one reply at a time.
    "llama.cpp-unbatched": LLAMA | {"serve_args": ["--parallel", 1, "--ctx-size", 512]},
    "transformers-padded": {"quantize": False},
    "transformers-continuous": {
        "serve": "transformers",
        "serve_args": ["--continuous-batching", "--cb-num-blocks", 64, "--cb-max-batch-tokens", 256],
    },
}
QUESTIONS = ("I have been thinking about {}. Where should I begin?", "What do people get wrong?", "And after that?")


def converse(chat, topic):
    messages, tokens = [], 0
    for question in QUESTIONS:
        messages.append(Message("user", question.format(topic)))
        reply = chat.complete(Request(tuple(messages), "benchmark", 32, temperature=0, accept_cut=True))
        messages.append(Message("assistant", reply.text))
        tokens += reply.output_tokens
    return tokens


def cpu_seconds():
    this = psutil.Process()
    return sum(sum(process.cpu_times()[:2]) for process in (this, *this.children(recursive=True)))


def measure(settings, topics, folder):
    with serving(settings), ThreadPoolExecutor(len(topics)) as pool:
        chat = open_chat(settings, ReplyLog(Files(folder)))
        chat.complete(Request((Message("user", "Hello."),), "benchmark", 2, accept_cut=True))
        before = cpu_seconds()
        tokens = sum(pool.map(lambda topic: converse(chat, topic), topics))
        return tokens / (cpu_seconds() - before)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--model", default=ChatSettings().model)
    parser.add_argument("--conversations", type=int, default=16)
    parser.add_argument("--engines", nargs="+", choices=ENGINES, default=list(ENGINES))
    options = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    os.environ["OMP_NUM_THREADS"] = "1"
    from tests.support.gguf_files import write_gguf  # it imports torch, which reads the variable

    topics = [topic.name for topic in load_pack().topics][: options.conversations]
    with tempfile.TemporaryDirectory() as folder:
        for name in options.engines:
            model, gguf = options.model, Path(folder, "model.gguf")
            if name.startswith("llama.cpp"):
                model = str(gguf if gguf.exists() else write_gguf(model, gguf))
            settings = ChatSettings(model=model, device="cpu", concurrency=len(topics), **ENGINES[name])
            padded = mock.patch("haywright.models.chat.local.packed.is_supported", return_value=False)
            with padded if name == "transformers-padded" else contextlib.nullcontext():
                rate = measure(settings, topics, Path(folder, name))
            print(json.dumps({"engine": name, "tokens_per_cpu_s": round(rate, 1)}), flush=True)


if __name__ == "__main__":
    main()
