"""A folder of files, on a disk or in object storage, in which every write is all or nothing."""

import contextlib
import errno
import os
import shutil
import tempfile
import uuid
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pyarrow as pa
from pyarrow import fs

from haywright.common.errors import InputError

PARTIAL_SUFFIX = ".partial"
_PADDED_BYTES = 512


def padded(json: str) -> bytes:
    """A small record at a fixed size, for a file that is rewritten while others read it.

    Object storage is asked for a file's size and then for that many bytes, so a write in between must not change it.
    """
    return json.encode().ljust(_PADDED_BYTES)


class Files:
    """Names are relative, with forward slashes. `location` is a path or a URI such as `s3://bucket/run`."""

    def __init__(self, location: str | os.PathLike[str]) -> None:
        text = os.fspath(location).removeprefix("file://")
        self.local_path = None if "://" in text else Path(text).expanduser().absolute()
        self.location = str(self.local_path or text.rstrip("/"))

    def __reduce__(self) -> tuple[Any, ...]:
        return Files, (self.location,)

    def read(self, name: str) -> bytes:
        """Raises FileNotFoundError when there is no such file."""
        with self.open(name) as source:
            return source.read()

    def open(self, name: str) -> pa.NativeFile:
        return self._system.open_input_file(self._path(name))

    def write(self, name: str, data: bytes | Iterable[bytes]) -> None:
        chunks = [data] if isinstance(data, bytes) else data
        if self.local_path is None:
            # An object appears only when its upload completes. Closing completes it, so the chunks are gathered first.
            self._upload(name, chunks)
            return
        target = self.local_path / name
        partial = target.with_name(f".{uuid.uuid4().hex}{PARTIAL_SUFFIX}")
        with self._writing():
            target.parent.mkdir(parents=True, exist_ok=True)
            sink = partial.open("wb")
        try:
            with sink:
                sink.writelines(chunks)
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)

    def create(self, name: str, data: bytes) -> bool:
        """Write a file only if there is none. False when there is one, or when the storage cannot promise that."""
        if self.local_path is None:
            return False
        claim = f"{name}.{uuid.uuid4().hex}{PARTIAL_SUFFIX}"
        self.write(claim, data)
        try:
            os.link(self.local_path / claim, self.local_path / name)
        except OSError:
            return False
        finally:
            self.delete(claim)
        return True

    def move(self, name: str, target: str) -> None:
        if self.local_path:
            (self.local_path / target).parent.mkdir(parents=True, exist_ok=True)
        self._system.move(self._path(name), self._path(target))

    def exists(self, name: str) -> bool:
        return bool(self._system.get_file_info(self._path(name)).type == fs.FileType.File)

    def size(self, name: str) -> int | None:
        return self._system.get_file_info(self._path(name)).size

    def sizes(self, folder: str, partial: bool = False) -> dict[str, int]:
        """The size of every file below a folder, by name, in order. `partial` lists interrupted writes instead."""
        root = self._path("")
        found = self._system.get_file_info(fs.FileSelector(self._path(folder), allow_not_found=True, recursive=True))
        wanted = (info for info in found if info.is_file and info.path.endswith(PARTIAL_SUFFIX) == partial)
        return dict(sorted((info.path[len(root) :].lstrip("/"), info.size) for info in wanted))

    def delete(self, name: str) -> None:
        with self._writing(), contextlib.suppress(FileNotFoundError):
            self._system.delete_file(self._path(name))

    def delete_folder(self, folder: str) -> None:
        with self._writing(), contextlib.suppress(FileNotFoundError):
            self._system.delete_dir(self._path(folder))

    @contextlib.contextmanager
    def on_disk(self, folder: str) -> Iterator[Path]:
        """A folder as a local path, for reading. From object storage it is a temporary copy."""
        if self.local_path:
            yield self.local_path / folder
            return
        with tempfile.TemporaryDirectory() as copy:
            for name in self.sizes(folder):
                target = Path(copy, name)
                target.parent.mkdir(parents=True, exist_ok=True)
                with self.open(name) as source, target.open("wb") as sink:
                    shutil.copyfileobj(source, sink)
            yield Path(copy, folder)

    @contextlib.contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.errno not in (errno.EACCES, errno.EPERM, errno.EROFS):
                raise
            raise InputError(f"{self.location} is read-only. Make it writable, or work on a copy of it.") from error

    def _upload(self, name: str, chunks: Iterable[bytes]) -> None:
        with tempfile.SpooledTemporaryFile(64 * 2**20) as spool:
            for chunk in chunks:
                spool.write(chunk)
            spool.seek(0)
            with self._system.open_output_stream(self._path(name), compression=None) as sink:
                shutil.copyfileobj(spool, sink, 8 * 2**20)

    @cached_property
    def _mount(self) -> tuple[fs.FileSystem, str]:
        if self.local_path:
            return fs.LocalFileSystem(), self.local_path.as_posix()
        scheme, _, root = self.location.partition("://")
        if scheme != "s3":
            raise InputError(f"{self.location}: a workspace is a folder or an s3:// address.")
        # Credentials, region and AWS_ENDPOINT_URL come from the environment, so none is ever stored.
        region = os.environ.get("AWS_REGION") or os.environ.get("AWS_DEFAULT_REGION")
        return fs.S3FileSystem(region=region, endpoint_override=os.environ.get("AWS_ENDPOINT_URL")), root

    @property
    def _system(self) -> fs.FileSystem:
        return self._mount[0]

    def _path(self, name: str) -> str:
        return f"{self._mount[1]}/{name}".rstrip("/")
