"""Read a BEAM chat folder: ``chat.json`` and ``probing_questions/probing_questions.json``."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from haywright.manifests.formats.items import Item, ItemPicture, ItemSession, ItemTurn
from haywright.manifests.formats.streams import (
    JsonObject,
    answer_form,
    first_record,
    length_in,
    picture_path,
    reading,
    records,
    text,
    texts,
)

CHAT = "chat.json"
QUESTIONS = "probing_questions/probing_questions.json"

_GOLD_FIELDS = ("answer", "ideal_answer", "ideal_response", "ideal_summary", "expected_compliance")
_GENERATOR_MARKER = re.compile(r"\s*->->[^\n]{0,40}$", re.M)


def chat_folders(root: Path) -> list[Path]:
    """Find the chats in a chat's folder, a size's folder (``100K``) or the folder of all sizes."""
    for pattern in (CHAT, f"*/{CHAT}", f"*/*/{CHAT}", f"chats/*/*/{CHAT}"):
        if chats := list(root.glob(pattern)):
            return sorted((chat.parent for chat in chats), key=lambda folder: (len(str(folder)), folder))
    return []


def chat_length(folder: Path) -> int | None:
    """Return the budget that Haywright's export states, or else the size that the parent folder names, if any."""
    with reading(folder / QUESTIONS, "its first question", "BEAM"):
        abilities = first_record(folder / QUESTIONS).values() if (folder / QUESTIONS).is_file() else ()
        first: JsonObject = next((each for questions in abilities for each in questions), {})
        if "token_budget" in first:
            return int(first["token_budget"])
    return length_in(folder.resolve().parent.name, thousand=1000)


def read_items(folder: Path) -> Iterator[Item]:
    """Yield the questions of one chat. Each batch becomes a session."""
    sessions = _sessions(folder)
    session_of = {turn.id: session.id for session in sessions for turn in session.turns}
    place, length = folder.resolve(), chat_length(folder)
    name = f"{place.parent.name}-{place.name}" if length else place.name
    blank = Item("", "beam", "", "", "", sessions, length=length, persona=name)
    for ability, questions in first_record(folder / QUESTIONS).items():
        with reading(folder / QUESTIONS, ability, "BEAM"):
            items = [
                _item(each, f"{name}_{ability}_{n}", ability, blank, session_of) for n, each in enumerate(questions)
            ]
        yield from items


def _item(question: JsonObject, name: str, ability: str, blank: Item, session_of: Mapping[str, str]) -> Item:
    evidence = tuple(dict.fromkeys(turn for turn in _ids(question.get("source_chat_ids")) if turn in session_of))
    labels = {key: text(value) for key, value in (question.get("labels") or {}).items()}
    return replace(
        blank,
        ability=ability,
        question=text(question["question"]),
        answer=next((text(question[key]) for key in _GOLD_FIELDS if key in question), ""),
        refusal=ability == "abstention",
        nuggets=texts(question["rubric"]),
        evidence_sessions=tuple(dict.fromkeys(session_of[turn] for turn in evidence)),
        evidence_turns=evidence,
        # Only Haywright's own export has the rest.
        id=text(question.get("question_id")) or name,
        subtype=text(question.get("question_subtype")),
        persona=text(question.get("persona_id")) or blank.persona,
        form=answer_form(question.get("answer_form")),
        old_answer=text(question.get("old_answer")) or None,
        question_date=text(question.get("question_date")),
        acceptable=texts(question.get("acceptable_answers")),
        rationale=labels.pop("rationale", ""),
        tags=labels,
    )


def _ids(source: object) -> Iterator[str]:
    if isinstance(source, dict | list):
        for part in source.values() if isinstance(source, dict) else source:
            yield from _ids(part)
    elif source is not None:
        yield str(source)


def _sessions(folder: Path) -> tuple[ItemSession, ...]:
    sessions: list[ItemSession] = []
    for number, record in enumerate(records(folder / CHAT), 1):
        with reading(folder / CHAT, f"record {number}", "BEAM"):
            # The 10M chats wrap their batches in one object per plan.
            for batch in [record] if "turns" in record else [each for plan in record.values() for each in plan]:
                messages = [message for exchange in batch["turns"] for message in exchange]
                date = next((each["time_anchor"] for each in (batch, *messages) if each.get("time_anchor")), "")
                turns = tuple(_turn(message, folder) for message in messages)
                name = text(batch.get("session_id")) or f"batch_{len(sessions) + 1}"
                sessions.append(ItemSession(name, text(batch.get("date") or date), turns))
    return tuple(sessions)


def _turn(message: JsonObject, folder: Path) -> ItemTurn:
    role, content = text(message["role"]), text(message["content"])
    files = [text(image["file"] if isinstance(image, dict) else image) for image in message.get("images") or ()]
    return ItemTurn(
        id=text(message["id"]),
        role=role,
        text=_GENERATOR_MARKER.sub("", content) if role == "user" else content,
        images=tuple(ItemPicture(picture_path(folder, file, folder / CHAT), file) for file in files),
    )
