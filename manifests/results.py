"""Each worker's finished items, in immutable shards, by the key of their content."""

import logging
import time
import uuid
from collections.abc import Collection, Iterator, Mapping
from itertools import groupby
from typing import Generic

import pyarrow as pa
from pyarrow import compute, parquet

from haywright.manifests.files import Files
from haywright.manifests.records import R, from_arrow, to_arrow

log = logging.getLogger(__name__)

_KEY = "result_key"
_FULL_BYTES = 8 * 2**20  # a shard this large is never rewritten
_MERGE_FROM = 8  # small shards in a row
_DAMAGE = (pa.ArrowException, OSError, ValueError, KeyError)  # while parsing bytes that are already in memory


class Results(Generic[R]):
    """Shards sort by age, and the newest result of a key wins. The items of a damaged shard are computed again."""

    def __init__(self, files: Files, name: str, record: type[R]) -> None:
        self._files, self._folder, self._record = files, f"store/results/{name}", record
        self._keys: dict[str, pa.ChunkedArray] = {}  # of the shards read so far, so that only useful ones are reopened

    def find(self, keys: Collection[str]) -> dict[str, R]:
        """The stored result of each key that has one."""
        found: dict[str, R] = {}
        wanted = pa.array(list(keys), pa.string())
        for shard in self._files.sizes(self._folder) if keys else ():
            if shard in self._keys and not compute.any(compute.is_in(self._keys[shard], wanted)).as_py():
                continue
            if (rows := self._read(shard)) is None:
                continue
            self._keys[shard] = rows[_KEY]
            rows = rows.filter(compute.is_in(rows[_KEY], wanted))
            try:
                found.update(
                    zip(rows[_KEY].to_pylist(), from_arrow(self._record, rows.drop_columns(_KEY)), strict=True)
                )
            except ValueError as error:
                log.warning("The results in %s do not fit this version, and are computed again: %s", shard, error)
        return found

    def add(self, results: Mapping[str, R]) -> None:
        if results:
            rows = to_arrow(self._record, results.values()).append_column(_KEY, pa.array(list(results)))
            self._write(f"{self._folder}/{time.time_ns():020d}", rows)

    def compact(self) -> None:
        """Merge runs of small shards. Only the holder of the workspace's lease may.

        The merged shard is written before its parts are deleted, and takes the place of the newest of them. So a kill
        leaves at worst some results twice, with the right one winning.
        """
        for run in self._small_runs():
            tables = [(shard, self._read(shard)) for shard in run]
            sound = [(shard, rows) for shard, rows in tables if rows is not None]
            # A record that gained a field has two layouts, and a null would not stand for the field's default.
            for _, alike in groupby(sound, lambda part: part[1].schema):
                shards, parts = zip(*alike, strict=True)
                if len(shards) > 1:
                    self._write(shards[-1].rpartition("-")[0], _newest_of_each_key(pa.concat_tables(parts)))
                    self._delete(shards)
            self._delete([shard for shard, rows in tables if rows is None])

    def _small_runs(self) -> Iterator[list[str]]:
        for full, shards in groupby(self._files.sizes(self._folder).items(), lambda shard: shard[1] >= _FULL_BYTES):
            if full or len(small := list(shards)) < _MERGE_FROM:
                continue
            run, held = [], 0
            for name, size in small:
                run.append(name)
                held += size
                if held >= 2 * _FULL_BYTES:
                    yield run
                    run, held = [], 0
            yield run

    def _read(self, shard: str) -> pa.Table | None:
        try:
            data = self._files.read(shard)  # a storage that fails here is no sign of damage
        except FileNotFoundError:
            return None
        try:
            rows = parquet.ParquetFile(pa.BufferReader(data), page_checksum_verification=True).read(use_threads=False)
            rows.validate(full=True)
            if rows[_KEY].type != pa.string():
                raise ValueError("its keys are not text")
        except _DAMAGE as error:
            log.warning("%s is damaged, so its items are computed again: %s", shard, error)
            return None
        return rows

    def _write(self, stem: str, rows: pa.Table) -> None:
        sink = pa.BufferOutputStream()
        parquet.write_table(rows, sink, compression="zstd", write_page_checksum=True)
        self._files.write(f"{stem}-{uuid.uuid4().hex[:8]}.parquet", sink.getvalue().to_pybytes())

    def _delete(self, shards: Collection[str]) -> None:
        for shard in shards:  # the oldest first, so that none outlives a newer one
            self._files.delete(shard)
            self._keys.pop(shard, None)


def _newest_of_each_key(rows: pa.Table) -> pa.Table:
    newest = {key: position for position, key in enumerate(rows[_KEY].to_pylist())}
    return rows.take(pa.array(list(newest.values()), pa.int64()))
