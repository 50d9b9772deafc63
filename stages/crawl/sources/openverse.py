"""Openverse, an index of openly licensed pictures on other hosts."""

import os
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode

from haywright.stages.crawl.candidates import Candidate
from haywright.stages.crawl.licenses import FAMILIES
from haywright.stages.crawl.sources.search import BlockedError, Service

_API = "https://api.openverse.org/v1/images/"
_PAGE_SIZE = 20  # the most without a token; a larger or deeper page is answered with 401
_PAGES = 12
_PAUSE = 3.0  # 20 requests a minute


def search(query: str, service: Service) -> Iterator[Candidate]:
    """Yield up to 240 results, the most that the service gives for a query."""
    token = os.environ.get("OPENVERSE_TOKEN", "").strip()
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    parameters = {"q": query, "page_size": str(_PAGE_SIZE)}
    if codes := [_code(family) for family in service.licenses if family in FAMILIES]:
        parameters["license"] = ",".join(codes)
    for page in range(1, _PAGES + 1):
        reply = service.get_json(f"{_API}?{urlencode({**parameters, 'page': page})}", pause=_PAUSE, headers=headers)
        if "results" not in reply:
            raise BlockedError(str(reply.get("detail", "the reply has no results field")))
        for result in reply["results"]:
            if result.get("url") and not result.get("mature"):
                yield Candidate(
                    url=result["url"],
                    page_url=result.get("foreign_landing_url"),
                    license=_license(result),
                    author=result.get("creator"),
                    title=result.get("title"),
                )
        if page >= reply.get("page_count", 0):
            return


def _code(family: str) -> str:
    return "pdm" if family == "public-domain" else family.removeprefix("cc-")


def _license(result: dict[str, Any]) -> str | None:
    code = result.get("license")
    if not code:
        return None
    name = {"cc0": "CC0", "pdm": "Public Domain Mark"}.get(code, f"CC {code.upper()}")
    return f"{name} {result.get('license_version') or ''}".strip()
