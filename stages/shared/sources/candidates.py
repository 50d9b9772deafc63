"""What a source offers, before any byte is fetched."""

from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path

from haywright.common.keys import content_key
from haywright.ontology.names import name_key


@dataclass(frozen=True)
class Candidate:
    """One picture as a source describes it. What the source does not say is None."""

    url: str
    page_url: str | None = None
    license: str | None = None
    author: str | None = None
    title: str | None = None


@dataclass(frozen=True)
class OwnEntity:
    """An entity that a source brings with its pictures, such as a subfolder's name."""

    name: str
    source: str
    aliases: tuple[str, ...] = ()
    category: str | None = None


@dataclass(frozen=True)
class LocalFile:
    """A picture on disk. Only `name`, its path inside the source's folder, is ever stored."""

    name: str
    path: Path

    def stamp(self) -> tuple[str, int, int]:
        """What changes when the file does, without reading it."""
        try:
            status = self.path.stat()
        except OSError:
            return self.name, -1, 0
        return self.name, status.st_size, status.st_mtime_ns


@dataclass(frozen=True)
class Offer:
    """A candidate for one entity. `file` is set when its bytes are on this machine."""

    entity: str
    source: str
    candidate: Candidate
    file: LocalFile | None = None
    query: str | None = None
    rank: int = 0


@dataclass
class Listing:
    """The entities and pictures of the sources that need no search."""

    entities: dict[str, OwnEntity] = field(default_factory=dict)
    offers: list[Offer] = field(default_factory=list)
    unnamed: list[LocalFile] = field(default_factory=list)  # offered under the name of the folder itself
    warnings: list[str] = field(default_factory=list)

    def add(self, entity: OwnEntity, candidate: Candidate, file: LocalFile | None = None) -> None:
        """Add a picture. Spellings of one name are one entity, and any row may give its details."""
        key = _entity_key(entity.name)
        known = self.entities.setdefault(key, entity)
        if entity.aliases or entity.category:
            aliases = tuple(dict.fromkeys(known.aliases + entity.aliases))
            self.entities[key] = replace(known, aliases=aliases, category=known.category or entity.category)
        self.offers.append(Offer(known.name, entity.source, candidate, file))

    @cached_property
    def digest(self) -> str:
        """Changes with any offer or file, but not with the new times that a reinstall gives the sample photos."""
        return content_key(
            [
                (
                    offer.entity,
                    offer.candidate,
                    offer.file and offer.file.stamp()[: 2 if offer.source == "sample" else 3],
                )
                for offer in self.offers
            ]
        )


@lru_cache(1024)
def _entity_key(name: str) -> str:
    return name_key(name) or name
