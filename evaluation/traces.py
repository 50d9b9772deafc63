"""What each search returned and what the model was shown, beside the gold evidence.

A passage is stored once, however many traces hold it. Pictures are named by sha256 and stay in the dataset's folder.
"""

import os
import sqlite3
import threading
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from itertools import groupby
from pathlib import Path

from pydantic import BaseModel

from haywright.common.errors import InputError
from haywright.common.keys import sha256
from haywright.evaluation.grid import GridCase
from haywright.evaluation.systems import blind
from haywright.evaluation.systems.protocol import Note, Turn
from haywright.evaluation.systems.tools import digest

TRACES = "traces.sqlite"

# secure_delete overwrites deleted text, which would otherwise outlast a takedown in the file's free pages.
_SCHEMA = """
PRAGMA synchronous = OFF;
PRAGMA secure_delete = ON;
CREATE TABLE IF NOT EXISTS traces (key TEXT PRIMARY KEY, json TEXT);
CREATE TABLE IF NOT EXISTS passages (key TEXT PRIMARY KEY, json TEXT);
CREATE TABLE IF NOT EXISTS files (picture TEXT PRIMARY KEY, path TEXT);
"""


class Line(BaseModel):
    """A turn, or a note, which has no speaker."""

    speaker: str = ""
    text: str
    pictures: list[str] = []


class Passage(BaseModel):
    """One note, or turns of one session that came together."""

    date: str = ""
    lines: list[Line]


class Hit(BaseModel):
    """A passage's part in one trace."""

    passage: str
    shown: bool = True
    evidence: bool = False


class Trace(BaseModel):
    """One answer's context. ``returned`` is in the system's order, and ``closing`` is the prompt's last part."""

    evidence: list[Hit]
    returned: list[Hit]
    closing: str
    question_pictures: list[str]
    sees_images: bool


class Traces:
    """The traces of one output folder. Safe for all threads."""

    def __init__(self, folder: Path, database: sqlite3.Connection) -> None:
        self._folder, self._database = folder.resolve(), database
        self._lock = threading.Lock()

    @classmethod
    @contextmanager
    def open(cls, folder: Path, *, create: bool = False) -> Iterator["Traces"]:
        """Without ``create``, a folder that has no traces gives an empty set and stays as it is."""
        path = folder / TRACES
        with closing(sqlite3.connect(path if create or path.exists() else ":memory:", check_same_thread=False)) as db:
            try:
                db.executescript(_SCHEMA)
            except sqlite3.DatabaseError as error:
                raise InputError(f"{path} is damaged ({error}). Delete it; the answers and scores will stay.") from None
            yield cls(folder, db)

    def record(
        self,
        case: GridCase,
        returned: Sequence[Turn | Note],
        shown: Sequence[Turn | Note],
        closing: str,
        sees_images: bool,
    ) -> str:
        """Store a trace, and return its key. ``shown`` is the start of ``returned``, perhaps shortened."""
        gold = _gold(case)
        gold_ids, passages = {turn.id for turn in gold}, dict[str, str]()

        def hits(pieces: Sequence[Turn | Note], was_shown: bool) -> Iterator[Hit]:
            for group in _by_session(pieces):
                text = _passage(group).model_dump_json(exclude_defaults=True)
                passages[key := _key(text)] = text
                is_evidence = any(name in gold_ids for piece in group for name in blind.turn_ids(piece))
                yield Hit(passage=key, shown=was_shown, evidence=is_evidence)

        whole = len(shown) if not shown or shown[-1] is returned[len(shown) - 1] else len(shown) - 1
        trace = Trace(
            evidence=list(hits(gold, True)),
            returned=[*hits(shown, True), *hits(returned[whole:], False)],
            closing=closing,
            question_pictures=[digest(each) for each in blind.blind_question(case.item, case.history).images],
            sees_images=sees_images,
        ).model_dump_json(exclude_defaults=True)
        self._insert({_key(trace): trace}, passages)
        return _key(trace)

    def trace(self, key: str) -> Trace | None:
        """Return a trace; None for an answer that has none."""
        text = self._select("SELECT json FROM traces WHERE key = ?", key)
        return Trace.model_validate_json(text) if text else None

    def passage(self, hit: Hit) -> Passage:
        """Return a hit's content."""
        return Passage.model_validate_json(self._select("SELECT json FROM passages WHERE key = ?", hit.passage))

    def note_files(self, files: Mapping[str, Path]) -> None:
        """Remember where each picture lies, as seen from this folder."""
        paths = [(name, Path(os.path.relpath(path.resolve(), self._folder)).as_posix()) for name, path in files.items()]
        with self._lock, self._database:
            self._database.executemany("INSERT OR REPLACE INTO files VALUES (?, ?)", paths)

    def file(self, picture: str) -> str:
        """Return a picture's path from this folder; an empty one for a picture that is not the dataset's."""
        return self._select("SELECT path FROM files WHERE picture = ?", picture)

    def copy_from(self, other: "Traces", keys: Collection[str]) -> None:
        """Take over these traces of another folder."""
        for key in keys:
            if trace := other.trace(key):
                passages = {
                    hit.passage: other._select("SELECT json FROM passages WHERE key = ?", hit.passage)
                    for hit in (*trace.evidence, *trace.returned)
                }
                self._insert({key: trace.model_dump_json(exclude_defaults=True)}, passages)
        self.note_files({name: other._folder / path for name, path in other._database.execute("SELECT * FROM files")})

    def keep_only(self, keys: Collection[str], removed_pictures: Collection[str] = ()) -> None:
        """Delete every other trace, the passages that only those held, and the paths of removed pictures."""
        traces = filter(None, map(self.trace, keys))
        passages = {hit.passage for trace in traces for hit in (*trace.evidence, *trace.returned)}
        with self._lock, self._database as database:
            for table, kept in (("traces", keys), ("passages", passages)):
                others = [row for row in database.execute(f"SELECT key FROM {table}") if row[0] not in kept]
                database.executemany(f"DELETE FROM {table} WHERE key = ?", others)
            database.executemany("DELETE FROM files WHERE picture = ?", [(name,) for name in removed_pictures])

    def _insert(self, traces: Mapping[str, str], passages: Mapping[str, str]) -> None:
        with self._lock, self._database:
            self._database.executemany("INSERT OR IGNORE INTO passages VALUES (?, ?)", passages.items())
            self._database.executemany("INSERT OR IGNORE INTO traces VALUES (?, ?)", traces.items())

    def _select(self, query: str, key: str) -> str:
        with self._lock:
            return str(next(self._database.execute(query, (key,)), [""])[0])


def _key(text: str) -> str:
    return sha256(text.encode())[:20]


def _gold(case: GridCase) -> list[Turn]:
    """The labelled evidence, with the pictures of its sessions, since a fact may refer to one in another turn."""
    labelled = {turn for piece in blind.evidence(case.item, case.history) for turn in piece}
    sessions = sorted({turn.session for turn in labelled})
    whole = case.item.conventions.evidence_level == "session"
    return [t for n in sessions for t in case.history[n - 1].turns if t in labelled or (whole and t.images)]


def _by_session(pieces: Sequence[Turn | Note]) -> Iterator[list[Turn | Note]]:
    for session, group in groupby(pieces, lambda piece: piece.session if isinstance(piece, Turn) else None):
        if session is None:
            yield from ([note] for note in group)
        else:
            yield sorted(group, key=lambda turn: turn.position if isinstance(turn, Turn) else 0)


def _passage(pieces: Sequence[Turn | Note]) -> Passage:
    lines = [
        Line(
            speaker=each.speaker if isinstance(each, Turn) else "",
            text=each.text.encode(errors="replace").decode(),
            pictures=[digest(image) for image in each.images],
        )
        for each in pieces
    ]
    return Passage(date=pieces[0].date if isinstance(pieces[0], Turn) else "", lines=lines)
