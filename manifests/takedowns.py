"""The takedown list, and how addresses and names are compared with it."""

import re
import unicodedata
from collections.abc import Iterable
from urllib.parse import unquote

from haywright.manifests.images import ReleasedImage, Tombstone


class Bans:
    """Answers whether a picture may be fetched, stored or released."""

    def __init__(self, tombstones: Iterable[Tombstone]) -> None:
        every = list(tombstones)
        pictures = [each for each in every if each.sha256]
        self.tombstones = {each.sha256: each for each in pictures}
        # Of each picture that was taken down, and of every file that was released from it.
        self.hashes = frozenset(sha256 for each in pictures for sha256 in (each.sha256, *each.released_sha256))
        self._by_url = {url_key(url): each for each in pictures for url in each.urls}
        self._urls = {url_key(url) for each in every if not each.sha256 for url in each.urls}
        self._sites = {site for each in every for site in each.sites}
        self._authors = {author_key(author) for each in every for author in each.authors}

    def has_hash(self, sha256: str | None) -> bool:
        return sha256 in self.hashes

    def has_any(self, images: Iterable[ReleasedImage]) -> bool:
        return any(self.has_hash(image.sha256) for image in images if image.kept)

    def at_url(self, url: str) -> Tombstone | None:
        """The removed picture that was found at an address."""
        return self._by_url.get(url_key(url))

    def has_url(self, url: str) -> bool:
        return self.at_url(url) is not None or self.refuses(url, None, None)

    def has_site(self, url: str | None) -> bool:
        return any(on_site(url, site) for site in self._sites)

    def has_author(self, author: str | None) -> bool:
        return author is not None and author_key(author) in self._authors

    def refuses(self, url: str | None, page_url: str | None, author: str | None) -> bool:
        """Whether a ban on an address, a site or an author covers a picture that a source offers."""
        addresses = [address for address in (url, page_url) if address]
        return self.has_author(author) or any(url_key(each) in self._urls or self.has_site(each) for each in addresses)


def url_key(url: str) -> str:
    """Equal for spellings of one address. The path keeps its letter case, since many hosts tell pictures apart by it.

    The scheme, `www.`, the host's case, escapes, a fragment and `utm_` tracking parameters do not count.
    """
    bare = re.sub(r"^https?://(www\.)?", "", url.strip().partition("#")[0], flags=re.IGNORECASE)
    place, _, query = bare.partition("?")
    place = re.sub(r"^[^/:]*", lambda host: host[0].lower(), place).rstrip("/")
    query = "&".join(part for part in query.split("&") if not part.startswith("utm_"))
    return unicodedata.normalize("NFC", unquote(f"{place}?{query}" if query else place))


def host_of(url: str | None) -> str:
    """The lower-case host of a web address, or of a bare host name; empty for anything else."""
    found = re.match(r"(?:https?://)?([\w.-]+?)\.?(?::\d+)?(?:[/?#]|$)", (url or "").strip().lower())
    return found[1] if found else ""


def on_site(url: str | None, site: str) -> bool:
    """Whether an address is on a site or one of its subdomains."""
    return f".{host_of(url)}".endswith(f".{site}")


def author_key(author: str) -> str:
    return " ".join(unicodedata.normalize("NFC", author).lower().split())
