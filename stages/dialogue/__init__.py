"""Writes the planned sessions."""

from haywright.stages.dialogue.settings import DialogueSettings
from haywright.stages.dialogue.stage import Dialogue

__all__ = ["Dialogue", "DialogueSettings"]
