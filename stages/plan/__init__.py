"""The `plan` stage: personas, timelines, facts, and questions with computed answers."""

from haywright.stages.plan.stage import Plan
from haywright.stages.shared.plan_settings import PlanSettings

__all__ = ["Plan", "PlanSettings"]
