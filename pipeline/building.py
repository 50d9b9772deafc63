"""Builds a dataset, or some of its stages."""

import contextlib
from pathlib import Path
from typing import Any

from haywright.common.errors import InputError, Stopped
from haywright.manifests.store import HEAD_FILE, Location, Store
from haywright.manifests.views import refresh_manifests
from haywright.pipeline.config import (
    OTHER_ROLES,
    Config,
    Overrides,
    current_presets,
    load_config,
    parse_overrides,
    read_config,
    record,
    recorded_config,
)
from haywright.pipeline.downloads import model_revisions
from haywright.pipeline.ledger import Status, estimate, report
from haywright.pipeline.mending import check_earlier_tables, run_mending_pictures
from haywright.pipeline.migration import migrate
from haywright.pipeline.naming import name_loose_photos, with_names
from haywright.pipeline.runner.freshness import RELEASING_STAGE, recipe_of, stale_because
from haywright.pipeline.runner.machines import Compute
from haywright.pipeline.runner.progress import Reporter
from haywright.pipeline.runner.stage_loop import Runner
from haywright.pipeline.runner.stage_order import select_stages
from haywright.pipeline.runner.worker_process import storage_error
from haywright.questions.suite import suite_traits
from haywright.stages.shared.sources.listing import listing_once


@listing_once()
def build(
    config: Location | Config | None,
    out: Location,
    *,
    only: str | None = None,
    start: str | None = None,
    until: str | None = None,
    force: bool = False,
    retry_failed: bool = False,
    dry_run: bool = False,
    allow_partial: bool = False,
    overrides: Overrides = (),
    address: str | None = None,
    quiet: bool = False,
    upgrade: bool = False,
) -> Status:
    """Run the stale stages into the workspace `out`, a folder or an `s3://` address, and return its status.

    `config` is a preset's name or a YAML file. None means the workspace's last config, or `sample` for a new one.
    `upgrade` takes this release's presets, and runs afresh the stages that an earlier release made.
    Raises InputError for bad input, and Stopped when the build ends early; calling again resumes it.
    """
    try:
        store = Store(out)
        migrate(store)
        presets = current_presets() | ({} if upgrade else store.head.presets)
        config = with_names(_choose_config(config, overrides, store, presets), store)
        stages = select_stages(config, only, start, until)
        for stage in stages:
            stage.check()
        _check_cap(config)
        if dry_run:
            return estimate(store, config, stages, force, upgrade)
        _check_folder(store)
        if not (force or upgrade):
            check_earlier_tables(store, stages)
        if stages[0].name == RELEASING_STAGE:
            _check_histories(config, store)
        with store.lease(), Compute(store.files, config.run, address, Reporter(quiet)) as compute:
            store.refresh()
            migrate(store)
            store.commit(config=record(config, store), presets=presets)
            if stages[0].name == "topics" and suite_traits(config.suite).uses_photos:
                config = name_loose_photos(config, store, compute)
                stages = select_stages(config, only, start, until)
                store.commit(config=record(config, store))
            try:
                runner = Runner(store, compute, force, retry_failed, allow_partial, upgrade)
                if run_mending_pictures(runner, stages, config):
                    store.commit(models=model_revisions(config))
            except Stopped:
                with contextlib.suppress(OSError, Stopped):
                    refresh_manifests(store)
                raise
            refresh_manifests(store)
        return report(store, stages)
    except OSError as error:
        raise storage_error(error) from error


def curate(folder: Location, out: Location, *, overrides: Overrides = (), quiet: bool = False) -> Status:
    """Run every image check on every file of `folder`, whose subfolders name the entities.

    The verdicts are in `out`/manifests/images.parquet.
    """
    if not Path(folder).is_dir():
        raise InputError(f"{folder} is not a folder. Name one that holds a subfolder of pictures for each entity.")
    if Store(out).head.release:
        raise InputError(f"{out} holds a built dataset. Choose another --out for curate.")
    own = {"crawl.sources": ["folder"], "crawl.folder": str(folder), "screen.every_check": True}
    config = load_config("sample", {**own, **parse_overrides(overrides)})
    return build(config, out, until="dedup", allow_partial=True, quiet=quiet)


def _choose_config(
    config: Location | Config | None, overrides: Overrides, store: Store, presets: dict[str, Any]
) -> Config:
    if isinstance(config, Config):
        return recorded_config(store, record(config, store), overrides) if overrides else config
    if config is None and store.head.config:
        return recorded_config(store, overrides=overrides)
    if config is None and store.files.sizes("store/tables"):
        raise InputError(
            f"{store.files.location}/{HEAD_FILE} is missing, and the workspace's config with it. Restore it from a "
            "backup, or name the config and the --set options that made the workspace."
        )
    return read_config(config or "sample", overrides, presets)


def _check_cap(config: Config) -> None:
    for role in ("writer", *OTHER_ROLES) if config.run.max_cost is not None else ():
        chat = getattr(config, role)
        if chat and chat.is_paid and not (chat.input_price or chat.output_price):
            raise InputError(f"run.max_cost cannot be kept without prices. Set {role}.input_price and output_price.")


def _check_histories(config: Config, store: Store) -> None:
    """Exporting histories that were filled for other settings or sessions would spoil a sound release."""
    (stage,) = select_stages(config, only="assemble")
    if reasons := stale_because(stage, recipe_of(stage, store, store.head.tables), store):
        raise InputError(f"export cannot run alone: assemble is stale, as {reasons[0]}. Leave out --only and --from.")


def _check_folder(store: Store) -> None:
    """A new workspace must not replace files that merely have the names of ours."""
    if not store.has_head and not store.files.sizes("store"):
        for folder in ("release", "manifests"):
            if store.files.sizes(folder):
                raise InputError(
                    f"{store.files.location} has a {folder} folder but is no workspace. Choose another --out."
                )
