"""Reads and edits a built workspace, for the tests of the review app."""

import json

from haywright.manifests import tables
from haywright.manifests.store import Store


def kept(run, table):
    return [row for row in Store(run).read(table) if row.kept]


def released(run):
    return {item["question_id"]: item for item in json.loads((run / "release/dataset_8k.json").read_text())}


def answerable(run):
    return [question for question in kept(run, tables.QUESTIONS) if question.evidence and question.must_say]


def reviews(run):
    return sorted(Store(run).read(tables.REVIEWS), key=lambda review: review.reviewed_at)


def replace_table(run, table, rows):
    store = Store.open(run)
    name, stage = next(pair for pair in store.head.stages.items() if table.name in pair[1].tables)
    changed = stage.model_copy(
        update={"tables": stage.tables | {table.name: store.write_table(table, rows, stage.key)}}
    )
    store.commit(stages=store.head.stages | {name: changed})
