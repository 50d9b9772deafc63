"""What each takedown did, and the removal list that is made from all of them."""

from collections.abc import Mapping
from typing import Literal

from pydantic import AwareDatetime, ValidationError

from haywright.common.errors import InputError
from haywright.common.userfiles import csv_bytes
from haywright.manifests.files import Files
from haywright.manifests.records import Record

RECEIPTS_FOLDER = "takedowns"
REMOVAL_LIST = f"{RECEIPTS_FOLDER}/removed.csv"
REMOVAL_COLUMNS = ("sha256", "released_sha256", "file", "phash", "removed_on")


class RemovedPicture(Record):
    sha256: str
    phash: str | None
    entity: str | None
    drawn: bool  # a rendered document
    urls: list[str]
    released: dict[str, str | None]  # each released file's hash, and its name in a release


class Ban(Record):
    """Something that later crawls refuse, whether or not a stored picture came from it."""

    kind: Literal["site", "author", "url", "sha256"]
    value: str


class Receipt(Record):
    """Written before anything is removed, as a forecast, and again with `finished_at` and the outcome."""

    id: str
    reason: str
    queries: list[str]
    unmatched: list[str]
    pictures: list[RemovedPicture]
    sessions: list[str]
    questions: list[str]  # those whose histories show a removed picture
    evidence_for: list[str]
    stale_exports: list[str]  # paths from the workspace
    evaluations: list[str]
    started_at: AwareDatetime
    finished_at: AwareDatetime | None = None
    questions_dropped: list[str] = []
    questions_repaired: list[str] = []
    evaluations_not_reached: list[str] = []
    bans: list[Ban] = []
    exported_files: list[str] = []  # copies of the pictures in the workspace's other folders
    answers_purged: int = 0  # the predictions that evaluations made with a removed picture in sight
    replies_purged: int = 0  # their cached model replies: answers, captions, notes and verdicts

    @property
    def file(self) -> str:
        return f"{RECEIPTS_FOLDER}/{self.id}.json"


def read_receipts(files: Files) -> dict[str, Receipt]:
    names = [name for name in files.sizes(RECEIPTS_FOLDER) if name.startswith(f"{RECEIPTS_FOLDER}/takedown_")]
    receipts = [_read_receipt(files, name) for name in names if name.endswith(".json")]
    return {receipt.id: receipt for receipt in sorted(receipts, key=lambda receipt: receipt.started_at)}


def _read_receipt(files: Files, name: str) -> Receipt:
    try:
        return Receipt.model_validate_json(files.read(name))
    except ValidationError as error:
        raise InputError(
            f"{files.location}/{name} is damaged. Restore it from a backup. Failing that, delete it and run its "
            "takedown again, which writes a new receipt; its pictures stay banned meanwhile."
        ) from error


def write_receipt(files: Files, receipt: Receipt) -> None:
    """The removal list is meant to be handed out, so it holds no reason, name or address."""
    receipts = read_receipts(files) | {receipt.id: receipt}
    rows: dict[tuple[str, str | None], Mapping[str, object]] = {}
    for each in receipts.values():
        for picture in each.pictures:
            for released, file in picture.released.items() or [("", None)]:
                cells = (picture.sha256, released, file, picture.phash, each.started_at.date())
                rows.setdefault((picture.sha256, released), dict(zip(REMOVAL_COLUMNS, cells, strict=True)))
    files.write(REMOVAL_LIST, csv_bytes(REMOVAL_COLUMNS, rows.values()))
    files.write(receipt.file, receipt.model_dump_json(indent=1).encode())
