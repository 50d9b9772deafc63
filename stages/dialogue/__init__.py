"""Writes the planned sessions."""

from haywright.stages.dialogue.stage import Dialogue
from haywright.stages.shared.dialogue_settings import DialogueSettings

__all__ = ["Dialogue", "DialogueSettings"]
