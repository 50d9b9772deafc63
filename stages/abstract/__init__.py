"""The `abstract` stage."""

from haywright.stages.abstract.stage import Abstract, AbstractSettings

__all__ = ["Abstract", "AbstractSettings"]
