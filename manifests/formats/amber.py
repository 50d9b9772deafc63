"""Read an A-MBER scenario folder: ``conversation.json`` and ``qa.json``."""

import re
from collections.abc import Iterator
from pathlib import Path

from haywright.manifests.formats.items import Item, ItemSession, ItemTurn
from haywright.manifests.formats.streams import JsonObject, first_record, reading, records, text, texts

CONVERSATION, QUESTIONS = FILES = ("conversation.json", "qa.json")
TAGS = ("memory_level", "reasoning_structure", "content_type", "modality_condition", "adversarial_type", "layer")


def conversation_folders(root: Path) -> list[Path]:
    """Find the scenarios in a scenario's folder, or in a folder of them."""
    for pattern in (CONVERSATION, f"*/{CONVERSATION}"):
        if found := sorted(root.glob(pattern)):
            return [path.parent for path in found]
    return []


def recognises(path: Path) -> bool:
    return path.is_dir() and bool(conversation_folders(path))


def scenario_length(folder: Path) -> int | None:
    """Return the budget that Haywright's export states; A-MBER's own files name none."""
    with reading(folder / QUESTIONS, "record 1", "A-MBER"):
        return _budget(first_record(folder / QUESTIONS)) if (folder / QUESTIONS).is_file() else None


def _budget(record: JsonObject) -> int | None:
    return int(record["token_budget"]) if record.get("token_budget") else None


def read_items(path: Path) -> Iterator[Item]:
    """Yield the questions of every scenario under a folder. Each holds its whole conversation, and names its anchor."""
    for folder in conversation_folders(path):
        conversation = first_record(folder / CONVERSATION)
        with reading(folder / CONVERSATION, "its sessions", "A-MBER"):
            sessions = _sessions(conversation)
        name = text(conversation.get("conversation_id")) or folder.resolve().name
        for number, record in enumerate(records(folder / QUESTIONS), 1):
            with reading(folder / QUESTIONS, f"record {number}", "A-MBER"):
                item = _item(record, name, sessions)
            yield item


def _sessions(conversation: JsonObject) -> tuple[ItemSession, ...]:
    numbers = sorted(int(found[1]) for key in conversation if (found := re.fullmatch(r"session_(\d+)", key)))
    student = conversation.get("target_speaker") or conversation["speaker_a"]
    return tuple(
        ItemSession(
            f"session_{number}",
            text(conversation.get(f"session_{number}_date_time")),
            tuple(_turn(turn, student) for turn in conversation[f"session_{number}"]),
        )
        for number in numbers
    )


def _turn(turn: JsonObject, student: str) -> ItemTurn:
    return ItemTurn(
        id=text(turn["dia_id"]),
        role="user" if turn["speaker"] == student else "assistant",
        text=text(turn["text"]),
        speaker=text(turn["speaker"]),
        delivery=text(turn.get("voice_style")) or None,
    )


def _item(record: JsonObject, conversation: str, sessions: tuple[ItemSession, ...]) -> Item:
    session_of = {turn.id: session for session in sessions for turn in session.turns}
    anchor, task = text(record["anchor_dia_id"]), text(record["question_type"])
    if anchor not in session_of:
        raise ValueError(f"the anchor {anchor} is not a turn of {CONVERSATION}")
    evidence = tuple(turn for turn in texts(record.get("evidence_turn_ids")) if turn in session_of)
    options, gold = texts(record.get("options")), texts(record["gold_answer"])
    cites_turns = bool(gold) and all(turn in session_of for part in gold for turn in re.split(r"\s*,\s*", part))
    name = text(record["question_id"])
    return Item(
        # A-MBER's own ids start again in each scenario.
        id=name if re.fullmatch(r"q_[0-9a-f]{8}", name) else f"{conversation}_{name}",
        suite="amber",
        ability=task,
        subtype=text(record.get("question_subtype")) or task,
        question=text(record["question_text"]),
        answer=", ".join(gold),
        sessions=sessions,
        question_date=text(record.get("question_date")) or session_of[anchor].date,
        length=_budget(record),
        persona=conversation,
        form="option" if options else "turn_set" if cites_turns else "open",
        acceptable=texts(record.get("acceptable_answers")),
        options=options,
        nuggets=texts(record.get("key_explanation_points")),
        rationale=text(record.get("gold_rationale")),
        evidence_sessions=tuple(dict.fromkeys(session_of[turn].id for turn in evidence)),
        evidence_turns=evidence,
        anchor_turn=anchor,
        tags={tag: text(record[tag]) for tag in TAGS if record.get(tag)},
    )
