"""Tiny stages that misbehave on request, for testing the runner."""

import errno
import logging
import os
import time
from dataclasses import dataclass, field
from pathlib import Path

from haywright.common.errors import Stopped
from haywright.common.progress import track
from haywright.manifests.records import Record, Row, Table
from haywright.manifests.replies import Usage
from haywright.manifests.store import Store
from haywright.models.chat import ChatSettings, Message, Request
from haywright.pipeline.runner.machines import Compute, RunSettings
from haywright.pipeline.runner.progress import Reporter
from haywright.pipeline.runner.run_log import LogBuffer
from haywright.pipeline.runner.stage_loop import Runner
from haywright.stages.base import Failure, Resources, Stage, Worker
from haywright.stages.writer_worker import WriterWorker
from tests.support.processes import eventually


class Square(Record):
    value: int


class Number(Row):
    number: int
    square: int | None = None


class Answer(Record):
    text: str


ANSWERS = Table("answers", Answer)
NUMBERS = Table("numbers", Number)
TOTALS = Table("totals", Square)


@dataclass(frozen=True)
class Squarer(Worker):
    """Appends `number device pid` to the file `log` for each item that it starts."""

    name = "squarer"
    result = Square
    log: str = field(compare=False)
    faults: dict = field(compare=False, default_factory=dict)
    needs: Resources = field(compare=False, default_factory=Resources)
    seconds: float = field(compare=False, default=0.0)

    def resources(self):
        return self.needs

    def prepare(self, items, blobs):
        if any(self.faults.get(number) == "crash_in_prepare" for number in items):
            os._exit(1)
        return [(number, os.getpid()) for number in items]

    def process(self, items, services):
        return [self._square(number, prepared_by, services) for number, prepared_by in items]

    def _square(self, number, prepared_by, services):
        services.replies.check_budget()
        first_time = number not in started(self.log)
        with open(self.log, "a") as log:
            log.write(f"{number} {services.device} {os.getpid()} {prepared_by}\n")
        for _ in track(range(4), "quarters"):
            time.sleep(self.seconds / 4)
        fault = self.faults.get(number)
        if fault == "crash" or (fault == "crash_once" and first_time):
            os._exit(1)
        if fault == "end_after_a_report":
            logger = logging.getLogger("haywright")
            logger.warning("last words")
            (unreported,) = (handler for handler in logger.handlers if isinstance(handler, LogBuffer))
            eventually(lambda: not unreported._lines)
        errors = {
            "raise": ValueError(f"no {os.environ.get('RAY_AUTH_TOKEN')}"),
            "stop": Stopped("outage"),
            "full": OSError(errno.ENOSPC, "full"),
        }
        if fault in errors:
            raise errors[fault]
        services.replies.charge(Usage(calls=1, cost=1.0))
        if fault == "crash_when_paid" and first_time:
            os._exit(1)
        return Failure(reason="refused") if fault == "refuse" else Square(value=number**2)


@dataclass(frozen=True)
class Squares(Stage):
    name = "squares"
    outputs = (NUMBERS,)
    worker: Squarer = field(compare=False)
    count: int = 6
    label: str = ""

    def run(self, context):
        rows = [
            Number(number=n).failed(r.reason) if isinstance(r, Failure) else Number(number=n, square=r.value)
            for n, r in enumerate(context.map(self.worker, range(self.count)))
        ]
        context.write(NUMBERS, rows)


@dataclass(frozen=True)
class Total(Stage):
    name = "export"
    inputs = (NUMBERS,)
    outputs = (TOTALS,)
    fail: bool = False

    def run(self, context):
        total = sum(row.square for row in context.read(NUMBERS) if row.kept)
        context.release(f"dataset_{total}.json", str(total).encode())
        if self.fail:
            raise Stopped("midway")
        context.write(TOTALS, [Square(value=total)])


@dataclass(frozen=True)
class Asker(WriterWorker):
    name = "asker"
    result = Answer

    def ask(self, item, chat):
        return Answer(text=chat.complete(Request((Message("user", item),), "echo", 12, accept_cut=True)).text)


@dataclass(frozen=True)
class Asks(Stage):
    name = "asks"
    outputs = (ANSWERS,)
    writer: ChatSettings
    questions: tuple

    @property
    def worker(self):
        return Asker(self.writer, 0)

    def run(self, context):
        context.write(ANSWERS, context.map(self.worker, self.questions))


def started(log):
    return [int(line.split()[0]) for line in Path(log).read_text().splitlines()] if Path(log).exists() else []


def run(folder, *stages, settings=None, address=None, reporter=None, **options):
    store = Store(folder)
    reporter = reporter or Reporter(quiet=True)
    with store.lease(), Compute(store.files, settings or RunSettings(), address, reporter) as compute:
        return Runner(store, compute, **options).run(stages)
