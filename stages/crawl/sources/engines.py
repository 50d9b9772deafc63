"""Image search engines, through icrawler's feeders and parsers.

icrawler's own threads and downloader are left out: they lose results under load, hide HTTP errors and ignore
robots.txt. A feeder only writes the addresses of result pages, and a parser only reads one.
"""

import json
import os
import queue
import re
from collections.abc import Callable, Iterator
from types import SimpleNamespace
from typing import Any
from urllib.parse import quote_plus

from haywright.stages.crawl.licenses import license_family
from haywright.stages.crawl.sources.search import BlockedError, Service
from haywright.stages.shared.sources.candidates import Candidate

FLICKR_KEY = "FLICKR_APIKEY"

_DEPTH = 1000  # no engine goes deeper
_PAUSE = 2.0
_CONTROL_QUERY = "tree"
_FLICKR_SIZES = ("url_l", "url_c", "url_z", "url_m")
_FLICKR_LICENSES = {
    "0": "All rights reserved",
    "1": "CC BY-NC-SA 2.0",
    "2": "CC BY-NC 2.0",
    "3": "CC BY-NC-ND 2.0",
    "4": "CC BY 2.0",
    "5": "CC BY-SA 2.0",
    "6": "CC BY-ND 2.0",
    "7": "No known copyright restrictions",
    "8": "United States Government Work",
    "9": "CC0 1.0",
    "10": "Public Domain Mark 1.0",
    "11": "CC BY 4.0",
    "12": "CC BY-SA 4.0",
    "13": "CC BY-ND 4.0",
    "14": "CC BY-NC 4.0",
    "15": "CC BY-NC-SA 4.0",
    "16": "CC BY-NC-ND 4.0",
}


def bing(query: str, service: Service) -> Iterator[Candidate]:
    def pages(text: str) -> list[str]:
        return [f"{url}&adlt=strict" for url in _feed("bing", quote_plus(text), 0, _DEPTH)]

    return _scrape(query, service, pages, _read_bing)


def baidu(query: str, service: Service) -> Iterator[Candidate]:
    def pages(text: str) -> list[str]:
        return [url.replace("http:", "https:", 1) for url in _feed("baidu", quote_plus(text), 0, _DEPTH)]

    return _scrape(query, service, pages, lambda page: _parse("baidu", _with_valid_escapes(page)))


def google(query: str, service: Service) -> Iterator[Candidate]:
    return _scrape(query, service, lambda text: _feed("google", text, 0, _DEPTH), lambda page: _parse("google", page))


def flickr(query: str, service: Service) -> Iterator[Candidate]:
    """Ask for sizes and licences with the search itself; icrawler's parser makes a call per photo and drops them."""
    options = {"extras": ",".join(("license", "owner_name", *_FLICKR_SIZES)), "sort": "relevance", "safe_search": 1}
    wanted = [code for code, name in _FLICKR_LICENSES.items() if license_family(name) in service.licenses]
    if wanted:
        options["license"] = ",".join(wanted)
    for number, url in enumerate(_feed("flickr", os.environ.get(FLICKR_KEY, ""), text=query, **options), 1):
        reply = service.get_json(url, pause=1.0)
        if reply.get("stat") != "ok":  # sent with HTTP 200
            raise BlockedError(f"Flickr says: {reply.get('message')}")
        for photo in reply["photos"]["photo"]:
            if sizes := [photo[size] for size in _FLICKR_SIZES if photo.get(size)]:
                yield Candidate(
                    url=sizes[0],
                    page_url=f"https://www.flickr.com/photos/{photo['owner']}/{photo['id']}",
                    license=_FLICKR_LICENSES.get(str(photo.get("license"))),
                    author=photo.get("ownername"),
                    title=photo.get("title") or None,
                )
        if number >= int(reply["photos"].get("pages", 0)):
            return


def _scrape(
    query: str, service: Service, pages: Callable[[str], list[str]], read: Callable[[bytes], list[Candidate]]
) -> Iterator[Candidate]:
    seen: set[str] = set()
    unreadable = False
    for url in pages(query):
        found = read(service.get(url, pause=_PAUSE))
        if seen and not found and not unreadable:  # one page that cannot be read is not the end
            unreadable = True
            continue
        fresh, unreadable = [candidate for candidate in found if candidate.url not in seen], False
        if not fresh:  # past the end, engines repeat their last page
            break
        seen.update(candidate.url for candidate in fresh)
        yield from fresh
    # A challenge page and a changed layout both parse as no hits. A query that must have hits tells them apart.
    if not seen and not read(service.get(pages(_CONTROL_QUERY)[0], pause=_PAUSE)):
        raise BlockedError(f"no results even for {_CONTROL_QUERY!r}: a challenge page, or the layout has changed")


def _with_valid_escapes(page: bytes) -> bytes:
    """Baidu's titles hold escapes that JavaScript has and JSON has not. Their backslash is dropped."""
    return re.sub(rb'(\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4}))|\\', lambda escape: escape[1] or b"", page)


def _read_bing(page: bytes) -> list[Candidate]:
    """Prefer each tile's own JSON: icrawler's pattern cuts a URL at `.jpg`, and gives no page address."""
    from bs4 import BeautifulSoup

    found = []
    for link in BeautifulSoup(page.decode("utf-8", "replace"), "html.parser").find_all("a", m=True):
        try:
            tile = json.loads(str(link["m"]))
            found.append(Candidate(url=tile["murl"], page_url=tile.get("purl"), title=tile.get("t")))
        except (ValueError, KeyError, TypeError):
            continue
    return found or _parse("bing", page)


def _component(engine: str, role: str) -> Any:
    from icrawler import builtin
    from icrawler.utils import Signal

    return getattr(getattr(builtin, engine), f"{engine.title()}{role}")(1, Signal(), None)


def _feed(engine: str, *arguments: Any, **options: Any) -> list[str]:
    feeder = _component(engine, "Feeder")
    feeder.out_queue = queue.Queue()  # its own is bounded, and would block
    feeder.feed(*arguments, **options)
    return list(feeder.out_queue.queue)


def _parse(engine: str, page: bytes) -> list[Candidate]:
    parser = _component(engine, "Parser")
    try:
        return [Candidate(url=task["file_url"]) for task in parser.parse(SimpleNamespace(content=page)) or ()]
    except (KeyError, TypeError, ValueError):  # what the parsers raise on a page that holds no results
        return []
