"""Lists everything that the user's own sources offer."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Protocol

from haywright.stages.shared.sources.candidates import Listing, LocalFile, OwnEntity
from haywright.stages.shared.sources.folder import add_folder
from haywright.stages.shared.sources.sample import add_sample
from haywright.stages.shared.sources.urls import add_urls


class Sources(Protocol):
    """The keys of the `crawl` section that say where pictures come from."""

    @property
    def active(self) -> list[str]: ...
    @property
    def searches(self) -> list[str]: ...
    @property
    def folder(self) -> Path | None: ...
    @property
    def names(self) -> Path | None: ...
    @property
    def urls(self) -> Path | None: ...
    @property
    def sample_photos(self) -> str: ...


_remembered: ContextVar[dict[Hashable, Listing] | None] = ContextVar("listings", default=None)


@contextmanager
def listing_once() -> Iterator[None]:
    """Within this block the sources are listed once. A build asks several times, and a large folder takes seconds."""
    before = _remembered.set({})
    try:
        yield
    finally:
        _remembered.reset(before)


def listing_of(sources: Sources) -> Listing:
    remembered = _remembered.get()
    if remembered is None:
        return _list(sources)
    names = sources.names and (sources.names, LocalFile("", sources.names).stamp())  # a build may add to this file
    key = (tuple(sources.active), sources.folder, sources.urls, sources.sample_photos, names)
    if key not in remembered:
        remembered[key] = _list(sources)
    return remembered[key]


def _list(sources: Sources) -> Listing:
    found = Listing()
    if "sample" in sources.active:
        add_sample(found, only_clear=sources.sample_photos == "clear")
    if sources.folder:
        add_folder(found, sources.folder, sources.names)
    if sources.urls:
        add_urls(found, sources.urls)
    return found


def own_entities(sources: Sources) -> list[OwnEntity]:
    """The entities of the sources that bring their own."""
    return list(listing_of(sources).entities.values())


def loose_photos(sources: Sources) -> list[LocalFile]:
    """The folder's files that no subfolder and no table gives a name."""
    return listing_of(sources).unnamed
