"""The `screen` stage."""

from haywright.stages.screen.settings import ScreenSettings
from haywright.stages.screen.stage import Screen

__all__ = ["Screen", "ScreenSettings"]
