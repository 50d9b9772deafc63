"""SHA256SUMS, in the form that `sha256sum --check` reads."""

import hashlib
from pathlib import Path

from haywright.common.errors import InputError
from haywright.common.userfiles import read_text

CHECKSUM_FILE = "SHA256SUMS"


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write_checksums(folder: Path) -> None:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    lines = [f"{sha256_of(path)}  {path.relative_to(folder).as_posix()}\n" for path in files]
    (folder / CHECKSUM_FILE).write_text("".join(lines), encoding="utf-8", newline="\n")


def listed_files(folder: Path) -> dict[str, str]:
    """Each listed file's hash, by its name."""
    lines = [line.split("  ", 1) for line in read_text(folder / CHECKSUM_FILE).splitlines() if "  " in line]
    return {name: digest for digest, name in lines}


def damaged_files(folder: Path) -> list[str]:
    """Return the listed files that are missing or changed."""
    if not (folder / CHECKSUM_FILE).is_file():
        raise InputError(f"{folder} has no {CHECKSUM_FILE}. Name a folder written by `haywright export --format hf`.")
    listed = listed_files(folder).items()
    return [name for name, digest in listed if not inside(folder, name).is_file() or sha256_of(folder / name) != digest]


def inside(folder: Path, name: str) -> Path:
    """Return the path of a file that a downloaded table names, which must not lead out of the folder."""
    if Path(name).anchor or ".." in Path(name).parts or "\0" in name:
        raise InputError(f"{folder} lists the file {name!r}, which lies outside it. Download the release again.")
    return folder / name
