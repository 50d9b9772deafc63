"""Openverse, an index of openly licensed pictures on other hosts."""

import os
import threading
import time
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode
from weakref import WeakKeyDictionary

from haywright.common.errors import InputError
from haywright.stages.crawl.downloader import Downloader
from haywright.stages.crawl.licenses import FAMILIES
from haywright.stages.crawl.sources.search import BlockedError, Service
from haywright.stages.crawl.sources.wikimedia import thumbnail
from haywright.stages.shared.sources.candidates import Candidate

_API = "https://api.openverse.org/v1/images/"
_PAGE_SIZE = 20  # the most without a token; a larger or deeper page is answered with 401
_PAGES = 12
_PAUSE = 3.0  # 20 requests a minute
_TOKEN_API = "https://api.openverse.org/v1/auth_tokens/token/"
_CREDENTIALS = {"client_id": "OPENVERSE_CLIENT_ID", "client_secret": "OPENVERSE_CLIENT_SECRET"}
_ANONYMOUS_REQUESTS_A_DAY = 200

_tokens: "WeakKeyDictionary[Downloader, tuple[str, float]]" = WeakKeyDictionary()  # with the time to renew it
_renewing = threading.Lock()


def search(query: str, service: Service) -> Iterator[Candidate]:
    """Yield up to 240 results, the most that the service gives for a query."""
    parameters = {"q": query, "page_size": str(_PAGE_SIZE)}
    if codes := [_code(family) for family in service.licenses if family in FAMILIES]:
        parameters["license"] = ",".join(codes)
    for page in range(1, _PAGES + 1):
        reply = _ask(f"{_API}?{urlencode({**parameters, 'page': page})}", service)
        if "results" not in reply:
            raise BlockedError(str(reply.get("detail", "the reply has no results field")))
        for result in reply["results"]:
            if result.get("url") and not result.get("mature"):
                yield Candidate(
                    url=thumbnail(result["url"], result.get("width")),
                    page_url=result.get("foreign_landing_url"),
                    license=_license(result),
                    author=result.get("creator"),
                    title=result.get("title"),
                )
        if page >= reply.get("page_count", 0):
            return


def check_credentials() -> None:
    """Raise `InputError` if only half of the client's credentials is set."""
    missing = [variable for variable in _CREDENTIALS.values() if not os.environ.get(variable)]
    if len(missing) == 1:
        raise InputError(f"Openverse needs both {' and '.join(_CREDENTIALS.values())}. Set {missing[0]} too.")


def allowance_warning(searches: int) -> str | None:
    """Says so if the day's anonymous requests cannot cover this many searches."""
    if searches <= _ANONYMOUS_REQUESTS_A_DAY or _client() or os.environ.get("OPENVERSE_TOKEN"):
        return None
    return (
        f"A full crawl needs at least {searches:,} requests to Openverse, which allows "
        f"{_ANONYMOUS_REQUESTS_A_DAY} a day without credentials. Set {' and '.join(_CREDENTIALS.values())}, "
        "or the build will stop and resume each day."
    )


def _ask(url: str, service: Service) -> dict[str, Any]:
    token = _token(service)
    try:
        return service.get_json(url, pause=_PAUSE, headers={"Authorization": f"Bearer {token}"} if token else {})
    except BlockedError as error:
        if not (_client() and error.detail.endswith("HTTP 401")):
            raise
    return service.get_json(url, pause=_PAUSE, headers={"Authorization": f"Bearer {_token(service, refused=token)}"})


def _client() -> dict[str, str]:
    given = {field: os.environ.get(variable, "").strip() for field, variable in _CREDENTIALS.items()}
    return given if all(given.values()) else {}


def _token(service: Service, refused: str | None = None) -> str:
    """A token from the client's credentials, renewed before it runs out; or else the one in the environment."""
    if not _client():
        return os.environ.get("OPENVERSE_TOKEN", "").strip()
    with _renewing:
        token, renew_at = _tokens.get(service.downloader, ("", 0.0))
        if token == refused or time.time() >= renew_at:
            form = urlencode({"grant_type": "client_credentials", **_client()}).encode()
            headers = {"Content-Type": "application/x-www-form-urlencoded", "Content-Length": str(len(form))}
            try:
                reply = service.get_json(_TOKEN_API, headers=headers, body=form)
            except BlockedError as error:
                if not error.detail.endswith(("HTTP 400", "HTTP 401")):
                    raise
                raise InputError(f"Openverse gave no token. Check {' and '.join(_CREDENTIALS.values())}.") from error
            token = str(reply.get("access_token", ""))
            _tokens[service.downloader] = token, time.time() + 0.9 * float(reply.get("expires_in", 0))
        return token


def _code(family: str) -> str:
    return "pdm" if family == "public-domain" else family.removeprefix("cc-")


def _license(result: dict[str, Any]) -> str | None:
    code = result.get("license")
    if not code:
        return None
    name = {"cc0": "CC0", "pdm": "Public Domain Mark"}.get(code, f"CC {code.upper()}")
    return f"{name} {result.get('license_version') or ''}".strip()
