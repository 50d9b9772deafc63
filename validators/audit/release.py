"""A dataset as the audit holds it: every item, and each distinct session once."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, TypeVar

from PIL import Image
from pydantic import BaseModel, ValidationError

from haywright.common.errors import InputError
from haywright.manifests.formats.streams import JsonObject, length_in, picture_path, reading, records, text, texts
from haywright.manifests.plans import Fact, Question
from haywright.manifests.release import IMAGES_FOLDER, INDEX_FILE, RELEASE_FOLDER, SIDECAR_FILE, ReleaseIndex
from haywright.manifests.sidecar import PlacedFact, ShownPicture, Sidecar
from haywright.questions.matching import infer_form
from haywright.questions.suite import suite_traits

_Parsed = TypeVar("_Parsed", bound=BaseModel)
_IMAGE_FIELDS = ("file", "path", "file_path", "img_file", "image_hf_url")


@dataclass(frozen=True)
class AuditedTurn:
    id: str
    role: str
    text: str
    files: tuple[str, ...]
    details: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, eq=False)
class AuditedSession:
    """Sessions with the same content are one object, so they can key a cache."""

    id: str
    date: datetime | None
    turns: tuple[AuditedTurn, ...]

    @cached_property
    def files(self) -> tuple[str, ...]:
        return tuple(file for turn in self.turns for file in turn.files)

    @property
    def text(self) -> str:
        return "\n".join(turn.text for turn in self.turns)

    def turn(self, name: str) -> AuditedTurn | None:
        return next((turn for turn in self.turns if turn.id == name), None)


@dataclass(frozen=True, eq=False)
class AuditedItem:
    """One question at one length. `fields` has the record's other fields, such as `nuggets` and `labels`."""

    id: str
    budget: int | None
    subtype: str
    question: str
    answer: str
    date: datetime | None
    sessions: tuple[AuditedSession, ...]
    evidence_sessions: frozenset[str]
    evidence_turns: frozenset[tuple[str, str]]  # (session id, turn id) of each turn with `has_answer`
    fields: JsonObject

    @cached_property
    def form(self) -> str:
        """The form of its answer, told from the answer itself where the file states none."""
        refusal = self.id.endswith("_abs") or self.fields.get("question_type") in ("answer_refusal", "abstention")
        return str(self.fields.get("answer_form") or infer_form(self.answer, self.question, refusal))

    @property
    def question_files(self) -> tuple[str, ...]:
        """The pictures that the question itself carries."""
        return tuple(map(_file, self.fields.get("question_images") or ()))

    @property
    def place(self) -> str:
        return f"{self.id} at {self.budget}" if self.budget else self.id


@dataclass
class Release:
    """`index` and `sidecar` are None for other people's files."""

    folder: Path
    index: ReleaseIndex | None
    sidecar: Sidecar | None
    budgets: list[int | None]  # the lengths that should be there
    whole: bool  # whether a folder was named, and not one of its files
    items: list[AuditedItem] = field(default_factory=list)
    sessions: list[AuditedSession] = field(default_factory=list)

    @cached_property
    def questions(self) -> dict[str, Question]:
        return {question.id: question for question in self.sidecar.questions} if self.sidecar else {}

    @cached_property
    def pictures(self) -> dict[str, ShownPicture]:
        return {picture.file: picture for picture in self.sidecar.pictures} if self.sidecar else {}

    @cached_property
    def placed(self) -> dict[str, list[PlacedFact]]:
        """The sidecar's facts, by session id."""
        by_session = defaultdict(list)
        for placed in self.sidecar.facts if self.sidecar else ():
            by_session[placed.fact.session_id].append(placed)
        return dict(by_session)

    @cached_property
    def by_budget(self) -> dict[int | None, list[AuditedItem]]:
        """Shortest first."""
        groups = defaultdict(list)
        for item in self.items:
            groups[item.budget].append(item)
        return dict(sorted(groups.items(), key=lambda group: group[0] or 0))

    @property
    def shortest(self) -> list[AuditedItem]:
        """Each question once, with its shortest history."""
        return list({item.id: item for items in reversed(self.by_budget.values()) for item in items}.values())

    @cached_property
    def by_subtype(self) -> dict[str, list[AuditedItem]]:
        """Each question once, with its shortest history."""
        groups = defaultdict(list)
        for item in self.shortest:
            groups[item.subtype].append(item)
        return dict(sorted(groups.items()))

    @property
    def longest(self) -> list[AuditedItem]:
        return list({item.id: item for items in self.by_budget.values() for item in items}.values())

    @property
    def interleaved(self) -> bool:
        """Whether each history is evidence hidden in a haystack, and not one whole conversation."""
        return self.index is None or suite_traits(self.index.suite).has_haystack

    @property
    def shared(self) -> bool:
        """Whether each life has one history at each length."""
        return bool(self.index and self.index.rules.get("shared"))

    @cached_property
    def lives(self) -> list[list[AuditedItem]]:
        """The items that share a history, with the one that sees most of it last. Empty unless `shared`."""
        groups = defaultdict(list)
        for item in sorted(self.items, key=lambda item: len(item.sessions)) if self.shared else ():
            groups[item.budget, item.fields.get("persona_id")].append(item)
        return list(groups.values())

    def facts(self, item: AuditedItem) -> list[Fact]:
        """The facts whose turns the item's history holds, dated as its sessions are."""
        return [
            placed.fact
            if session.date is None or _minute(placed.fact.stated_at) == session.date
            else placed.fact.replace(stated_at=session.date)
            for session in item.sessions
            for placed in self.placed.get(session.id, ())
            if session.turn(placed.fact.turn_id)
        ]

    @cached_property
    def sizes(self) -> dict[str, tuple[int, int] | None]:
        """Each picture's width and height; None if its file is missing or is no picture."""
        shown = [*(session.files for session in self.sessions), *(item.question_files for item in self.items)]
        return {file: _size(self.path(file)) for file in dict.fromkeys(file for files in shown for file in files)}

    def path(self, file: str) -> Path:
        return picture_path(self.folder / IMAGES_FOLDER, file, self.folder)


def read_release(path: Path) -> Release:
    """Read a workspace, a release folder, or one file in MemLens's or LongMemEval's format."""
    if not path.exists():
        raise InputError(f"{path} does not exist. Name a workspace, a release folder or a dataset file.")
    folder = path.parent if path.is_file() else path / RELEASE_FOLDER if (path / RELEASE_FOLDER).is_dir() else path
    files = [path] if path.is_file() else _dataset_files(folder)
    if not files:
        raise InputError(f"{path} holds no dataset_*.json. Finish `haywright build` first, or name a dataset file.")
    index = _parse(ReleaseIndex, folder / INDEX_FILE) if _is_ours(folder / INDEX_FILE) else None
    if index and path.is_file() and path.name not in index.files:
        index = None
    if index and not (folder / SIDECAR_FILE).is_file():
        raise InputError(f"{folder / SIDECAR_FILE} is missing. Copy the whole release, or export it again.")
    sidecar = _parse(Sidecar, folder / SIDECAR_FILE) if index else None
    stated = index.files if index else {}
    budgets = {file.name: stated.get(file.name) or length_in(file.stem) for file in files}
    release = Release(
        folder, index, sidecar, [*(budgets | stated if path.is_dir() else budgets).values()], path.is_dir()
    )
    known: dict[tuple[Any, ...], AuditedSession] = {}
    for file in files:
        for number, record in enumerate(records(file), 1):
            with reading(file, f"record {number}", "MemLens"):
                release.items.append(_item(record, budgets[file.name], known))
    if not release.items:
        raise InputError(f"{path} holds no questions.")
    release.sessions = list(known.values())
    return release


def _dataset_files(folder: Path) -> list[Path]:
    by_name = {file.stem: file for pattern in ("dataset_*.parquet", "dataset_*.json") for file in folder.glob(pattern)}
    return sorted(by_name.values())


def _is_ours(path: Path) -> bool:
    try:
        return "tokens" in json.loads(path.read_bytes())
    except OSError:
        return False
    except (ValueError, TypeError, RecursionError):
        return True  # so that parsing it reports the damage


def _parse(shape: type[_Parsed], path: Path) -> _Parsed:
    try:
        return shape.model_validate_json(path.read_bytes())
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "its top level"
        raise InputError(f"{path} is damaged at {place}: {first['msg']}. Export the release again.") from error


def _item(record: JsonObject, budget: int | None, known: dict[tuple[Any, ...], AuditedSession]) -> AuditedItem:
    given = record.pop("haystack_sessions")
    ids = texts(record.pop("haystack_session_ids", None)) or [f"session_{n + 1}" for n in range(len(given))]
    dates = texts(record.pop("haystack_dates", None)) or [""] * len(given)
    if not len(ids) == len(dates) == len(given):
        raise ValueError(f"{len(given)} sessions, but {len(ids)} ids and {len(dates)} dates")
    sessions, marked = [], set()
    for name, date, turns in zip(ids, dates, given, strict=True):
        if isinstance(turns, dict):
            date, turns = text(turns.get("date")) or date, turns["session"]
        key = (name, date, tuple(_turns(name, turns)))
        if key not in known:
            known[key] = AuditedSession(name, _moment(date), tuple(AuditedTurn(*turn) for turn in key[2]))
        sessions.append(known[key])
        marked |= {(name, kept[0]) for kept, turn in zip(key[2], turns, strict=True) if turn.get("has_answer")}
    return AuditedItem(
        id=text(record["question_id"]),
        budget=budget,
        subtype=text(record.get("question_subtype")) or text(record["question_type"]),
        question=text(record["question"]),
        answer=text(record["answer"]),
        date=_moment(text(record.get("question_date"))),
        sessions=tuple(sessions),
        evidence_sessions=frozenset(texts(record.get("answer_session_ids"))),
        evidence_turns=frozenset(marked),
        fields=record,
    )


def _turns(session: str, turns: list[JsonObject]) -> Iterator[tuple[Any, ...]]:
    for number, turn in enumerate(turns):
        files = tuple(map(_file, images)) if (images := turn.get("images")) else ()
        details = tuple(details.items()) if (details := turn.get("details")) else ()
        yield turn.get("turn_id") or f"{session}:{number}", turn["role"], text(turn["content"]), files, details


def _file(image: Any) -> str:
    named = image if isinstance(image, str) else next((image[key] for key in _IMAGE_FIELDS if image.get(key)), "")
    return text(named).rpartition(f"{IMAGES_FOLDER}/")[2]


@lru_cache(maxsize=1 << 16)
def _moment(spelled: str) -> datetime | None:
    day, _, rest = spelled.partition(" ")
    try:
        return datetime.fromisoformat(f"{day.replace('/', '-')} {rest.rpartition(' ')[2] or '00:00'}").replace(
            tzinfo=None
        )
    except ValueError:
        return None


def _size(path: Path) -> tuple[int, int] | None:
    try:
        with Image.open(path) as image:
            return image.size
    except (OSError, Image.DecompressionBombError):
        return None


def _minute(moment: datetime) -> datetime:
    return moment.replace(second=0, microsecond=0)
