"""Write a release as the tables that VLMEvalKit's MemLens datasets read."""

import csv
from pathlib import Path

from haywright.manifests.formats.memlens_export import copy_pictures, prepare
from haywright.manifests.formats.streams import JsonObject, records
from haywright.manifests.release import IMAGES_FOLDER, length_label

_COPIED = ("question_id", "answer", "question_type", "question_subtype", "old_answer")
_OPENING = "Below are your earlier chats with the user. Answer the question at the end from them."
_CLOSING = 'Give a short answer. If the chats do not hold it, say "Insufficient information".'


def export_vlmevalkit(release: Path, to: Path) -> list[Path]:
    """Write `MemLens_32K.tsv` and so on, with the pictures, into the folder `to`. A row holds its whole prompt."""
    written = []
    for name, budget in prepare(release, to, keeps_turn_ids=False).files.items():
        path = to / f"MemLens_{length_label(budget).upper()}.tsv"
        with path.open("w", encoding="utf-8", newline="") as file:
            table = csv.writer(file, delimiter="\t", lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
            table.writerow(["index", "question", "image_path", *_COPIED])
            for number, record in enumerate(records(release / name)):
                files = [i["file"] for turns in record["haystack_sessions"] for turn in turns for i in turn["images"]]
                files += [image["file"] for image in record.get("question_images", ())]
                table.writerow([number, _prompt(record), repr(files), *(record[key] or "" for key in _COPIED)])
        written.append(path)
    return [*written, *copy_pictures(release, to / IMAGES_FOLDER)]


def _prompt(record: JsonObject) -> str:
    parts = [_OPENING]
    for number, (date, turns) in enumerate(zip(record["haystack_dates"], record["haystack_sessions"], strict=True), 1):
        parts += [f"Session {number}, {date}", *(f"{turn['role'].capitalize()}: {turn['content']}" for turn in turns)]
    options = [f"{chr(ord('A') + number)}. {option}" for number, option in enumerate(record["options"])]
    unlisted = [] if all(option in record["question"] for option in record["options"]) else options
    return "\n\n".join(
        [*parts, _CLOSING, f"Date: {record['question_date']}", f"Question: {record['question']}", *unlisted]
    )
