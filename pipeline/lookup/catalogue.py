"""Finds rows in a Parquet table of pictures while reading as little of it as it can."""

import re
from collections.abc import Callable, Collection
from typing import Any

import numpy as np
import pyarrow as pa
from pyarrow import compute, parquet

from haywright.common.errors import InputError
from haywright.manifests.files import Files
from haywright.manifests.images import Image
from haywright.manifests.records import arrow_schema

CatalogueRow = dict[str, Any]

BLANK_ROW: CatalogueRow = dict.fromkeys(arrow_schema(Image).names)
_LONGEST_HASH = 64


class Catalogue:
    """Searches give row numbers, and `rows` reads the row groups that hold them."""

    def __init__(self, files: Files, name: str) -> None:
        self._place = f"{files.location}/{name}"
        try:
            self._file = parquet.ParquetFile(files.open(name))
        except (OSError, pa.ArrowInvalid) as error:
            raise InputError(f"{self._place} is missing or damaged. Delete it and run `haywright build`.") from error
        self._columns: dict[str, pa.ChunkedArray] = {}

    def column(self, name: str) -> pa.ChunkedArray:
        if name not in self._columns:
            known = name in self._file.schema_arrow.names
            column = (
                self._file.read([name])[name] if known else pa.chunked_array([pa.nulls(self._file.metadata.num_rows)])
            )
            self._columns[name] = column.cast(pa.string())
        return self._columns[name]

    def having(self, name: str, values: Collection[str]) -> list[int]:
        if not values:
            return []
        return _true_at(compute.is_in(self.column(name), pa.array(list(values), pa.string())))

    def starting_with(self, name: str, prefixes: Collection[str]) -> set[str]:
        """The distinct hashes that start with any of these ASCII prefixes."""
        found: set[str] = set()
        for length in {len(prefix) for prefix in prefixes}:
            column = self.column(name)
            starts = column.cast(pa.binary())
            if length < _LONGEST_HASH:  # slicing copies the column
                starts = compute.binary_slice(starts, 0, length)
            wanted = pa.array([prefix.encode() for prefix in prefixes if len(prefix) == length])
            found.update(column.filter(compute.is_in(starts, wanted)).to_pylist())
        return found

    def values(self, name: str, containing: Collection[str] = ()) -> list[str]:
        """The distinct values of a column, or those that contain one of some texts in any letter case."""
        column = self.column(name).drop_null()
        if containing:
            pattern = "|".join(re.sub(r"[^0-9A-Za-z]", ".", text) for text in containing)
            column = column.filter(compute.match_substring_regex(column, pattern, ignore_case=True))
        return list(compute.unique(column).to_pylist())

    def phash_distances(self) -> Callable[[str, int], list[int]]:
        """A function from a pHash and a number of bits to the rows that lie within them."""
        column = self.column("phash")
        valid = compute.fill_null(compute.equal(compute.binary_length(column), 16), False)
        numbers = np.flatnonzero(valid.to_numpy())
        packed = column.filter(valid).cast(pa.binary(16)).combine_chunks()
        text = packed.buffers()[1].to_pybytes()[packed.offset * 16 :][: len(packed) * 16] if len(packed) else b""
        hashes = np.frombuffer(bytes.fromhex(text.decode()), ">u8").astype(np.uint64)
        return lambda phash, bits: list(numbers[np.bitwise_count(hashes ^ np.uint64(int(phash, 16))) <= bits].tolist())

    def rows(self, numbers: Collection[int]) -> list[CatalogueRow]:
        wanted, found, start = np.array(sorted(set(numbers)), np.int64), [], 0
        columns = [name for name in self._file.schema_arrow.names if name in BLANK_ROW]
        for group in range(self._file.num_row_groups if len(wanted) else 0):
            end = start + self._file.metadata.row_group(group).num_rows
            if len(here := wanted[(wanted >= start) & (wanted < end)]):
                found += self._file.read_row_group(group, columns).take(here - start).to_pylist()
            start = end
        return [BLANK_ROW | row for row in found]


def _true_at(mask: pa.ChunkedArray) -> list[int]:
    return list(np.flatnonzero(compute.fill_null(mask, False).to_numpy()).tolist())
