"""The dry run: go through the built-in systems with stand-in replies, and count what would be sent."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from haywright.evaluation.answering import answer_one
from haywright.evaluation.config import EvalConfig, ModelSettings
from haywright.evaluation.controls import captions
from haywright.evaluation.controls.asking import Controls
from haywright.evaluation.controls.conditions import CONDITIONS
from haywright.evaluation.grid import Grid
from haywright.evaluation.memory import Memory
from haywright.evaluation.reader import Reader
from haywright.evaluation.rows import PREDICTIONS, SCORES, Prediction, Scored, read_rows
from haywright.evaluation.scoring import JUDGED, judge_title, scorer_for
from haywright.evaluation.systems.blind import fill_markers
from haywright.evaluation.systems.registry import EVIDENCE, SYSTEMS
from haywright.evaluation.systems.tools import Shared, Tools, ToolUsage, digest, price
from haywright.models.chat.messages import Message

_TYPICAL_REPLY = 150
_TYPICAL_JUDGMENT = (500, 50)


@dataclass
class RunEstimate:
    """What finishing one run would take. Tokens are None for a system whose own code would have to run.

    ``sessions`` and ``ingested_tokens`` are what the system would be fed. The cost assumes no prompt cache.
    """

    run: str
    questions: int = 0
    too_long: int = 0
    calls: int = 0
    input_tokens: int | None = 0
    output_tokens: int | None = 0
    cost: float | None = None
    sessions: int = 0
    ingested_tokens: int = 0

    def add(self, usage: ToolUsage, model: ModelSettings) -> None:
        """Count some calls."""
        self.calls += usage.calls
        self.input_tokens = (self.input_tokens or 0) + usage.input
        self.output_tokens = (self.output_tokens or 0) + usage.output
        self.cost = price(model, self.input_tokens, self.output_tokens)

    def __str__(self) -> str:
        start = f"{self.run}: {self.questions:,} questions to do"
        if self.sessions:
            start += f", {self.sessions:,} sessions of {self.ingested_tokens:,} tokens to add"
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

    def picture_scores(self, query: str | bytes, images: Sequence[bytes]) -> np.ndarray:
        return np.zeros(len(images))


def estimate(grid: Grid, out: Path) -> list[RunEstimate]:
    """Estimate the open rows and the judge. Only the tokenizer is loaded, and nothing is sent or written."""
    config, shared = grid.config, Shared(grid.config)
    estimates = {row.run: RunEstimate(row.run) for row in grid.rows.values()}
    for model in config.models:
        reader = Reader(model, config, tools := _Rehearsal(model, shared))
        for system, cases in grid.work(model):
            total = estimates[cases[0].row.run]
            total.questions += len(cases)
            fed = [] if system.name == EVIDENCE else cases[-1].history
            total.sessions += len(fed)
            total.ingested_tokens += sum(tools.count(t.text, t.images) for session in fed for t in session.turns)
            if system.name not in SYSTEMS or system.name == "mem0":
                total.input_tokens = total.output_tokens = None
                continue
            memory = Memory(system, tools)
            for case in cases:
                recalled = memory.recall(case)
                total.too_long += _too_long(answer_one(case, recalled, reader))
                total.add(recalled.usage, model)
    controls = _controls(Controls(grid.survey, config, out), shared) if config.controls else []
    return [*estimates.values(), *controls, *_judging(_unjudged(grid, out), config)]


def _too_long(row: Prediction) -> bool:
    return bool(row.turns_cut or "does not fit" in (row.error or ""))


def _controls(controls: Controls, shared: Shared) -> list[RunEstimate]:
    """Every caption counts as still to write, at its longest. OCR text and the judging of controls are left out."""
    model, tools = controls.model, _Rehearsal(controls.model, shared)
    reader = Reader(model, controls.config, tools)
    estimates = {name: RunEstimate(f"{model.title} / control {name}") for name in (*CONDITIONS, "captioner")}
    asked, captioned = set(controls.answered), set[tuple[str, str]]()
    for material in controls.materials():
        for name in controls.conditions(material):
            turns = CONDITIONS[name].context(material)
            if kind := CONDITIONS[name].in_words:
                for image in (i for turn in turns for i in turn.images if (digest(i), kind.prompt) not in captioned):
                    captioned.add((digest(image), kind.prompt))
                    read = tools.count(kind.prompt, [image])
                    estimates["captioner"].add(ToolUsage(1, read, captions.CAPTION_TOKENS // 2), model)
                stand_in = f"{name} " + "word " * captions.CAPTION_WORDS
                turns = [replace(t, text=fill_markers(t.text, [stand_in] * len(t.images)), images=()) for t in turns]
            case, own = controls.prompted(name, material, turns, reader)
            if case.row.key not in asked:
                asked.add(case.row.key)
                estimates[name].too_long += _too_long(own.answer(case, turns, usage := ToolUsage()))
                estimates[name].questions += 1
                estimates[name].add(usage, model)
    return [each for each in estimates.values() if each.calls or each.questions]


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
