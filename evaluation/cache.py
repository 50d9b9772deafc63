"""An evaluation's stored replies, and which pictures each of them depends on."""

import sqlite3
import threading
from collections.abc import Collection, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from weakref import WeakValueDictionary

from filelock import FileLock, Timeout

from haywright.common.errors import InputError
from haywright.common.keys import content_key
from haywright.manifests.files import Files
from haywright.manifests.replies import ReplyLog, Usage

_SCHEMA = """
PRAGMA synchronous = OFF;
CREATE TABLE IF NOT EXISTS pictures (history TEXT, picture TEXT, PRIMARY KEY (history, picture)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS replies (history TEXT, reply TEXT, PRIMARY KEY (history, reply)) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS spending (cost REAL);
"""


class Cache:
    """Open for one process at a time, and safe for all its threads."""

    def __init__(self, folder: Path, uses: sqlite3.Connection, budget: float | None) -> None:
        self._uses, self._lock = uses, threading.Lock()
        (spent,) = uses.execute("SELECT total(cost) FROM spending").fetchone()
        self.replies = ReplyLog(Files(folder), None if budget is None else budget - spent, "replies", self._record)
        self._in_flight: WeakValueDictionary[str, threading.Lock] = WeakValueDictionary()

    @classmethod
    @contextmanager
    def open(cls, out: Path, budget: float | None = None) -> Iterator["Cache"]:
        """Open or create the cache of an output folder."""
        try:
            (out / "cache").mkdir(parents=True, exist_ok=True)
            lock = FileLock(out / "cache" / "lock").acquire(timeout=0)
        except Timeout:
            raise InputError(f"Another evaluation is writing to {out}. Wait for it, or choose another --out.") from None
        except OSError as error:
            raise InputError(
                f"{out} cannot be used as the output folder ({error.strerror}). Choose another --out."
            ) from None
        with lock, closing(sqlite3.connect(out / "cache" / "uses.sqlite", check_same_thread=False)) as uses:
            try:
                uses.executescript(_SCHEMA)
            except sqlite3.DatabaseError as error:
                raise InputError(
                    f"{out / 'cache' / 'uses.sqlite'} cannot be used ({error}). If it is damaged, delete the folder "
                    f"{out / 'cache'}: the answers stay, and other replies will be asked for again."
                ) from None
            yield cls(out / "cache", uses, budget)

    @contextmanager
    def asking(self, reply: str, pictures: Sequence[str]) -> Iterator[None]:
        """Surround a call: note the sha256 of each picture that could shape its reply.

        Equal calls wait for one another, so only the first is paid for.
        """
        history = content_key(pictures)
        with self._lock, self._uses:
            turn = self._in_flight.setdefault(reply, threading.Lock())
            if (
                pictures
                and self._uses.execute("INSERT OR IGNORE INTO replies VALUES (?, ?)", (history, reply)).rowcount
            ):
                self._uses.executemany("INSERT OR IGNORE INTO pictures VALUES (?, ?)", [(history, p) for p in pictures])
        with turn:
            yield

    def _record(self, usage: Usage) -> None:
        if usage.cost:
            with self._lock, self._uses:
                self._uses.execute("INSERT INTO spending VALUES (?)", (usage.cost,))

    def depending_on(self, pictures: Collection[str]) -> list[str]:
        """Return the keys of the stored replies that depend on any of these pictures."""
        query = "SELECT reply FROM replies JOIN pictures USING (history) WHERE picture = ?"
        keys = {key for picture in pictures for (key,) in self._uses.execute(query, (picture,))}
        return [key for key in keys if self.replies.get(key) is not None]
