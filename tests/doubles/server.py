"""An OpenAI-compatible server on loopback, with the scripted model's replies and any trouble a test asks for.

with ScriptedServer(delay=2, slots=64, invalid_share=0.1) as server:
    settings = server.settings()       # or base_url=server.url in a config
    server.fail(429, times=5)          # or seconds=3; server.recover() ends a spell
    server.log                         # one Call per chat request
"""

import base64
import json
import threading
import time
import traceback
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from haywright.models.chat import ChatSettings
from tests.doubles.chat import Ask, count_tokens, respond
from tests.doubles.embedder import HashingEmbedder


@dataclass(frozen=True)
class Call:
    purpose: str
    digest: str
    """Equal for equal requests, so a digest answered twice was paid for twice."""
    status: int
    started: float
    ended: float
    text: str = ""


def completion(text, finish="stop", prompt_tokens=10):
    return {
        "choices": [{"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": finish}],
        "usage": {"prompt_tokens": prompt_tokens, "completion_tokens": count_tokens(text or "")},
    }


def refusal(message, status=400):
    return status, {"error": {"message": message}}


class ScriptedServer:
    """`intercept(body, headers)` may answer in the model's place, with (status, JSON or bytes[, headers])."""

    def __init__(self, *, delay=0.0, slots=1024, invalid_share=0.0, intercept=None, port=0):
        self.delay = delay
        self.invalid_share = invalid_share
        self.intercept = intercept
        self.log = []
        self._slots = threading.Semaphore(slots)
        self._lock = threading.Lock()
        self.recover()
        self._http = _Server(("127.0.0.1", port), _Handler)
        self._http.script = self
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.fail(503)  # for connections that are still open
        self._http.shutdown()
        self._http.server_close()

    def settings(self, **settings):
        return ChatSettings(**{"model": "scripted", "base_url": self.url} | settings)

    def fail(self, status, *, times=float("inf"), seconds=float("inf"), after=0):
        """Answer with this status, once `after` more requests have succeeded."""
        self._spell = {"status": status, "times": times, "seconds": seconds, "after": after, "began": None}

    def recover(self):
        self._spell = None

    def answer(self, path, body, headers):
        if self.intercept and (answer := self.intercept(body, headers)):
            return answer
        if path == "/v1/embeddings":
            vectors = HashingEmbedder().embed(body["input"]).tolist()
            return 200, {"data": [{"index": index, "embedding": vector} for index, vector in enumerate(vectors)]}
        if path != "/v1/chat/completions":
            return 404, {"error": {"message": "no such route"}}
        ask = _ask(body, headers.get("X-Haywright-Purpose", "echo"), self.invalid_share)
        if status := self._failure():
            self.log.append(Call(ask.purpose, ask.digest, status, time.monotonic(), time.monotonic()))
            return status, {"error": {"message": "scripted failure"}}
        with self._slots:
            started = time.monotonic()
            text = respond(ask)
            time.sleep(max(0, started + self.delay - time.monotonic()))
            self.log.append(Call(ask.purpose, ask.digest, 200, started, time.monotonic(), text))
        return 200, completion(text, prompt_tokens=count_tokens(ask.prompt))

    def _failure(self):
        with self._lock:
            spell = self._spell
            if spell is None:
                return None
            if spell["after"] > 0:
                spell["after"] -= 1
                return None
            spell["began"] = spell["began"] or time.monotonic()
            spell["times"] -= 1
            over = spell["times"] < 0 or time.monotonic() - spell["began"] > spell["seconds"]
            return None if over else spell["status"]


def _ask(body, purpose, invalid_share):
    messages, images = [], []
    for message in body["messages"]:
        content = message["content"]
        if not isinstance(content, str):
            urls = [part["image_url"]["url"] for part in content if part["type"] == "image_url"]
            images += [base64.b64decode(url.partition(",")[2]) for url in urls]
            content = "".join(part.get("text", "<image>") for part in content)
        messages.append((message["role"], content))
    return Ask(purpose, messages, images, body.get("seed"), invalid_share)


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(ConnectionError):  # tests kill their clients
            super().handle()

    def do_POST(self):
        length = int(self.headers["Content-Length"])
        data = self.rfile.read(length)
        if len(data) < length:
            raise ConnectionError
        try:
            status, payload, *headers = self.server.script.answer(self.path, json.loads(data), self.headers)
        except Exception:
            status, payload, headers = 404, {"error": {"message": traceback.format_exc()[-400:]}}, []
        data = payload if isinstance(payload, bytes) else json.dumps(payload).encode()
        self.send_response(status)
        for name, value in {"Content-Type": "application/json", "Content-Length": len(data), **dict(*headers)}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass
