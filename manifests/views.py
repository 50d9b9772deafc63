"""The Parquet manifests that users read. They are views of the store, and can always be made again."""

from typing import Any

import pyarrow as pa
from pyarrow import compute, parquet

from haywright.common.keys import content_key
from haywright.manifests.images import Image
from haywright.manifests.plans import Question
from haywright.manifests.records import Table, arrow_schema
from haywright.manifests.store import Store
from haywright.manifests.tables import (
    FACTS,
    HISTORIES,
    IMAGES,
    PLANNED_QUESTIONS,
    QUESTIONS,
    RENDERINGS,
    SESSIONS,
    TOMBSTONES,
    VETTED_QUESTIONS,
    WORDED_QUESTIONS,
)
from haywright.manifests.takedowns import Bans

_SOURCES: dict[str, tuple[Table[Any], ...]] = {
    "images": (IMAGES, RENDERINGS),
    "facts": (FACTS,),
    "sessions": (SESSIONS,),
    "histories": (HISTORIES,),
}


def manifest_file(name: str) -> str:
    return f"manifests/{name}.parquet"


def refresh_manifests(store: Store) -> None:
    """Rewrite each manifest whose tables changed or whose file is gone or damaged."""
    views, tables = dict(store.head.views), store.head.tables
    for name, sources in (_SOURCES | {"questions": (current_questions(store),)}).items():
        if not store.has(sources[0]):
            continue
        key = content_key(
            [tables[source.name].file for source in sources if store.has(source)], store.digest(TOMBSTONES)
        )
        if views.get(name) != key or not _opens(store, manifest_file(name)):
            rows = images_view(store) if name == "images" else store.arrow(sources[0])
            sink = pa.BufferOutputStream()
            parquet.write_table(
                rows,
                sink,
                compression="zstd",
                row_group_size=16384,
            )
            store.files.write(manifest_file(name), sink.getvalue().to_pybytes())
            views[name] = key
    store.commit(views=views)


def _opens(store: Store, name: str) -> bool:
    try:
        with store.files.open(name) as source:
            parquet.read_metadata(source)
    except (OSError, pa.ArrowException):
        return False
    return True


def current_questions(store: Store) -> Table[Question]:
    """The furthest table of questions that was made from the present plan."""
    current = PLANNED_QUESTIONS
    for later in (WORDED_QUESTIONS, VETTED_QUESTIONS, QUESTIONS):
        made_from = (stage.recipe.inputs for stage in store.head.stages.values() if later.name in stage.tables)
        if next(made_from, {}).get(current.name) != store.digest(current):
            break
        current = later
    return current


def images_view(store: Store) -> pa.Table:
    """Photos and rendered documents together. A takedown shows at once, before the image stages have run again."""
    schema = arrow_schema(Image)
    images = pa.concat_tables(store.arrow(source, schema.names).cast(schema) for source in _SOURCES["images"])
    gone = compute.is_in(images["sha256"], pa.array(sorted(Bans(store.read(TOMBSTONES)).hashes), pa.string()))
    for column, value in (("status", "rejected"), ("reasons", ["taken_down"])):
        field = images.schema.field(column)
        marked = compute.if_else(gone, pa.scalar(value, field.type), images[column])
        images = images.set_column(images.schema.get_field_index(column), field, marked)
    return images
