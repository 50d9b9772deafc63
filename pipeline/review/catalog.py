"""A workspace's tables, indexed for the pages, and read again when a build or a takedown changes them."""

import threading
from collections import defaultdict
from datetime import datetime
from functools import cached_property
from typing import Any

import pyarrow as pa
from flask import current_app, g
from pyarrow import compute

from haywright.manifests import tables
from haywright.manifests.journals import Review, ReviewKind
from haywright.manifests.measurements import RELEVANCE_BARS
from haywright.manifests.plans import Question
from haywright.manifests.release import as_shared
from haywright.manifests.sessions import History, Session
from haywright.manifests.store import Location, Store
from haywright.manifests.takedowns import Bans
from haywright.manifests.views import current_questions, images_view
from haywright.pipeline.config import Config, recorded_config
from haywright.pipeline.review.decisions import Decisions
from haywright.pipeline.review.reasons import explain_reasons


class Catalog:
    """One committed state of a workspace."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.bans = Bans(store.read(tables.TOMBSTONES))

    def warm_up(self) -> None:
        for name in ("images", "sessions", "questions", "histories"):
            getattr(self, name)

    @cached_property
    def config(self) -> Config:
        return recorded_config(self.store)

    @cached_property
    def explanations(self) -> dict[str, str]:
        return explain_reasons(self.config)

    @cached_property
    def images(self) -> pa.Table:
        return images_view(self.store).combine_chunks()

    def images_where(self, column: str, value: str | None) -> list[dict[str, Any]]:
        return list(self.images.filter(compute.equal(self.images[column], value)).to_pylist()) if value else []

    @cached_property
    def least_relevance(self) -> dict[str, float]:
        """Each entity's own threshold, under `screen.relevance: auto`."""
        bars = self.store.read(RELEVANCE_BARS) if self.config.screen.relevance == "auto" else []
        return {bar.entity: bar.least for bar in bars}

    def item(self, kind: ReviewKind, item_id: str) -> Any:
        """A question, a session or an image's row, as the build wrote it. None if there is no such item."""
        if kind == "image":
            return next(iter(self.images_where("id", item_id)), None)
        return (self.questions if kind == "question" else self.sessions).get(item_id)

    @cached_property
    def written(self) -> bool:
        """Whether the stored sessions were written from the present plan."""
        dialogue = self.store.head.stages.get("dialogue")
        scripts = dialogue.recipe.inputs.get(tables.SCRIPTS.name) if dialogue else None
        return (
            scripts == self.store.digest(tables.SCRIPTS) and current_questions(self.store) != tables.PLANNED_QUESTIONS
        )

    @cached_property
    def sessions(self) -> dict[str, Session]:
        return {session.id: session for session in self.store.read(tables.SESSIONS)} if self.written else {}

    @cached_property
    def questions(self) -> dict[str, Question]:
        """The present plan's, with their last status. The text is unrevised, since that is what a review refers to."""
        table = current_questions(self.store)
        latest = {question.id: question for question in self.store.read(table)}
        if table != tables.QUESTIONS:
            return latest
        return {
            q.id: q.replace(status=latest[q.id].status, reasons=latest[q.id].reasons, labels=latest[q.id].labels)
            for q in self.store.read(tables.VETTED_QUESTIONS)
            if q.id in latest
        }

    def asked_on(self, question: Question) -> datetime:
        return (as_shared(question) if self.config.assemble.shared else question).date

    def anchor_session(self, question: Question) -> Session | None:
        """The session with the turn that a question is asked at. Turn ids are unique only within one life."""
        own = (each for each in self.sessions.values() if each.persona_id == question.persona_id)
        wanted = question.anchor_turn_id
        return next((each for each in own if any(turn.id == wanted for turn in each.turns)), None) if wanted else None

    @cached_property
    def histories(self) -> dict[str, list[History]]:
        histories = defaultdict(list)
        for history in sorted(self.store.read(tables.HISTORIES), key=lambda history: history.budget):
            histories[history.question_id].append(history)
        return dict(histories) if self.written else {}

    @cached_property
    def reviewable(self) -> list[Question]:
        """The questions that are released, or would be but for a review."""
        questions = self.questions.values() if self.written else ()
        return [q for q in questions if set(q.reasons) <= {"review", "not_reviewed"}]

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
        self._decisions = Decisions([])
        self.deciding = threading.Lock()  # held from reading an item's reviews until the new one is stored

    def catalog(self) -> Catalog:
        store = Store.open(self._location)
        with self._lock:
            tombstones = store.digest(tables.TOMBSTONES)
            if (store.head, tombstones) != (self._catalog.store.head, self._tombstones):
                self._catalog, self._tombstones = Catalog(store), tombstones
            return self._catalog

    def decisions(self) -> Decisions:
        """Journal entries never change, so only the new ones are read."""
        with self._lock:
            store = self._catalog.store
            names = store.entries(tables.REVIEWS)
            if self._reviews.keys() != set(names):
                self._reviews = {name: self._reviews.get(name) or store.entry(tables.REVIEWS, name) for name in names}
                self._decisions = Decisions(list(self._reviews.values()))
            return self._decisions


def catalog() -> Catalog:
    """The state that this request sees."""
    if "catalog" not in g:
        g.catalog = current_app.extensions["workspace"].catalog()
    return g.catalog


def decisions() -> Decisions:
    if "decisions" not in g:
        g.decisions = current_app.extensions["workspace"].decisions()
    return g.decisions
