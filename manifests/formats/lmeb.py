"""LMEB's retrieval tasks: read its folders, and derive tasks from any benchmark's items."""

import hashlib
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from haywright.common.errors import InputError
from haywright.manifests.formats.conventions import Level
from haywright.manifests.formats.items import Item, ItemSession, ItemTurn
from haywright.manifests.formats.streams import reading, records, text, texts
from haywright.manifests.plans import IMAGE_MARKER

MEMORY_TYPES = ("Episodic", "Dialogue", "Semantic", "Procedural")


@dataclass(frozen=True)
class Document:
    """One thing to retrieve."""

    title: str
    text: str
    images: tuple[Path, ...] = ()

    @property
    def content(self) -> str:
        """The text that is embedded."""
        return f"{self.title} {self.text}".strip()


@dataclass(frozen=True)
class RetrievalQuery:
    """A query, its graded relevant documents, and the scene whose candidates it is ranked over."""

    id: str
    text: str
    relevant: Mapping[str, int]
    scene: str | None = None
    images: tuple[Path, ...] = ()


@dataclass
class Task:
    """A corpus with the subsets of queries that search it. A query with no scene searches all of it."""

    dataset: str
    memory_type: str
    corpus: dict[str, Document] = field(default_factory=dict)
    scenes: dict[str, list[str]] = field(default_factory=dict)
    subsets: dict[str, list[RetrievalQuery]] = field(default_factory=dict)
    without_evidence: int = 0

    def text_only(self) -> int:
        """Drop the queries that carry a picture, and return how many there were."""
        dropped = sum(bool(query.images) for queries in self.subsets.values() for query in queries)
        kept = {name: [query for query in queries if not query.images] for name, queries in self.subsets.items()}
        self.subsets = {name: queries for name, queries in kept.items() if queries}
        return dropped


def subset_folders(root: Path) -> list[Path]:
    """Find the folders that hold queries, under a subset, a dataset, a memory type or the whole of LMEB."""
    return sorted(file.parent for depth in range(5) for file in root.glob("*/" * depth + "queries.jsonl"))


def beside(subset: Path, name: str) -> Path | None:
    """Find a file that is kept with the subset, or else with its dataset."""
    return next((folder / name for folder in (subset, *subset.parents[:2]) if (folder / name).is_file()), None)


def read_tasks(root: Path) -> Iterator[Task]:
    """Yield one task per corpus."""
    root = root.resolve()
    groups: dict[tuple[Path, Path | None], list[Path]] = {}
    for subset in subset_folders(root):
        if not (corpus := beside(subset, "corpus.jsonl")):
            raise InputError(f"{subset}: no corpus.jsonl here or in the dataset's folder. Download it too.")
        groups.setdefault((corpus, beside(subset, "candidates.jsonl")), []).append(subset)
    for (corpus, candidates), subsets in groups.items():
        dataset = next((f for f in (corpus.parent, *corpus.parents[1:3]) if f.parent.name in MEMORY_TYPES), None)
        memory_type = dataset.parent.name if dataset else "Unknown"
        dataset = dataset or (
            corpus.parent.parent if corpus.parent in subsets and corpus.parent != root else corpus.parent
        )
        task = Task(dataset.name, memory_type)
        for number, row in enumerate(records(corpus), 1):
            with reading(corpus, f"line {number}", "LMEB"):
                task.corpus[text(row["id"])] = Document(text(row.get("title")), text(row["text"]))
        for number, row in enumerate(records(candidates) if candidates else (), 1):
            with reading(candidates or corpus, f"line {number}", "LMEB"):
                task.scenes[text(row["scene_id"])] = [d for d in texts(row["candidate_doc_ids"]) if d in task.corpus]
        for subset in subsets:
            queries = list(_queries(subset, task))
            name = subset.name if subset == dataset else subset.relative_to(dataset).as_posix()
            task.subsets[name] = [query for query in queries if query.relevant]
            task.without_evidence += len(queries) - len(task.subsets[name])
        yield task


def _queries(subset: Path, task: Task) -> Iterator[RetrievalQuery]:
    relevant = _qrels(subset / "qrels.tsv")
    for number, row in enumerate(records(subset / "queries.jsonl"), 1):
        with reading(subset / "queries.jsonl", f"line {number}", "LMEB"):
            name, words = text(row["id"]), text(row["text"])
        scene = next((s for s in (name, "_".join(name.split("_")[:2])) if s in task.scenes), None)
        yield RetrievalQuery(name, words, relevant.get(name, {}), scene)


def _qrels(path: Path) -> dict[str, dict[str, int]]:
    if not path.is_file():
        raise InputError(f"{path} is missing. Each subset needs it beside queries.jsonl.")
    relevant: dict[str, dict[str, int]] = {}
    for number, line in enumerate(path.read_text(encoding="utf-8-sig", errors="replace").splitlines(), 1):
        cells = [cell.strip().strip('"') for cell in line.strip().split("\t" if "\t" in line else None)]
        if not any(cells) or (number == 1 and cells[-1].lower() in ("score", "relevance")):
            continue
        if len(cells) != 3 or not all(cells) or not (grade := re.fullmatch(r"(-?\d+)(?:\.0+)?", cells[2])):
            raise InputError(
                f"{path}, line {number}: expected a query id, a document id and a whole number, tab-separated."
            )
        if int(grade[1]) > 0:
            relevant.setdefault(cells[0], {})[cells[1]] = int(grade[1])
    return relevant


def task_from_items(dataset: str, items: Iterable[Item], level: Level | None = None) -> Task:
    """Make each history a scene and each ability a subset. Questions without evidence are counted and left out.

    By default a document is a turn or a session, whichever the benchmark labels its evidence by.
    """
    task = Task(dataset, "Dialogue")
    scene_names: dict[tuple[str, ...], str] = {}
    last: tuple[object, str | None] = (None, None)
    for item in items:
        by_turn = (level or item.conventions.evidence_level) == "turn"
        if item.sessions is not last[0] or item.anchor_turn != last[1]:
            last, documents = (item.sessions, item.anchor_turn), dict(_documents(item, by_turn))
            names = {source: _name(source, document) for source, document in documents.items()}
        evidence = item.evidence_turns if by_turn else item.evidence_sessions
        relevant = {names[source]: 1 for source in evidence if source in names}
        if not relevant:
            task.without_evidence += 1
            continue
        candidates = tuple(names.values())
        if candidates not in scene_names:
            scene_names[candidates] = f"scene_{len(scene_names)}"
            task.scenes[scene_names[candidates]] = list(candidates)
            task.corpus.update((names[source], document) for source, document in documents.items())
        scene, words = scene_names[candidates], item.question.replace(IMAGE_MARKER, "").strip()
        if item.anchor_turn:
            words += "\n" + item.visible_sessions()[-1].turns[-1].text
        images = tuple(picture.path for picture in item.question_images if picture.path)
        task.subsets.setdefault(item.ability, []).append(
            RetrievalQuery(f"{scene}_{item.id}", words, relevant, scene, images)
        )
    return task


def _documents(item: Item, by_turn: bool) -> Iterator[tuple[str, Document]]:
    for session in item.visible_sessions():
        if by_turn:
            yield from ((turn.id, _document(session, [turn])) for turn in session.turns)
        else:
            yield session.id, _document(session, session.turns)


def _document(session: ItemSession, turns: Iterable[ItemTurn]) -> Document:
    lines, images = [], list[Path]()
    for turn in turns:
        # LoCoMo publishes a caption in place of each photo.
        captions = "".join(f" [photo: {each.caption}]" for each in turn.images if not each.path and each.caption)
        lines.append(f"{turn.speaker or turn.role}: {turn.text}{captions}")
        images += [picture.path for picture in turn.images if picture.path]
    return Document(session.date, "\n".join(lines), tuple(images))


def _name(source: str, document: Document) -> str:
    """Make an id that is shared by equal documents and, unlike LongMemEval's, does not tell which are evidence."""
    content = repr((source, document.content, [image.name for image in document.images]))
    return "d_" + hashlib.sha256(content.encode()).hexdigest()[:16]
