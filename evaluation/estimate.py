"""The dry run: go through the built-in systems with stand-in replies, and count what would be sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from haywright.evaluation.answering import Grid, answer_one
from haywright.evaluation.config import EvalConfig
from haywright.evaluation.rows import PREDICTIONS, SCORES, Prediction, Scored, read_rows
from haywright.evaluation.scoring import JUDGED, judge_title, scorer_for
from haywright.evaluation.systems.registry import SYSTEMS
from haywright.evaluation.systems.tools import Shared, Tools, Usage, price
from haywright.models.chat.messages import Message

_TYPICAL_REPLY = 150
_TYPICAL_JUDGMENT = (500, 50)


@dataclass
class RunEstimate:
    """What finishing one run would take. Tokens are None for a system whose own code would have to run."""

    run: str
    questions: int = 0
    too_long: int = 0
    calls: int = 0
    input_tokens: int | None = 0
    output_tokens: int | None = 0
    cost: float | None = None

    def __str__(self) -> str:
        start = f"{self.run}: {self.questions:,} questions to do"
        if self.input_tokens is None:
            return f"{start}; its tokens cannot be estimated without running it"
        return (
            f"{start}, {self.calls:,} calls, about {self.input_tokens:,} input and {self.output_tokens:,} output tokens"
            + ("" if self.cost is None else f", ${self.cost:,.2f}")
            + (f"; {self.too_long:,} contexts do not fit" if self.too_long else "")
        )


class _Rehearsal(Tools):
    def chat(self, messages: Sequence[Message], purpose: str, max_tokens: int, *, attempt: int = 0) -> str:
        length = min(max_tokens, _TYPICAL_REPLY)
        self.usage.add(sum(self.count(each.text, each.images) for each in messages), length)
        # Every "yes" is a token, and passes LIGHT's filter.
        return " ".join(["yes"] * length) + "."

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        return np.random.default_rng(0).random((len(texts), 2))

    def picture_scores(self, query: str, images: Sequence[bytes]) -> np.ndarray:
        return np.zeros(len(images))


def estimate(grid: Grid, out: Path) -> list[RunEstimate]:
    """Estimate the open rows and the judge. Only the tokenizer is loaded, and nothing is sent or written."""
    config, shared = grid.config, Shared(grid.config)
    estimates = {row.run: RunEstimate(row.run) for row in grid.rows.values()}
    for model in config.models:
        for row, item, history in grid.work(model, _Rehearsal(model, shared)):
            total = estimates[row.run]
            total.questions += 1
            if history.system.name not in SYSTEMS or history.system.name == "mem0":
                total.input_tokens = total.output_tokens = None
                continue
            usage = Usage()
            done = answer_one(row, item, history, model, config, usage)
            total.too_long += bool(done.turns_cut or "does not fit" in (done.error or ""))
            total.calls += usage.calls
            total.input_tokens = (total.input_tokens or 0) + usage.input
            total.output_tokens = (total.output_tokens or 0) + usage.output
            total.cost = price(model, total.input_tokens, total.output_tokens)
    return [*estimates.values(), *_judging(_unjudged(grid, out), config)]


def _unjudged(grid: Grid, out: Path) -> list[Prediction]:
    """The rows of this and of the folder's other runs that have no verdict of this judge."""
    judged = {
        (row.run, row.length, row.question_id, row.prediction)
        for row in read_rows(out / SCORES, Scored)
        if row.judge == judge_title(grid.config) and row.judge_error is None
    }
    own = {(run, length) for run, length, _ in grid.rows}
    others = [row for row in read_rows(out / PREDICTIONS, Prediction) if (row.run, row.length) not in own]
    answered = [row for row in (*grid.rows.values(), *others) if row.prediction]
    return [
        *grid.open_rows(),
        *(row for row in answered if (row.run, row.length, row.question_id, row.prediction) not in judged),
    ]


def _judging(rows: Sequence[Prediction], config: EvalConfig) -> list[RunEstimate]:
    if config.judge is None:
        return []
    scorers = [(row, scorer) for row in rows if (scorer := scorer_for(row, True, config.judge_mode)) in JUDGED]
    calls = sum(len(row.nuggets) if scorer in ("nuggets", "kendall_tau") else 1 for row, scorer in scorers)
    read, written = (calls * tokens for tokens in _TYPICAL_JUDGMENT)
    return [
        RunEstimate(
            f"judge {config.judge.model}", len(scorers), 0, calls, read, written, price(config.judge, read, written)
        )
    ]
