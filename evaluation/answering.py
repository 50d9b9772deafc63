"""Answer every chosen question with every model and system."""

import time
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from haywright.common.errors import InputError, Stopped
from haywright.common.keys import content_key
from haywright.evaluation import prompt
from haywright.evaluation.cache import Cache
from haywright.evaluation.config import EvalConfig, ModelSettings
from haywright.evaluation.progress import progress
from haywright.evaluation.rows import NOT_ANSWERED, PREDICTIONS, Prediction, merge_predictions, read_rows
from haywright.evaluation.survey import Survey
from haywright.evaluation.systems import blind
from haywright.evaluation.systems.protocol import MemorySystem, Note, Question, Session, Turn
from haywright.evaluation.systems.registry import EVIDENCE, System, find_system
from haywright.evaluation.systems.tools import Shared, Tools, Usage, price
from haywright.manifests.formats.items import Item
from haywright.models.chat.messages import BadReply, PromptTooLong

# Raise this when a prompt or a built-in system changes, so that stored answers are not reused.
VERSION = 1

_SAVE_EVERY_S = 30
_SHRINK = 0.75
_Place = tuple[str, int | None, str]


class History:
    """One system's memory of one history. It is built by whichever of its questions comes first."""

    def __init__(self, system: System, sessions: Sequence[Session], tools: Tools) -> None:
        self.system, self.sessions, self.tools = system, sessions, tools
        self._memory: MemorySystem | None = None
        self._failure: Exception | None = None
        # One thread for all calls, as SQLite and the like demand. It ends when this object is collected.
        self._thread = ThreadPoolExecutor(1)

    def recall(self, item: Item, question: Question, usage: Usage) -> list[Turn | Note]:
        """Return the system's context for a question, and add what that cost to ``usage``."""
        if self.system.name == EVIDENCE:
            pieces = blind.evidence(item, self.sessions, whole_sessions=item.suite in ("memlens", "longmemeval"))
            if not pieces and not item.refusal and not item.anchor_turn:
                raise BadReply("the dataset names no evidence for this question")
            return [turn for piece in reversed(pieces) for turn in reversed(piece)]
        context = self._thread.submit(self._search, question, usage).result()
        if strange := [each for each in context if not isinstance(each, Turn | Note)]:
            raise InputError(
                f"{self.system.name}.search returned a {type(strange[0]).__name__}; return Turns, Notes or strings."
            )
        return context

    def _search(self, question: Question, usage: Usage) -> list[Turn | Note]:
        self.tools.usage = usage
        found = self._built().search(question)
        return [
            Note(each) if isinstance(each, str) else each for each in ([found] if isinstance(found, str) else found)
        ]

    def _built(self) -> MemorySystem:
        if self._failure:
            raise self._failure
        if self._memory is None:
            try:
                memory = self.system(self.tools)
                for session in self.sessions:
                    memory.add(session)
            except Exception as error:
                self._failure = error
                raise
            self._memory = memory
        return self._memory


class Grid:
    """The rows of all runs, with those that an earlier invocation finished already filled in."""

    def __init__(self, survey: Survey, config: EvalConfig, out: Path) -> None:
        self.survey, self.config = survey, config
        self.systems = {each.title: find_system(each.name, each.options) for each in config.systems}
        earlier = {row.key: row for row in read_rows(out / PREDICTIONS, Prediction) if row.error is None}
        shared = (config.embedder, config.siglip, config.tokens)
        self.rows: dict[_Place, Prediction] = {}
        for model in config.models:
            asking = (model, config.answer_tokens, config.overflow, config.locomo_captions)
            for title, system in self.systems.items():
                run = content_key(VERSION, asking, shared, title, system.name, system.options, system.version)
                for row in survey.rows(model.title, title):
                    key = content_key(run, row.key)
                    known = earlier.get(key) or replace(row, key=key, error=NOT_ANSWERED)
                    cost = price(model, known.input_tokens, known.output_tokens)
                    self.rows[row.run, row.length, row.question_id] = replace(known, dataset=row.dataset, cost=cost)
        survey.refuse_other_dataset(out, {row.run for row in self.rows.values()})

    def open_rows(self) -> list[Prediction]:
        """Return the rows still to answer."""
        return [row for row in self.rows.values() if row.error == NOT_ANSWERED]

    def work(self, model: ModelSettings, tools: Tools) -> Iterator[tuple[Prediction, Item, History]]:
        """Stream a model's open rows. Neighbouring questions on one history share its memories."""
        if not any(row.model == model.title for row in self.open_rows()):
            return
        last = None
        for item in self.survey.items():
            rows = [self.rows[f"{model.title} / {title}", item.length, item.id] for title in self.systems]
            for row in (row for row in rows if row.error == NOT_ANSWERED):
                if last != (this := (self.survey.histories[item.length, item.id], item.anchor_turn)):
                    sessions = blind.blind_history(item, _read, captions=self.config.locomo_captions)
                    last = this
                    histories = {t: History(s, sessions, tools.about(row.pictures)) for t, s in self.systems.items()}
                yield row, item, histories[row.system]


@lru_cache(maxsize=256)
def _cached_read(path: Path, changed: int) -> bytes:
    return path.read_bytes()


def _read(path: Path) -> bytes:
    return _cached_read(path, path.stat().st_mtime_ns)


def answer_all(grid: Grid, cache: Cache, out: Path) -> None:
    """Fill the grid's open rows, and keep ``predictions.parquet`` up to date however this ends."""
    shared, saved = Shared(grid.config), time.monotonic()
    running: set[Future[Prediction]] = set()

    def collect(most: int) -> None:
        nonlocal saved
        while len(running) > most:
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                running.remove(future)
                row = future.result()
                grid.rows[row.run, row.length, row.question_id] = row
                advance()
            if time.monotonic() - saved > _SAVE_EVERY_S:
                merge_predictions(out, list(grid.rows.values()))
                saved = time.monotonic()

    with progress("Answering", len(grid.open_rows())) as advance:
        try:
            for model in grid.config.models:
                with Tools.open(model, cache, shared) as tools, ThreadPoolExecutor(model.concurrency) as pool:
                    try:
                        for row, item, history in grid.work(model, tools):
                            running.add(pool.submit(answer_one, row, item, history, model, grid.config, Usage()))
                            collect(2 * model.concurrency)
                        collect(0)
                    except BaseException:
                        tools.stop()
                        pool.shutdown(cancel_futures=True)
                        raise
        finally:
            merge_predictions(out, list(grid.rows.values()))


def answer_one(
    row: Prediction, item: Item, history: History, model: ModelSettings, config: EvalConfig, usage: Usage
) -> Prediction:
    """Answer one question. A failure of the system or the model is recorded in the row."""
    tools = history.tools.about(row.pictures, usage)
    question = blind.blind_question(item, history.sessions)
    wanted = prompt.instruction(item.suite, row.form, item.ability)
    try:
        context = history.recall(item, question, tools.usage)
        kept = _fit(context, tools, model.context_tokens)
        if len(kept) < len(context) and config.overflow == "report":
            raise PromptTooLong(f"more than context_tokens={model.context_tokens}")
        while True:
            try:
                asked = prompt.messages(kept, question, wanted, show_ids=item.suite == "amber")
                reply = tools.chat(asked, "answer", config.answer_tokens)
                break
            except PromptTooLong:
                if config.overflow == "report" or not kept:
                    raise
                kept = kept[: int(len(kept) * _SHRINK)]
        # The anchor turn is always shown, as part of the question.
        shown = [*kept, history.sessions[-1].turns[-1]] if item.anchor_turn and not blind.untraceable(kept) else kept
        if not model.sees_images:
            shown = [blind.without_pictures(each) if isinstance(each, Turn) else each for each in shown]
        recall = blind.evidence_recall(blind.evidence(item, history.sessions), shown)
        row = replace(row, prediction=reply, error=None, turns_cut=len(context) - len(kept), evidence_recall=recall)
    except (InputError, Stopped):
        raise
    except PromptTooLong as error:
        row = replace(row, error=f"the context does not fit ({error}); --overflow cut would shorten it")
    except Exception as error:
        row = replace(row, error=str(error) if isinstance(error, BadReply) else f"{type(error).__name__}: {error}")
    return replace(row, input_tokens=tools.usage.input, output_tokens=tools.usage.output, cost=tools.cost())


def _fit(context: Sequence[Turn | Note], tools: Tools, limit: int | None) -> Sequence[Turn | Note]:
    """Keep the leading, most important pieces that fit."""
    used = 0
    for position, piece in enumerate(context if limit else ()):
        used += tools.count(piece.text, piece.images)
        if limit and used > limit:
            return context[:position]
    return context
