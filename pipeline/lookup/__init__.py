"""Find pictures in a workspace, with where they came from and where they are used.

A lookup by hash, address, author or site imports no stage and loads no model.
"""

from collections.abc import Iterable
from typing import Any

from haywright.manifests.store import Location, Store
from haywright.pipeline.lookup.finder import Finder, Match
from haywright.pipeline.lookup.queries import What, parse
from haywright.pipeline.lookup.uses import uses_of

__all__ = ["lookup", "nearest"]


def lookup(workspace: Location, queries: What | Iterable[What], *, files: bool = True) -> list[dict[str, Any]]:
    """Return one dict of JSON values for each query and each picture that it matches, copies included.

    A query is a sha256 or a prefix (of the original or of the released file), a pHash, a URL, the path or bytes of a
    picture, `author:NAME` or `site:HOST`. A dict has `query`, `match`, the columns of the images manifest, `released`,
    `sessions`, `questions`, `evidence_for`, `exports` and `takedown`. An ambiguous prefix raises `InputError`.
    With `files=False` no query is read as a path, which a server needs.
    """
    store = Store.open(workspace)
    finder = Finder(store)
    return describe(store, finder, finder.find(parse(queries, files=files)))


def nearest(workspace: Location, picture: What, count: int = 5, *, files: bool = True) -> list[dict[str, Any]]:
    """Return the stored photos that look most like a picture, the closest first, in the form that `lookup` gives.

    They are guesses, for a picture that matched nothing. A query that is not a picture has none.
    """
    store, (query,) = Store.open(workspace), parse([picture], files=files)
    finder = Finder(store)
    return describe(store, finder, finder.nearest(query, count)) if query.kind == "picture" else []


def describe(store: Store, finder: Finder, matches: list[Match]) -> list[dict[str, Any]]:
    uses = uses_of(store, {match.row["sha256"] for match in matches} - {None})
    found = []
    for match in matches:
        sha256, time = match.row["sha256"], match.row["retrieved_at"]
        used, tombstone = uses[sha256], finder.bans.tombstones.get(sha256)
        # The manifest has a `query` of its own: what the source was asked for.
        row = match.row | {"search_query": match.row["query"], "retrieved_at": time and time.isoformat()}
        row |= {"status": "rejected", "reasons": ["taken_down"]} if tombstone else {}
        del row["query"]
        found.append(
            {
                "query": match.query.text,
                "match": match.how,
                **row,
                "released": [{"sha256": key, "file": file} for key, file in finder.released.get(sha256, {}).items()],
                "sessions": sorted(used.sessions),
                "questions": sorted(used.questions),
                "evidence_for": sorted(used.evidence_for),
                "exports": [{"format": kind, "path": path} for kind, path in sorted(used.exports)],
                "takedown": tombstone
                and {"id": tombstone.takedown_id, "reason": tombstone.reason, "at": tombstone.taken_at.isoformat()},
            }
        )
    return found
