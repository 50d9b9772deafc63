"""The kinds of benchmark. Each folder declares one `SUITE`; these names are what a suite of your own is made from."""

from haywright.questions.base import QuestionType
from haywright.stages.shared.planning import PlanRequest, PlanRows
from haywright.stages.suite import Suite

__all__ = ["PlanRequest", "PlanRows", "QuestionType", "Suite"]
