"""How one BEAM conversation scales: time and memory at two lengths, and what a kill costs.

Each build is the real command, with the real tokenizer, against a scripted server on loopback. Memory is the peak
sum of proportional set sizes over the build's process tree, Ray's included and the server's not.

    python benchmarks/beam_scale.py [--small 1000000] [--large 10000000] [--keep FOLDER]
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

import psutil

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.memory import held_bytes
from tests.doubles.server import ScriptedServer

COMMAND = Path(sys.executable).with_name("haywright")
CONCURRENCY = 8


def write_config(path, server, length):
    """The preset at the paper's turn sizes. JSON is YAML too."""
    sizes = {"conversations": 1, "questions_per_ability": 2, "exchanges": 6, "exchange_tokens": 400}
    config = {
        "preset": "beam",
        "lengths": [length],
        "writer": {"model": "scripted", "base_url": server.url, "concurrency": CONCURRENCY},
        "plan": {"beam": sizes},
        "dialogue": {"user_words": [80, 160], "assistant_words": [250, 350]},
        "assemble": {"min_fill": 0.95},
    }
    path.write_text(json.dumps(config))
    return path


def build(out, server, length, kill_after=None):
    """Run a build to its end, or kill its whole process tree once the server has had `kill_after` requests."""
    config = write_config(out.with_suffix(".yaml"), server, length)
    started, peak, before = time.monotonic(), 0, len(server.log)
    with out.with_suffix(".log").open("w") as log:
        child = psutil.Popen([COMMAND, "build", config, "--out", out], stdout=log, stderr=subprocess.STDOUT)
        while child.poll() is None:
            with suppress(psutil.Error):
                tree = [child, *child.children(recursive=True)]
                peak = max(peak, held_bytes(tree))
                if kill_after and len(server.log) - before >= kill_after:
                    for process in tree:
                        with suppress(psutil.Error):
                            process.kill()
            time.sleep(0.5)
    result = {"seconds": round(time.monotonic() - started, 1), "peak_gb": round(peak / 1e9, 2)}
    if kill_after and child.returncode == 0:
        sys.exit("The build ended before it could be killed. Give a greater length.")
    if not kill_after:
        if child.returncode:
            sys.exit(f"The build of {length} tokens failed:\n{out.with_suffix('.log').read_text()[-3000:]}")
        result["fingerprint"] = json.loads((out / "release" / "release.json").read_text())["fingerprint"]
    return result | {"requests": len(server.log) - before}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--small", type=int, default=1_000_000)
    parser.add_argument("--large", type=int, default=10_000_000)
    parser.add_argument("--kill", choices=("small", "large"), default="large", help="which length to kill and resume")
    parser.add_argument("--keep", type=Path, help="a new folder to build in, which is kept")
    options = parser.parse_args()

    lengths = {"small": options.small, "large": options.large}
    with tempfile.TemporaryDirectory() as scratch, ScriptedServer() as server:
        folder = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        results = {}
        for name, length in lengths.items():
            results[name] = {"tokens": length} | build(folder / name, server, length)
            print(name, json.dumps(results[name]), file=sys.stderr, flush=True)
        results["time_ratio"] = round(results["large"]["seconds"] / results["small"]["seconds"], 2)

        whole, length = results[options.kill], lengths[options.kill]
        server.log.clear()
        killed = build(folder / "killed", server, length, kill_after=whole["requests"] // 2)
        resumed = build(folder / "killed", server, length)
        results["resume"] = {
            "requests_before_the_kill": killed["requests"],
            "requests_after": resumed["requests"],
            "paid_twice": sum(count - 1 for count in Counter(call.digest for call in server.log).values()),
            "same_release": resumed["fingerprint"] == whole["fingerprint"],
        }
    print(json.dumps(results, indent=2))


if __name__ == "__main__":
    main()
