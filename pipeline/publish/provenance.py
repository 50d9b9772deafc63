"""What a workspace records of how its release was made."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from pathlib import PureWindowsPath
from typing import Any

from haywright.evaluation.controls.card import validity_markdown
from haywright.manifests.journals import review_digest
from haywright.manifests.plans import Question
from haywright.manifests.receipts import read_receipts
from haywright.manifests.sessions import Session
from haywright.manifests.store import Store
from haywright.manifests.tables import HISTORIES, QUESTIONS, REVIEWS, SESSIONS, VETTED_QUESTIONS
from haywright.models.chat import ChatSettings
from haywright.stages.reviews import standing_reviews

_ROLES = ("writer", "assistant", "judge", "vision")
_PHOTO_CHECKS = ("relevance", "watermark", "name_printed", "person", "blank", "min_side")
_TOPICS_NAMED = 8


@dataclass(frozen=True)
class CheckCounts:
    """How often a check passed on what was released, and how often it was not run."""

    name: str
    subject: str  # `turns` or `questions`
    passed: int
    not_run: int


@dataclass(frozen=True)
class Removal:
    day: date
    pictures: int
    questions: int


@dataclass(frozen=True)
class Provenance:
    pack: str | None
    topics: list[str]  # the commonest first
    models: dict[str, str | None]  # by role
    checks: list[CheckCounts]
    photo_checks_off: list[str]
    imported_sessions: int
    reviewed_questions: int
    answers_read_by_model: int
    removals: list[Removal]
    validity: str  # Markdown


def provenance(store: Store, config: Mapping[str, Any], imported_sessions: int) -> Provenance:
    """`config` is the one that the release was built with."""
    shown = {name for history in store.read_released(HISTORIES) for name in history.session_ids}
    sessions = [session for session in store.read_released(SESSIONS) if session.id in shown]
    questions = [question for question in store.read_released(QUESTIONS) if question.kept]
    screen = config.get("screen", {})
    return Provenance(
        pack=_last_part(config["pack"]) if config.get("pack") else None,
        topics=[topic for topic, _ in Counter(each.topic for each in sessions).most_common(_TOPICS_NAMED)],
        models=_models(config),
        checks=_checks(sessions, questions),
        photo_checks_off=[f"screen.{name}" for name in _PHOTO_CHECKS if screen.get(name, True) in (None, False)],
        imported_sessions=imported_sessions,
        reviewed_questions=_reviewed(store, {question.id for question in questions}),
        answers_read_by_model=sum(each.labels.get("answer_source") == "read_by_model" for each in questions),
        removals=_removals(store),
        validity=validity_markdown(store),
    )


def _models(config: Mapping[str, Any]) -> dict[str, str | None]:
    models = {role: _model_name(config[role]) if config.get(role) is not None else None for role in _ROLES}
    return models | {"assistant": models["assistant"] or models["writer"]}


def _model_name(recorded: Mapping[str, Any]) -> str:
    """A user's own backend is named too, since it may ignore `model`. Of a path, only the last part is published."""
    default, backend = ChatSettings.model_fields["model"].default, recorded.get("backend") or ""
    model = recorded.get("model") or default
    name = _last_part(model) if model.startswith((".", "/", "~")) or PureWindowsPath(model).drive else model
    if ":" not in backend:
        return name
    return backend if model == default else f"{name}, through {backend}"


def _last_part(path: str) -> str:
    return PureWindowsPath(path).name  # which splits at either kind of slash


def _checks(sessions: Iterable[Session], questions: Iterable[Question]) -> list[CheckCounts]:
    outcomes: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for turn in (turn for session in sessions for turn in session.turns):
        for verdict in turn.verdicts:
            if verdict.attempt == turn.verdicts[-1].attempt:
                outcomes[verdict.check, "turns"][verdict.outcome] += 1
    for question in questions:
        for name, outcome in question.checks.items():
            outcomes[name, "questions"][outcome] += 1
    return [CheckCounts(*check, counts["pass"], counts["not_run"]) for check, counts in outcomes.items()]


def _reviewed(store: Store, released: Collection[str]) -> int:
    """Decisions that were withdrawn, or made on a question that has changed since, do not count."""
    standing = standing_reviews(store.read(REVIEWS), "question")
    built = store.read_released(VETTED_QUESTIONS) if standing else ()
    return sum(question.id in released and (question.id, review_digest(question)) in standing for question in built)


def _removals(store: Store) -> list[Removal]:
    """By day, the takedowns of pictures that had been in a release."""
    pictures: dict[date, set[str]] = defaultdict(set)
    questions: dict[date, set[str]] = defaultdict(set)
    seen: set[str] = set()
    for receipt in read_receipts(store.files).values():
        if new := {picture.sha256 for picture in receipt.pictures if picture.released} - seen:
            seen |= new
            pictures[receipt.started_at.date()] |= new
            questions[receipt.started_at.date()].update(receipt.questions_dropped)
    return [Removal(day, len(pictures[day]), len(questions[day])) for day in sorted(pictures)]
