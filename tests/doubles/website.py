"""A scripted web server on loopback, which records what it is asked."""

import json
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace
from urllib.parse import parse_qsl, unquote, urlsplit


@dataclass
class Reply:
    """A body given as a list is sent piece by piece, with no declared length."""

    body: bytes | list[bytes] = b""
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    drip: float = 0.0


class Website(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.routes = {}
        self.requests = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    @property
    def paths(self):
        return [request.path for request in self.requests]

    def serve(self, path, *replies):
        """Give these replies in turn, then the last for ever: bytes, a dict, a Reply, or a function of the query."""
        self.routes[path] = list(replies)
        return self.url + path


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.path = f"{urlsplit(self.path).path}?{self.rfile.read(int(self.headers['Content-Length'])).decode()}"
        self.do_GET()

    def do_GET(self):
        parts = urlsplit(self.path)
        path, query = unquote(parts.path), dict(parse_qsl(parts.query))
        self.server.requests.append(SimpleNamespace(path=path, query=query, headers=self.headers, at=time.monotonic()))
        replies = self.server.routes.get(path, [Reply(status=404)])
        reply = replies.pop(0) if len(replies) > 1 else replies[0]
        reply = reply(query) if callable(reply) else reply
        reply = json.dumps(reply).encode() if isinstance(reply, dict) else reply
        with suppress(ConnectionError):
            self._send(Reply(reply) if isinstance(reply, bytes) else reply)

    def _send(self, reply):
        whole = isinstance(reply.body, bytes)
        self.send_response(reply.status)
        for name, value in {**({"Content-Length": len(reply.body)} if whole else {}), **reply.headers}.items():
            self.send_header(name, value)
        self.end_headers()
        for piece in [reply.body] if whole else reply.body:
            self.wfile.write(piece)
            time.sleep(reply.drip)

    def log_message(self, *arguments):
        pass
