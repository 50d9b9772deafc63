"""LIGHT (Tavakoli et al., arXiv 2510.27246): episodic index, working memory, scratchpad and noise filter."""

import re
from collections.abc import Sequence
from typing import Annotated

import numpy as np
from pydantic import Field, PositiveInt

from haywright.evaluation.retrieval.ranking import best, scaled
from haywright.evaluation.systems.blind import without_pictures, words_of
from haywright.evaluation.systems.protocol import Note, Question, Session, Turn
from haywright.evaluation.systems.retrievers import Exchange, TextIndex, exchanges, transcript
from haywright.evaluation.systems.tools import PART_REFUSED, Tools
from haywright.models.chat.text import sentences

_INDEX = (
    "Earlier exchange, for context only:\n{before}\n\nExchange to index:\n{exchange}\n\n"
    "List the facts of the exchange to index as short 'key: value' lines, then sum it up in one sentence."
)
_NOTE = (
    "{exchange}\n\nWrite brief notes for later on this exchange: facts about the user, their instructions and "
    "preferences, and anything that updates an earlier statement. Keep names, numbers and dates."
)
_COMPRESS = (
    "{notes}\n\nRewrite these notes at half their length, in the same order. Keep the user's instructions and "
    "preferences, the latest value of each fact, contradictions, names, numbers and dates."
)
_FILTER = "Notes:\n{notes}\n\nQuestion: {question}\n\nCould these notes help to answer the question? Reply yes or no."
_BREAK_PERCENTILE = 80
_COMPRESS_TOKENS = 2000


class Light:
    """Each of the four parts can be switched off. The defaults are the paper's."""

    def __init__(
        self,
        tools: Tools,
        *,
        episodic: bool = True,
        working: bool = True,
        scratchpad: bool = True,
        noise_filter: bool = True,
        top_k: PositiveInt = 5,
        bm25_weight: Annotated[float, Field(ge=0, le=1)] = 0.0,
        working_pairs: PositiveInt = 50,
        context_tokens: PositiveInt = 14_000,
        scratchpad_tokens: PositiveInt = 28_000,
        note_tokens: PositiveInt = 256,
        read_words: PositiveInt | None = None,
    ) -> None:
        self.tools = tools
        self.episodic, self.working, self.scratchpad, self.noise_filter = episodic, working, scratchpad, noise_filter
        self.top_k, self.bm25_weight, self.working_pairs = top_k, bm25_weight, working_pairs
        self.context_tokens, self.scratchpad_tokens = context_tokens, scratchpad_tokens
        self.note_tokens, self.read_words = note_tokens, read_words
        self.pairs: list[Exchange] = []
        self.entries: list[str] = []
        self.notes: list[str] = []
        self._index: TextIndex | None = None
        self._chunks: list[str] | None = None
        self.remark: str | None = None

    def add(self, session: Session) -> None:
        """Have the model index each exchange and take notes on it."""
        previous = [self._read(pair) for pair in self.pairs[-1:]] or ["(none)"]
        pairs = exchanges([without_pictures(turn) for turn in session.turns])
        texts = [self._read(pair) for pair in pairs]
        self.pairs += pairs
        self._index = self._chunks = None
        if self.episodic:
            prompts = [_INDEX.format(before=a, exchange=b) for a, b in zip(previous + texts, texts, strict=False)]
            self.entries += self._ask_all(prompts, "light_index", self.note_tokens)
        if self.scratchpad:
            notes = self._ask_all([_NOTE.format(exchange=text) for text in texts], "light_note", self.note_tokens)
            self.notes += [f"[{session.date}] {note}" if session.date else note for note in notes if note]
            while len(self.notes) > 1 and (size := sum(map(self.tools.count, self.notes))) > self.scratchpad_tokens:
                self._compress()
                if sum(map(self.tools.count, self.notes)) >= size:
                    break

    def search(self, question: Question) -> list[Turn | Note]:
        """Return retrieved pairs and then recent ones within the budget, and the notes that pass the filter."""
        retrieved = self._retrieve(words_of(question)) if self.episodic and self.pairs else []
        recent = self.pairs[::-1][: self.working_pairs] if self.working else []
        context: list[Turn | Note] = []
        room = self.context_tokens
        for pair in dict.fromkeys([*retrieved, *recent]):
            size = self.tools.count(transcript(pair))
            if size <= room:
                context += pair
                room -= size
            elif pair not in retrieved:
                break
        notes = self._filter(words_of(question)) if self.noise_filter and self.notes else self.notes
        return [*context, *map(Note, notes)]

    def _ask_all(self, prompts: Sequence[str], purpose: str, max_tokens: int) -> list[str]:
        replies = self.tools.ask_all(prompts, purpose, max_tokens, skip_refused=True)
        if not all(replies):
            self.remark = PART_REFUSED
        return replies

    def _read(self, pair: Exchange) -> str:
        """Write a pair out, each turn cut to ``read_words`` for models that cannot read a long one."""
        lines = (
            f"{t.speaker}: {' '.join(t.text.split()[: self.read_words]) if self.read_words else t.text}" for t in pair
        )
        return "\n".join([pair[0].date, *lines]).strip()

    def _retrieve(self, query: str) -> list[Exchange]:
        self._index = self._index or TextIndex(self.tools, self.entries)
        scores = (1 - self.bm25_weight) * scaled(self._index.scores(query, "dense"))
        if self.bm25_weight:
            scores += self.bm25_weight * scaled(self._index.scores(query, "bm25"))
        return [self.pairs[position] for position in best(scores, self.top_k)]

    def _compress(self) -> None:
        """Halve the notes, a bounded stretch per call."""
        limit = min(_COMPRESS_TOKENS, self.scratchpad_tokens)
        stretches, size = [""], 0
        for note in self.notes:
            if size and size + self.tools.count(note) > limit:
                stretches, size = [*stretches, ""], 0
            stretches[-1] += note + "\n"
            size += self.tools.count(note)
        shorter = self._ask_all([_COMPRESS.format(notes=s) for s in stretches], "light_compress", max(1, limit // 2))
        self.notes = [short or stretch for short, stretch in zip(shorter, stretches, strict=True)]

    def _filter(self, question: str) -> list[str]:
        self._chunks = self._chunks or self._split(sentences("\n".join(self.notes)))
        verdicts = self._ask_all([_FILTER.format(notes=c, question=question) for c in self._chunks], "light_filter", 3)
        return [chunk for chunk, said in zip(self._chunks, verdicts, strict=True) if re.match(r"\W*yes", said, re.I)]

    def _split(self, lines: Sequence[str]) -> list[str]:
        """Break where neighbouring sentences, each read with one on either side, differ most."""
        if len(lines) < 2:
            return list(lines)
        vectors = self.tools.embed([" ".join(lines[max(0, at - 1) : at + 2]) for at in range(len(lines))])
        distances = 1 - (vectors[:-1] * vectors[1:]).sum(axis=1)
        breaks = [int(at) + 1 for at in np.flatnonzero(distances > np.percentile(distances, _BREAK_PERCENTILE))]
        return ["\n".join(lines[start:end]) for start, end in zip([0, *breaks], [*breaks, len(lines)], strict=True)]
