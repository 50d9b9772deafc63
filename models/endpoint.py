"""Patient HTTP calls to an OpenAI-compatible server, shared by chat and embeddings."""

import os
import random
import re
import threading
import time
from collections.abc import Mapping
from typing import Annotated, Any
from urllib.parse import urlsplit

from pydantic import AfterValidator

from haywright.common.errors import InputError, Stopped
from haywright.common.retry import retry_after

_PASSING_STATUSES = {408, 409, 425, 429}
_SPENT_QUOTA = re.compile(r"insufficient_quota|per ?day|billing_hard_limit", re.IGNORECASE)
_GEMINI_DELAY = re.compile(r'"retryDelay"\s*:\s*"(\d+(?:\.\d+)?)s"')
_FIRST_WAIT_S = 0.25
_LONGEST_WAIT_S = 20.0


def _address(url: str) -> str:
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("write the address in full, like http://localhost:8000/v1")
    if parts.username or parts.query:
        raise ValueError("the address may hold no password or query; name the key's variable in api_key_env")
    return url.rstrip("/").removesuffix("/chat/completions").removesuffix("/embeddings")


def _variable_name(name: str) -> str:
    if not re.fullmatch(r"[A-Z_][A-Z0-9_]*", name):
        raise ValueError("give the name of an environment variable, like OPENAI_API_KEY, never the key itself")
    return name


def _backend_name(name: str) -> str:
    if name not in ("local", "openai") and not re.fullmatch(r"[\w.]+:[\w.]+", name):
        raise ValueError("use local, openai, or package.module:Class for a class of your own")
    return name


def choose_backend(values: Any) -> Any:
    """Take a model with an address to be behind that address, even where a preset had it local."""
    if isinstance(values, dict) and values.get("base_url") and values.get("backend", "local") == "local":
        return values | {"backend": "openai"}
    return values


BackendName = Annotated[str, AfterValidator(_backend_name)]
Address = Annotated[str, AfterValidator(_address)]
VariableName = Annotated[str, AfterValidator(_variable_name)]


class Refused(Exception):
    """The server will not take this request as it stands. The message is the server's own."""


def api_key(base_url: str | None, variable: str | None) -> str | None:
    """The key to send. OPENAI_API_KEY is assumed for OpenAI's own host only, so it cannot reach another."""
    if base_url is None:
        raise InputError(
            "backend 'openai' needs base_url, such as https://api.openai.com/v1 or http://localhost:8000/v1"
        )
    if variable is None and urlsplit(base_url).hostname == "api.openai.com":
        variable = "OPENAI_API_KEY"
    if variable is None:
        return None
    key = os.environ.get(variable, "").strip()
    if not key or not (key.isascii() and key.isprintable()):
        raise InputError(f"the environment variable {variable} should hold the key for {base_url}; export it first")
    return key


class Endpoint:
    """Posts JSON, and waits out rate limits and server errors for up to `outage_s` seconds."""

    def __init__(self, base_url: str | None, api_key_env: str | None, *, timeout_s: float, outage_s: float) -> None:
        import httpx2

        self._key = api_key(base_url, api_key_env)
        self._base_url = base_url
        self._outage_s = outage_s
        self._last_success = 0.0
        self._clients = threading.local()
        self._options: dict[str, Any] = {
            "headers": {"Authorization": f"Bearer {self._key}"} if self._key else {},
            "timeout": httpx2.Timeout(timeout_s, connect=min(timeout_s, 10)),
            "verify": httpx2.create_ssl_context(),
        }

    def post(self, path: str, body: Mapping[str, Any], headers: Mapping[str, str] | None = None) -> Any:
        """The server's JSON reply, or None if the reply is not JSON."""
        import httpx2

        # One connection per thread: a shared pool scans all its connections on every request.
        if not hasattr(self._clients, "client"):
            self._clients.client = httpx2.Client(**self._options)
        failing_since: float | None = None
        backoff = _FIRST_WAIT_S
        while True:
            asked_wait = None
            try:
                response = self._clients.client.post(f"{self._base_url}{path}", json=body, headers=headers)
            except httpx2.RequestError as error:
                trouble = self._without_key(f"{type(error).__name__}: {error}")
            else:
                if response.is_success:
                    self._last_success = time.monotonic()
                    try:
                        return response.json()
                    except (ValueError, RecursionError):
                        return None
                trouble = self._passing_trouble(response.status_code, response.text)
                asked_wait = _asked_wait(response.headers, response.text)
            now = time.monotonic()
            failing_since = failing_since or now
            wait = max(asked_wait or 0, backoff * random.uniform(0.5, 1))
            if now + wait - failing_since > self._outage_s:
                if trouble.startswith("HTTP 500") and self._last_success > now - self._outage_s / 2:
                    # The server answers others, so this request is what breaks it.
                    raise Refused(trouble)
                raise Stopped(
                    f"{self._base_url} keeps failing ({trouble}). Replies so far are saved: "
                    "run the same command again when it is back, or raise outage_s to wait longer."
                )
            time.sleep(wait)
            backoff = min(backoff * 2, _LONGEST_WAIT_S)

    def _passing_trouble(self, status: int, text: str) -> str:
        """Describe an error that waiting may cure; raise any other."""
        trouble = f"HTTP {status}: {' '.join(self._without_key(text).split())[:500]}"
        if status == 402 or (status == 429 and _SPENT_QUOTA.search(text)):
            raise Stopped(f"the quota at {self._base_url} is spent ({trouble}). Run again when it is renewed.")
        if status in _PASSING_STATUSES or status >= 500:
            return trouble
        if status in (401, 403) or "API_KEY_INVALID" in text:
            raise InputError(
                f"{self._base_url} did not accept the key (HTTP {status}); check api_key_env and its value"
            )
        if status in (404, 405) or status < 400:
            raise InputError(f"{self._base_url} answered {trouble}; check model, and base_url (most end in /v1)")
        raise Refused(trouble)

    def _without_key(self, text: str) -> str:
        return text.replace(self._key, "***") if self._key else text


def _asked_wait(headers: Mapping[str, str], text: str) -> float | None:
    if match := _GEMINI_DELAY.search(text):
        return float(match[1])
    if milliseconds := retry_after(headers.get("retry-after-ms")):
        return milliseconds / 1000
    return retry_after(headers.get("retry-after"))
