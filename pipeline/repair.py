"""Makes the release valid again after a takedown, with no model but the tokenizer."""

import tempfile
from pathlib import Path

from haywright.manifests.release import RELEASE_FOLDER, TOKENIZER_FILE
from haywright.manifests.store import Store
from haywright.manifests.views import refresh_manifests
from haywright.pipeline.config import Config, recorded_config
from haywright.pipeline.migration import migrate
from haywright.pipeline.runner.freshness import recipe_of
from haywright.pipeline.runner.machines import Compute, RunSettings
from haywright.pipeline.runner.progress import Reporter
from haywright.pipeline.runner.stage_loop import Runner
from haywright.pipeline.runner.stage_order import select_stages


def repair_release(store: Store) -> None:
    """Run `assemble` and `export` again on what the present release was made from. The caller holds the lease."""
    migrate(store)
    if snapshot := store.head.release:
        tables = dict(snapshot.tables)
        with (
            tempfile.TemporaryDirectory() as scratch,
            Compute(store.files, RunSettings(), None, Reporter(quiet=True)) as compute,
        ):
            config = _with_tokenizer(recorded_config(store, snapshot.config), store, Path(scratch))
            for stage in select_stages(config, start="assemble"):
                recipe = recipe_of(stage, store, tables)
                tables |= Runner(store, compute).execute(stage, recipe, tables, snapshot.config).tables
    refresh_manifests(store)


def _with_tokenizer(config: Config, store: Store, scratch: Path) -> Config:
    """A workspace that has moved away from its local tokenizer uses the release's copy."""
    released = f"{RELEASE_FOLDER}/{TOKENIZER_FILE}"
    if Path(config.tokens.tokenizer).exists() or not store.files.exists(released):
        return config
    (copy := scratch / TOKENIZER_FILE).write_bytes(store.files.read(released))
    return config.model_copy(update={"tokens": config.tokens.model_copy(update={"tokenizer": str(copy)})})
