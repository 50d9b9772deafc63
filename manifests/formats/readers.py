"""Recognise a benchmark by its content, and stream its items."""

import atexit
import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from haywright.common.errors import InputError
from haywright.manifests.files import Files
from haywright.manifests.formats import amber, beam, lmeb, locomo, memlens
from haywright.manifests.formats.items import Item
from haywright.manifests.formats.streams import first_record, length_label
from haywright.manifests.release import RELEASE_FOLDER
from haywright.manifests.store import WORKSPACE_FOLDERS

_KNOWN = "Give a workspace, a MemLens, LongMemEval or LoCoMo file, or a BEAM, A-MBER or LMEB folder."


@dataclass(frozen=True)
class DatasetPart:
    """The files that hold some items of one length."""

    length: int | None
    files: tuple[Path, ...]
    read: Callable[[], Iterator[Item]]


@dataclass(frozen=True)
class Benchmark:
    """A dataset on disk. ``format`` is workspace, memlens, longmemeval, locomo, beam, amber or lmeb."""

    path: Path
    format: str
    parts: tuple[DatasetPart, ...]
    workspace: str | None = None

    @property
    def lengths(self) -> list[int | None]:
        """The context lengths it comes in; None for data that names no length."""
        return sorted({part.length for part in self.parts}, key=lambda length: length or 0)

    @cached_property
    def fingerprint(self) -> str:
        """A digest of the files' content. For a workspace it is the release's fingerprint, unless a file was edited."""
        digest = hashlib.sha256()
        folder = self.parts[0].files[0].parent
        if self.workspace and (released := memlens.release_index(folder).get("files")):
            for path in filter(Path.is_file, (folder / name for name in released)):
                with path.open("rb") as file:
                    hashlib.file_digest(file, lambda: digest)
            return digest.hexdigest()[:16]
        for path in (path for part in self.parts for path in part.files):
            with path.open("rb") as file:
                digest.update(hashlib.file_digest(file, "sha256").digest())
        return digest.hexdigest()[:16]

    def items(self, length: int | None = None) -> Iterator[Item]:
        """Stream the items of one length, or of all."""
        for part in self.parts:
            if length is None or part.length == length:
                yield from part.read()

    def chosen_lengths(self, wanted: Sequence[int]) -> list[int | None]:
        """Return the lengths asked for, all if none was, and refuse one that it lacks."""
        # "100K" is 100,000 in BEAM and would be 102,400 in MemLens.
        found = [next((n for n in self.lengths if n and abs(n - each) < 0.05 * each), None) for each in wanted]
        if None in found:
            has = ", ".join(str(length) for length in self.lengths if length)
            cure = f"It has {has}." if has else "It has no named lengths, so leave out `lengths` and --length."
            raise InputError(f"{self.path} has no length {wanted[found.index(None)]}. {cure}")
        return list(dict.fromkeys(found)) or self.lengths


def open_benchmark(path: Path | str) -> Benchmark:
    """Open a workspace, or a published benchmark as it was downloaded."""
    workspace, path = str(path), Path(path)
    if "://" in workspace:
        # Object storage is read from a local copy, which lasts as long as the process.
        copy = ExitStack()
        atexit.register(copy.close)
        path = copy.enter_context(Files(workspace).on_disk(RELEASE_FOLDER)).parent
    if path.is_file():
        return _open_file(path)
    if not path.is_dir():
        raise InputError(f"{path} does not exist. {_KNOWN}")
    if "://" in workspace or any((path / name).is_dir() for name in WORKSPACE_FOLDERS):
        if not (parts := _dataset_files(path / RELEASE_FOLDER)):
            raise InputError(f"{workspace} has no release yet. Finish `haywright build --out {workspace}` first.")
        return Benchmark(path, "workspace", parts, workspace)
    if parts := _dataset_files(path):
        return Benchmark(path, "memlens", parts, _workspace_around(path))
    if chats := beam.chat_folders(path):
        return Benchmark(path, "beam", tuple(map(_beam_part, chats)))
    if scenarios := amber.conversation_folders(path):
        return Benchmark(path, "amber", tuple(map(_amber_part, scenarios)))
    if subsets := lmeb.subset_folders(path):
        names = ("queries.jsonl", "qrels.tsv", "corpus.jsonl", "candidates.jsonl")
        files = dict.fromkeys(filter(None, (lmeb.beside(subset, name) for subset in subsets for name in names)))
        return Benchmark(path, "lmeb", (DatasetPart(None, tuple(files), partial(_no_answers, path)),))
    raise InputError(f"{path} holds no benchmark that Haywright knows. {_KNOWN}")


def _open_file(path: Path) -> Benchmark:
    first = first_record(path)
    if path.name in amber.FILES and amber.recognises(path.parent):
        return open_benchmark(path.parent)
    if "haystack_sessions" in first:
        return Benchmark(path, memlens.flavour(first), (_memlens_part(path),), _workspace_around(path.parent))
    if "conversation" in first and "qa" in first:
        return Benchmark(path, "locomo", (DatasetPart(None, (path,), partial(locomo.read_items, path)),))
    if path.name == beam.CHAT:
        return Benchmark(path, "beam", (_beam_part(path.parent),))
    found = f"its first record has the fields {', '.join(list(first)[:8])}" if first else "it holds no records"
    raise InputError(f"{path} is not a benchmark that Haywright knows: {found}. {_KNOWN}")


def _workspace_around(folder: Path) -> str | None:
    folder = folder.resolve()
    return str(folder.parent) if folder.name == RELEASE_FOLDER and (folder.parent / "store").is_dir() else None


def _dataset_files(folder: Path) -> tuple[DatasetPart, ...]:
    """Find MemLens's file of each length; its JSON where there is a Parquet twin too."""
    files = [*folder.glob("dataset_*.parquet"), *folder.glob("dataset_*.json")]
    by_length = {length: path for path in files if (length := memlens.file_length(path))}
    return tuple(_memlens_part(by_length[length]) for length in sorted(by_length))


def _memlens_part(path: Path) -> DatasetPart:
    return DatasetPart(memlens.file_length(path), (path,), partial(memlens.read_items, path))


def _beam_part(folder: Path) -> DatasetPart:
    return _folder_part(folder, (beam.CHAT, beam.QUESTIONS), beam.read_items, beam.chat_length(folder))


def _amber_part(folder: Path) -> DatasetPart:
    return _folder_part(folder, amber.FILES, amber.read_items, amber.scenario_length(folder))


def _folder_part(
    folder: Path, names: Sequence[str], read: Callable[[Path], Iterator[Item]], length: int | None
) -> DatasetPart:
    for name in names:
        if not (folder / name).is_file():
            raise InputError(f"{folder / name} is missing. It belongs beside {names[0]}.")
    return DatasetPart(length, tuple(folder / name for name in names), partial(read, folder))


def _no_answers(path: Path) -> Iterator[Item]:
    raise InputError(f"{path} is an LMEB task, which has queries but no answers. Use `haywright retrieve` on it.")


def retrieval_tasks(
    benchmark: Benchmark, lengths: Sequence[int] = (), level: lmeb.Level | None = None
) -> Iterator[lmeb.Task]:
    """Yield an LMEB folder's tasks as they are, or one task for each length of any other benchmark."""
    if benchmark.format == "lmeb":
        if lengths or level:
            cure = "Leave them out, or give the folder of one task."
            raise InputError(f"{benchmark.path} holds finished tasks, so --length and --level do not apply. {cure}")
        yield from lmeb.read_tasks(benchmark.path)
        return
    for length in benchmark.chosen_lengths(lengths):
        first = next(benchmark.items(length), None)
        name = first.conventions.title if first else benchmark.format
        yield lmeb.task_from_items(f"{name}_{length_label(length)}" if length else name, benchmark.items(length), level)
