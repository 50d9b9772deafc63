"""Keeps a stage's earlier rows where nothing that the user chose has changed.

Stored results are found by a key that covers our own prompts and code, so a new release would miss them all. Pins are
what lets a workspace grow under a new release without paying again for what it holds.
"""

from collections.abc import Iterable
from typing import Any

from haywright.manifests.records import Table
from haywright.stages.base import Context

# Where a row stands among the others has no bearing on what is made from it.
_ORDER_ONLY = {"stage_key", "spare_rank", "rank"}


def unchanged_ids(context: Context, table: Table[Any]) -> set[str]:
    """The ids of an input's rows that are as the stage last read them."""
    before = {row.id: row for row in context.previous(table)}
    return {row.id for row in context.read(table) if row.id in before and _same(row, before[row.id])}


def pinned_rows(context: Context, output: Table[Any], source: Table[Any], settings: Iterable[str]) -> dict[str, Any]:
    """By id, the last run's rows of `output` whose row in `source` is unchanged. None if one of `settings` changed."""
    if context.changed(*settings):
        return {}
    unchanged = unchanged_ids(context, source)
    return {row.id: row for row in context.previous(output) if row.id in unchanged and row.status != "failed"}


def _same(row: Any, other: Any) -> bool:
    return all(value == getattr(other, name) for name, value in row if name not in _ORDER_ONLY)
