"""The `crawl` section of the config."""

import os
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import Field, field_validator, model_validator

from haywright.common.errors import InputError
from haywright.common.settings import Settings, operational
from haywright.common.validation import suggest
from haywright.stages.crawl.licenses import FAMILIES, UNKNOWN, license_family

CONTACT_VARIABLE = "HAYWRIGHT_CONTACT"
LISTED_SOURCES = ("sample", "folder", "urls")
SEARCH_SOURCES = {
    "commons": "haywright.stages.crawl.sources.commons:search",
    "openverse": "haywright.stages.crawl.sources.openverse:search",
    **{name: f"haywright.stages.crawl.sources.engines:{name}" for name in ("bing", "flickr", "baidu", "google")},
}
_WITHOUT_LICENSES = ("bing", "baidu", "google")


class DownloadSettings(Settings):
    """How the downloader treats hosts."""

    host_pause: float = operational(0.5, "Seconds between two requests to one host, across the cluster.", ge=0)
    concurrency: int = operational(16, "Requests in flight, each to a different host.", ge=1, le=512)
    deadline: float = operational(60.0, "Seconds for one whole download, redirects included.", gt=0)
    retries: int = operational(2, "Further tries after a server or network error.", ge=0, le=10)
    longest_wait: float = operational(
        3600.0, "The longest wait to sit out for a host, in seconds. Past it, the build stops until then.", ge=0
    )
    skip_waiting_hosts: bool = operational(False, "Past `longest_wait`, fail that host's rows and go on without them.")
    max_bytes: int = Field(30_000_000, gt=0, description="Larger downloads are rejected as too_large.")
    allow_private: bool = Field(False, description="Allow loopback and private addresses, for a server of your own.")


class CrawlSettings(Settings):
    """Where pictures come from."""

    sources: list[str] | None = Field(
        None,
        description="Any of sample, folder, urls, commons, openverse, bing, flickr, baidu, google, or your own search "
        "as package.module:function. Left out, it is sample, unless a folder or a URL list is named.",
    )
    folder: Path | None = Field(
        None, description="Your own photos: a subfolder per entity, or a metadata.jsonl. It may hold a credits.csv."
    )
    names: Path | None = Field(
        None,
        description="A CSV with `file` and `entity` columns that names the photos lying loose in `folder`. "
        "A build writes one when they have no names.",
    )
    sample_photos: Literal["all", "clear"] = Field(
        "all", description="`clear` leaves the grey textures and the silhouette out of the `sample` source."
    )
    urls: Path | None = Field(
        None, description="A list of image URLs (text, CSV, JSONL, Parquet), or a folder of lists."
    )
    contact: str = operational(
        "", f"Your e-mail or web address, sent to every host in the User-Agent. Or set {CONTACT_VARIABLE}."
    )
    per_entity: int = Field(20, ge=1, le=1000, description="Pictures to download from the searches for each entity.")
    licenses: list[str] = Field(
        [], description=f"Keep only these licences; empty keeps all. From {', '.join(FAMILIES)} and {UNKNOWN}."
    )
    mirrors: dict[str, str] = operational({}, "A base address to ask instead of a search source's own, by source.")
    download: DownloadSettings = Field(DownloadSettings(), description="Pacing and limits of the downloader.")

    @property
    def active(self) -> list[str]:
        """The sources in use. Naming a folder or a URL list switches its source on."""
        named = [name for name in ("folder", "urls") if getattr(self, name) is not None]
        return (named or ["sample"]) if self.sources is None else list(dict.fromkeys([*self.sources, *named]))

    @property
    def searches(self) -> list[str]:
        """The sources in use that must be told what to look for."""
        return [name for name in self.active if name not in LISTED_SOURCES]

    @field_validator("sources", "licenses", mode="before")
    @classmethod
    def _split_commas(cls, value: Any) -> Any:
        return [part.strip() for part in value.split(",") if part.strip()] if isinstance(value, str) else value

    @field_validator("sources")
    @classmethod
    def _known_sources(cls, names: list[str] | None) -> list[str] | None:
        if names is None:
            return None
        names = [name if ":" in name else "bing" if name.lower() == "icrawler" else name.lower() for name in names]
        for name in names:
            if ":" not in name:
                _require_known(name, [*LISTED_SOURCES, *SEARCH_SOURCES], "source")
        return names

    @field_validator("licenses")
    @classmethod
    def _known_licenses(cls, names: list[str]) -> list[str]:
        families = sorted({license_family(name) for name in names})
        for family in families:
            _require_known(family, [*FAMILIES, UNKNOWN], "licence")
        return families

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        for name in ("folder", "urls"):
            if name in self.active and getattr(self, name) is None:
                raise ValueError(f"the source {name} needs a path: set crawl.{name}")
        for name in self.mirrors:
            if ":" not in name:
                _require_known(name, list(SEARCH_SOURCES), "source to mirror")
        for name in self.active:
            if name in _WITHOUT_LICENSES and self.licenses and UNKNOWN not in self.licenses:
                raise ValueError(
                    f"{name} states no licences, so all it finds would be rejected: add {UNKNOWN} to crawl.licenses"
                )
        return self


def operator_contact(given: str, setting: str = "crawl.contact") -> str:
    """Return the contact to send to hosts. There is no default: hosts must be able to reach whoever is crawling."""
    contact = given.strip() or os.environ.get(CONTACT_VARIABLE, "").strip()
    if not contact:
        raise InputError(
            f"{setting} is not set. Hosts need to know who is downloading: give your e-mail or web address there, "
            f"or in the environment variable {CONTACT_VARIABLE}."
        )
    return contact


def _require_known(name: str, known: list[str], kind: str) -> None:
    if name not in known:
        raise ValueError(f"{name!r} is not a known {kind}. {suggest(name, known)}")
