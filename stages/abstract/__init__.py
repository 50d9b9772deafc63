"""The `abstract` stage."""

from haywright.stages.abstract.settings import AbstractSettings
from haywright.stages.abstract.stage import Abstract

__all__ = ["Abstract", "AbstractSettings"]
