"""The memory systems under test, and the protocol for adding your own."""

from haywright.evaluation.systems.protocol import MemorySystem, Note, Question, Session, Turn
from haywright.evaluation.systems.tools import Tools

__all__ = ["MemorySystem", "Note", "Question", "Session", "Tools", "Turn"]
