"""Makes damaged pictures and tables again, or says why that cannot be done."""

import logging
from collections.abc import Sequence

from haywright.common.errors import InputError
from haywright.manifests.blobs import DamagedPicture
from haywright.manifests.store import Store
from haywright.manifests.tables import SESSIONS
from haywright.pipeline.config import Config
from haywright.pipeline.runner.freshness import RELEASING_STAGE, is_outdated, recipe_of
from haywright.pipeline.runner.stage_loop import Runner
from haywright.pipeline.runner.stage_order import select_stages
from haywright.stages.base import Stage

_STORE_PICTURES = ("crawl", "render")
_log = logging.getLogger(__name__)


def run_mending_pictures(runner: Runner, stages: Sequence[Stage], config: Config) -> list[str]:
    """Run the stages. If one meets a damaged picture, get every damaged one from its source again, and go on.

    A forced `export` first looks for damage among all the pictures, those that it would not read included.
    """
    store = runner.store
    lost = store.blobs.remove_damaged() if runner.force and stages[-1].name == RELEASING_STAGE else []
    if not lost:
        try:
            return runner.run(stages)
        except DamagedPicture:
            lost = store.blobs.remove_damaged()
    _log.warning("%d stored pictures are damaged, and are being made again.", len(lost))
    careful = Runner(store, runner.compute)  # never forced, so that every other row stays as it is
    for stage in (select_stages(config, only=name)[0] for name in _STORE_PICTURES if name in store.head.stages):
        careful.execute(stage, recipe_of(stage, store, store.head.tables), store.head.tables, store.head.config)
    shown = {picture.sha256 for session in store.read(SESSIONS) for turn in session.turns for picture in turn.pictures}
    for sha256 in shown.intersection(lost) - store.blobs.originals():
        _log.warning("The picture %s could not be made again. Its sessions need another, or a takedown of it.", sha256)
    return runner.run(stages)


def check_earlier_tables(store: Store, stages: Sequence[Stage]) -> None:
    """An earlier release's table cannot be made again from stored results, so losing one must not pass in silence."""
    for stage in (stage for stage in stages if is_outdated(stage, store)):
        for table in store.head.stages[stage.name].tables.values():
            if not store.intact(table):
                raise InputError(
                    f"{store.files.location}/{table.file} is missing or damaged, and an earlier release made it. "
                    "Restore it from a backup, or pass --upgrade to do that work again."
                )
