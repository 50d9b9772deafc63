"""Makes the release valid again after a takedown, with no model but the tokenizer."""

from haywright.manifests.store import Store
from haywright.manifests.views import refresh_manifests
from haywright.pipeline.compute import Compute, RunSettings
from haywright.pipeline.config import recorded_config
from haywright.pipeline.freshness import recipe_of
from haywright.pipeline.graph import select_stages
from haywright.pipeline.reporter import Reporter
from haywright.pipeline.runner import Runner


def repair_release(store: Store) -> None:
    """Run `assemble` and `export` again on what the present release was made from. The caller holds the lease."""
    if snapshot := store.head.release:
        tables = dict(snapshot.tables)
        with Compute(store.files, RunSettings(), None, Reporter(quiet=True)) as compute:
            for stage in select_stages(recorded_config(store, snapshot.config), start="assemble"):
                recipe = recipe_of(stage, store, tables)
                tables |= Runner(store, compute).execute(stage, recipe, tables, snapshot.config).tables
    refresh_manifests(store)
