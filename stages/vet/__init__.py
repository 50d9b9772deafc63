"""The `vet` stage."""

from haywright.stages.vet.stage import Vet, VetSettings

__all__ = ["Vet", "VetSettings"]
