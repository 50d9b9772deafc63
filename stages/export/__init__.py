"""The `export` stage."""

from haywright.stages.export.stage import Export, ExportSettings

__all__ = ["Export", "ExportSettings"]
