"""The `score` stage."""

from haywright.stages.score.stage import Score, ScoreSettings

__all__ = ["Score", "ScoreSettings"]
