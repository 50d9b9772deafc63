"""Rank a history's exchanges for its question, as a memory that searches by BM25 would."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from haywright.manifests.plans import IMAGE_MARKER
from haywright.models.bm25 import Bm25Index, search_words
from haywright.validators.audit.release import AuditedItem, AuditedSession, AuditedTurn


@dataclass(frozen=True)
class IndexedExchange:
    """A user's turn and the replies to it."""

    session_id: str
    turn_ids: tuple[str, ...]
    words: Counter[str]
    length: int


class ExchangeSearch:
    """Splits each session into words once, however many histories hold it."""

    def __init__(self) -> None:
        self._exchanges: dict[AuditedSession, list[IndexedExchange]] = {}

    def ranked(self, item: AuditedItem) -> list[IndexedExchange]:
        """The exchanges of an item's history, best first. Of equal ones, the earliest comes first."""
        self._read([session for session in item.sessions if session not in self._exchanges])
        exchanges = [exchange for session in item.sessions for exchange in self._exchanges[session]]
        (query,) = search_words([item.question.replace(IMAGE_MARKER, "")])
        scores = Bm25Index([_only(set(query), exchange) for exchange in exchanges]).scores(query)
        return [exchanges[position] for position in np.argsort(-scores, kind="stable")]

    def _read(self, sessions: list[AuditedSession]) -> None:
        groups = [(session, turns) for session in sessions for turns in _grouped(session.turns)]
        texts = ["\n".join(turn.text for turn in turns).replace(IMAGE_MARKER, "") for _, turns in groups]
        self._exchanges |= {session: [] for session in sessions}
        for (session, turns), words in zip(groups, search_words(texts) if texts else (), strict=True):
            names = tuple(turn.id for turn in turns)
            self._exchanges[session].append(IndexedExchange(session.id, names, Counter(words), len(words)))


def _grouped(turns: tuple[AuditedTurn, ...]) -> list[list[AuditedTurn]]:
    groups: list[list[AuditedTurn]] = []
    for turn in turns:
        if not groups or turn.role == "user":
            groups.append([])
        groups[-1].append(turn)
    return groups


def _only(query: set[str], exchange: IndexedExchange) -> list[str]:
    """The exchange with one stand-in for every word outside the query. It scores the same, and indexes far quicker."""
    kept = [word for word in query for _ in range(exchange.words[word])]
    return kept + ["-"] * (exchange.length - len(kept))
