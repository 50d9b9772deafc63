"""Wikimedia Commons, through the MediaWiki search API."""

import re
from collections.abc import Iterator
from typing import Any
from urllib.parse import urlencode

from haywright.stages.crawl.sources.search import BlockedError, Service
from haywright.stages.crawl.sources.wikimedia import thumbnail
from haywright.stages.shared.sources.candidates import Candidate

_API = "https://commons.wikimedia.org/w/api.php"
_PAUSE = 1.0
_PARAMETERS = {
    "action": "query",
    "format": "json",
    "formatversion": "2",
    "generator": "search",
    "gsrnamespace": "6",
    "gsrlimit": "50",
    "prop": "imageinfo",
    "iiprop": "url|size|mime|extmetadata",
    "iiurlwidth": "1280",  # only standard widths are served
    "iiextmetadatafilter": "LicenseShortName|Artist",
}


def search(query: str, service: Service) -> Iterator[Candidate]:
    """Yield thumbnails rather than originals, as Wikimedia's robot policy asks."""
    terms = re.sub(r'[":*?~\\]|(?<!\S)[-!]+', " ", query)  # these are search operators
    position: dict[str, Any] = {}
    while True:
        parameters = {**_PARAMETERS, "gsrsearch": f"filetype:bitmap {' '.join(terms.split())}", **position}
        reply = service.get_json(f"{_API}?{urlencode(parameters)}", pause=_PAUSE)
        if "error" in reply:  # sent with HTTP 200
            raise BlockedError(f"{reply['error'].get('code')}: {reply['error'].get('info')}")
        pages = reply.get("query", {}).get("pages", [])
        for page in sorted(pages, key=lambda page: page.get("index", 0)):
            for info in page.get("imageinfo", [])[:1]:
                if url := info.get("thumburl") or info.get("url"):
                    yield Candidate(
                        url=thumbnail(url, info.get("width")),  # for a narrow file, `thumburl` is the original
                        page_url=info.get("descriptionurl"),
                        license=_plain_text(info, "LicenseShortName"),
                        author=_plain_text(info, "Artist"),
                        title=page.get("title", "").removeprefix("File:") or None,
                    )
        if not pages or reply.get("continue", position) == position:
            return
        position = reply["continue"]


def _plain_text(info: dict[str, Any], key: str) -> str | None:
    from bs4 import BeautifulSoup

    markup = (info.get("extmetadata") or {}).get(key, {}).get("value", "")
    soup = BeautifulSoup(f"<div>{markup}</div>", "html.parser")
    for hidden in soup.find_all(style=re.compile(r"display:\s*none")):  # templates repeat the name in these
        hidden.extract()
    return " ".join(soup.get_text().split()) or None
