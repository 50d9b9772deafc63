"""The `assemble` stage."""

from haywright.stages.assemble.stage import Assemble
from haywright.stages.shared.assemble_settings import AssembleSettings

__all__ = ["Assemble", "AssembleSettings"]
