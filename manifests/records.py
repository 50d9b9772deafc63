"""The base of every stored record, and the Parquet schema that its fields declare."""

import types
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from itertools import accumulate, pairwise
from typing import Annotated, Any, Generic, Literal, Self, TypeVar, Union, get_args, get_origin

import pyarrow as pa
from pydantic import AwareDatetime, BaseModel, ConfigDict

from haywright.common.settings import operational

FORMAT_VERSION = 2
FORMAT_VERSION_KEY = b"haywright.format_version"

RowStatus = Literal["kept", "rejected", "failed"]

_set = object.__setattr__  # records are frozen


class Record(BaseModel):
    """Immutable data that can be stored.

    Fields may be str, int, float, bool, bytes, date, datetime (naive: story time), AwareDatetime (UTC), Literal,
    another Record, list[...] or dict[str, ...] of these, and any of them `| None`.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", ser_json_bytes="base64", val_json_bytes="base64")

    def replace(self, **changes: Any) -> Self:
        """As `model_copy(update=changes)`, in less time and memory: a large crawl copies each row several times."""
        copy, given = object.__new__(type(self)), self.__pydantic_fields_set__
        _set(copy, "__dict__", self.__dict__ | changes)
        _set(copy, "__pydantic_fields_set__", given if given.issuperset(changes) else given.union(changes))
        _set(copy, "__pydantic_extra__", None)
        _set(copy, "__pydantic_private__", self.__pydantic_private__)
        return copy


class Row(Record):
    """A row of a stage's table: `kept`, `rejected` with reasons, or `failed` and worth retrying."""

    status: RowStatus = "kept"
    reasons: list[str] = []
    stage_key: str | None = operational(None, "Set by the runner: the stage version and settings that made the row.")

    @property
    def kept(self) -> bool:
        return self.status == "kept"

    def rejected(self, *reasons: str) -> Self:
        return self.replace(status="rejected", reasons=list(dict.fromkeys([*self.reasons, *reasons])))

    def failed(self, *reasons: str) -> Self:
        return self.replace(status="failed", reasons=list(dict.fromkeys([*self.reasons, *reasons])))


R = TypeVar("R", bound=Record)


@dataclass(frozen=True)
class Table(Generic[R]):
    """A named list of records. One stage writes it whole; a `journal` is only ever appended to, by people's actions."""

    name: str
    record: type[R]
    journal: bool = False


@cache
def arrow_schema(record: type[Record]) -> pa.Schema:
    # The ledger columns read best after the row's own.
    names = sorted(record.model_fields, key=lambda name: issubclass(record, Row) and name in Row.model_fields)
    fields = [pa.field(name, _arrow_type(record.model_fields[name].annotation)) for name in names]
    return pa.schema(fields, metadata={FORMAT_VERSION_KEY: str(FORMAT_VERSION)})


def to_arrow(record: type[R], rows: Iterable[R]) -> pa.Table:
    schema = arrow_schema(record)
    values = [row.model_dump() for row in rows] if _holds_records(record) else [row.__dict__ for row in rows]
    return pa.Table.from_struct_array(pa.array(values, pa.struct(schema))).replace_schema_metadata(schema.metadata)


def from_arrow(record: type[R], table: pa.Table | pa.RecordBatch) -> list[R]:
    names, rows = table.column_names, []
    given, validate = set(names), record.__pydantic_validator__.validate_python
    for values in zip(*map(_values, table.columns), strict=True):
        row = validate(dict(zip(names, values, strict=False)))
        _set(row, "__pydantic_fields_set__", given)  # a set for each row would be most of its size
        rows.append(row)
    return rows


def _values(column: pa.Array | pa.ChunkedArray) -> list[Any]:
    """As `to_pylist`, several times quicker, and with one object for a text or a time that many rows share."""
    array = column.combine_chunks() if isinstance(column, pa.ChunkedArray) else column
    kind = array.type
    if array.null_count == len(array):
        return [None] * len(array)
    if pa.types.is_list(kind) and not array.null_count:
        items, ends = _values(array.flatten()), accumulate(_values(array.value_lengths()), initial=0)
        return [items[start:end] for start, end in pairwise(ends)]
    if pa.types.is_string(kind) or pa.types.is_temporal(kind):
        coded = array.dictionary_encode()
        distinct = [*(coded.dictionary.to_pylist() if kind != pa.string() else _plain(coded.dictionary)), None]
        return [distinct[code] for code in _plain(coded.indices.fill_null(-1))]
    if pa.types.is_nested(kind) or array.null_count:
        return list(array.to_pylist(maps_as_pydicts="strict"))
    return _plain(array)


def _plain(array: pa.Array) -> list[Any]:
    return list(array.to_numpy(zero_copy_only=False).tolist())


@cache
def _holds_records(record: type[Record]) -> bool:
    return any("struct<" in str(field.type) for field in arrow_schema(record))


_SCALARS: dict[Any, pa.DataType] = {
    str: pa.string(),
    int: pa.int64(),
    float: pa.float64(),
    bool: pa.bool_(),
    bytes: pa.binary(),
    date: pa.date32(),
    datetime: pa.timestamp("us"),
    AwareDatetime: pa.timestamp("us", tz="UTC"),
}


def _arrow_type(annotation: Any) -> pa.DataType:
    origin, arguments = get_origin(annotation), [a for a in get_args(annotation) if a is not type(None)]
    if origin is Annotated or (origin in (Union, types.UnionType) and len(arguments) == 1):
        return _arrow_type(arguments[0])
    if origin is Literal:
        return _SCALARS[type(arguments[0])]
    if origin is list or (origin is tuple and arguments[-1] is ...):
        return pa.list_(_arrow_type(arguments[0]))
    if origin is dict:
        return pa.map_(pa.string(), _arrow_type(arguments[1]))
    if annotation in _SCALARS:
        return _SCALARS[annotation]
    if isinstance(annotation, type) and issubclass(annotation, Record):
        return pa.struct(list(arrow_schema(annotation)))
    raise TypeError(f"{annotation} has no Parquet type; see Record for the types a field may have")
