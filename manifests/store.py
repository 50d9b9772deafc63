"""A workspace: immutable tables, append-only journals, and one pointer that commits them."""

import contextlib
import hashlib
import json
import os
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from itertools import islice
from pathlib import Path
from typing import Any

import pyarrow as pa
from pyarrow import compute, parquet

from haywright.common.errors import InputError
from haywright.common.keys import content_key, sha256
from haywright.manifests.blobs import Blobs
from haywright.manifests.files import Files
from haywright.manifests.head import Head, TableState
from haywright.manifests.journals import ExportNote
from haywright.manifests.lease import Lease
from haywright.manifests.records import FORMAT_VERSION, R, Row, Table, arrow_schema, from_arrow, to_arrow
from haywright.manifests.release import INDEX_FILE, RELEASE_FOLDER, ReleaseIndex
from haywright.manifests.tables import EXPORTS, RELEASED_IMAGES

Location = str | os.PathLike[str]

HEAD_FILE = "store/head.json"
_HEAD_COPY = "store/head.copy.json"
WORKSPACE_FOLDERS = ("store", "manifests", RELEASE_FOLDER)
_TABLES = "store/tables"
_ROWS_PER_GROUP = 4096


class Store:
    """`Store(location)` may be new; `Store.open(location)` must exist. Only the lease's holder may commit."""

    def __init__(self, location: Location) -> None:
        self.files = Files(location)
        self.blobs = Blobs(self.files)
        self.head = self._read_head()
        self._readable: set[str] = set()
        self._lease: Lease | None = None

    @classmethod
    def open(cls, location: Location) -> "Store":
        store = cls(location)
        if not store.has_head:
            raise InputError(f"{location} is not a Haywright workspace. Name the --out folder of a build.")
        return store

    @property
    def has_head(self) -> bool:
        return self.files.exists(HEAD_FILE) or self.files.exists(_HEAD_COPY)

    def lease(self) -> Lease:
        """Use as `with store.lease():`, and call `refresh` inside if the store was opened a while before."""
        self._lease = Lease(self.files)
        return self._lease

    def refresh(self) -> None:
        self.head = self._read_head()

    def has(self, table: Table[Any]) -> bool:
        return table.journal or table.name in self.head.tables

    def read(self, table: Table[R], state: TableState | None = None) -> list[R]:
        """Every row of a table, as it is now or as `state` has it. A table that is not built yet is empty."""
        if table.journal:
            return [self.entry(table, name) for name in self.entries(table)]
        batches = self.arrow(table, state=state).to_batches(_ROWS_PER_GROUP)
        return [row for batch in batches for row in from_arrow(table.record, batch)]

    def read_released(self, table: Table[R]) -> list[R]:
        """A table as it was when the present release was made."""
        return self.read(table, self.head.release.tables.get(table.name) if self.head.release else None)

    def arrow(self, table: Table[R], columns: Sequence[str] | None = None, state: TableState | None = None) -> pa.Table:
        """A table, or some of its columns, without turning its rows into objects."""
        state = state or self.head.tables.get(table.name)
        if table.journal or state is None:
            whole = to_arrow(table.record, self.read(table) if table.journal else [])
            return whole.select(columns) if columns else whole
        try:
            with self.files.open(state.file) as source:
                return parquet.ParquetFile(source, page_checksum_verification=True).read(columns)
        except (OSError, pa.ArrowException) as error:
            raise InputError(
                f"{self.files.location}/{state.file} is missing or damaged. If no build is running, "
                "restore it or run `haywright build` again."
            ) from error

    def intact(self, state: TableState) -> bool:
        """Whether a table can be read to its end."""
        if not self.files.exists(state.file) or state.size not in (None, self.files.size(state.file)):
            return False
        if state.file not in self._readable:
            try:
                with self.files.open(state.file) as source:
                    for _ in parquet.ParquetFile(source, page_checksum_verification=True).iter_batches(_ROWS_PER_GROUP):
                        continue
            except (OSError, pa.ArrowException):
                return False
            self._readable.add(state.file)
        return True

    def verify_lease(self) -> None:
        if self._lease:
            self._lease.verify()

    def digest(self, table: Table[Any]) -> str:
        if table.journal:
            return content_key(self.entries(table))
        state = self.head.tables.get(table.name)
        return state.digest if state else ""

    def append(self, table: Table[R], record: R) -> None:
        """Add to a journal. This needs no lease, and adding the same record twice adds it once."""
        data = record.model_dump_json().encode()
        self.files.write(f"store/journals/{table.name}/{sha256(data)[:32]}.json", data)

    def write_table(self, table: Table[R], rows: Iterable[R], stage_key: str) -> TableState:
        """Store a table's rows. Nothing reads them until a commit names the returned state."""
        digest, sink, remaining = hashlib.sha256(), pa.BufferOutputStream(), iter(rows)
        counts: Counter[str] = Counter()
        reasons: Counter[str] = Counter()
        with parquet.ParquetWriter(
            sink, arrow_schema(table.record), compression="zstd", write_page_checksum=True
        ) as writer:
            while group := list(islice(remaining, _ROWS_PER_GROUP)):
                digest.update(
                    b"".join(row.__pydantic_serializer__.to_json(row, exclude={"stage_key"}) for row in group)
                )
                stored = to_arrow(table.record, group)
                if issubclass(table.record, Row):
                    counts.update(stored["status"].to_pylist())
                    reasons.update(compute.list_flatten(stored["reasons"]).to_pylist())
                    at = stored.schema.get_field_index("stage_key")
                    stored = stored.set_column(at, "stage_key", pa.repeat(stage_key, len(group)))
                else:
                    counts["kept"] += len(group)
                writer.write_table(stored)
        name = f"{_stem(table.name, digest.hexdigest())}{stage_key[:8]}.parquet"
        data = sink.getvalue().to_pybytes()
        self.files.write(name, data)
        return TableState(
            file=name, size=len(data), digest=digest.hexdigest(), counts=counts, reasons=dict(reasons.most_common())
        )

    def commit(self, **changes: Any) -> None:
        """Replace fields of the head in one write, then delete the tables that it no longer needs."""
        head = self.head.model_copy(update=changes)
        data = head.model_dump_json(indent=1).encode()
        if self.files.exists(HEAD_FILE) and self.files.read(HEAD_FILE) == data:
            return
        self.verify_lease()
        for name in (_HEAD_COPY, HEAD_FILE):
            self.files.write(name, data)
        self.head = head
        named = [*head.tables.values(), *(head.release.tables.values() if head.release else ())]
        # A stage compares its inputs with those of its last run, to keep the rows that still stand.
        last_read = tuple(_stem(*each) for stage in head.stages.values() for each in stage.recipe.inputs.items())
        for name in self.files.sizes(_TABLES).keys() - {table.file for table in named}:
            if not name.startswith(last_read):
                self.files.delete(name)

    def find_version(self, table: Table[Any], digest: str) -> TableState | None:
        """The stored version of a table that has this digest, if there still is one."""
        names = (name for name in self.files.sizes(_TABLES) if name.startswith(_stem(table.name, digest)))
        return next((TableState(file=name, digest=digest, counts={}, reasons={}) for name in names), None)

    def release_index(self) -> ReleaseIndex:
        try:
            return ReleaseIndex.model_validate_json(self.files.read(f"{RELEASE_FOLDER}/{INDEX_FILE}"))
        except FileNotFoundError as error:
            raise InputError(f"{self.files.location} has no release yet. Finish `haywright build` first.") from error
        except ValueError as error:
            place = f"{self.files.location}/{RELEASE_FOLDER}/{INDEX_FILE}"
            raise InputError(f"{place} is damaged. Delete it, and `haywright build` writes it again.") from error

    def note_export(self, format: str, to: Path, **more: Any) -> None:
        """Remember that the present release was copied or evaluated at `to`."""
        note = ExportNote(
            format=format,
            path=self.relative(to),
            fingerprint=self.release_index().fingerprint,
            sha256s=sorted({image.sha256 for image in self.read_released(RELEASED_IMAGES) if image.kept}),
            exported_at=datetime.now(UTC),
            **more,
        )
        self.append(EXPORTS, note)

    def relative(self, path: Location) -> str:
        """A path as it is stored: from the workspace, or from the current folder when that is in object storage."""
        relative = Path(os.path.relpath(Path(path).resolve(), self.anchor)).as_posix()
        return relative if relative.startswith("../") else f"./{relative}"

    @property
    def anchor(self) -> Path:
        """The folder that stored paths start from."""
        return (self.files.local_path or Path.cwd()).resolve()

    def entries(self, table: Table[Any]) -> list[str]:
        """The file names of a journal's records."""
        return list(self.files.sizes(f"store/journals/{table.name}"))

    def entry(self, table: Table[R], name: str) -> R:
        try:
            return table.record.model_validate_json(self.files.read(name))
        except ValueError as error:
            raise InputError(
                f"{self.files.location}/{name} is damaged, and {table.name} cannot be made again. "
                "Restore it from a backup. Or delete it, and repeat the takedown, review or export that it recorded."
            ) from error

    def _read_head(self) -> Head:
        """The head, or else the copy that is written just before it."""
        if self.files.local_path and self.files.local_path.is_file():
            raise InputError(f"{self.files.location} is a file. A workspace is a folder.")
        place = f"{self.files.location}/{HEAD_FILE}"
        for name in (HEAD_FILE, _HEAD_COPY):
            with contextlib.suppress(FileNotFoundError, ValueError, KeyError, TypeError):
                stored = json.loads(self.files.read(name))
                if stored["format_version"] > FORMAT_VERSION:
                    raise InputError(f"{place} has format version {stored['format_version']}. Upgrade Haywright.")
                return Head.model_validate(stored)
        if self.has_head:
            raise InputError(
                f"{place} is damaged. Restore it from a backup. Or delete store/head*.json, and build with the "
                "config and the --set options that made the workspace: stored downloads and replies are reused."
            )
        return Head()


def _stem(table: str, digest: str) -> str:
    return f"{_TABLES}/{table}-{digest[:16]}-"
