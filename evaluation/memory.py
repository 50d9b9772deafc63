"""Drive one memory system through one history: feed it each session once, search it, and time both."""

import inspect
import logging
import time
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from haywright.common.errors import InputError, Stopped
from haywright.evaluation.grid import GridCase
from haywright.evaluation.rows import Prediction
from haywright.evaluation.systems import blind
from haywright.evaluation.systems.protocol import MemorySystem, Note, Session, Turn
from haywright.evaluation.systems.registry import EVIDENCE, System
from haywright.evaluation.systems.tools import Tools, ToolUsage
from haywright.models.chat.messages import BadReply

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Recalled:
    """What a search returned, and the row with its timings. If the system failed, the row holds the error."""

    row: Prediction
    context: Sequence[Turn | Note]
    usage: ToolUsage


class Memory:
    """Make all calls from one thread, as SQLite and the like demand, and give the cases shortest history first."""

    def __init__(self, system: System, tools: Tools) -> None:
        self._system, self._tools = system, tools.about(())
        self._memory: MemorySystem | None = None
        self._failure: Exception | None = None
        self._added = 0
        self._charged = 0.0

    def recall(self, case: GridCase) -> Recalled:
        """Add the sessions that are new since the last case, and search. Their cost is charged to this case."""
        self._tools.pictures, self._tools.usage = case.row.pictures, ToolUsage()
        measured: dict[str, Any] = {"error": None}
        context: Sequence[Turn | Note] = ()
        added = self._added
        try:
            if self._system.name == EVIDENCE:
                context = _evidence(case)
            else:
                with _timed(measured, "ingest_s"):
                    memory = self._fed(case.history)
                with _timed(measured, "search_s"):
                    context = self._search(memory, case)
        except (InputError, Stopped):
            raise
        except Exception as error:
            _log.info("%s failed on %s", self._system.name, case.item.id, exc_info=error)
            measured |= {"error": described(error), "error_at": self._place_of(error)}
        remark = getattr(self._memory, "remark", None)
        measured |= {"sessions_added": self._added - added, "remark": remark if isinstance(remark, str) else None}
        return Recalled(replace(case.row, system_cost=self._new_cost(), **measured), context, self._tools.usage)

    def close(self) -> None:
        """Call the system's ``close``, if it has one. Its answers stand even if that fails."""
        try:
            if callable(close := getattr(self._memory, "close", None)):
                close()
        except Exception as error:
            _log.warning("%s.close failed: %s (%s)", self._system.name, described(error), self._place_of(error))

    def _fed(self, history: Sequence[Session]) -> MemorySystem:
        """Once an add has failed the memory is incomplete, so all later questions on it fail too."""
        if self._failure:
            raise self._failure
        try:
            if self._memory is None:
                self._memory = self._system(self._tools)
            for session in history[self._added :]:
                self._tools.check_running()
                self._memory.add(session)
                self._added += 1
        except Exception as error:
            self._failure = error
            raise
        return self._memory

    def _search(self, memory: MemorySystem, case: GridCase) -> list[Turn | Note]:
        found = memory.search(blind.blind_question(case.item, case.history))
        context = [
            Note(each) if isinstance(each, str) else each for each in ([found] if isinstance(found, str) else found)
        ]
        if strange := [each for each in context if not isinstance(each, Turn | Note)]:
            raise InputError(
                f"{self._system.name}.search returned a {type(strange[0]).__name__}; return Turns, Notes or strings."
            )
        return context

    def _new_cost(self) -> float | None:
        total = getattr(self._memory, "cost", None)
        if not isinstance(total, int | float):
            return None
        new, self._charged = total - self._charged, total
        return float(new)

    def _place_of(self, error: Exception) -> str | None:
        """The last line of the user's own file that the error passed through."""
        if not self._system.version:
            return None
        classes = getattr(self._system.make, "__mro__", (self._system.make,))
        files = {getattr(inspect.getmodule(each), "__file__", None) for each in classes}
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in files]
        return f"{frames[-1].filename}, line {frames[-1].lineno}" if frames else None


def described(error: Exception) -> str:
    """Put an error into the words that a row keeps."""
    return str(error) if isinstance(error, BadReply) else f"{type(error).__name__}: {error}"


def _evidence(case: GridCase) -> list[Turn]:
    turns = blind.evidence_turns(case.item, case.history)
    if not turns and not case.item.refusal and not case.item.anchor_turn:
        raise BadReply("the dataset names no evidence for this question")
    return turns[::-1]


@contextmanager
def _timed(measured: dict[str, Any], name: str) -> Iterator[None]:
    started = time.perf_counter()
    yield
    measured[name] = time.perf_counter() - started
