"""A stand-in for the program `vllm`. It replies with its process id and its GPUs, and dies when told to.

Each start adds a line to `starts` in its folder. Like vLLM, it has a child that does not end with it.
"""

import json
import os
import subprocess
import sys
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


def install(folder):
    """Write the program into a folder, and return the PATH that has it."""
    program = folder / "vllm"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -I "{__file__}" "{folder}" "$@"\n')
    program.chmod(0o755)
    return f"{folder}{os.pathsep}{os.environ['PATH']}"


def starts(folder):
    path = folder / "starts"
    return [json.loads(line) for line in path.read_text().splitlines()] if path.exists() else []


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._send(200 if self.path == "/health" else 404, {})

    def do_POST(self):
        text = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["messages"][-1]["content"]
        if self.headers["Authorization"] != f"Bearer {os.environ['VLLM_API_KEY']}":
            return self._send(401, {})
        once = Path(sys.argv[1], "died")
        if text == "die" or (text == "die once" and not once.exists()):
            once.touch()
            print("RuntimeError: CUDA out of memory", flush=True)
            os._exit(1)
        time.sleep(0.1)
        reply = f"{os.getpid()} {os.environ.get('CUDA_VISIBLE_DEVICES')}"
        return self._send(200, {"choices": [{"message": {"content": reply}}], "usage": {"completion_tokens": 2}})

    def _send(self, status, answer):
        data = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)


if __name__ == "__main__":
    folder, *arguments = sys.argv[1:]
    child = subprocess.Popen(["sleep", "600"])
    with open(Path(folder, "starts"), "a") as file:
        print(json.dumps({"pids": [os.getpid(), child.pid], "arguments": arguments}), file=file)
    if "--broken" in arguments:
        sys.exit("error: unrecognized arguments: --broken")
    ThreadingHTTPServer(("127.0.0.1", int(arguments[arguments.index("--port") + 1])), _Handler).serve_forever()
