"""A small memory system that serves the Add and Search contract. It ranks messages by the rare words of the query.

    python examples/memory_server.py --port 8080
    haywright eval runs/sample --system http://127.0.0.1:8080 --model MODEL --out runs/eval

If MEMORY_SERVER_KEY is set, it must be sent as a bearer token.
"""

import argparse
import hmac
import math
import os
import re
from collections import Counter, defaultdict
from datetime import UTC, datetime
from typing import Any

from flask import Flask, abort, request

Content = str | list[dict[str, Any]]


def words(content: Content) -> set[str]:
    """Content is a text, or a list of text and picture parts."""
    text = content if isinstance(content, str) else " ".join(part.get("text", "") for part in content)
    return set(re.findall(r"\w+", text.lower()))


def create_app(key: str | None = None) -> Flask:
    app = Flask(__name__)
    # By user, then by request: an add that is sent twice replaces itself.
    stored: dict[str, dict[str, list[dict[str, Any]]]] = defaultdict(dict)

    @app.before_request
    def check_key() -> None:
        given = request.headers.get("Authorization", "").encode()
        if key and request.path != "/health" and not hmac.compare_digest(given, f"Bearer {key}".encode()):
            abort(401)

    @app.get("/health")
    def health() -> dict[str, Any]:
        return {"status": "ok"}

    @app.post("/add")
    def add() -> dict[str, Any]:
        body = request.get_json()
        stored[body["user_id"]][body["request_id"]] = [
            {"id": f"{body['session_id']}:{number}", "content": message["content"]} | dated(message)
            for number, message in enumerate(body["messages"])
        ]
        return {"success": True} | {name: body[name] for name in ("request_id", "user_id", "session_id")}

    @app.post("/search")
    def search() -> dict[str, Any]:
        body = request.get_json()
        memories = [memory for added in stored[body["user_id"]].values() for memory in added]
        asked = words(body["query"])
        shared = [asked & words(memory["content"]) for memory in memories]
        counts = Counter(word for found in shared for word in found)
        scored = [
            memory | {"score": sum(math.log(1 + len(memories) / counts[word]) for word in found)}
            for memory, found in zip(memories, shared, strict=True)
            if found
        ]
        return {"data": sorted(scored, key=lambda memory: -memory["score"])[: body["top_k"]]}

    return app


def dated(message: dict[str, Any]) -> dict[str, str]:
    if "timestamp" not in message:
        return {}
    return {"created_at": datetime.fromtimestamp(message["timestamp"] / 1000, UTC).isoformat()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Serve a small memory system on this machine.")
    parser.add_argument("--port", type=int, default=8080)
    create_app(os.environ.get("MEMORY_SERVER_KEY")).run("127.0.0.1", parser.parse_args().port)
