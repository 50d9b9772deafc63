"""The `plan` stage: personas, timelines, facts, and questions with computed answers."""

from haywright.stages.plan.settings import PlanSettings
from haywright.stages.plan.stage import Plan

__all__ = ["Plan", "PlanSettings"]
