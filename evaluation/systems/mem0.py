"""Mem0's open-source memory. Needs ``pip install haywright[mem0]``."""

import logging
import os
import re
import sys
import warnings
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import PositiveInt

from haywright.common.errors import InputError
from haywright.evaluation.systems.blind import without_pictures, words_of
from haywright.evaluation.systems.protocol import Note, Question, Session
from haywright.evaluation.systems.tools import PART_REFUSED, Tools
from haywright.models.chat.messages import BadReply, Message

_USER = "user"
_WARNED: set[object] = set()
_EXTRACTION_TOKENS = 2000
# Mem0's prompts hold today's date, which is not the conversation's and would void the reply cache every midnight.
_TODAY = re.compile(r"(?m)^(## (?:Observation|Current) Date\n)\d{4}-\d\d-\d\d")


class Mem0:
    """Mem0 extracts and searches; the run's own model and embedder serve it, so its calls are cached and capped."""

    fills_budget = True

    def __init__(self, tools: Tools, top_k: PositiveInt = 20, infer: bool = True) -> None:
        self.top_k, self.infer = top_k, infer
        self.remark: str | None = None
        self._bridge = _Bridge(tools)
        self._memory = _open_memory(tools.embed(["size"]).shape[1])
        self._memory.llm = self._memory.embedding_model = self._bridge

    def add(self, session: Session) -> None:
        """Hand Mem0 the session's text."""
        turns = [without_pictures(turn) for turn in session.turns]
        said = [{"role": turn.role, "content": f"{turn.speaker}: {turn.text}"} for turn in turns]
        self._bridge.date, self._bridge.failure = session.date, None
        about = {"said": session.date, "turns": [turn.id for turn in turns]}
        try:
            self._memory.add(said, user_id=_USER, metadata=about, infer=self.infer)
        except Exception as error:
            # Mem0 wraps what the model raises; a spent budget or a bad key must stop the run as itself.
            if not isinstance(self._bridge.failure, BadReply):
                raise self._bridge.failure or error from None
        if isinstance(self._bridge.failure, BadReply):
            self.remark = PART_REFUSED

    def search(self, question: Question) -> list[Note]:
        """Return Mem0's best memories, each dated by the session that it came from."""
        found = self._memory.search(words_of(question), filters={"user_id": _USER}, top_k=self.top_k, threshold=0.0)
        return [
            Note(f"({hit['metadata']['said']}) {hit['memory']}", sources=tuple(hit["metadata"]["turns"]))
            for hit in found["results"]
        ]


def _is_new(record: logging.LogRecord) -> bool:
    """Let a warning through once, though every history has a new store that repeats it."""
    new = record.msg not in _WARNED
    _WARNED.add(record.msg)
    return new


def _open_memory(dimensions: int) -> Any:
    logging.getLogger("mem0.vector_stores.qdrant").addFilter(_is_new)
    warnings.filterwarnings("ignore", "Payload indexes have no effect")
    if "mem0" not in sys.modules:
        os.environ["MEM0_TELEMETRY"] = "False"  # read when Mem0 is imported
    try:
        from mem0 import Memory
        from qdrant_client import QdrantClient
    except ImportError as error:
        raise InputError("The mem0 system needs Mem0. Install it with: pip install 'haywright[mem0]'") from error
    # Mem0 insists on making clients of its own. They are replaced before any call, and point at no host meanwhile.
    unused = {"provider": "openai", "config": {"api_key": "unused", "openai_base_url": "http://127.0.0.1:0"}}
    store = {"client": QdrantClient(":memory:"), "path": ":memory:", "embedding_model_dims": dimensions}
    return Memory.from_config(
        {
            "llm": unused,
            "embedder": unused,
            "vector_store": {"provider": "qdrant", "config": store},
            "history_db_path": ":memory:",
        }
    )


class _Bridge:
    """Mem0's model and embedder interfaces over the run's tools."""

    def __init__(self, tools: Tools) -> None:
        self._tools = tools
        self.date = ""
        self.failure: Exception | None = None

    def generate_response(self, messages: Sequence[Mapping[str, Any]], **_: object) -> str:
        dated = [
            Message(m["role"], _TODAY.sub(lambda m: m[1] + (self.date or "unknown"), m["content"])) for m in messages
        ]
        try:
            return self._tools.chat(dated, "mem0", _EXTRACTION_TOKENS)
        except Exception as error:
            self.failure = error
            raise

    def embed(self, text: str, memory_action: str | None = None) -> list[float]:
        return self.embed_batch([text])[0]

    def embed_batch(self, texts: Sequence[str], memory_action: str | None = None) -> list[list[float]]:
        vectors: list[list[float]] = self._tools.embed(texts).tolist()
        return vectors
