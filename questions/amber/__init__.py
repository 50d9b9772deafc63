"""A-MBER: reading a student's feeling at an anchor turn from what was said in earlier sessions."""

from haywright.questions.amber.tasks import solve

__all__ = ["solve"]
