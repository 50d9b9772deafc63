"""A stage context without Ray, for testing one stage at a time."""

import pickle
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from haywright.common.keys import content_key
from haywright.manifests.blobs import Blobs
from haywright.manifests.files import Files
from haywright.manifests.records import from_arrow, to_arrow
from haywright.manifests.replies import ReplyLog
from haywright.pipeline.runner.freshness import settings_of
from haywright.stages.base import Failure, Services


class MemoryContext:
    """Tables are in memory; blobs, replies and the release are under `folder`. Workers' exceptions propagate."""

    def __init__(self, folder):
        self.files = Files(folder)
        self.blobs = Blobs(self.files)
        self.replies = ReplyLog(self.files)
        self.tables, self.results, self.loaded = {}, {}, {}
        self.notes, self.shortfalls = [], []
        self.computed = Counter()  # items really processed, by worker name
        self.stage = None
        self.last_runs = {}  # by stage name: the stage, and its inputs as it read them

    def run(self, stage):
        self.stage = stage
        stage.check()
        stage.run(self)
        self.last_runs[stage.name] = stage, {table.name: self.read(table) for table in stage.inputs}
        self.stage = None
        assert all(table.name in self.tables for table in stage.outputs)
        return self

    def read(self, table):
        assert self.stage is None or table in self.stage.inputs, f"{table.name} is not a declared input"
        return list(self.tables.get(table.name, []))

    def previous(self, table, *, even_if_forced=False):
        is_input = self.stage is not None and table in self.stage.inputs
        tables = self.last_runs.get(self.stage.name, (None, {}))[1] if is_input else self.tables
        return list(tables.get(table.name, []))

    def changed(self, *settings):
        last = self.last_runs.get(self.stage.name, (self.stage,))[0]
        before, now = settings_of(last), settings_of(self.stage)
        changes = [key for key in before | now if before.get(key) != now.get(key)]
        return any(f"{key}.".startswith(f"{name}.") for key in changes for name in settings)

    def write(self, table, rows):
        self.tables[table.name] = from_arrow(table.record, to_arrow(table.record, rows))

    def map(self, worker, items):
        recipe = content_key(worker.name, worker.version, worker)
        keys = [content_key(recipe, worker.key(item)) for item in items]
        missing = list({key: item for key, item in zip(keys, items, strict=True) if key not in self.results}.items())
        if missing and recipe not in self.loaded:
            self.loaded[recipe] = pickle.loads(pickle.dumps(worker)).load(Services(self.blobs, self.replies))
        resources = worker.resources()

        def process(batch):
            prepared = worker.prepare(pickle.loads(pickle.dumps([item for _, item in batch])), self.blobs)
            for (key, _), result in zip(batch, worker.process(prepared, self.loaded[recipe]), strict=True):
                record = Failure if isinstance(result, Failure) else worker.result
                self.results[key] = from_arrow(record, to_arrow(record, [result]))[0]

        size = resources.batch_size
        with ThreadPoolExecutor(resources.concurrency) as pool:
            list(pool.map(process, [missing[start : start + size] for start in range(0, len(missing), size)]))
        self.computed[worker.name] += len(missing)
        return [self.results[key] for key in keys]

    def release(self, name, data):
        self.files.write(f"release/{name}", data)

    def note(self, message):
        self.notes.append(message)

    def shortfall(self, message):
        self.shortfalls.append(message)
