"""Works out all that a takedown will do, without changing anything."""

import warnings
from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from typing import Any

from haywright.common import keys
from haywright.common.errors import HaywrightError
from haywright.manifests.images import RENDERED
from haywright.manifests.journals import EVALUATION
from haywright.manifests.receipts import Ban, Receipt, RemovedPicture
from haywright.manifests.release import picture_file
from haywright.manifests.store import Store
from haywright.pipeline.lookup import describe
from haywright.pipeline.lookup.finder import Finder
from haywright.pipeline.lookup.queries import LookupQuery
from haywright.pipeline.repair import questions_lost
from haywright.pipeline.takedown.erasing import exported_copies, purge_evaluations
from haywright.pipeline.takedown.tombstones import tombstone_of


def plan_takedown(
    store: Store, asked: Sequence[LookupQuery], reason: str, earlier: Iterable[Receipt]
) -> Receipt | None:
    """The unfinished receipt of a takedown, or an earlier receipt that covers it. None if there is nothing to do."""
    finder = Finder(store, thorough=True)
    found = describe(store, finder, [match for match in finder.find(asked) if match.row["sha256"]])
    answered = {row["query"] for row in found}
    pictures = _pictures(store, found)
    bans = list(dict.fromkeys(ban for query in asked if (ban := _ban(query, query.text in answered))))
    if not pictures and not bans:
        return None
    # An earlier receipt alone knows what the release held before.
    if covering := next((receipt for receipt in earlier if _covers(receipt, pictures, bans)), None):
        return covering
    exports = {(export["format"], export["path"]) for row in found for export in row["exports"]}
    plan = Receipt(
        id=keys.short_id("takedown", sorted(picture.sha256 for picture in pictures), *bans),
        reason=reason.strip().encode(errors="replace").decode(),
        queries=[_for_the_record(query) for query in asked if query.text in answered],
        unmatched=[_for_the_record(query) for query in asked if query.text not in answered],
        pictures=pictures,
        bans=bans,
        **{
            name: sorted({item for row in found for item in row[name]})
            for name in ("sessions", "questions", "evidence_for")
        },
        stale_exports=sorted({path for kind, path in exports if kind != EVALUATION}),
        evaluations=[],
        started_at=datetime.now(UTC).replace(microsecond=0),
    )
    return _with_losses(store, plan)


def _pictures(store: Store, found: Sequence[dict[str, Any]]) -> list[RemovedPicture]:
    by_hash = defaultdict(list)
    for row in found:
        by_hash[row["sha256"]].append(row)
    return [
        RemovedPicture(
            sha256=sha256,
            phash=rows[0]["phash"],
            entity=rows[0]["entity"],
            drawn=rows[0]["source"] == RENDERED,
            urls=sorted({url for row in rows if (url := row["source_url"] or "").lower().startswith("http")}),
            released={
                released: picture_file(released)
                for released in (*store.blobs.derived(sha256), *(file["sha256"] for file in rows[0]["released"]))
            },
        )
        for sha256, rows in by_hash.items()
    ]


def _ban(query: LookupQuery, matched: bool) -> Ban | None:
    """What the query bans beyond the stored pictures. A bare number that matches nothing may be a typing error."""
    text = query.text.strip()
    if query.kind in ("site", "author"):
        return Ban(kind=query.kind, value=query.value)
    if query.kind == "url" and text.lower().startswith("http"):
        return Ban(kind="url", value=text)
    if not matched and text.lower() == f"sha256:{query.value}" and len(query.value) == 64:
        return Ban(kind="sha256", value=query.value)
    return None


def _covers(receipt: Receipt, pictures: Sequence[RemovedPicture], bans: Sequence[Ban]) -> bool:
    hashes = {picture.sha256 for picture in receipt.pictures} | {ban.value for ban in receipt.bans}
    return all(picture.sha256 in hashes for picture in pictures) and set(bans) <= set(receipt.bans)


def _for_the_record(query: LookupQuery) -> str:
    """A picture is recorded by its hash, since no path of this machine is stored."""
    return f"file with sha256 {query.value}" if query.kind == "picture" else query.text


def _with_losses(store: Store, plan: Receipt) -> Receipt:
    """Add the questions, stored answers and exported files that will go with the pictures."""
    released = {sha256 for picture in plan.pictures for sha256 in picture.released}
    purged = purge_evaluations(store, released | {picture.sha256 for picture in plan.pictures}, dry_run=True)
    try:
        dropped = questions_lost(store, [tombstone_of(plan, picture) for picture in plan.pictures], plan.questions)
    except HaywrightError as error:  # such as a missing tokenizer, which must not keep the pixels alive
        warnings.warn(f"More questions may be dropped than the plan shows. {error}", stacklevel=2)
        dropped = plan.evidence_for
    return plan.replace(
        questions_dropped=dropped,
        questions_repaired=sorted(set(plan.questions) - set(dropped)),
        evaluations=sorted(purged.reached | purged.not_reached),
        evaluations_not_reached=sorted(purged.not_reached),
        answers_purged=purged.answers,
        replies_purged=purged.replies,
        exported_files=[store.relative(path) for path in exported_copies(store, released)],
    )
