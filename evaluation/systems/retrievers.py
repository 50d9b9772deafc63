"""Systems that search the history and hand back the best exchanges."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import zip_longest
from typing import ClassVar, Literal, TypeVar

import numpy as np
from pydantic import PositiveInt

from haywright.evaluation.retrieval.ranking import Bm25, best, fuse, scaled
from haywright.evaluation.systems.blind import fill_markers, without_pictures, words_of
from haywright.evaluation.systems.protocol import Note, Question, Session, Turn
from haywright.evaluation.systems.tools import PART_REFUSED, Tools
from haywright.models.chat.messages import BadReply

Method = Literal["bm25", "dense", "hybrid"]
Exchange = tuple[Turn, ...]
_Pictured = TypeVar("_Pictured", Turn, Question)

# Small embedders read only the start of a long text, so texts are embedded in windows of this many words.
_WINDOW_WORDS = 150
_CAPTION_PROMPT = (
    "Describe this picture in two sentences. Name what it shows, and copy any text, amounts, dates or times."
)


def exchanges(turns: Sequence[Turn]) -> list[Exchange]:
    """Group each user turn with the replies to it."""
    groups: list[list[Turn]] = []
    for turn in turns:
        if not groups or turn.role == "user":
            groups.append([])
        groups[-1].append(turn)
    return [tuple(group) for group in groups]


def transcript(turns: Sequence[Turn]) -> str:
    """Write turns of one session out as dated text."""
    lines = [f"{turn.speaker}: {without_pictures(turn).text}" for turn in turns]
    return "\n".join([turns[0].date, *lines]).strip() if turns else ""


class TextIndex:
    """Scores a fixed list of texts, building only the indexes that it is asked to use."""

    def __init__(self, tools: Tools, texts: Sequence[str]) -> None:
        self._tools, self._texts = tools, texts

    def scores(self, query: str, method: Method) -> np.ndarray:
        """Score every text. A dense score is that of the text's best window."""
        if method == "hybrid":
            return fuse(self.scores(query, "bm25"), self.scores(query, "dense"))
        if method == "bm25" or not self._texts:
            return self._bm25.scores(query)
        starts, vectors = self._windows
        return np.asarray(np.maximum.reduceat(vectors @ self._tools.embed([query])[0], starts))

    @cached_property
    def _bm25(self) -> Bm25:
        return Bm25(self._texts)

    @cached_property
    def _windows(self) -> tuple[list[int], np.ndarray]:
        starts, windows = [], list[str]()
        for words in (text.split() or ["."] for text in self._texts):
            starts.append(len(windows))
            windows += [" ".join(words[at : at + _WINDOW_WORDS]) for at in range(0, len(words), _WINDOW_WORDS)]
        return starts, self._tools.embed(windows)


class Bm25Memory:
    """The ``top_k`` exchanges by BM25, as text unless ``images`` is set."""

    method: ClassVar[Method] = "bm25"
    fills_budget = True

    def __init__(self, tools: Tools, top_k: PositiveInt = 10, images: bool = False) -> None:
        self.tools, self.top_k, self.images = tools, top_k, images
        self.exchanges: list[Exchange] = []
        self._index: TextIndex | None = None

    def add(self, session: Session) -> None:
        """Store the session's exchanges."""
        self.exchanges += exchanges([turn if self.images else without_pictures(turn) for turn in session.turns])
        self._index = None

    def search(self, question: Question) -> Sequence[Turn | Note]:
        """Return the turns of the best exchanges."""
        return [turn for position in self.rank(question) for turn in self.exchanges[position]]

    def rank(self, question: Question) -> list[int]:
        """Return the positions of the best exchanges."""
        # Without the date, a session that recurs in other histories is embedded only once.
        self._index = self._index or TextIndex(self.tools, ["\n".join(t.text for t in each) for each in self.exchanges])
        return best(self._index.scores(words_of(question), self.method), self.top_k)


class DenseMemory(Bm25Memory):
    """The same, by the cosine of text embeddings."""

    method = "dense"


class HybridMemory(Bm25Memory):
    """The same, by the reciprocal-rank fusion of both."""

    method = "hybrid"


class MultimodalMemory(HybridMemory):
    """Hybrid text search plus the ``top_pictures`` nearest by SigLIP, with the original pictures.

    Pictures are compared with the question's own picture if it has one, and else with its words.
    """

    def __init__(self, tools: Tools, top_k: PositiveInt = 10, top_pictures: PositiveInt = 3) -> None:
        super().__init__(tools, top_k, images=True)
        self.top_pictures = top_pictures

    def rank(self, question: Question) -> list[int]:
        """Take hits by text and by picture in turn."""
        pictures = [(at, image) for at, each in enumerate(self.exchanges) for turn in each for image in turn.images]
        by_picture = []
        if pictures:
            images = [image for _, image in pictures]
            scores = np.max([self.tools.picture_scores(each, images) for each in question.images or [question.text]], 0)
            by_picture = [pictures[at][0] for at in best(scores, self.top_pictures)]
        merged = (at for pair in zip_longest(super().rank(question), by_picture) for at in pair if at is not None)
        return list(dict.fromkeys(merged))


class CaptionMemory(HybridMemory):
    """The model captions each picture as it arrives. Only the captions are searched and handed back."""

    def __init__(self, tools: Tools, top_k: PositiveInt = 10) -> None:
        super().__init__(tools, top_k)
        self.remark: str | None = None

    def add(self, session: Session) -> None:
        """Store the session with captions in place of its pictures."""
        super().add(replace(session, turns=tuple(map(self._captioned, session.turns))))

    def search(self, question: Question) -> Sequence[Turn | Note]:
        """Return the best exchanges as notes that cite their turns."""
        hits = [self.exchanges[position] for position in self.rank(self._captioned(question))]
        return [Note(transcript(hit), sources=tuple(turn.id for turn in hit)) for hit in hits]

    def _captioned(self, piece: _Pictured) -> _Pictured:
        captions = [f"[photo: {self._caption(image)}]" for image in piece.images]
        return replace(piece, text=fill_markers(piece.text, captions), images=())

    def _caption(self, image: bytes) -> str:
        try:
            return self.tools.describe(image, _CAPTION_PROMPT, "caption", 96)
        except BadReply:
            self.remark = PART_REFUSED
            return "not described"


class SessionFirst:
    """A-MBER's retrieval policy: the best sessions, then the best two-turn windows within them."""

    def __init__(self, top_sessions: PositiveInt = 2, top_windows: PositiveInt = 4) -> None:
        self.top_sessions, self.top_windows = top_sessions, top_windows
        self.sessions: list[Exchange] = []

    def add(self, session: Session) -> None:
        """Store the session."""
        self.sessions.append(session.turns)

    def search(self, question: Question) -> list[Turn]:
        """Return the turns of the best windows."""
        asked = words_of(question)
        sessions = _by_words_and_trigrams(asked, self.sessions, self.top_sessions)
        windows = [turns[at : at + 2] for turns in sessions for at in range(max(1, len(turns) - 1))]
        return list(dict.fromkeys(t for hit in _by_words_and_trigrams(asked, windows, self.top_windows) for t in hit))


def _by_words_and_trigrams(query: str, units: Sequence[Exchange], k: int) -> list[Exchange]:
    if not units:
        return []
    texts, asked = [transcript(unit) for unit in units], _trigrams(query)
    cosines = np.array([sum(weight * asked.get(gram, 0) for gram, weight in _trigrams(text).items()) for text in texts])
    return [units[at] for at in best(scaled(Bm25(texts, k1=1.2).scores(query)) + scaled(cosines), k)]


def _trigrams(text: str) -> dict[str, float]:
    counts = Counter(text[at : at + 3].lower() for at in range(len(text) - 2))
    length = math.hypot(*counts.values())
    return {gram: count / length for gram, count in counts.items()}
