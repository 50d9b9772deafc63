"""A released suite of whole conversations, as the BEAM and A-MBER exports need it."""

import json
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from haywright.common.errors import InputError
from haywright.manifests.plans import Fact, Persona, Question
from haywright.manifests.sessions import Session
from haywright.manifests.store import Store
from haywright.manifests.tables import FACTS, HISTORIES, PERSONAS, QUESTIONS, SESSIONS


@dataclass(frozen=True)
class Released:
    """One conversation at one length, with every session that any of its questions is shown."""

    number: int
    budget: int
    persona: Persona
    sessions: list[Session]
    questions: list[Question]
    facts: dict[str, Fact]


def released_conversations(store: Store, suite: str) -> list[Released]:
    if (found := store.release_index().suite) != suite:
        raise InputError(
            f"{store.files.location} holds the {found} suite, which has no {suite} layout. "
            f"Build with the {suite} preset, or export to another format."
        )
    questions = {question.id: question for question in store.read_released(QUESTIONS)}
    sessions = {session.id: session for session in store.read_released(SESSIONS)}
    facts = {fact.id: fact for fact in store.read_released(FACTS)}
    personas = {persona.id: (number, persona) for number, persona in enumerate(store.read_released(PERSONAS), 1)}
    asked: dict[tuple[str, int], list[Question]] = defaultdict(list)
    shown: dict[tuple[str, int], set[str]] = defaultdict(set)
    for history in store.read_released(HISTORIES):
        question = questions[history.question_id]
        asked[question.persona_id, history.budget].append(question)
        shown[question.persona_id, history.budget].update(history.session_ids)
    return [
        Released(
            personas[name][0],
            budget,
            personas[name][1],
            sorted((sessions[each] for each in shown[name, budget]), key=lambda session: session.date),
            sorted(own, key=lambda question: question.rank),
            facts,
        )
        for (name, budget), own in asked.items()
    ]


def write_json(path: Path, value: Any) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="\n") as file:
        json.dump(value, file, ensure_ascii=False, indent=2)


def remove_stale(files: Iterable[Path]) -> None:
    """Delete an earlier export's files, so that nothing withdrawn since then is left among the new ones."""
    for path in list(files):
        path.unlink()
