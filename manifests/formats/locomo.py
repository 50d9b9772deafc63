"""Read LoCoMo's ``locomo10.json``."""

import re
from collections.abc import Iterator
from pathlib import Path

from haywright.manifests.formats.items import Item, ItemPicture, ItemSession, ItemTurn
from haywright.manifests.formats.streams import JsonObject, reading, records, text, texts

CATEGORIES = {1: "multi_hop", 2: "temporal_reasoning", 3: "open_domain", 4: "single_hop", 5: "adversarial"}


def read_items(path: Path) -> Iterator[Item]:
    """Yield every question. An adversarial one that has no ``answer`` is a refusal item."""
    for number, sample in enumerate(records(path), 1):
        with reading(path, f"conversation {number}", "LoCoMo"):
            name = text(sample.get("sample_id", number))
            sessions, questions = _sessions(sample["conversation"]), list(sample["qa"])
        session_of = {turn.id: session.id for session in sessions for turn in session.turns}
        for index, qa in enumerate(questions):
            with reading(path, f"conversation {name}, question {index + 1}", "LoCoMo"):
                evidence = tuple(turn for turn in _turn_ids(qa.get("evidence")) if turn in session_of)
                refusal = qa.get("answer") is None and "adversarial_answer" in qa
                item = Item(
                    id=f"{name}_q{index}",
                    suite="locomo",
                    ability=CATEGORIES.get(int(qa["category"]), f"category_{qa['category']}"),
                    question=text(qa["question"]),
                    answer="NOT_MENTIONED" if refusal else text(qa["answer"]),
                    sessions=sessions,
                    persona=name,
                    refusal=refusal,
                    evidence_sessions=tuple(dict.fromkeys(session_of[turn] for turn in evidence)),
                    evidence_turns=evidence,
                )
            yield item


def _turn_ids(evidence: object) -> list[str]:
    """Read ids through the published file's slips: "D8:6; D9:17", "D:11:26", "D30:05"."""
    found = re.findall(r"D:?(\d+):(\d+)", " ".join(texts(evidence)))
    return list(dict.fromkeys(f"D{int(session)}:{int(turn)}" for session, turn in found))


def _sessions(conversation: JsonObject) -> tuple[ItemSession, ...]:
    names = sorted((key for key in conversation if re.fullmatch(r"session_\d+", key)), key=lambda key: int(key[8:]))
    return tuple(
        ItemSession(
            name,
            text(conversation.get(f"{name}_date_time")),
            tuple(_turn(turn, conversation["speaker_a"]) for turn in conversation[name]),
        )
        for name in names
    )


def _turn(turn: JsonObject, first_speaker: str) -> ItemTurn:
    caption, urls = turn.get("blip_caption"), texts(turn.get("img_url"))
    return ItemTurn(
        id=text(turn["dia_id"]),
        role="user" if turn["speaker"] == first_speaker else "assistant",
        text=text(turn["text"]),
        images=(ItemPicture(None, url=urls[0] if urls else None, caption=caption),) if caption or urls else (),
        speaker=text(turn["speaker"]),
    )
