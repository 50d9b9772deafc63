"""Where pictures are used: in sessions, in questions' histories and in exports."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import pyarrow as pa
from pyarrow import compute

from haywright.manifests.records import Table
from haywright.manifests.store import Store
from haywright.manifests.tables import EXPORTS, HISTORIES, QUESTIONS, SESSIONS


@dataclass
class Uses:
    """`questions` show the picture in a history, or carry a view of it. Those in `evidence_for` depend on it."""

    sessions: set[str] = field(default_factory=set)
    questions: set[str] = field(default_factory=set)
    evidence_for: set[str] = field(default_factory=set)
    exports: set[tuple[str, str]] = field(default_factory=set)  # format, and path from the workspace


def uses_of(store: Store, sha256s: Collection[str]) -> dict[str, Uses]:
    """Only the id columns are read, never the text of a session."""
    uses: dict[str, Uses] = defaultdict(Uses)
    if not sha256s:
        return uses
    shown: dict[str, set[str]] = defaultdict(set)
    for table in versions(store, SESSIONS, ["id", "turns.list.element.pictures"]):
        for session, sha256 in _nested(table, "id", ("turns", "pictures", "sha256"), sha256s):
            uses[sha256].sessions.add(session)
            shown[session].add(sha256)
    for table in versions(store, HISTORIES, ["question_id", "session_ids", "status"]) if shown else ():
        kept = table.filter(compute.equal(table["status"], "kept"))
        for question, session in _nested(kept, "question_id", ("session_ids",), shown):
            for sha256 in shown[session]:
                uses[sha256].questions.add(question)
    for table in versions(store, QUESTIONS, ["id", "evidence"]) if shown else ():
        for question, session in _nested(table, "id", ("evidence", "session_id"), shown):
            for sha256 in shown[session]:
                uses[sha256].evidence_for |= {question} & uses[sha256].questions
    for table in versions(store, QUESTIONS, ["id", "status", "pictures"]):
        kept = table.filter(compute.equal(table["status"], "kept"))
        # A table of the first format has no such column.
        carried = _nested(kept, "id", ("pictures", "sha256"), sha256s) if "pictures" in table.column_names else ()
        for question, sha256 in carried:
            uses[sha256].questions.add(question)
            uses[sha256].evidence_for.add(question)
    for note in store.read(EXPORTS):
        for sha256 in set(note.sha256s).intersection(sha256s):
            uses[sha256].exports.add((note.format, note.path))
    return uses


def versions(store: Store, table: Table[Any], columns: Sequence[str] | None = None) -> Iterator[pa.Table]:
    """A table as it is now and, where a later build stopped half way, as the release was made from it."""
    states = [store.head.tables.get(table.name), store.head.release and store.head.release.tables.get(table.name)]
    for state in {state.file: state for state in states if state}.values():
        yield store.arrow(table, columns, state)


def _nested(table: pa.Table, key: str, path: Sequence[str], wanted: Collection[str]) -> Iterator[tuple[str, str]]:
    """Pairs of a row's key and each wanted value that lies at `path`, through lists and records."""
    for batch in table.to_batches():
        keys, values = batch[key], batch.to_struct_array()
        for name in path:
            values = values.field(name)
            if pa.types.is_list(values.type):
                keys, values = keys.take(compute.list_parent_indices(values)), values.flatten()
        hit = compute.is_in(values, pa.array(list(wanted), pa.string()))
        yield from zip(keys.filter(hit).to_pylist(), values.filter(hit).to_pylist(), strict=True)
