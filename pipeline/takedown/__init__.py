"""Remove pictures from a workspace for good, and leave its release valid.

Every tombstone is written before any pixel is deleted, and each later step works from all the tombstones. So a
takedown that was interrupted is finished by the next one.
"""

import logging
from collections.abc import Callable, Iterable
from datetime import UTC, datetime

from haywright.common.errors import InputError
from haywright.manifests.receipts import Receipt, read_receipts, write_receipt
from haywright.manifests.store import Location, Store
from haywright.manifests.tables import HISTORIES, RELEASED_IMAGES, TOMBSTONES
from haywright.manifests.takedowns import Bans
from haywright.manifests.views import refresh_manifests
from haywright.pipeline.lookup.queries import What, parse
from haywright.pipeline.repair import repair_release
from haywright.pipeline.takedown.erasing import purge_evaluations, remove_pixels
from haywright.pipeline.takedown.planning import plan_takedown
from haywright.pipeline.takedown.tombstones import write_tombstones

__all__ = ["takedown"]

_log = logging.getLogger(__name__)


def takedown(
    workspace: Location,
    queries: What | Iterable[What],
    reason: str,
    *,
    confirm: Callable[[Receipt], bool] = lambda plan: True,
) -> Receipt | None:
    """Remove every picture that `lookup` finds for the queries, with all its copies, and repair the release.

    A URL, `site:HOST`, `author:NAME` or `sha256:HASH` is banned even if no stored picture matches it.
    `confirm` is shown the plan before anything changes. Returns the receipt, or None if there was nothing to remove or
    ban, or `confirm` said no. This cannot be undone: later builds refuse the pictures, their addresses and copies.
    """
    if not reason.strip():
        raise InputError("--reason is empty. Say why the pictures are removed: it goes on the receipt.")
    store, asked = Store.open(workspace), parse(queries)
    with store.lease():
        store.refresh()
        receipts = read_receipts(store.files)
        plan = plan_takedown(store, asked, reason, receipts.values())
        if plan is None or not confirm(plan):
            return None
        receipts[plan.id] = plan
        write_receipt(store.files, plan)
        unfinished = [receipt for receipt in receipts.values() if not receipt.finished_at]
        write_tombstones(store, receipts.values())
        bans = Bans(store.read(TOMBSTONES))
        remove_pixels(store, bans)
        not_reached = purge_evaluations(store, bans.hashes).not_reached
        if bans.has_any(store.read_released(RELEASED_IMAGES)):
            repair_release(store)
        refresh_manifests(store)
        for receipt in unfinished:
            receipts[receipt.id] = _finished(store, receipt, not_reached)
            write_receipt(store.files, receipts[receipt.id])
            _log.info("%s removed %d pictures", receipt.id, len(receipt.pictures))
        return receipts[plan.id]


def _finished(store: Store, receipt: Receipt, not_reached: set[str]) -> Receipt:
    released = {history.question_id for history in store.read_released(HISTORIES) if history.kept}
    return receipt.replace(
        finished_at=datetime.now(UTC).replace(microsecond=0),
        questions_dropped=sorted({*receipt.questions, *receipt.questions_dropped} - released),
        questions_repaired=sorted(set(receipt.questions) & released),
        evaluations_not_reached=sorted(not_reached.intersection(receipt.evaluations)),
    )
