"""Read MemLens's released format, LongMemEval's, which it extends, and Haywright's, which extends both."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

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
from haywright.manifests.plans import REFUSAL_ANSWER
from haywright.manifests.release import IMAGES_FOLDER, INDEX_FILE

_IMAGE_FIELDS = ("file", "path", "file_path", "img_file")
_SORTABLE_DATE = re.compile(r"(\d{4}/\d\d/\d\d) \(\w+\) (\d\d:\d\d)")


def flavour(record: JsonObject) -> str:
    """Name the benchmark of a record that does not name its own."""
    return "longmemeval" if _is_longmemeval(record) else "memlens"


def _is_longmemeval(record: JsonObject) -> bool:
    return "-" in str(record.get("question_type")) and not record.get("question_subtype")


def read_items(path: Path, images: Path | None = None) -> Iterator[Item]:
    """Stream a file's items. Its images lie under ``images``, by default ``release_images`` beside it."""
    images = images or path.parent / IMAGES_FOLDER
    suite, length = release_index(path.parent).get("suite"), file_length(path)
    for number, record in enumerate(records(path), 1):
        with reading(path, f"record {number}", "MemLens"):
            item = _item(record, text(record.get("suite")) or suite, length, path, images)
        yield item


def release_index(folder: Path) -> JsonObject:
    """Return what a Haywright release says of itself; nothing for other people's files."""
    return first_record(folder / INDEX_FILE) if (folder / INDEX_FILE).is_file() else {}


def file_length(path: Path) -> int | None:
    """Return a file's token budget, from the index beside it or else from its name."""
    return (release_index(path.parent).get("files") or {}).get(path.name) or length_in(path.stem)


def _item(record: JsonObject, suite: str | None, length: int | None, path: Path, images: Path) -> Item:
    name, ability = text(record["question_id"]), text(record["question_type"])
    labels = {key: text(value) for key, value in dict(record.get("labels") or {}).items()}
    sessions = _sessions(record, path, images)
    if not suite and _is_longmemeval(record) and all(_SORTABLE_DATE.fullmatch(each.date) for each in sessions):
        # LongMemEval's oracle file is not in time order.
        sessions.sort(key=lambda session: _SORTABLE_DATE.sub(r"\1 \2", session.date))
    if not text(record["question"]).strip():
        raise ValueError("the question is empty")
    answer = text(record["answer"])
    old_answer = record.get("old_answer") or (record.get("question_content") or {}).get("old_answer")
    refusal = ability in ("answer_refusal", "abstention") or name.endswith("_abs") or answer == REFUSAL_ANSWER
    return Item(
        id=name,
        suite=suite or flavour(record),
        ability=ability,
        subtype=text(record.get("question_subtype")),
        question=text(record["question"]),
        answer=answer,
        sessions=tuple(sessions),
        question_date=text(record.get("question_date")),
        length=length,
        persona=text(record.get("persona_id")) or None,
        form=answer_form(record.get("answer_form")),
        refusal=refusal,
        old_answer=text(old_answer) or None,
        acceptable=texts(record.get("acceptable_answers")),
        options=texts(record.get("options")),
        nuggets=texts(record.get("nuggets")),
        rationale=labels.pop("rationale", ""),
        evidence_sessions=texts(record.get("answer_session_ids")),
        evidence_turns=tuple(turn.id for session in sessions for turn in session.turns if turn.has_answer),
        anchor_turn=text(record.get("anchor_turn_id")) or None,
        tags=labels,
        conversation=text(record.get("conversation_id")) or None,
        question_images=tuple(_picture(image, path, images) for image in record.get("question_images") or ()),
    )


def _sessions(record: JsonObject, path: Path, images: Path) -> list[ItemSession]:
    given = list(record["haystack_sessions"])
    ids = texts(record.get("haystack_session_ids")) or [f"session_{n + 1}" for n in range(len(given))]
    dates = texts(record.get("haystack_dates")) or [""] * len(given)
    if not len(ids) == len(dates) == len(given):
        raise ValueError(f"{len(given)} sessions, but {len(ids)} ids and {len(dates)} dates")
    sessions = []
    for name, date, turns in zip(ids, dates, given, strict=True):
        if isinstance(turns, dict):
            date, turns = text(turns.get("date")) or date, turns["session"]
        sessions.append(
            ItemSession(name, date, tuple(_turn(each, f"{name}:{n}", path, images) for n, each in enumerate(turns)))
        )
    return sessions


def _turn(turn: JsonObject, place: str, path: Path, images: Path) -> ItemTurn:
    details = turn.get("details") or {}
    return ItemTurn(
        id=text(turn.get("turn_id")) or place,
        role=text(turn["role"]),
        text=text(turn["content"]),
        images=tuple(_picture(image, path, images) for image in turn.get("images") or ()),
        has_answer=bool(turn.get("has_answer")),
        speaker=text(details.get("speaker")) or None,
        delivery=text(details.get("voice_style")) or None,
    )


def _picture(image: Any, path: Path, images: Path) -> ItemPicture:
    fields = {"file": image} if isinstance(image, str) else image
    file = text(next((fields[key] for key in _IMAGE_FIELDS if fields.get(key)), None))
    file = (
        file
        or text(fields["image_hf_url"] if "image_hf_url" in fields else fields["file"]).rpartition("release_images/")[2]
    )
    file = file.removeprefix("release_images/")
    url = fields.get("image_url") or fields.get("source_url")
    return ItemPicture(picture_path(images, file, path), file, url, fields.get("blip_caption"))
