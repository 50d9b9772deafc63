"""What a whole build would take, for `--dry-run`: model calls, downloads and disk. Nothing is contacted or loaded."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pydantic import BaseModel

from haywright.manifests.records import Table
from haywright.manifests.replies import Usage
from haywright.manifests.tables import PERSONAS, PLANNED_QUESTIONS, SLOTS
from haywright.ontology import load_pack
from haywright.pipeline.config import Config
from haywright.pipeline.downloads import missing_models
from haywright.questions.suite import suite_traits
from haywright.stages.shared.sources.listing import listing_of

# Round figures, from finished workspaces and from photos of 1,280 pixels.
_DOWNLOAD_BYTES = 300_000
_CAPTIONS_PER_KEPT_PHOTO = 1.5  # a photo that its caption rejects is replaced by another
_CAPTION_TOKENS_IN = 350
_CAPTION_TOKENS_OUT = 50
_BYTES_PER_CALL = 5_000  # a stored reply fills one block of the disk, and its text is in two tables
_BYTES_PER_HISTORY_TOKEN = 5.5
_BYTES_PER_IMAGE_TOKEN = 400  # in the release, and again in the store


class Forecast(BaseModel):
    """For the stale stages, with nothing cached."""

    usage: Usage  # of all their model calls, captions included
    captions: int
    downloads: int  # pictures
    download_bytes: int
    models_to_download: list[str]
    disk_bytes: int  # in the workspace, without the models


class Pictures(BaseModel):
    """What `crawl` would bring."""

    entities: int = 0
    own: int = 0
    own_bytes: int = 0
    downloads: int = 0


def expected_pictures(config: Config) -> Pictures:
    """Takes every search to find all that is asked of it."""
    if not suite_traits(config.suite).uses_photos:
        return Pictures()
    listing = listing_of(config.crawl)
    files = [offer.file for offer in listing.offers if offer.file]
    subjects = sum(len(topic.subjects) for topic in load_pack(config.pack).topics)
    searched = min(config.topics.entities, subjects) if config.crawl.searches else 0
    return Pictures(
        entities=len(listing.entities) + searched,
        own=len(files),
        own_bytes=sum(max(0, file.stamp()[1]) for file in files),
        downloads=len(listing.offers) - len(files) + searched * config.crawl.per_entity,
    )


def caption_usage(config: Config, pictures: Pictures) -> Usage | None:
    """The calls of `screen`, which captions photos only until each entity has enough."""
    screen, calls = config.screen, pictures.own + pictures.downloads
    if not (config.vision and calls and (screen.captions or screen.min_caption_score is not None)):
        return None
    if not screen.every_check:
        calls = min(calls, math.ceil(pictures.entities * screen.per_entity * _CAPTIONS_PER_KEPT_PHOTO))
    return config.vision.usage(calls, calls * _CAPTION_TOKENS_IN, calls * _CAPTION_TOKENS_OUT)


def forecast(
    config: Config, stale: Mapping[str, Usage | None], pictures: Pictures, read: Callable[[Table[Any]], Sequence[Any]]
) -> Forecast:
    """`stale` has the estimate of each stage that would run, and `read` gives the plan or a sketch of it."""
    usage = sum(filter(None, stale.values()), Usage())
    downloads = pictures.downloads if "crawl" in stale else 0
    disk = usage.calls * _BYTES_PER_CALL + downloads * _DOWNLOAD_BYTES + (pictures.own_bytes if "crawl" in stale else 0)
    if "export" in stale:
        history_tokens = sum(config.lengths)
        if not suite_traits(config.suite).has_haystack and (written := stale.get("dialogue")):
            history_tokens = written.output_tokens // max(1, len(read(PERSONAS)))
        questions = sum(question.kept for question in read(PLANNED_QUESTIONS))
        disk += round(questions * history_tokens * _BYTES_PER_HISTORY_TOKEN)
        disk += len(read(SLOTS)) * config.tokens.image_tokens * _BYTES_PER_IMAGE_TOKEN
    return Forecast(
        usage=usage,
        captions=(stale.get("screen") or Usage()).calls,
        downloads=downloads,
        download_bytes=downloads * _DOWNLOAD_BYTES,
        models_to_download=missing_models(config) if stale else [],
        disk_bytes=disk,
    )
