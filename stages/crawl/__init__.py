"""Asks the sources for candidates, downloads them politely, and stores the bytes under their sha256."""

from haywright.stages.crawl.settings import CrawlSettings
from haywright.stages.crawl.stage import Crawl
from haywright.stages.shared.sources.candidates import Candidate, OwnEntity
from haywright.stages.shared.sources.listing import own_entities

__all__ = ["Candidate", "Crawl", "CrawlSettings", "OwnEntity", "own_entities"]
