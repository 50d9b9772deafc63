"""What every search source is given.

A source takes a query and a `Service`, and yields `Candidate`s best first. The caller stops when it has enough, so
later pages are never requested.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from haywright.stages.crawl.downloader import Downloader
from haywright.stages.crawl.host_rules import FetchError


class BlockedError(FetchError):
    """The service refused, or answered with something other than results. That is not the same as no hits."""

    def __init__(self, detail: str, wait: float | None = None) -> None:
        super().__init__("blocked", detail, retryable=True, wait=wait)


@dataclass(frozen=True)
class Service:
    """A polite way to ask one search service, and the licence families wanted from it (empty: any)."""

    downloader: Downloader
    licenses: tuple[str, ...] = ()
    mirror: str | None = None

    def get(
        self, url: str, *, pause: float = 0.0, headers: Mapping[str, str] | None = None, body: bytes | None = None
    ) -> bytes:
        """Fetch a page of results. `pause` is the service's own limit; a mirror is paced like any other host."""
        if self.mirror:
            parts = urlsplit(url)
            url, pause = f"{self.mirror.rstrip('/')}{parts.path}?{parts.query}", 0.0
        try:
            return self.downloader.ask(url, pause=pause, headers=headers, body=body)
        except FetchError as error:
            raise BlockedError(error.detail, error.wait) from error

    def get_json(
        self, url: str, *, pause: float = 0.0, headers: Mapping[str, str] | None = None, body: bytes | None = None
    ) -> dict[str, Any]:
        try:
            reply = json.loads(self.get(url, pause=pause, headers=headers, body=body))
        except (ValueError, RecursionError):
            reply = None
        if not isinstance(reply, dict):
            raise BlockedError("the reply is not the documented JSON; it may be a challenge page")
        return reply
