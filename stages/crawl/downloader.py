"""The one polite HTTP client: every search and every download goes through it."""

import math
import re
import threading
import time
import urllib.request
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.metadata import version

import httpcore2
import httpx2
from protego import Protego

from haywright.common.retry import retry_after
from haywright.stages.crawl.host_rules import AGENT_TOKEN, FetchError, HostGate, opt_out
from haywright.stages.crawl.settings import DownloadSettings
from haywright.stages.crawl.transport import Deadline, GuardedBackend, PrivateAddressError, Resolver, resolve

_REDIRECTS = {301, 302, 303, 307, 308}
_MAX_REDIRECTS = 5
_ROBOTS_BYTES = 512 * 1024
_ROBOTS_LIFETIME = 24 * 3600.0
_UNREACHABLE_ROBOTS_LIFETIME = 60.0
_NETWORK_ERRORS = (httpcore2.NetworkError, httpcore2.ProtocolError, httpcore2.ProxyError, zlib.error)


@dataclass(frozen=True)
class _Request:
    """What stays the same over the hops and attempts of one fetch."""

    max_bytes: int
    pause: float
    crawling: bool = False  # robots.txt and opt-outs apply
    truncate: bool = False
    headers: Mapping[str, str] = field(default_factory=dict)
    body: bytes | None = None  # makes it a POST


@dataclass
class _Robots:
    lock: threading.Lock = field(default_factory=threading.Lock)
    rules: Protego | FetchError | None = None
    expires: float = 0.0


class Downloader:
    """Fetches URLs within the rules of their hosts. Threads share one instance, and so one pace per host."""

    def __init__(
        self,
        settings: DownloadSettings,
        contact: str,
        *,
        is_banned: Callable[[str], bool] = lambda url: False,
        resolver: Resolver = resolve,
        patience: float = math.inf,
    ) -> None:
        """A wait longer than `patience`, or than the settings' longest, is not sat out but raised as `FetchError`."""
        self._patience = min(patience, settings.longest_wait)
        self._settings = settings
        self._is_banned = is_banned
        operator = " ".join(contact.split()).encode("ascii", "backslashreplace").decode()
        self._agent = f"{AGENT_TOKEN}/{version('haywright')} ({operator}) httpcore2/{httpcore2.__version__}"
        self._deadline = Deadline()
        self._backend = GuardedBackend(self._deadline, resolver, allow_private=settings.allow_private)
        self._tls = httpx2.create_ssl_context()
        self._lock = threading.Lock()
        self._pools: dict[str | None, httpcore2.ConnectionPool] = {}
        self._gates: dict[str, HostGate] = {}
        self._robots: dict[tuple[str, bytes], _Robots] = {}

    def download(self, url: str) -> bytes:
        """Return a file's bytes as received, or raise `FetchError`."""
        return self._fetch(url, _Request(self._settings.max_bytes, self._settings.host_pause, crawling=True))

    def ask(
        self, url: str, *, pause: float = 0.0, headers: Mapping[str, str] | None = None, body: bytes | None = None
    ) -> bytes:
        """Return a search service's reply. Its own terms govern it, not robots.txt, which is about crawling."""
        pause = max(pause, self._settings.host_pause)
        return self._fetch(
            url, _Request(16 * 2**20, pause, headers={"Accept-Encoding": "gzip", **(headers or {})}, body=body)
        )

    def close(self) -> None:
        for pool in self._pools.values():
            pool.close()

    def _fetch(self, url: str, request: _Request) -> bytes:
        first = _parse(url)
        for attempt in range(self._settings.retries):
            try:
                return self._follow(first, request, backoff=request.pause * 2 ** (attempt + 1))
            except FetchError as error:
                if not error.retryable or error.wait or error.reason in ("timeout", "robots_unreachable"):
                    raise
        return self._follow(first, request, backoff=request.pause)

    def _follow(self, first: httpx2.URL, request: _Request, backoff: float) -> bytes:
        url, seconds_left = first, self._settings.deadline
        for _ in range(_MAX_REDIRECTS + 1):
            if request.crawling:
                self._check_allowed(url)
            headers = {"User-Agent": self._agent, "Accept": "*/*", "Accept-Encoding": "identity"}
            if (url.scheme, url.netloc) == (first.scheme, first.netloc):  # a token stays with its host
                headers.update(request.headers)
            gate = self._gate(url.host)
            with gate.turn(request.pause):
                self._deadline.at = time.monotonic() + seconds_left  # waiting for a turn is not the host's fault
                try:
                    reply = self._exchange(url, headers, request, gate)
                except FetchError as error:
                    if error.retryable:
                        gate.refuse_long_wait(request.pause)
                        gate.hold(min(backoff, self._patience))
                    raise
                seconds_left = self._deadline.at - time.monotonic()
            if isinstance(reply, bytes):
                return reply
            if request.body is not None:  # it may hold a secret
                raise FetchError("http_error", f"{url.host} redirected a form")
            url = _parse(reply, base=url)
        raise FetchError("too_many_redirects", f"more than {_MAX_REDIRECTS} redirects from {first.host}")

    def _exchange(self, url: httpx2.URL, headers: dict[str, str], request: _Request, gate: HostGate) -> bytes | str:
        """Return the body, or the target of a redirect. Errors name the host alone: a URL may hold a key."""
        target = httpcore2.URL(scheme=url.raw_scheme, host=url.raw_host, port=url.port, target=url.raw_path)
        try:
            with self._pool(url).stream(
                "GET" if request.body is None else "POST",
                target,
                headers=[("Host", url.netloc.decode()), *headers.items()],
                content=request.body,
            ) as response:
                received = httpx2.Headers(response.headers)
                if response.status in _REDIRECTS and "location" in received:
                    return received["location"]
                if response.status != 200:
                    failure = _status_error(response.status, url.host)
                    if failure.retryable:
                        gate.hold(retry_after(received.get("retry-after")) or 0.0)
                    raise failure
                if request.crawling and (directive := opt_out(received.get_list("x-robots-tag"))):
                    raise FetchError("opt_out", f"X-Robots-Tag: {directive}")
                return _read_body(response.iter_stream(), received, request)
        except PrivateAddressError as error:
            raise FetchError("private_address", f"{error}; crawl.download.allow_private permits it") from error
        except httpcore2.TimeoutException as error:
            raise FetchError("timeout", f"{url.host} did not finish in time", retryable=True) from error
        except _NETWORK_ERRORS as error:
            raise FetchError("unreachable", f"{url.host}: {error}", retryable=True) from error

    def _check_allowed(self, url: httpx2.URL) -> None:
        if self._is_banned(str(url)):
            raise FetchError("taken_down", "this address was taken down")
        with self._lock:
            robots = self._robots.setdefault((url.scheme, url.netloc), _Robots())
        with robots.lock:
            if robots.rules is None or time.monotonic() > robots.expires:
                robots.rules = self._read_robots(url)
                failed = isinstance(robots.rules, FetchError)
                robots.expires = time.monotonic() + (_UNREACHABLE_ROBOTS_LIFETIME if failed else _ROBOTS_LIFETIME)
            rules = robots.rules
        if isinstance(rules, FetchError):
            raise FetchError(rules.reason, rules.detail, retryable=rules.retryable)
        if not rules.can_fetch(str(url), AGENT_TOKEN):
            raise FetchError("robots", f"robots.txt of {url.host} disallows it")

    def _read_robots(self, url: httpx2.URL) -> Protego | FetchError:
        """RFC 9309: a missing file allows everything, and one that cannot be reached allows nothing."""
        request = _Request(_ROBOTS_BYTES, self._settings.host_pause, truncate=True)
        try:
            text = self._fetch(str(url.join("/robots.txt")), request).decode("utf-8-sig", "replace")
        except FetchError as error:
            if error.wait:  # nothing is learnt, so it is asked again after the wait
                raise
            if error.reason == "private_address":
                return error
            if error.retryable:
                return FetchError("robots_unreachable", f"no robots.txt to go by: {error.detail}", retryable=True)
            text = ""
        rules = Protego.parse(text)
        self._gate(url.host).crawl_delay = rules.crawl_delay(AGENT_TOKEN) or 0.0
        return rules

    def _gate(self, host: str) -> HostGate:
        with self._lock:
            return self._gates.setdefault(host, HostGate(host, self._settings.longest_wait, self._patience))

    def _pool(self, url: httpx2.URL) -> httpcore2.ConnectionPool:
        proxy = None if urllib.request.proxy_bypass(url.host) else urllib.request.getproxies().get(url.scheme)
        backend = self._backend
        if proxy:
            # The proxy makes the connection, so only the name can be checked, and only where this machine has DNS.
            with suppress(httpcore2.ConnectError):
                backend.checked_addresses(url.raw_host.decode(), url.port or 443)
            backend = GuardedBackend(self._deadline, resolve, allow_private=True)
        with self._lock:
            if proxy not in self._pools:
                self._pools[proxy] = httpcore2.ConnectionPool(
                    self._tls,
                    proxy=_proxy(proxy) if proxy else None,
                    max_connections=None,
                    max_keepalive_connections=64,
                    keepalive_expiry=5.0,
                    network_backend=backend,
                )
            return self._pools[proxy]


def _proxy(address: str) -> httpcore2.Proxy:
    proxy = httpx2.Proxy(address if "://" in address else f"http://{address}")
    return httpcore2.Proxy(str(proxy.url), auth=proxy.raw_auth)


def _parse(text: str, base: httpx2.URL | None = None) -> httpx2.URL:
    try:
        url = base.join(text.strip()) if base else httpx2.URL(text.strip())
        named = re.fullmatch(rb"[\w.:-]+", url.raw_host)
        usable = url.scheme in ("http", "https") and named and not url.userinfo and (url.port or 0) < 65536
    except (httpx2.InvalidURL, ValueError) as error:
        raise FetchError("bad_url", f"not a URL: {error}") from error
    if not usable:
        raise FetchError("bad_url", "only http and https URLs without a password are fetched")
    return url.copy_with(fragment=None)


def _status_error(status: int, host: str) -> FetchError:
    detail = f"{host} answered HTTP {status}"
    if status == 429:
        return FetchError("rate_limited", detail, retryable=True)
    if status >= 500 or status in (408, 425):
        return FetchError("server_error", detail, retryable=True)
    reasons = {401: "forbidden", 403: "forbidden", 451: "forbidden", 404: "not_found", 410: "not_found"}
    return FetchError(reasons.get(status, "http_error"), detail)


def _read_body(chunks: Iterable[bytes], headers: httpx2.Headers, request: _Request) -> bytes:
    too_large = FetchError("too_large", f"more than {request.max_bytes} bytes")
    declared = headers.get("content-length", "")
    if declared.isdigit() and int(declared) > request.max_bytes and not request.truncate:
        raise too_large
    compressed = headers.get("content-encoding", "").lower() in ("gzip", "x-gzip", "deflate")
    inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
    body = bytearray()
    for chunk in chunks:
        body += inflater.decompress(chunk, request.max_bytes + 1 - len(body)) if compressed else chunk
        if len(body) > request.max_bytes:
            if request.truncate:
                break
            raise too_large
    return bytes(body)
