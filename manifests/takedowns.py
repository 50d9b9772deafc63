"""The takedown list, and how addresses and names are compared with it."""

import re
import unicodedata
from collections.abc import Iterable
from urllib.parse import unquote

from haywright.manifests.images import ReleasedImage, Tombstone


class Bans:
    """Answers whether a picture may be fetched or stored."""

    def __init__(self, tombstones: Iterable[Tombstone]) -> None:
        stones = list(tombstones)  # a picture has a second one if its site or author was taken down later
        self.tombstones = {stone.sha256: stone for stone in stones}
        self._by_hash = {sha256: stone for stone in stones for sha256 in (stone.sha256, *stone.released_sha256)}
        self._by_url = {url_key(url): stone for stone in stones for url in stone.urls}
        self._sites = {site for stone in stones for site in stone.sites}
        self._authors = {author_key(author) for stone in stones for author in stone.authors}

    def has_hash(self, sha256: str | None) -> bool:
        return sha256 in self._by_hash

    def has_any(self, images: Iterable[ReleasedImage]) -> bool:
        return any(self.has_hash(image.sha256) for image in images if image.kept)

    def at_url(self, url: str) -> Tombstone | None:
        return self._by_url.get(url_key(url))

    def has_url(self, url: str) -> bool:
        return self.at_url(url) is not None or self.has_site(url)

    def has_site(self, url: str | None) -> bool:
        return any(on_site(url, site) for site in self._sites)

    def has_author(self, author: str | None) -> bool:
        return author is not None and author_key(author) in self._authors


def url_key(url: str) -> str:
    """Equal for spellings of one address: scheme, `www.`, escapes, fragment and letter case do not count."""
    bare = re.sub(r"^https?://(www\.)?", "", url.strip().partition("#")[0], flags=re.IGNORECASE)
    return unicodedata.normalize("NFC", unquote(bare)).lower().rstrip("/")


def host_of(url: str | None) -> str:
    """The lower-case host of a web address, or of a bare host name; empty for anything else."""
    found = re.match(r"(?:https?://)?([\w.-]+?)\.?(?::\d+)?(?:[/?#]|$)", (url or "").strip().lower())
    return found[1] if found else ""


def on_site(url: str | None, site: str) -> bool:
    """Whether an address is on a site or one of its subdomains."""
    return f".{host_of(url)}".endswith(f".{site}")


def author_key(author: str) -> str:
    return " ".join(unicodedata.normalize("NFC", author).lower().split())
