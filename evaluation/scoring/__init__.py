"""Score predictions: by rule where the rules are sure, and with a judge model where they are not."""

import json
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from statistics import fmean
from typing import Any

from haywright.evaluation.cache import Cache
from haywright.evaluation.config import EvalConfig, JudgeMode
from haywright.evaluation.progress import progress
from haywright.evaluation.rows import Prediction, Scored
from haywright.evaluation.scoring import judges
from haywright.evaluation.scoring.answers import by_extraction, by_rule, closed_scorer
from haywright.evaluation.scoring.ordering import by_shared_words, ordering_scores
from haywright.evaluation.systems.tools import Shared, Tools
from haywright.models.chat.messages import BadReply
from haywright.questions.matching import clean_reply, is_refusal

JUDGED = ("judge", "extracted", "nuggets", "kendall_tau", "weighted_judge")


def score_all(rows: Sequence[Prediction], config: EvalConfig, cache: Cache) -> list[Scored]:
    """Score every row. The judge loads only if a verdict is needed that the cache lacks."""
    name = judge_title(config)
    if config.judge is None:
        return [score_one(row, None, config.judge_mode, name) for row in rows]
    with (
        Tools.open(config.judge, cache, Shared(config)) as judge,
        ThreadPoolExecutor(config.judge.concurrency) as pool,
        progress("Scoring", len(rows)) as advance,
    ):
        scored = []
        try:
            for row in pool.map(lambda row: score_one(row, judge.about(row.pictures), config.judge_mode, name), rows):
                scored.append(row)
                advance()
        except BaseException:
            judge.stop()
            pool.shutdown(cancel_futures=True)
            raise
        return scored


def judge_title(config: EvalConfig) -> str:
    """Name who scores, as the results do."""
    if config.judge is None:
        return "rules"
    return f"rules and {config.judge.model}" if config.judge_mode == "open" else f"{config.judge.model} alone"


def scorer_for(row: Prediction, has_judge: bool, mode: JudgeMode) -> str:
    """Name the way a row is scored."""
    if row.grading in ("nuggets", "event_order") and row.nuggets:
        if row.grading == "event_order":
            return "kendall_tau" if has_judge else "kendall_tau_by_words"
        if has_judge:
            return "nuggets"
    if row.form == "open" and row.grading == "criteria" and has_judge:
        return "weighted_judge"
    if row.form == "turn_set":
        return "turn_set_f1"
    if has_judge and (mode == "all" or row.form == "open"):
        return "judge"
    return "needs_judge" if row.form == "open" and "unanswerable" not in row.tags else closed_scorer(row, has_judge)


def score_one(row: Prediction, judge: Tools | None, mode: JudgeMode, judge_name: str) -> Scored:
    """Score one row. A failed call and an empty answer score 0, and so does a judge's failure, which is recorded."""
    scorer, answer = scorer_for(row, judge is not None, mode), row.prediction or ""
    score: float | None = None if scorer in ("needs_judge", "unsure") else 0.0
    details: Mapping[str, Any] | None = None
    judge_error = None
    if clean_reply(answer) and score is not None:
        try:
            score, details = _judged(scorer, row, judge) if judge and scorer in JUDGED else _ruled(scorer, row)
        except BadReply as error:
            judge_error = str(error)
    return Scored(
        **vars(row),
        score=score,
        scorer=scorer,
        judge=judge_name,
        refused=is_refusal(answer, row.question) or bool(details and details.get("declined")),
        judge_error=judge_error,
        details=json.dumps(details) if details else None,
        judge_tokens=judge.usage.input + judge.usage.output if judge else 0,
        judge_cost=judge.cost() if judge else None,
    )


def _ruled(scorer: str, row: Prediction) -> tuple[float | None, Mapping[str, Any] | None]:
    if scorer == "kendall_tau_by_words":
        details = ordering_scores(row.prediction or "", row.nuggets, by_shared_words)
        return details["tau_norm"], details
    return by_rule(row), None


def _judged(scorer: str, row: Prediction, judge: Tools) -> tuple[float, Mapping[str, Any] | None]:
    if scorer == "extracted":
        found = by_extraction(judge, row)
        return found.score, {"extracted": found.answer, "declined": found.declined}
    if scorer == "nuggets":
        scores = judges.nugget_scores(judge, row)
        return fmean(scores), {"nuggets": scores}
    if scorer == "kendall_tau":
        details = ordering_scores(row.prediction or "", row.nuggets, partial(judges.same_event, judge))
        return details["tau_norm"], details
    if scorer == "weighted_judge":
        details = judges.weighted_criteria(judge, row)
        return round(sum(judges.WEIGHTS[name] * score for name, score in details.items()), 12), details
    return judges.right_or_wrong(judge, row), None
