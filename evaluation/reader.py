"""Have the model answer one question from a context."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace

from haywright.common.errors import InputError, Stopped
from haywright.evaluation import prompt
from haywright.evaluation.config import EvalConfig, ModelSettings
from haywright.evaluation.grid import GridCase
from haywright.evaluation.memory import described
from haywright.evaluation.rows import Prediction
from haywright.evaluation.systems import blind
from haywright.evaluation.systems.protocol import Note, Turn
from haywright.evaluation.systems.tools import Tools, ToolUsage
from haywright.evaluation.traces import Traces
from haywright.models.chat.messages import Message, PromptTooLong

_SHRINK = 0.75

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Reader:
    """A model with the settings of its prompts. With ``traces``, it records what the model was shown."""

    model: ModelSettings
    config: EvalConfig
    tools: Tools
    traces: Traces | None = None
    purpose: str = "answer"
    guess: bool = False

    def messages(self, case: GridCase, context: Sequence[Turn | Note]) -> tuple[Message, ...]:
        """Return the prompt."""
        question, conventions = blind.blind_question(case.item, case.history), case.item.conventions
        system = prompt.system_prompt(conventions, marked=case.row.marked, guess=self.guess)
        return prompt.messages(context, question, _wanted(case), show_ids=conventions.shows_turn_ids, system=system)

    def answer(self, case: GridCase, context: Sequence[Turn | Note], usage: ToolUsage) -> Prediction:
        """Return the case's row with the reply, or with the model's failure. ``usage`` is what the search took."""
        row, tools = case.row, self.tools.about(case.row.pictures, usage)
        shown: Sequence[Turn | Note] = ()
        try:
            allowed = _within_budget(context, tools, self.config.retrieved_tokens)
            reply, shown = self._ask(case, allowed, tools)
            row = replace(row, prediction=reply, error=None, turns_cut=len(allowed) - len(shown))
            row = self._with_recall(replace(case, row=row), shown)
        except (InputError, Stopped):
            raise
        except PromptTooLong as error:
            row = replace(row, error=f"the context does not fit ({error}); --overflow cut would shorten it")
        except Exception as error:
            _log.info("%s failed on %s", row.run, row.question_id, exc_info=error)
            row = replace(row, error=described(error))
        if self.traces:
            closing = prompt.closing(blind.blind_question(case.item, case.history), _wanted(case))
            row = replace(row, trace=self.traces.record(case, context, shown, closing, self.model.sees_images))
        return charged(row, tools)

    def _ask(self, case: GridCase, context: Sequence[Turn | Note], tools: Tools) -> tuple[str, Sequence[Turn | Note]]:
        kept = _fit(context, tools, self.model.context_tokens)
        if len(kept) < len(context) and self.config.overflow == "report":
            raise PromptTooLong(f"more than context_tokens={self.model.context_tokens}")
        while True:
            try:
                return tools.chat(self.messages(case, kept), self.purpose, self.config.answer_tokens), kept
            except PromptTooLong:
                if self.config.overflow == "report" or not kept:
                    raise
                kept = kept[: int(len(kept) * _SHRINK)]

    def _with_recall(self, case: GridCase, shown: Sequence[Turn | Note]) -> Prediction:
        if case.item.anchor_turn and not blind.untraceable(shown):
            shown = [*shown, case.history[-1].turns[-1]]  # it is shown as part of the question
        if not self.model.sees_images:
            shown = [replace(each, images=()) for each in shown]
        evidence = blind.evidence(case.item, case.history)
        return replace(
            case.row,
            evidence_recall=blind.evidence_recall(evidence, shown),
            words_recall=blind.evidence_recall(evidence, shown, words_suffice=True),
        )


def charged(row: Prediction, tools: Tools) -> Prediction:
    """Return a row with the tokens and the cost that these tools have counted."""
    usage = tools.usage
    return replace(
        row, input_tokens=usage.input, output_tokens=usage.output, cached_tokens=usage.cached, cost=tools.cost()
    )


def _wanted(case: GridCase) -> str:
    return prompt.instruction(case.item.conventions, case.row.form, marked=case.row.marked)


def _fit(context: Sequence[Turn | Note], tools: Tools, limit: int | None) -> Sequence[Turn | Note]:
    """Keep the leading, most important pieces that fit."""
    used = 0
    for position, piece in enumerate(context if limit else ()):
        used += tools.count(piece.text, piece.images)
        if limit and used > limit:
            return context[:position]
    return context


def _within_budget(context: Sequence[Turn | Note], tools: Tools, budget: int | None) -> Sequence[Turn | Note]:
    """As ``_fit``, but a first piece that is larger than the whole budget is shortened rather than dropped."""
    kept = _fit(context, tools, budget)
    if kept or not context or budget is None:
        return kept
    first = blind.without_pictures(context[0])
    text = first.text
    while text and (size := tools.count(text)) > budget:
        text = text[: min(len(text) - 1, len(text) * budget // size)]
    return [replace(first, text=text)] if text else []
