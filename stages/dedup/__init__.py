"""The `dedup` stage."""

from haywright.stages.dedup.stage import Dedup
from haywright.stages.shared.copies.groups import DedupSettings

__all__ = ["Dedup", "DedupSettings"]
