"""Shows what a config would ask, before any model is paid."""

from haywright.pipeline.preview.page import preview

__all__ = ["preview"]
