"""The CPU engine: replies join and leave the running batch token by token, and no prompt is read twice.

A conversation's next request begins with its last one, so the engine keeps the memories of finished replies
and starts each new one from the longest match.
"""

import threading
from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

import torch

from haywright.models.chat.local import packed
from haywright.models.chat.local.writing import Writing
from haywright.models.chat.messages import Reply

_ACTIVE_BYTES = 2 << 30
_KEPT_BYTES = 1 << 30
_PROMPT_TOKENS_PER_STEP = 192


@dataclass
class _Running:
    writing: Writing
    memory: packed.KeyValueCache
    future: Future[Reply]

    def unread(self) -> list[int]:
        return self.writing.tokens[len(self.memory.tokens) :]


class ContinuousEngine:
    """Serves any number of threads from one thread of its own, which ends when there is nothing to do."""

    def __init__(self, model: Any, batch_size: int) -> None:
        self._model = model
        self._batch_size = batch_size
        self._lock = threading.Lock()
        self._serving = False
        self._waiting: deque[tuple[Writing, Future[Reply]]] = deque()
        self._running: list[_Running] = []
        self._kept: list[packed.KeyValueCache] = []

    def write(self, writing: Writing) -> Reply:
        """Wait for the reply."""
        future: Future[Reply] = Future()
        with self._lock:
            self._waiting.append((writing, future))
            if not self._serving:
                self._serving = True
                threading.Thread(target=self._serve, args=(torch.get_num_threads(),)).start()
        return future.result()

    def _serve(self, threads: int) -> None:
        torch.set_num_threads(threads)
        while True:
            with self._lock:
                if not self._waiting and not self._running:
                    self._serving = False
                    return
            try:
                with torch.inference_mode():
                    self._admit()
                    self._step()
            except Exception as error:
                failed = [running.future for running in self._running] or [self._waiting.popleft()[1]]
                self._running = []
                for future in failed:
                    future.set_exception(error)

    def _admit(self) -> None:
        """Start waiting replies. Few prompts are read at a time, so that later ones can reuse their beginning."""
        while (
            self._waiting
            and len(self._running) < self._batch_size
            and sum(len(running.unread()) - 1 for running in self._running) < _PROMPT_TOKENS_PER_STEP
            and sum(running.memory.cache.nbytes for running in self._running) < _ACTIVE_BYTES
        ):
            writing, future = self._waiting[0]
            memory = packed.KeyValueCache(self._model.config, writing.prompt_length + writing.limit)
            known = writing.tokens[:-1]  # the last token is read again for its logits
            sources = [*self._kept, *(running.memory for running in self._running)]
            if sources:
                source = max(sources, key=lambda other: other.shared_length(known))
                memory.copy_start(source, source.shared_length(known))
                if source in self._kept and len(memory.tokens) > 0.8 * len(source.tokens):
                    self._kept.remove(source)
            self._running.append(_Running(writing, memory, future))
            self._waiting.popleft()

    def _step(self) -> None:
        pieces = [(running.memory, running.unread()[:_PROMPT_TOKENS_PER_STEP]) for running in self._running]
        for running, logits in zip(self._running, packed.read(self._model, pieces), strict=True):
            if not running.unread():
                running.writing.advance(logits)
        for running in self._running:
            if running.writing.reply is not None:
                self._kept.append(running.memory)
                running.future.set_result(running.writing.reply)
        self._running = [running for running in self._running if running.writing.reply is None]
        while sum(memory.cache.nbytes for memory in self._kept) > _KEPT_BYTES:
            self._kept.pop(0)
