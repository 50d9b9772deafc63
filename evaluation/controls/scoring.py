"""Score a folder's controls as its runs are scored."""

from dataclasses import replace
from pathlib import Path

from haywright.evaluation.cache import Cache
from haywright.evaluation.config import EvalConfig
from haywright.evaluation.controls.conditions import JUDGED_RIVAL_ANSWERS, RIVAL_ANSWERS
from haywright.evaluation.controls.stored import CONTROLS
from haywright.evaluation.rows import PREDICTIONS, SCORES, Prediction, Scored, read_rows, write_rows
from haywright.evaluation.scoring import score_all


def score_controls(out: Path, config: EvalConfig, cache: Cache) -> list[Scored]:
    """Write and return their scores. The rival answers are also put to the judge alone, with no rule before it."""
    if not (rows := read_rows(out / CONTROLS / PREDICTIONS, Prediction)):
        return []
    scored = score_all(rows, config, cache)
    if config.judge is not None:
        rivals = [replace(row, system=JUDGED_RIVAL_ANSWERS) for row in rows if row.system == RIVAL_ANSWERS]
        scored += score_all(rivals, config.model_copy(update={"judge_mode": "all"}), cache)
    write_rows(out / CONTROLS / SCORES, Scored, scored)
    return scored
