"""The `topics` stage."""

from haywright.stages.topics.stage import Topics, TopicsSettings

__all__ = ["Topics", "TopicsSettings"]
