"""The store's one pointer: which tables are current, and what made them."""

from typing import Any

from pydantic import BaseModel

from haywright.manifests.records import FORMAT_VERSION


class TableState(BaseModel):
    file: str
    size: int | None = None
    digest: str  # of the rows' content, without their stage key
    counts: dict[str, int]  # rows by status
    reasons: dict[str, int]


class Recipe(BaseModel):
    """Everything that a stage's output depends on. Two equal recipes give the same output."""

    version: int
    settings: dict[str, Any]  # by dotted key; `pack.PART` is a hash of the user's files for that part
    inputs: dict[str, str]  # each input table's digest
    probe: str


class StageState(BaseModel):
    recipe: Recipe
    key: str
    code_version: str
    pinned_from: int | None = None  # an earlier version of the stage, whose rows this run kept
    seconds: float
    tables: dict[str, TableState]
    failures: int = 0
    notes: list[str] = []
    shortfalls: list[str] = []

    @property
    def oldest_version(self) -> int:
        """The earliest version of the stage whose work the tables may hold."""
        return self.pinned_from or self.recipe.version


class Snapshot(BaseModel):
    """What the present release was made from. A takedown repairs it from here, even after a later build stopped."""

    config: dict[str, Any]
    tables: dict[str, TableState]
    files: dict[str, int]  # the size of each released file


class Head(BaseModel):
    format_version: int = FORMAT_VERSION
    config: dict[str, Any] = {}
    presets: dict[str, dict[str, Any]] = {}  # as they were at the first build, so that a new release changes no setting
    models: dict[str, str | None] = {}  # each model's revision, where the hub's cache knows it
    stages: dict[str, StageState] = {}
    release: Snapshot | None = None
    views: dict[str, str] = {}  # what each manifest was made from

    @property
    def tables(self) -> dict[str, TableState]:
        return {name: table for stage in self.stages.values() for name, table in stage.tables.items()}
