"""Each worker's finished items, in immutable shards, by the key of their content."""

import time
import uuid
from collections.abc import Collection, Mapping
from typing import Generic

import pyarrow as pa
from pyarrow import compute, parquet

from haywright.manifests.files import Files
from haywright.manifests.records import R, from_arrow, to_arrow

_KEY = "result_key"


class Results(Generic[R]):
    def __init__(self, files: Files, name: str, record: type[R]) -> None:
        self._files, self._folder, self._record = files, f"store/results/{name}", record

    def find(self, keys: Collection[str]) -> dict[str, R]:
        """The stored result of each key that has one. The newest wins."""
        found: dict[str, R] = {}
        wanted = set(keys)
        for shard in self._files.sizes(self._folder) if wanted else ():
            with self._files.open(shard) as source:
                try:
                    stored = parquet.ParquetFile(source)
                except pa.ArrowInvalid:  # cut short by a power failure: its items are computed again
                    continue
                if hits := wanted.intersection(stored.read([_KEY])[_KEY].to_pylist()):
                    rows = stored.read()
                    rows = rows.filter(compute.is_in(rows[_KEY], pa.array(hits)))
                    results = from_arrow(self._record, rows.drop_columns(_KEY))
                    found.update(zip(rows[_KEY].to_pylist(), results, strict=True))
        return found

    def add(self, results: Mapping[str, R]) -> None:
        if results:
            sink = pa.BufferOutputStream()
            rows = to_arrow(self._record, results.values()).append_column(_KEY, pa.array(list(results)))
            parquet.write_table(rows, sink, compression="zstd")
            name = f"{self._folder}/{time.time_ns():020d}-{uuid.uuid4().hex[:8]}.parquet"
            self._files.write(name, sink.getvalue().to_pybytes())
