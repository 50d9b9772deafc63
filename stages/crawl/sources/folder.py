"""The user's own pictures: one subfolder per entity, and an optional credits.csv."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from haywright.common.errors import InputError
from haywright.common.userfiles import read_csv
from haywright.manifests.store import HEAD_FILE, WORKSPACE_FOLDERS
from haywright.stages.crawl.candidates import Listing, LocalFile
from haywright.stages.crawl.sources.columns import SPELLINGS, described, known_cells

# Pictures are told by content, so every file is a candidate except those known to be something else.
_OTHER_SUFFIXES = {".csv", ".tsv", ".txt", ".md", ".json", ".jsonl", ".yaml", ".xlsx", ".xmp", ".aae", ".ini", ".db"}
_SYSTEM_FOLDERS = {"__MACOSX", "@eaDir"}


def add_folder(found: Listing, folder: Path) -> None:
    """List a folder. Files that lie loose in it show the entity that the folder itself is named after."""
    if not folder.is_dir():
        raise InputError(f"crawl.folder: {folder} is not a folder. Name one that has a subfolder per entity.")
    files: dict[str, Path] = {}
    for path in picture_files(folder):
        if files.setdefault(_text(path.relative_to(folder).as_posix()), path) != path:
            raise InputError(f"{path} has a twin whose name differs only in how its accents are stored. Rename one.")
    if not files:
        raise InputError(f"crawl.folder: {folder} holds no pictures. Put them in one subfolder per entity.")
    credits = _read_credits(folder, list(files), found.warnings)
    for name, path in files.items():
        entity = name.partition("/")[0] if "/" in name else _text(folder.resolve().name)
        cells = {"entity": entity, "url": f"folder:{name}", **credits.get(name, {})}
        found.add(*described(cells, "folder"), LocalFile(name, path))


def picture_files(folder: Path) -> Iterator[Path]:
    """Yield, in a fixed order, every file under a folder that may be a picture."""

    def refuse(error: OSError) -> None:
        raise InputError(f"{error.filename} cannot be read: {error.strerror}. Fix its permissions or move it.")

    visited = set()
    for parent, folders, names in os.walk(folder, onerror=refuse, followlinks=True):
        visited.add(os.path.realpath(parent))
        skipped = _SYSTEM_FOLDERS.union(WORKSPACE_FOLDERS if Path(parent, HEAD_FILE).is_file() else ())
        folders[:] = [
            name
            for name in sorted(folders)
            if not name.startswith(".")
            and name not in skipped
            and os.path.realpath(Path(parent, name)) not in visited  # a link may lead back up
        ]
        for name in sorted(names):
            if not name.startswith(".") and Path(name).suffix.lower() not in _OTHER_SUFFIXES:
                yield Path(parent, name)


def _read_credits(folder: Path, names: list[str], warnings: list[str]) -> dict[str, dict[str, str]]:
    path = next((path for path in sorted(folder.iterdir()) if path.name.lower() == "credits.csv"), None)
    if path is None:
        return {}
    spellings: dict[str, list[str]] = defaultdict(list)
    for name in names:
        for spelling in {name.casefold(), name.rpartition("/")[2].casefold()}:
            spellings[spelling].append(name)
    credits: dict[str, dict[str, str]] = {}
    strays = []
    for line, row in read_csv(path, [SPELLINGS["file"]]):
        cells = known_cells(row)
        if "file" not in cells:
            raise InputError(f"{path}, line {line}: no file is named. Give its path, such as Cat/1.jpg.")
        given = _text(cells.pop("file")).replace("\\", "/").removeprefix("./")
        matches = spellings.get(given.casefold(), [])
        matches = [given] if given in matches else matches
        if len(matches) > 1:
            raise InputError(f"{path}, line {line}: {given} could be {' or '.join(matches[:2])}. Give its subfolder.")
        if not matches:
            strays.append(f"line {line}: {given}")
            continue
        if "/" in matches[0]:
            cells.pop("entity", None)  # the subfolder has said it
        if credits.setdefault(matches[0], cells) != cells:
            raise InputError(f"{path}, line {line}: {given} was credited differently above. Keep one of the rows.")
    if strays:
        warnings.append(f"{len(strays)} rows of {path.name} name no file in the folder, first {strays[0]}")
    return credits


def _text(name: str) -> str:
    """Return a file name as valid text, composed: macOS stores accents apart from their letters."""
    return unicodedata.normalize("NFC", os.fsencode(name).decode("utf-8", "backslashreplace"))
