"""Models by systems by questions: which rows are stored, and which are still to answer."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from haywright.common.keys import content_key
from haywright.evaluation.config import EvalConfig, ModelSettings
from haywright.evaluation.rows import NOT_ANSWERED, PREDICTIONS, Prediction, read_rows
from haywright.evaluation.survey import Survey
from haywright.evaluation.systems import blind
from haywright.evaluation.systems.protocol import Session
from haywright.evaluation.systems.registry import System, find_system
from haywright.evaluation.systems.tools import price
from haywright.manifests.formats.items import Item

# Raise this when a built-in system changes, so that stored answers are not reused.
VERSION = 1


@dataclass(frozen=True)
class GridCase:
    """A row to answer, its item, and the item's history as a system may see it."""

    row: Prediction
    item: Item
    history: list[Session]


class Grid:
    """The rows of all runs. Those that an earlier invocation finished are filled in, unless ``force`` is set."""

    def __init__(self, survey: Survey, config: EvalConfig, out: Path, *, force: bool = False) -> None:
        self.survey, self.config = survey, config
        self.systems = {each.title: find_system(each.name, each.options) for each in config.systems_to_run}
        if config.retrieved_tokens:
            self.systems = {title: system.filling_budget() for title, system in self.systems.items()}
        stored = [row for row in read_rows(out / PREDICTIONS, Prediction) if row.key]
        # A folder keeps the prompt that it began with, so that its runs stay comparable and its replies reusable.
        marked = all(row.marked for row in stored)
        finished = {} if force else {row.key: row for row in stored if row.error is None}
        self.rows: dict[tuple[str, int | None, str], Prediction] = {}
        for model in config.models:
            for title, system in self.systems.items():
                run = self._key(model, title, system)
                for blank in survey.rows(model.title, title):
                    key = content_key(run, blank.key)
                    row = finished.get(key) or replace(blank, key=key, marked=marked, error=NOT_ANSWERED)
                    cost = price(model, row.input_tokens, row.output_tokens, row.cached_tokens)
                    self.put(replace(row, dataset=blank.dataset, cost=cost))
        self.reused = Counter(row.run for row in self.rows.values() if row.error is None)
        survey.refuse_other_dataset(out, {row.run for row in self.rows.values()})

    def put(self, row: Prediction) -> None:
        """Store a row in its place."""
        self.rows[row.run, row.length, row.question_id] = row

    def open_rows(self) -> list[Prediction]:
        """Return the rows still to answer."""
        return [row for row in self.rows.values() if row.error == NOT_ANSWERED]

    def work(self, model: ModelSettings) -> Iterator[tuple[System, list[GridCase]]]:
        """Stream a model's open rows, as the cases that one memory serves in turn."""
        waiting = {(r.system, r.length, r.question_id): r for r in self.open_rows() if r.model == model.title}
        for items in self.survey.timelines(dict.fromkeys(place[1:] for place in waiting)):
            history = blind.blind_history(items[-1], captions=self.config.locomo_captions)
            for title, system in self.systems.items():
                rows = ((waiting.get((title, item.length, item.id)), item) for item in items)
                if cases := [GridCase(row, item, history[: len(item.sessions)]) for row, item in rows if row]:
                    yield system, cases

    def _key(self, model: ModelSettings, title: str, system: System) -> str:
        config = self.config
        asking = (model, config.answer_tokens, config.overflow, config.locomo_captions)
        shared = (config.embedder, config.siglip, config.tokens)
        budget = [config.retrieved_tokens] if config.retrieved_tokens else []
        return content_key(VERSION, asking, shared, title, system.name, system.options, system.version, *budget)
