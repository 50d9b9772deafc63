"""Ask the controls' questions. Equal prompts are asked once, and each run adds to the results of earlier ones."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

from haywright.common.errors import InputError
from haywright.common.keys import content_key
from haywright.evaluation.answering import Workers
from haywright.evaluation.cache import Cache
from haywright.evaluation.config import ControlSettings, EvalConfig
from haywright.evaluation.controls.captions import Captions, text_reader
from haywright.evaluation.controls.conditions import (
    CONDITIONS,
    DEFECTS,
    HEALTHY,
    NEEDS_PICTURE,
    RIVAL_ANSWERS,
    HistoryParts,
)
from haywright.evaluation.controls.planned import Planned, read_planned
from haywright.evaluation.controls.stored import CONTROLS, Controlled
from haywright.evaluation.grid import GridCase
from haywright.evaluation.progress import progress
from haywright.evaluation.reader import Reader
from haywright.evaluation.rows import PREDICTIONS, Prediction, read_rows, write_rows
from haywright.evaluation.subset import stratified
from haywright.evaluation.survey import Survey
from haywright.evaluation.systems import blind
from haywright.evaluation.systems.protocol import Turn
from haywright.evaluation.systems.tools import Shared, Tools, ToolUsage
from haywright.evaluation.traces import Traces
from haywright.questions.matching import normalise

_RIVAL_ANSWERS_EACH = 2


class Controls:
    """The controls of one dataset, at the shortest of the chosen lengths, with the first model as reader."""

    def __init__(self, survey: Survey, config: EvalConfig, out: Path) -> None:
        self._survey, self._out = survey, out
        # A budget of retrieved tokens is for systems: a control's reader sees all that its condition holds.
        self.config = config.model_copy(update={"retrieved_tokens": None})
        self.model, self._length = config.models[0], min(survey.lengths, key=lambda length: length or 0)
        settings = config.controls or ControlSettings()
        self._chosen = set[str](settings.only) or {*CONDITIONS, RIVAL_ANSWERS}
        self._blanks = {name: row for (length, name), row in survey.blanks.items() if length == self._length}
        strata = {name: (row.ability, row.subtype) for name, row in self._blanks.items()}
        self._read_whole = stratified(strata, settings.everything, config.seed)
        if not self.model.sees_images and any(row.pictures for row in self._blanks.values()):
            raise InputError("The controls compare pictures with words, so their reader must see images.")
        self._stored = read_rows(out / CONTROLS / PREDICTIONS, Prediction)
        # Of the rows with one prompt, the one that was charged for it comes last.
        answered = sorted((row for row in self._stored if row.error is None), key=lambda row: row.input_tokens)
        self.answered = {row.key: row for row in answered}

    def materials(self) -> Iterator[HistoryParts]:
        """Stream the chosen questions."""
        planned = read_planned(self._survey.benchmark)
        for items in self._survey.timelines([(self._length, name) for name in self._blanks]):
            history = blind.blind_history(items[-1], captions=self.config.locomo_captions)
            for item in items:
                row = replace(self._blanks[item.id], model=self.model.title, marked=True, key="")
                material = HistoryParts(
                    GridCase(row, item, history[: len(item.sessions)]), planned.get(item.id, Planned())
                )
                tags = [*row.tags, *[NEEDS_PICTURE] * material.needs_picture]
                yield replace(material, case=replace(material.case, row=replace(row, tags=tags)))

    def conditions(self, material: HistoryParts) -> list[str]:
        """Name the chosen conditions that ask this question. A defect brings the healthy one, to be compared with."""
        row = material.case.row
        has_evidence = bool(material.evidence) or row.unanswerable
        names = {
            name
            for name, condition in CONDITIONS.items()
            if name in self._chosen and condition.asks(row) and (has_evidence or not condition.needs_evidence)
        }
        if row.question_id not in self._read_whole:
            names.discard("everything")
        if names.intersection(DEFECTS):
            names.add(HEALTHY)
        return [name for name in CONDITIONS if name in names]

    def prompted(
        self, name: str, material: HistoryParts, turns: Sequence[Turn], reader: Reader
    ) -> tuple[GridCase, Reader]:
        """Return a condition's case, whose row is keyed by its prompt, and the reader that asks it."""
        reader = replace(reader, purpose=f"control_{name}", guess=CONDITIONS[name].guess)
        asking = (self.model, self.config.answer_tokens, self.config.overflow)
        key = content_key(asking, material.case.item.id, reader.messages(material.case, turns))
        row = replace(_named(material.case.row, name), key=key, chance=material.chance() if reader.guess else None)
        return replace(material.case, row=row), reader

    def ask(self, cache: Cache, traces: Traces) -> list[Prediction]:
        """Ask all that is not stored, keep the rows however this ends, and return the readers' rows."""
        asked: list[tuple[Prediction, Future[Prediction]]] = []
        unasked: list[Prediction] = []
        try:
            with (
                Tools.open(self.model, cache, Shared(self.config)) as tools,
                Workers.open(tools, self.model.concurrency) as workers,
            ):
                reader = Reader(self.model, self.config, tools, traces)
                self._submit(
                    reader, workers, Captions(tools, workers, text_reader(cache)), asked.append, unasked.append
                )
                with progress("Controls", len(asked)) as advance:
                    for _, future in asked:
                        future.result()
                        advance()
        finally:
            done = [(row, f.result()) for row, f in asked if f.done() and not f.cancelled() and not f.exception()]
            rows = [_answered_as(row, answer) for row, answer in done]
            self._save([*rows, *unasked])
        return rows

    def _submit(
        self,
        reader: Reader,
        workers: Workers,
        captions: Captions,
        asked: Callable[[tuple[Prediction, Future[Prediction]]], None],
        unasked: Callable[[Prediction], None],
    ) -> None:
        by_prompt: dict[str, Future[Prediction]] = {}

        def submit(name: str, material: HistoryParts, turns: Sequence[Turn]) -> None:
            case, own = self.prompted(name, material, turns, reader)
            if case.row.key not in by_prompt:
                if case.row.key in self.answered:
                    by_prompt[case.row.key] = Future()
                    by_prompt[case.row.key].set_result(self.answered[case.row.key])
                else:
                    # Latest first, so that an overflow cuts the earliest turns.
                    latest_first = sorted(turns, key=lambda turn: (turn.session, turn.position), reverse=True)
                    by_prompt[case.row.key] = workers.submit(own.answer, case, latest_first, ToolUsage())
            asked((case.row, by_prompt[case.row.key]))

        awaiting_captions = []
        for material in self.materials():
            for name in self.conditions(material):
                if kind := CONDITIONS[name].in_words:
                    captions.order(CONDITIONS[name].context(material), kind)
                    awaiting_captions.append((name, kind, material))
                else:
                    submit(name, material, CONDITIONS[name].context(material))
            for row in _rival_rows(material) if RIVAL_ANSWERS in self._chosen else ():
                unasked(row)
        # OCR is slow, so the prompts that do without it go first.
        for name, kind, material in sorted(awaiting_captions, key=lambda each: (each[1].ocr, each[0])):
            turns = [captions.in_words(turn, kind) for turn in CONDITIONS[name].context(material)]
            if None in turns:
                unasked(replace(_named(material.case.row, name), error="the model would not caption a picture"))
            else:
                submit(name, material, [turn for turn in turns if turn])

    def _save(self, rows: Sequence[Prediction]) -> None:
        """New rows replace the same condition's rows on those questions. Rows on another dataset go."""
        dataset = self._survey.benchmark.fingerprint
        replaced = {(row.run, row.length, row.question_id) for row in rows}
        kept = [r for r in self._stored if r.dataset == dataset and (r.run, r.length, r.question_id) not in replaced]
        write_rows(self._out / CONTROLS / PREDICTIONS, Prediction, [*kept, *rows])
        abilities = dict(Counter(self._survey.abilities(self._length)))
        Controlled(dataset=dataset, reader=self.model.title, length=self._length, abilities=abilities).write(self._out)


def _named(row: Prediction, condition: str) -> Prediction:
    return replace(row, run=f"{row.model} / control {condition}", system=condition)


def _answered_as(row: Prediction, answer: Prediction) -> Prediction:
    """Give a row the answer to its prompt. Only the condition that asked it is charged."""
    outcome = ["prediction", "error", "turns_cut", "evidence_recall", "words_recall", "trace"]
    spent = ["input_tokens", "output_tokens", "cached_tokens", "cost"] if answer.system == row.system else []
    return replace(row, **{name: getattr(answer, name) for name in (*outcome, *spent)})


def _rival_rows(material: HistoryParts) -> list[Prediction]:
    """Replies that commit to a wrong answer which the history makes plausible."""
    row = material.case.row
    if row.options:
        lettered = ((chr(ord("A") + number), option) for number, option in enumerate(row.options))
        rivals = [option for letter, option in lettered if row.gold not in (letter, option, f"{letter}. {option}")]
    elif row.form == "yes_no":
        rivals = ["no" if normalise(row.gold) == "yes" else "yes"]
    else:
        rivals = [*row.rivals, *material.planned.rival_answers]
    right = {normalise(each) for each in (row.gold, *row.acceptable)}
    distinct = list({normalise(rival): rival for rival in rivals if normalise(rival) not in right}.values())
    return [
        replace(_named(row, RIVAL_ANSWERS), prediction=f"Going by our conversations, the answer is {rival}.")
        for rival in distinct[:_RIVAL_ANSWERS_EACH]
    ]
