"""The `crawl` stage: from entities to stored pictures, with a row for everything that was tried."""

import logging
import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import zip_longest
from typing import Any

from haywright.common.errors import InputError
from haywright.common.keys import short_id
from haywright.common.plugins import load_plugin
from haywright.manifests.images import Entity, Sighting
from haywright.manifests.tables import ENTITIES, FORMER_SIGHTINGS, SIGHTINGS, TOMBSTONES
from haywright.manifests.takedowns import Bans
from haywright.ontology.names import name_key
from haywright.stages.base import Context, Failure, Stage
from haywright.stages.crawl.downloads import download
from haywright.stages.crawl.licenses import license_family, license_url
from haywright.stages.crawl.settings import CrawlSettings, operator_contact
from haywright.stages.crawl.sources import openverse
from haywright.stages.crawl.sources.engines import FLICKR_KEY
from haywright.stages.crawl.workers import FileReader, Obtained, Searcher, SearchQuery
from haywright.stages.shared.sources.candidates import Candidate, LocalFile, Offer
from haywright.stages.shared.sources.listing import listing_of

_SEARCH_DEPTHS = (1, 4)  # times `per_entity`; the deeper search is only for entities still short
_NAMES_SHOWN = 8


@dataclass(frozen=True)
class Crawl(Stage):
    name = "crawl"
    version = 2
    inputs = (ENTITIES, TOMBSTONES)
    outputs = (SIGHTINGS, FORMER_SIGHTINGS)

    crawl: CrawlSettings

    def check(self) -> None:
        listing_of(self.crawl)
        if self.crawl.searches or self.crawl.urls:
            operator_contact(self.crawl.contact)
        for source in self.crawl.searches:
            if ":" in source:
                load_plugin(source)
        if "openverse" in self.crawl.searches:
            openverse.check_credentials()
        if "flickr" in self.crawl.searches and not os.environ.get(FLICKR_KEY):
            raise InputError(f"crawl.sources: flickr needs an API key. Put yours in the variable {FLICKR_KEY}.")

    def probe(self) -> Any:
        return listing_of(self.crawl).digest

    def run(self, context: Context) -> None:
        entities = [entity for entity in context.read(ENTITIES) if entity.kept]
        listing = listing_of(self.crawl)
        earlier = context.previous(SIGHTINGS)
        gatherer = _Gatherer(self.crawl, context, earlier)
        listed = _for_entities(listing.offers, entities)
        gatherer.obtain(listed)
        # The name of someone's own folder is not sent to a search engine.
        own = {offer.entity for offer in listed}
        searched = [entity for entity in entities if entity.name not in own] if self.crawl.searches else []
        if "openverse" in self.crawl.searches and (warning := openverse.allowance_warning(len(searched))):
            logging.getLogger(__name__).warning(warning)
            context.note(warning)
        for depth in _SEARCH_DEPTHS:
            gatherer.search(searched, depth * self.crawl.per_entity)
        order = {entity.name: number for number, entity in enumerate(entities)}
        rows = sorted(gatherer.rows.values(), key=lambda row: order[row.entity or ""])
        context.write(
            FORMER_SIGHTINGS, _former(context, rows, earlier or context.previous(SIGHTINGS, even_if_forced=True))
        )
        context.write(SIGHTINGS, rows)
        for warning in listing.warnings:
            context.note(warning)
        _report(context, rows, dict.fromkeys(sorted(own), 1) | {e.name: self.crawl.per_entity for e in searched})


class _Gatherer:
    """Turns offers into sightings, by id."""

    def __init__(self, settings: CrawlSettings, context: Context, earlier: Iterable[Sighting]) -> None:
        self.rows: dict[str, Sighting] = {}
        self._settings, self._context = settings, context
        tombstones = context.read(TOMBSTONES)
        self._bans, self._any_bans = Bans(tombstones), bool(tombstones)
        self._earlier = {row.id: row for row in earlier}
        self._kept: Counter[str | None] = Counter()
        self._spent: set[tuple[str, str]] = set()  # searches that a deeper one would add nothing to

    def search(self, entities: Sequence[Entity], limit: int) -> None:
        """Download each entity's results, best first and from its sources in turn, until it has enough."""
        asked = [
            (entity.name, SearchQuery(source, text, limit, tuple(self._settings.licenses)))
            for entity in entities
            for text in entity.queries or [entity.name]
            for source in self._settings.searches
            if self._lacks(entity.name) and (source, text) not in self._spent
        ]
        results = self._context.map(Searcher(self._settings), [query for _, query in asked])
        rankings: dict[str, list[list[Offer]]] = defaultdict(list)
        for (entity, query), result in zip(asked, results, strict=True):
            hits = [] if isinstance(result, Failure) else result.hits
            if len(hits) < limit:
                self._spent.add((query.source, query.text))
            if not hits:
                identity = short_id("search", entity, query.source, query.text, digits=16)
                row = Sighting(id=identity, entity=entity, source=query.source, query=query.text)
                self._add(_failed(row, result) if isinstance(result, Failure) else row.rejected("no_hits"))
            candidates = enumerate(Candidate(**hit.model_dump()) for hit in hits)
            rankings[entity].append(
                [Offer(entity, query.source, hit, None, query.text, rank) for rank, hit in candidates]
            )
        waiting = {entity: [o for tier in zip_longest(*lists) for o in tier if o] for entity, lists in rankings.items()}
        while batch := [offer for entity in waiting for offer in waiting[entity][: self._lacks(entity)]]:
            waiting = {entity: offers[self._lacks(entity) :] for entity, offers in waiting.items()}
            self.obtain(batch)

    def obtain(self, offers: Iterable[Offer]) -> None:
        fresh: dict[str, Offer] = {}
        for offer in offers:
            if (identity := _identity(offer)) not in self.rows:
                fresh.setdefault(identity, offer)
        refused = {identity: row for identity, offer in fresh.items() if (row := self._refusal(identity, offer))}
        wanted = [offer for identity, offer in fresh.items() if identity not in refused]
        got = self._get(wanted)
        stored = self._context.blobs.originals() if wanted else set()
        if lost := [offer for offer in wanted if self._is_lost(got[offer.file or offer.candidate.url], stored)]:
            got |= self._get(lost, again=datetime.now(UTC).isoformat())
        for identity, offer in fresh.items():
            row = refused.get(identity)
            self._add(row or self._outcome(identity, offer, got[offer.file or offer.candidate.url]))

    def _get(self, offers: Sequence[Offer], again: str = "") -> dict[LocalFile | str, Obtained | Failure]:
        """What came of each offer, by its file or its address."""
        files = [offer.file for offer in offers if offer.file]
        urls = [offer.candidate.url for offer in offers if not offer.file]
        read = zip(files, self._context.map(FileReader(self._bans, again), files), strict=True)
        return dict([*read, *download(self._context, self._settings, self._bans, urls, again).items()])

    def _is_lost(self, result: Obtained | Failure, stored: set[str]) -> bool:
        """Whether an earlier run stored a picture that is now missing or empty."""
        if isinstance(result, Failure) or result.reason or not result.sha256 or self._bans.has_hash(result.sha256):
            return False
        return result.sha256 not in stored

    def _refusal(self, identity: str, offer: Offer) -> Sighting | None:
        """The row of an offer that is not even to be fetched."""
        candidate, bans = offer.candidate, self._bans
        tombstone = None if offer.file else bans.at_url(candidate.url)
        if tombstone or (self._any_bans and bans.refuses(candidate.url, candidate.page_url, candidate.author)):
            row = _sighting(identity, offer)
            earlier = self._earlier.get(row.id, row)
            sha256 = earlier.sha256 or (tombstone.sha256 if tombstone else None)
            return row.replace(sha256=sha256, retrieved_at=earlier.retrieved_at).rejected("taken_down")
        family = license_family(candidate.license)
        if self._settings.licenses and family not in self._settings.licenses:
            return _sighting(identity, offer).replace(detail=f"{family} is not in crawl.licenses").rejected("license")
        return None

    def _outcome(self, identity: str, offer: Offer, result: Obtained | Failure) -> Sighting:
        row = _sighting(identity, offer)
        if isinstance(result, Failure):
            return _failed(row, result)
        earlier = self._earlier.get(row.id)
        # A file that was only touched or copied keeps its row, so that nothing after this stage runs again.
        time = earlier.retrieved_at if earlier and earlier.sha256 == result.sha256 else None
        row = row.replace(sha256=result.sha256, retrieved_at=time or result.retrieved_at, detail=result.detail)
        reason = "taken_down" if self._bans.has_hash(result.sha256) else result.reason
        return row.rejected(reason) if reason else row

    def _add(self, row: Sighting) -> None:
        self.rows[row.id] = row
        self._kept[row.entity] += row.kept

    def _lacks(self, entity: str) -> int:
        return max(0, self._settings.per_entity - self._kept[entity])


def _former(context: Context, rows: Sequence[Sighting], last: Sequence[Sighting]) -> list[Sighting]:
    """A picture that drops out is still stored and may have been published, so a takedown must know its source."""
    current = {(row.id, row.sha256) for row in rows}
    earlier = {
        (row.id, row.sha256): row
        for row in (*context.previous(FORMER_SIGHTINGS, even_if_forced=True), *last)
        if row.sha256
    }
    return [row.rejected("unlisted") for key, row in earlier.items() if key not in current]


def _for_entities(offers: Iterable[Offer], entities: Sequence[Entity]) -> list[Offer]:
    """Give each offer its entity's name in the entities table, and its rank. Others were left out by `topics`."""
    names = {name_key(alias): entity.name for entity in entities for alias in entity.aliases}
    names |= {name_key(entity.name): entity.name for entity in entities}
    names |= {entity.name: entity.name for entity in entities}
    ranks: Counter[str] = Counter()
    matched = []
    for offer in offers:
        if name := names.get(offer.entity) or names.get(name_key(offer.entity)):
            matched.append(Offer(name, offer.source, offer.candidate, offer.file, offer.query, ranks[name]))
            ranks[name] += 1
    return matched


def _identity(offer: Offer) -> str:
    return short_id("img", offer.entity, offer.file.name if offer.file else offer.candidate.url, digits=16)


def _sighting(identity: str, offer: Offer) -> Sighting:
    candidate = offer.candidate
    return Sighting(
        id=identity,
        entity=offer.entity,
        source=offer.source,
        query=offer.query,
        rank=offer.rank,
        source_url=candidate.url,
        page_url=candidate.page_url,
        file=offer.file.name if offer.file else None,
        license=candidate.license,
        license_url=license_url(candidate.license),
        author=candidate.author,
        source_caption=candidate.title,
    )


def _failed(row: Sighting, failure: Failure) -> Sighting:
    return row.replace(detail=failure.detail).failed(failure.reason)


def _report(context: Context, rows: Sequence[Sighting], wanted: dict[str, int]) -> None:
    blocked = [row for row in rows if "blocked" in row.reasons]
    for source, count in Counter(row.source for row in blocked).items():
        detail = next(row.detail for row in blocked if row.source == source)
        context.note(f"{source} blocked {count} searches ({detail}). Run again later with --retry-failed.")
    kept = Counter(row.entity for row in rows if row.kept)
    losses: dict[str | None, Counter[str]] = defaultdict(Counter)
    for row in rows:
        losses[row.entity].update(row.reasons)
    short = sorted((name for name in wanted if kept[name] < wanted[name]), key=lambda name: kept[name])
    for name in short[:_NAMES_SHOWN]:
        why = ", ".join(f"{count} {reason}" for reason, count in losses[name].most_common()) or "no more results"
        context.note(f"{name}: {kept[name]} of {wanted[name]} pictures ({why})")
    if len(short) > _NAMES_SHOWN:
        context.note(f"{len(short) - _NAMES_SHOWN} more entities are short; manifests/images.parquet has their rows.")
    stranded = {row.entity for row in rows if row.status == "failed" and not kept[row.entity]}
    if len(stranded) * 2 > len(wanted):
        context.shortfall(
            f"{len(stranded)} of {len(wanted)} entities have no picture because requests failed. "
            "Check the network, then run again with --retry-failed."
        )
