"""Remove pictures from a workspace for good, and leave its release valid.

Every tombstone is written before any pixel is deleted, and each later step works from all the tombstones. So a
takedown that was interrupted is finished by the next one.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any

from haywright.common import keys
from haywright.common.errors import InputError
from haywright.evaluation.takedown import purge
from haywright.manifests.images import RENDERED, Tombstone
from haywright.manifests.measurements import MEASUREMENTS
from haywright.manifests.receipts import Receipt, RemovedPicture, read_receipts, write_receipt
from haywright.manifests.release import IMAGES_FOLDER, RELEASE_FOLDER, picture_file
from haywright.manifests.store import Location, Store
from haywright.manifests.tables import EXPORTS, HISTORIES, RELEASED_IMAGES, TOMBSTONES
from haywright.manifests.takedowns import Bans
from haywright.manifests.views import refresh_manifests
from haywright.models.decode import DecodeError
from haywright.pipeline.lookup import describe
from haywright.pipeline.lookup.finder import Finder, Match
from haywright.pipeline.lookup.queries import Query, What, parse
from haywright.pipeline.repair import repair_release
from haywright.pipeline.runner.stage_context import STAGING_FOLDER
from haywright.stages.shared.copies.fingerprints import Fingerprint, fingerprint

_EVALUATION = "eval"


def takedown(
    workspace: Location,
    queries: What | Iterable[What],
    reason: str,
    *,
    confirm: Callable[[Receipt], bool] = lambda plan: True,
) -> Receipt | None:
    """Remove every picture that `lookup` finds for the queries, with all its copies, and repair the release.

    `confirm` is shown the plan before anything changes. Returns the receipt, or None if nothing stored matched or
    `confirm` said no. This cannot be undone: later builds refuse the pictures, their addresses and their copies.
    """
    if not reason.strip():
        raise InputError("--reason is empty. Say why the pictures are removed: it goes on the receipt.")
    store, asked = Store.open(workspace), parse(queries)
    with store.lease():
        store.refresh()
        finder = Finder(store, thorough=True)
        matches = [match for match in finder.find(asked) if match.row["sha256"]]
        if not matches:
            return None
        receipts = read_receipts(store.files)
        plan = _plan(store, asked, describe(store, finder, matches), reason)
        plan = _earlier_receipt(plan, receipts.values()) or plan
        if not confirm(plan):
            return None
        receipts[plan.id] = plan
        write_receipt(store.files, plan)
        _bury(store, plan, matches, finder.bans)
        for unfinished in receipts.values():
            if not unfinished.finished_at and unfinished is not plan:
                _bury(store, unfinished, [], Bans(store.read(TOMBSTONES)))
        bans = Bans(store.read(TOMBSTONES))
        _remove_pixels(store, bans)
        not_reached = _purge_evaluations(store, bans)
        if bans.has_any(store.read_released(RELEASED_IMAGES)):
            repair_release(store)
        refresh_manifests(store)
        released = {history.question_id for history in store.read_released(HISTORIES) if history.kept}
        for receipt in [receipt for receipt in receipts.values() if not receipt.finished_at]:
            receipts[receipt.id] = receipt.replace(
                finished_at=_now(),
                questions_dropped=sorted(set(receipt.questions) - released),
                questions_repaired=sorted(set(receipt.questions) & released),
                evaluations_not_reached=sorted(not_reached.intersection(receipt.evaluations)),
            )
            write_receipt(store.files, receipts[receipt.id])
        return receipts[plan.id]


def _plan(store: Store, asked: Sequence[Query], found: Sequence[dict[str, Any]], reason: str) -> Receipt:
    by_hash = defaultdict(list)
    for row in found:
        by_hash[row["sha256"]].append(row)
    pictures = [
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
    exports = {(export["format"], export["path"]) for row in found for export in row["exports"]}
    answered = {row["query"] for row in found}
    return Receipt(
        id=keys.short_id("takedown", sorted(by_hash)),
        reason=reason.strip().encode(errors="replace").decode(),
        queries=[_for_the_record(query) for query in asked if query.text in answered],
        unmatched=[_for_the_record(query) for query in asked if query.text not in answered],
        pictures=pictures,
        **{
            name: sorted({item for row in found for item in row[name]})
            for name in ("sessions", "questions", "evidence_for")
        },
        stale_exports=sorted({path for kind, path in exports if kind != _EVALUATION}),
        evaluations=sorted({path for kind, path in exports if kind == _EVALUATION}),
        started_at=_now(),
    )


def _for_the_record(query: Query) -> str:
    """A picture is recorded by its hash, since no path of this machine is stored."""
    return f"file with sha256 {query.value}" if query.kind == "picture" else query.text


def _earlier_receipt(plan: Receipt, receipts: Iterable[Receipt]) -> Receipt | None:
    """The takedown that already covers the plan. It alone knows what the release held before."""
    wanted = {picture.sha256 for picture in plan.pictures}
    return next((each for each in receipts if wanted <= {picture.sha256 for picture in each.pictures}), None)


def _bury(store: Store, plan: Receipt, matches: Sequence[Match], bans: Bans) -> None:
    measurements = {row.sha256: row for row in store.read(MEASUREMENTS)}
    asked: dict[str, set[Query]] = defaultdict(set)
    for match in matches:
        asked[match.row["sha256"]].add(match.query)
    for picture in plan.pictures:
        sites = sorted({query.value for query in asked[picture.sha256] if query.kind == "site"})
        authors = sorted({query.value for query in asked[picture.sha256] if query.kind == "author"})
        if stone := bans.tombstones.get(picture.sha256):
            if not all(map(bans.has_site, sites)) or not all(map(bans.has_author, authors)):
                store.append(TOMBSTONES, stone.replace(sites=sites, authors=authors))
            continue
        prints, measured = Fingerprint(None, b""), measurements.get(picture.sha256)
        if not picture.drawn:
            with suppress(FileNotFoundError, DecodeError):  # then its hashes are all there is to go by
                prints = fingerprint(store.blobs.get(picture.sha256))
        stone = Tombstone(
            sha256=picture.sha256,
            takedown_id=plan.id,
            reason=plan.reason,
            taken_at=plan.started_at,
            urls=picture.urls,
            released_sha256=sorted(picture.released),
            sites=sites,
            authors=authors,
            exact_only=picture.drawn,
            phash=prints.phash,
            embedding=measured.embedding if measured else None,
            embedding_model=measured.embedding_model if measured else None,
            keypoints=prints.keypoints or None,
        )
        store.append(TOMBSTONES, stone)


def _remove_pixels(store: Store, bans: Bans) -> None:
    """Pixels go before the repair, so that they are gone even if it cannot run."""
    files = store.files
    for sha256 in bans.tombstones:
        store.blobs.remove(sha256)
    for image in store.read_released(RELEASED_IMAGES):
        if bans.has_hash(image.sha256):
            files.delete(f"{RELEASE_FOLDER}/{IMAGES_FOLDER}/{image.file}")
    # What a killed build left behind may hold pixels too.
    files.delete_folder(STAGING_FOLDER)
    for name in [*files.sizes("store/blobs", partial=True), *files.sizes("store/derived", partial=True)]:
        files.delete(name)
    exported = {note.path for note in store.read(EXPORTS) if note.path.startswith("./") and note.format != _EVALUATION}
    for folder in (RELEASE_FOLDER, *sorted(path.removeprefix("./") for path in exported)):
        for name in [folder] if files.exists(folder) else files.sizes(folder):
            if name.lower().endswith((".jpg", ".jpeg", ".png")) and bans.has_hash(keys.sha256(files.read(name))):
                files.delete(name)


def _purge_evaluations(store: Store, bans: Bans) -> set[str]:
    """Return the paths of the evaluations that are no longer where they were made, or cannot be written to."""
    released = {sha256 for stone in bans.tombstones.values() for sha256 in stone.released_sha256}
    notes = [note for note in store.read(EXPORTS) if note.format == _EVALUATION]
    paths = {note.path for note in notes if any(map(bans.has_hash, note.sha256s))}
    reached = set()
    for path in paths:
        if (store.anchor / path).is_dir():
            with suppress(OSError, InputError):
                purge(store.anchor / path, released)
                reached.add(path)
    return paths - reached


def _now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)
