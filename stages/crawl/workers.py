"""The crawl's work: searching, downloading and reading files. Every result is durable."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import islice
from typing import Any

from pydantic import AwareDatetime

from haywright.common import keys
from haywright.common.errors import Stopped
from haywright.common.plugins import load_plugin
from haywright.manifests.blobs import Blobs
from haywright.manifests.records import Record
from haywright.manifests.takedowns import Bans
from haywright.models.decode import DecodeError, phash_distance
from haywright.stages.base import Failure, Resources, Services, Worker
from haywright.stages.crawl.downloader import Downloader
from haywright.stages.crawl.host_rules import FetchError
from haywright.stages.crawl.settings import SEARCH_SOURCES, CrawlSettings, operator_contact
from haywright.stages.crawl.sources.search import BlockedError, Service
from haywright.stages.shared.copies.fingerprints import Fingerprint, fingerprint, same_picture
from haywright.stages.shared.sources.candidates import LocalFile

_REFUSALS_BEFORE_GIVING_UP = 3
_PATIENCE_SECONDS = 20.0  # a longer wait is sat out by the stage, after the other hosts' downloads
_TOMBSTONES_COMPARED = 32
_MAX_FILE_BYTES = 512 * 2**20


class SearchHit(Record):
    url: str
    page_url: str | None
    license: str | None
    author: str | None
    title: str | None


class Hits(Record):
    hits: list[SearchHit]


class Obtained(Record):
    """A picture's hash, or the lasting reason why it was not stored. `limits` are the settings it was refused under."""

    retrieved_at: AwareDatetime
    sha256: str | None = None
    reason: str | None = None
    detail: str | None = None
    limits: str = ""
    not_before: AwareDatetime | None = None  # its host asked for a wait until then


@dataclass(frozen=True)
class SearchQuery:
    source: str
    text: str
    limit: int
    licenses: tuple[str, ...]


def long_wait(detail: str, until: datetime) -> Stopped:
    return Stopped(
        f"{detail}. Run the same command after {until:%Y-%m-%d %H:%M} UTC, "
        "or go on without that host: --set crawl.download.skip_waiting_hosts=true"
    )


def _one_process(settings: CrawlSettings) -> Resources:
    """All requests leave from one process, which is what makes the pace per host hold across a cluster."""
    return Resources(max_workers=1, concurrency=settings.download.concurrency, cpus=0)


@dataclass(frozen=True)
class Searcher(Worker[SearchQuery, Hits]):
    name = "search"
    result = Hits
    durable = True

    settings: CrawlSettings = field(compare=False)

    def resources(self) -> Resources:
        return _one_process(self.settings)

    def load(self, services: Services) -> tuple[Downloader, Counter[str]]:
        return Downloader(self.settings.download, operator_contact(self.settings.contact)), Counter()

    def process(self, items: Sequence[SearchQuery], loaded: tuple[Downloader, Counter[str]]) -> list[Hits | Failure]:
        return [self._search(query, *loaded) for query in items]

    def _search(self, query: SearchQuery, downloader: Downloader, refusals: Counter[str]) -> Hits | Failure:
        if refusals[query.source] >= _REFUSALS_BEFORE_GIVING_UP:
            return Failure(reason="blocked", detail="not asked, after it refused several searches in a row")
        search = load_plugin(SEARCH_SOURCES.get(query.source, query.source))
        service = Service(downloader, query.licenses, self.settings.mirrors.get(query.source))
        try:
            found = [asdict(candidate) for candidate in islice(search(query.text, service), query.limit)]
        except BlockedError as error:
            if error.wait and not self.settings.download.skip_waiting_hosts:
                raise long_wait(error.detail, _now() + timedelta(seconds=error.wait)) from error
            refusals[query.source] += 1
            return Failure(reason="blocked", detail=error.detail)
        refusals[query.source] = 0
        return Hits(hits=[SearchHit(**{name: _storable(value) for name, value in hit.items()}) for hit in found])


@dataclass(frozen=True)
class Fetcher(Worker[tuple[str, str], Obtained]):
    """An item is a URL and, for a further try, what is different then: new limits, or the end of a wait."""

    name = "download"
    result = Obtained
    durable = True

    settings: CrawlSettings = field(compare=False)
    bans: Bans = field(compare=False)

    @property
    def limits(self) -> str:
        return keys.content_key(self.settings.download)[:8]

    def resources(self) -> Resources:
        return _one_process(self.settings)

    def load(self, services: Services) -> tuple[Downloader, Blobs]:
        contact = operator_contact(self.settings.contact)
        downloader = Downloader(
            self.settings.download, contact, is_banned=self.bans.has_url, patience=_PATIENCE_SECONDS
        )
        return downloader, services.blobs

    def process(self, items: Sequence[tuple[str, str]], loaded: tuple[Downloader, Blobs]) -> list[Obtained | Failure]:
        return [self._fetch(url, *loaded) for url, _ in items]

    def _fetch(self, url: str, downloader: Downloader, blobs: Blobs) -> Obtained | Failure:
        try:
            data = downloader.download(url)
        except FetchError as error:
            if error.wait:
                until = _now() + timedelta(seconds=math.ceil(error.wait) + 1)
                return Obtained(retrieved_at=_now(), reason=error.reason, detail=error.detail, not_before=until)
            if error.retryable:
                return Failure(reason=error.reason, detail=error.detail)
            limits = self.limits if error.reason in ("too_large", "private_address") else ""
            return Obtained(retrieved_at=_now(), reason=error.reason, detail=error.detail, limits=limits)
        return _ingest(data, blobs, self.bans)


@dataclass(frozen=True)
class FileReader(Worker[LocalFile, Obtained]):
    name = "read_file"
    result = Obtained

    bans: Bans = field(compare=False)
    again: str = ""  # set to read a file anew, whose stored picture was lost

    def resources(self) -> Resources:
        return Resources(batch_size=32, concurrency=4, max_workers=1, cpus=0)

    def key(self, item: LocalFile) -> Any:
        return item.stamp()

    def process(self, items: Sequence[LocalFile], loaded: Services) -> list[Obtained | Failure]:
        return [self._read(file, loaded.blobs) for file in items]

    def _read(self, file: LocalFile, blobs: Blobs) -> Obtained | Failure:
        try:
            if file.path.stat().st_size > _MAX_FILE_BYTES:
                return Obtained(retrieved_at=_now(), reason="too_large", detail=f"over {_MAX_FILE_BYTES >> 20} MiB")
            data = file.path.read_bytes() if file.path.is_file() else b""  # reading a pipe would never end
        except OSError as error:
            return Failure(reason="unreadable", detail=f"{file.name}: {error.strerror}")
        return _ingest(data, blobs, self.bans)


def _ingest(data: bytes, blobs: Blobs, bans: Bans) -> Obtained:
    sha256 = keys.sha256(data)
    if bans.has_hash(sha256) or _is_edited_copy(data, bans):
        return Obtained(retrieved_at=_now(), sha256=sha256, reason="taken_down", detail="a copy of a removed picture")
    return Obtained(retrieved_at=_now(), sha256=blobs.put(data))


def _is_edited_copy(data: bytes, bans: Bans) -> bool:
    """Compare with the tombstones nearest by pHash. Past that number, `dedup` finds the rest by their embeddings."""
    tombstones = [tombstone for tombstone in bans.tombstones.values() if tombstone.phash and not tombstone.exact_only]
    if not tombstones:
        return False
    try:
        ours = fingerprint(data)
    except DecodeError:
        return False
    tombstones.sort(key=lambda tombstone: phash_distance(tombstone.phash or "0", ours.phash or "0"))
    return any(same_picture(ours, Fingerprint.of(tombstone)) for tombstone in tombstones[:_TOMBSTONES_COMPARED])


def _storable(value: object) -> str | None:
    """A service's JSON may hold a number where text belongs, or half of a surrogate pair."""
    return None if value is None else str(value).encode(errors="replace").decode()


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)
