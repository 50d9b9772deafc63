"""A workspace's tables, indexed for the pages, and read again when a build or a takedown changes them."""

import threading
from collections import defaultdict
from functools import cached_property
from typing import Any

import pyarrow as pa
from flask import current_app, g
from pyarrow import compute

from haywright.manifests import tables
from haywright.manifests.journals import Review
from haywright.manifests.plans import Fact, Question
from haywright.manifests.sessions import History, Session
from haywright.manifests.store import Location, Store
from haywright.manifests.views import images_view


class Catalog:
    """One committed state of a workspace."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.taken_down = {stone.sha256 for stone in store.read(tables.TOMBSTONES)}

    def warm_up(self) -> None:
        for name in ("images", "sessions", "questions", "histories", "facts"):
            getattr(self, name)

    @cached_property
    def images(self) -> pa.Table:
        return images_view(self.store).combine_chunks()

    def images_where(self, column: str, value: str | None) -> list[dict[str, Any]]:
        return list(self.images.filter(compute.equal(self.images[column], value)).to_pylist()) if value else []

    @cached_property
    def sessions(self) -> dict[str, Session]:
        return {session.id: session for session in self.store.read(tables.SESSIONS)}

    @cached_property
    def questions(self) -> dict[str, Question]:
        """As they were before any revision, which is what a review refers to, with their final status."""
        vetted = {question.id: question for question in self.store.read(tables.VETTED_QUESTIONS)}
        return vetted | {
            q.id: vetted[q.id].replace(status=q.status, reasons=q.reasons)
            for q in self.store.read(tables.QUESTIONS)
            if q.id in vetted
        }

    @cached_property
    def facts(self) -> dict[str, Fact]:
        return {fact.id: fact for fact in self.store.read(tables.FACTS)}

    @cached_property
    def histories(self) -> dict[str, list[History]]:
        histories = defaultdict(list)
        for history in sorted(self.store.read(tables.HISTORIES), key=lambda history: history.budget):
            histories[history.question_id].append(history)
        return dict(histories)

    @cached_property
    def reviewable(self) -> list[Question]:
        """The questions that are released, or would be but for a review."""
        return [q for q in self.questions.values() if set(q.reasons) <= {"review", "not_reviewed"}]

    @cached_property
    def evidence_for(self) -> dict[str, list[Question]]:
        questions = defaultdict(list)
        for question in self.reviewable:
            for session_id in question.evidence_session_ids:
                questions[session_id].append(question)
        return dict(questions)


class Workspace:
    def __init__(self, location: Location) -> None:
        self._location = location
        self._lock = threading.Lock()
        self._catalog = Catalog(Store.open(location))
        self._tombstones = self._catalog.store.digest(tables.TOMBSTONES)
        self._reviews: dict[str, Review] = {}

    def catalog(self) -> Catalog:
        store = Store.open(self._location)
        with self._lock:
            tombstones = store.digest(tables.TOMBSTONES)
            if (store.head, tombstones) != (self._catalog.store.head, self._tombstones):
                self._catalog, self._tombstones = Catalog(store), tombstones
            return self._catalog

    def reviews(self) -> list[Review]:
        """Journal entries never change, so only the new ones are read."""
        with self._lock:
            store = self._catalog.store
            for name in set(store.entries(tables.REVIEWS)) - self._reviews.keys():
                self._reviews[name] = Review.model_validate_json(store.files.read(name))
            return list(self._reviews.values())


def catalog() -> Catalog:
    """The state that this request sees."""
    if "catalog" not in g:
        g.catalog = current_app.extensions["workspace"].catalog()
    return g.catalog


def reviews() -> list[Review]:
    if "reviews" not in g:
        g.reviews = current_app.extensions["workspace"].reviews()
    return g.reviews
