"""The `render` stage."""

from haywright.stages.render.stage import Render, RenderSettings

__all__ = ["Render", "RenderSettings"]
