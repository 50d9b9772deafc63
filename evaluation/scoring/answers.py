"""Score a closed answer: the rules where they are sure, and otherwise the rules on what a judge extracts."""

from dataclasses import dataclass, replace

from haywright.evaluation.rows import Prediction
from haywright.evaluation.scoring import judges
from haywright.evaluation.systems.tools import Tools
from haywright.questions.matching import committed, is_refusal, match

_LONGEST_BARE_ANSWER = 8  # words


@dataclass(frozen=True)
class Extracted:
    """A score, and what the judge took the reply to say."""

    score: float
    answer: str
    declined: bool


def by_rule(row: Prediction) -> float | None:
    """The rules' score; None where they are unsure. An open question with no answer is scored as a refusal."""
    form = "refusal" if row.form == "open" else row.form
    known = {"acceptable": row.acceptable, "rivals": row.rivals, "options": row.options}
    return match(form, row.prediction or "", row.gold, question=row.question, **known)


def closed_scorer(row: Prediction, has_judge: bool) -> str:
    """Who settles a closed answer: `rule`, `extracted`, `judge`, or nobody, which is `unsure`."""
    if row.prediction is None:  # a dry run, or a failed call
        return "judge" if has_judge and row.form == "phrase" else "rule"
    score = by_rule(row)
    if not has_judge:
        return "unsure" if score is None else "rule"
    if row.form != "phrase":
        return "extracted" if score is None else "rule"
    if score == 1 or is_refusal(row.prediction, row.question):
        return "rule"
    # No rule can tell a synonym from a wrong answer.
    return "judge" if len(committed(row.prediction).split()) <= _LONGEST_BARE_ANSWER else "extracted"


def by_extraction(judge: Tools, row: Prediction) -> Extracted:
    """Have the judge copy out the answer without seeing the gold, and compare that."""
    stance, answer = judges.committed_answer(judge, row)
    if row.form == "refusal":
        return Extracted(float(stance == "declines"), answer, stance == "declines")
    if stance == "guesses":
        return Extracted(0.0, answer, declined=False)
    bare = replace(row, prediction=answer if stance == "answers" else "Insufficient information")
    score = by_rule(bare)
    if stance == "answers" and (score is None or (score == 0 and row.form == "phrase")):
        score = judges.right_or_wrong(judge, bare)
    return Extracted(score or 0.0, answer, stance == "declines")
