"""Patient HTTP calls to a memory server."""

import logging
import os
import time
from functools import cache
from typing import Any
from urllib.parse import urlsplit

from haywright.common.errors import InputError, Stopped
from haywright.common.retry import retry_after
from haywright.models.addresses import api_key
from haywright.models.chat.messages import BadReply

KEY_VARIABLE = "HAYWRIGHT_SYSTEM_KEY"

_RETRIED = {408, 409, 425, 429}
_BODY_REFUSED = {400, 413, 415, 422}
_FIRST_WAIT_S, _LONGEST_WAIT_S = 0.5, 60.0

_log = logging.getLogger(__name__)


def server_address(url: str) -> str:
    """Check an address, and return the part that /add and /search are appended to."""
    parts = urlsplit(url)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
        raise ValueError("write the address in full, like http://localhost:8080")
    if parts.username or parts.query:
        raise ValueError(f"reports show the address, so it may hold no password or query; put a key in {KEY_VARIABLE}")
    return url.rstrip("/").removesuffix("/add").removesuffix("/search")


class BodyRefused(BadReply):
    """The server will not take this request's body."""


class MemoryServer:
    """Posts JSON, and tries the same request again after the failures that the contract calls passing."""

    def __init__(self, url: str, api_key_env: str | None, retries: int, timeout_s: float) -> None:
        import httpx2

        self.url, self._retries = url, retries
        self._variable = api_key_env or KEY_VARIABLE
        self._key = api_key(url, self._variable) if api_key_env or os.environ.get(KEY_VARIABLE) else None
        self._client = httpx2.Client(
            headers={"Authorization": f"Bearer {self._key}"} if self._key else {},
            timeout=httpx2.Timeout(timeout_s, connect=10),
            verify=_certificates(),
        )

    def post(self, path: str, body: dict[str, Any]) -> dict[str, Any]:
        import httpx2

        for attempt in range(self._retries + 1):
            asked_wait, unreachable = None, False
            try:
                response = self._client.post(self.url + path, json=body)
            except httpx2.RequestError as error:
                trouble, unreachable = type(error).__name__, isinstance(error, httpx2.ConnectError)
            else:
                if response.is_success:
                    return self._parsed(path, response)
                trouble = self._passing_trouble(path, response.status_code, response.text)
                asked_wait = retry_after(response.headers.get("retry-after"))
            _log.info("%s%s failed on try %d: %s", self.url, path, attempt + 1, trouble)
            if attempt < self._retries:
                time.sleep(min(_FIRST_WAIT_S * 2**attempt if asked_wait is None else asked_wait, _LONGEST_WAIT_S))
        if unreachable:
            raise Stopped(f"{self.url} has gone away. Answers so far are saved: run again when it is back.")
        raise BadReply(f"{self.url}{path} failed {self._retries + 1} times ({trouble})")

    def check(self) -> None:
        """Any answer shows that a server is there, since not all of them have the route."""
        import httpx2

        try:
            self._client.get(f"{self.url}/health", timeout=30)
        except httpx2.RequestError as error:
            raise InputError(
                f"No memory system answers at {self.url} ({type(error).__name__}). Start it, or correct --system."
            ) from None

    def close(self) -> None:
        self._client.close()

    def _parsed(self, path: str, response: Any) -> dict[str, Any]:
        try:
            reply = response.json()
        except (ValueError, RecursionError):
            reply = None
        if not isinstance(reply, dict):
            raise BadReply(f"{self.url}{path} answered with no JSON object")
        return reply

    def _passing_trouble(self, path: str, status: int, text: str) -> str:
        """Describe an error that another try may cure; raise any other."""
        trouble = f"HTTP {status}: {' '.join((text.replace(self._key, '***') if self._key else text).split())[:300]}"
        if status in _RETRIED or status >= 500:
            return trouble
        if status in (401, 403):
            raise InputError(f"{self.url} did not accept the key (HTTP {status}). Put its key in {self._variable}.")
        if status == 405 or status < 400 or (status, path) == (404, "/add"):
            raise InputError(f"{self.url}{path} answered {trouble}. Give the address under which /add and /search lie.")
        raise (BodyRefused if status in _BODY_REFUSED else BadReply)(f"{self.url}{path} answered {trouble}")


def check_server(url: str, api_key_env: str | None) -> None:
    """Raise InputError unless the key is at hand and a server answers at this address."""
    server = MemoryServer(server_address(url), api_key_env, retries=0, timeout_s=30)
    try:
        server.check()
    finally:
        server.close()


@cache
def _certificates() -> Any:
    """Loading them takes longer than most requests do, and every history has a client of its own."""
    import httpx2

    return httpx2.create_ssl_context()
