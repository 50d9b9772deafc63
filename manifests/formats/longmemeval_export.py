"""Write a release in LongMemEval's format, which has no pictures."""

import json
from pathlib import Path
from typing import Any

from haywright.manifests.formats.memlens_export import prepare, report_left_out
from haywright.manifests.formats.streams import JsonObject, records
from haywright.manifests.plans import IMAGE_MARKER, REFUSAL_ANSWER
from haywright.manifests.release import length_label

# LongMemEval's judge chooses its prompt by these names, and knows no others.
_TYPES = {
    "information_extraction": "single-session-user",
    "answer_refusal": "single-session-user",
    "abstention": "single-session-user",
    "temporal_reasoning": "temporal-reasoning",
    "event_ordering": "temporal-reasoning",
    "knowledge_update": "knowledge-update",
    "preference_following": "single-session-preference",
}
_NOT_MENTIONED = "The history does not give this information."


def export_longmemeval(release: Path, to: Path) -> list[Path]:
    """Write `longmemeval_32k.json` and so on into the folder `to`. Each picture becomes its caption, if it has one."""
    written, left_out = [], set()
    for name, budget in prepare(release, to, keeps_turn_ids=False).files.items():
        path = to / f"longmemeval_{length_label(budget)}.json"
        with path.open("w", encoding="utf-8") as file:
            file.write("[")
            separator = "\n"
            for record in records(release / name):
                if record.get("question_images"):
                    left_out.add(record["question_id"])
                else:
                    file.write(separator + json.dumps(_item(record)))
                    separator = ",\n"
            file.write("\n]\n")
        written.append(path)
    report_left_out(len(left_out), "longmemeval")
    return written


def _item(record: JsonObject) -> dict[str, Any]:
    refusal = record["answer_form"] == "refusal" or record["question_type"] == "abstention"
    return {
        "question_id": record["question_id"] + ("_abs" if refusal else ""),
        "question_type": _TYPES.get(record["question_type"], "multi-session"),
        "question": record["question"],
        "answer": _NOT_MENTIONED if record["answer"] == REFUSAL_ANSWER else record["answer"],
        "question_date": record["question_date"],
        "haystack_session_ids": record["haystack_session_ids"],
        "haystack_dates": record["haystack_dates"],
        "haystack_sessions": [[_turn(turn) for turn in session] for session in record["haystack_sessions"]],
        "answer_session_ids": record["answer_session_ids"],
    }


def _turn(turn: JsonObject) -> dict[str, Any]:
    content = turn["content"]
    for image in turn["images"]:
        caption = image["blip_caption"]
        content = content.replace(IMAGE_MARKER, f"[photo: {caption}]" if caption else "[photo]", 1)
    return {"role": turn["role"], "content": content, "has_answer": turn["has_answer"]}
