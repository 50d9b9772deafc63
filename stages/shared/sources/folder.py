"""The user's own pictures: a subfolder per entity, or a table that names each file."""

import os
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from haywright.common.errors import InputError
from haywright.manifests.store import HEAD_FILE, WORKSPACE_FOLDERS
from haywright.stages.shared.sources.candidates import Listing, LocalFile
from haywright.stages.shared.sources.columns import SPELLINGS, described, known_cells
from haywright.stages.shared.sources.tables import table_rows

# Pictures are told by content, so every file is a candidate except those known to be something else.
_OTHER_SUFFIXES = {
    ".csv", ".tsv", ".txt", ".md", ".json", ".jsonl", ".parquet", ".yaml", ".xlsx", ".xmp", ".aae", ".ini", ".db",
}  # fmt: skip
# Thumbnails, snapshots and deleted files, as operating systems and network drives keep them.
_SYSTEM_FOLDER = re.compile(
    r"\..*|__macosx|@eadir|[#@$]recycle(?:\.bin)?|recycler|recycle bin|[#@](?:recently-)?snapshots?|@__thumb"
    r"|system volume information|network trash folder|lost\+found",
    re.I,
)
_SPLIT = re.compile(
    r"(?:seg_)?(?:train(?:ing)?|val(?:id(?:ation)?)?|test(?:ing)?|dev|eval)(?:[ _-]?(?:\d{4}|set|images))?", re.I
)
_WRAPPER = re.compile(r"images|imgs|data|dataset", re.I)
_CLASS_NUMBER = re.compile(r"(n\d{8}|\d+)(\s*[._)-][\s._-]*|\s+)(?=[^\W\d])")
_METADATA = ("metadata.jsonl", "metadata.csv", "metadata.parquet")

CellsByFile = dict[str, dict[str, str]]
"""The cells that a table gives each file, by the file's path in the folder."""


def add_folder(found: Listing, folder: Path, names: Path | None = None) -> None:
    """List a folder. A file that nothing names shows the entity that the folder itself is named after."""
    if not folder.is_dir():
        raise InputError(f"crawl.folder: {folder} is not a folder. Name one that has a subfolder per entity.")
    files: dict[str, Path] = {}
    depth = len(folder.parts)
    for path in picture_files(folder):
        if files.setdefault(_text("/".join(path.parts[depth:])), path) is not path:
            raise InputError(f"{path} has a twin whose name differs only in how its accents are stored. Rename one.")
    if not files:
        raise InputError(f"crawl.folder: {folder} holds no pictures. Put them in one subfolder per entity.")
    classes = _class_names(files)
    credits = _read_tables(folder, [""], ("credits.csv",), files, found.warnings)
    metadata = _read_tables(folder, ["", *{name.partition("/")[0] for name in files}], _METADATA, files, found.warnings)
    corrected = _read_table(names, "", files, found.warnings) if names and names.is_file() else {}
    if len(corrected) == len(files) and not classes and not any("entity" in row for row in corrected.values()):
        raise InputError(f"No photo has a name yet. Fill in the entity column of {names}.")
    for name, path in files.items():
        labelled = metadata.get(name, {})
        cells = {"url": f"folder:{name}", **labelled, **credits.get(name, {})}
        if name in classes:
            # A label that is only a class number says less than the subfolder.
            label = labelled.get("entity", "0")
            cells["entity"] = classes[name] if label.isdigit() else label
        elif name in corrected:
            if "entity" not in corrected[name]:
                continue
            cells |= {key: text for key, text in corrected[name].items() if key in ("entity", "aliases", "category")}
        if "entity" not in cells:
            cells["entity"] = _text(folder.resolve().name)
            found.unnamed.append(LocalFile(name, path))
        found.add(*described(cells, "folder"), LocalFile(name, path))


def _class_names(files: Iterable[str]) -> dict[str, str]:
    """The entity that each file's subfolder names, past any split such as `train/` and without a class number."""
    folders = {}
    for name in files:
        *parents, _ = name.split("/")
        while parents and (_SPLIT.fullmatch(parents[0]) or _WRAPPER.fullmatch(parents[0])):
            parents.pop(0)
        if parents:
            folders[name] = parents[0]
    numbers = {folder: _CLASS_NUMBER.match(folder) for folder in set(folders.values())}
    # "30 St Mary Axe" and "7-Eleven" keep theirs: class numbers are on every folder, and look like a count.
    digits = [number[1] for number in numbers.values() if number]
    counted = any(each[0] in "n0" for each in digits) or (len(digits) > 1 and min(map(int, digits)) == 1)
    if len(digits) < len(numbers) or not counted:
        return folders
    return {name: _CLASS_NUMBER.sub("", folder, count=1) for name, folder in folders.items()}


def picture_files(folder: Path) -> Iterator[Path]:
    """Yield, in a fixed order, every file under a folder that may be a picture."""

    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename} cannot be read: {error.strerror}. Fix its permissions or move it.")

    visited = set()
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        visited.add(os.path.realpath(parent))
        skipped = (*WORKSPACE_FOLDERS, "logs") if Path(parent, HEAD_FILE).is_file() else ()
        folders[:] = [
            name
            for name in sorted(folders)
            if not _SYSTEM_FOLDER.fullmatch(name)
            and name not in skipped
            and os.path.realpath(Path(parent, name)) not in visited  # a link may lead back up
        ]
        here = Path(parent)
        for name in sorted(names):
            if not name.startswith(".") and os.path.splitext(name)[1].lower() not in _OTHER_SUFFIXES:
                yield here / name


def _read_tables(
    folder: Path, subfolders: Iterable[str], called: tuple[str, ...], files: Iterable[str], warnings: list[str]
) -> CellsByFile:
    rows: CellsByFile = {}
    for subfolder in sorted(name for name in subfolders if (folder / name).is_dir()):
        for name in sorted(os.listdir(folder / subfolder)):
            if name.lower() in called:
                rows |= _read_table(folder / subfolder / name, subfolder and f"{subfolder}/", files, warnings)
    return rows


def _read_table(path: Path, prefix: str, files: Iterable[str], warnings: list[str]) -> CellsByFile:
    """A table's paths start from its own folder, which is `prefix`. A bare file name will do if it is unique."""
    spellings: dict[str, list[str]] = defaultdict(list)
    for name in (name for name in files if name.startswith(prefix)):
        for spelling in {name.removeprefix(prefix).casefold(), name.rpartition("/")[2].casefold()}:
            spellings[spelling].append(name)
    rows: CellsByFile = {}
    strays = []
    for place, row in table_rows(path, SPELLINGS["file"]):
        cells = known_cells(row)
        if "file" not in cells:
            raise InputError(f"{path}, {place}: no file is named. Give its path, such as Cat/1.jpg.")
        given = _text(cells.pop("file")).replace("\\", "/").removeprefix("./")
        matches = spellings.get(given.casefold(), [])
        matches = [prefix + given] if prefix + given in matches else matches
        if len(matches) > 1:
            raise InputError(f"{path}, {place}: {given} could be {' or '.join(matches[:2])}. Give its subfolder.")
        if not matches:
            strays.append(f"{place}: {given}")
        elif rows.setdefault(matches[0], cells) != cells:
            raise InputError(f"{path}, {place}: {given} was described differently above. Keep one of the rows.")
    if strays:
        warnings.append(f"{len(strays)} rows of {path.name} name no file in the folder, first {strays[0]}")
    return rows


def _text(name: str) -> str:
    """Return a file name as valid text, composed: macOS stores accents apart from their letters."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode("utf-8", "backslashreplace"))
