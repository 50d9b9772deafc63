"""From queries to the rows that answer them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from haywright.common.errors import InputError
from haywright.manifests.images import RENDERED
from haywright.manifests.release import picture_file
from haywright.manifests.store import Store
from haywright.manifests.tables import FORMER_SIGHTINGS, IMAGES, RELEASED_IMAGES, RENDERINGS, SIGHTINGS, TOMBSTONES
from haywright.manifests.takedowns import Bans, author_key, host_of, on_site, url_key
from haywright.manifests.views import manifest_file
from haywright.pipeline.lookup.catalogue import BLANK_ROW, Catalogue, CatalogueRow
from haywright.pipeline.lookup.queries import FORMS, LookupQuery
from haywright.pipeline.lookup.uses import versions

PHASH_BITS = 4  # how far our hash may lie from another program's, for the same picture

_SEARCHED = (IMAGES, RENDERINGS, SIGHTINGS)
_URL_COLUMNS = ("source_url", "page_url")


@dataclass(frozen=True)
class Match:
    query: LookupQuery
    how: str
    row: CatalogueRow


class Finder:
    """Searches the images manifest, then the store's other tables for what that does not know.

    A `thorough` search goes through all of them, and looks for copies that `dedup` has not grouped.
    """

    def __init__(self, store: Store, thorough: bool = False) -> None:
        self.bans = Bans(store.read(TOMBSTONES))
        self.released: dict[str, dict[str, str | None]] = defaultdict(dict)  # sha256 -> released hash -> file
        for tombstone in self.bans.tombstones.values():
            self.released[tombstone.sha256] = dict.fromkeys(tombstone.released_sha256)
        for table in versions(store, RELEASED_IMAGES, ["sha256", "released_sha256", "file"]):
            for row in table.to_pylist():
                self.released[row["sha256"]][row["released_sha256"]] = row["file"]
        self._store, self._thorough = store, thorough
        view, head = manifest_file("images"), store.head
        snapshots = [head.tables, head.release.tables if head.release else {}]
        stored = [tables[t.name].file for tables in snapshots for t in _SEARCHED if t.name in tables]
        former = [head.tables[FORMER_SIGHTINGS.name].file] if FORMER_SIGHTINGS.name in head.tables else []
        names = [view] * store.files.exists(view) + list(dict.fromkeys(stored))
        self._former = [Catalogue(store.files, name) for name in former]
        self._present = [Catalogue(store.files, name) for name in names]
        self._catalogues = self._present + self._former

    def find(self, queries: Sequence[LookupQuery]) -> list[Match]:
        queries = list(dict.fromkeys(queries))
        named = self._by_hash([query for query in queries if query.kind in ("hash", "picture")])
        named |= self._by_released_name([query for query in queries if query.kind == "file"])
        unknown = [query for query in queries if query.kind == "picture" and not named[query]]
        if unknown:
            from haywright.pipeline.lookup.likeness import look_alikes

            named |= zip(unknown, look_alikes(self._store, unknown, self.bans.tombstones.values()), strict=True)
        rows = self._rows_of({sha256 for hashes in named.values() for sha256 in hashes})
        matches = [
            Match(query, how, row) for query in named for sha256, how in named[query].items() for row in rows[sha256]
        ]
        waiting = [query for query in queries if not named.get(query) and query.kind != "picture"]
        for catalogue in self._present:
            matches += (here := [*_by_phash(catalogue, waiting), *_by_text(catalogue, waiting, self._thorough)])
            answered = set() if self._thorough else {match.query for match in here}
            waiting = [query for query in waiting if query not in answered]
        # An answer from the present tables does not rule out pictures that have left them.
        matches += [match for catalogue in self._former for match in _by_text(catalogue, queries, self._thorough)]
        matches += self._by_removed_url([query for query in waiting if query.kind == "url"], matches)
        answered = {match.query for match in matches}
        if puzzle := next((query for query in queries if query.guessed and query not in answered), None):
            raise InputError(
                f"{puzzle.text!r} is no file, hash or URL, and no author or site of this workspace. {FORMS}"
            )
        order = {query: position for position, query in enumerate(queries)}
        unique: dict[tuple[LookupQuery, str, str], Match] = {}
        for match in matches + self._copies(matches):
            unique.setdefault((match.query, match.row["id"], match.row["sha256"]), match)
        return sorted(unique.values(), key=lambda match: order[match.query])

    def nearest(self, query: LookupQuery, count: int) -> list[Match]:
        """The stored photos that look most like a picture, as guesses for a person to check."""
        from haywright.pipeline.lookup.likeness import Likeness, require_picture

        require_picture(query)
        ranked = Likeness.of(self._store).nearest(query.data, count)
        rows = self._rows_of(set(ranked))
        return [Match(query, "nearest", rows[sha256][0]) for sha256 in ranked]

    def _by_hash(self, queries: Sequence[LookupQuery]) -> dict[LookupQuery, dict[str, str]]:
        """For each query, the stored picture that has its hash or was released under it, and which of the two."""
        known = {released: (sha256, "released_sha256") for sha256, files in self.released.items() for released in files}
        known |= {sha256: (sha256, "sha256") for sha256 in self.bans.tombstones}
        prefixes = {query.value for query in queries}
        for catalogue in self._catalogues[:1]:
            known |= {sha256: (sha256, "sha256") for sha256 in catalogue.starting_with("sha256", prefixes)}
        # Every stored picture has a file named after its hash, even one that no table lists any more.
        for shelf in {prefix[:2] for prefix in prefixes if prefix not in known}:
            for name in self._store.files.sizes(f"store/blobs/{shelf}"):
                known[name[-64:]] = (name[-64:], "sha256")
        if any(len(prefix) == 64 and prefix not in known for prefix in prefixes):  # a file of an earlier release?
            for sha256, released in self._store.blobs.derivations():
                known.setdefault(released, (sha256, "released_sha256"))
        found = {}
        for query in queries:
            full = len(query.value) == 64
            hashes = (
                [query.value] * (query.value in known)
                if full
                else sorted(h for h in known if h.startswith(query.value))
            )
            found[query] = dict(known[sha256] for sha256 in hashes)
            if len(found[query]) > 1:
                raise _ambiguous(query, hashes)
        return found

    def _by_released_name(self, queries: Sequence[LookupQuery]) -> dict[LookupQuery, dict[str, str]]:
        if not queries:
            return {}
        pairs = [(sha256, released) for sha256, files in self.released.items() for released in files]
        pairs += self._store.blobs.derivations()
        known = {picture_file(released): {sha256: "released_sha256"} for sha256, released in pairs}
        return {query: known.get(query.value, {}) for query in queries}

    def _rows_of(self, sha256s: set[str]) -> dict[str, list[CatalogueRow]]:
        rows: dict[str, list[CatalogueRow]] = defaultdict(list)
        for catalogue in self._catalogues:
            for row in catalogue.rows(catalogue.having("sha256", sha256s if self._thorough else sha256s - rows.keys())):
                rows[row["sha256"]].append(row)
        for sha256 in sha256s - rows.keys():
            tombstone = self.bans.tombstones.get(sha256)
            known = {"phash": tombstone.phash, "source_url": next(iter(tombstone.urls), None)} if tombstone else {}
            rows[sha256].append(BLANK_ROW | known | {"sha256": sha256, "status": "rejected", "reasons": ["unlisted"]})
        return rows

    def _by_removed_url(self, queries: Sequence[LookupQuery], matches: Sequence[Match]) -> list[Match]:
        answered = {match.query for match in matches}
        tombstones = {
            query: tombstone
            for query in queries
            if query not in answered and (tombstone := self.bans.at_url(query.text))
        }
        rows = self._rows_of({tombstone.sha256 for tombstone in tombstones.values()})
        return [Match(query, "url", row) for query, tombstone in tombstones.items() for row in rows[tombstone.sha256]]

    def _copies(self, matches: Sequence[Match]) -> list[Match]:
        """The other sightings of the same bytes, and the other members of their groups."""
        photos = [match for match in matches if match.row["sha256"] and match.row["source"] != RENDERED]
        related: dict[str, set[str]] = {match.row["sha256"]: {match.row["sha256"]} for match in photos}
        if self._thorough and related:
            from haywright.pipeline.lookup.likeness import stored_copies

            for sha256, others in stored_copies(self._store, related).items():
                related[sha256] |= others
        groups = {match.row["duplicate_group"] for match in photos} - {None}
        members: dict[str, set[str]] = defaultdict(set)
        for catalogue in self._catalogues[: None if self._thorough else 1]:
            for row in catalogue.rows(catalogue.having("duplicate_group", groups)):
                members[row["duplicate_group"]].add(row["sha256"])
        for match in photos:
            related[match.row["sha256"]] |= members[match.row["duplicate_group"]]
        rows = self._rows_of(set().union(*related.values()))
        return [
            Match(m.query, "copy", row)
            for m in photos
            for sha256 in sorted(related[m.row["sha256"]])
            for row in rows[sha256]
        ]


def _by_phash(catalogue: Catalogue, queries: Iterable[LookupQuery]) -> list[Match]:
    hashes = [query for query in queries if query.kind == "hash" and len(query.value) == 16]
    near = catalogue.phash_distances() if hashes else lambda phash, bits: []
    matches = []
    for query in hashes:
        rows = catalogue.rows(near(query.value, PHASH_BITS))
        # Documents from one template hash alike, so only a hash that is one document's alone finds it.
        rows = [row for row in rows if row["source"] != RENDERED or row["phash"] == query.value]
        if len(documents := sorted({row["sha256"] for row in rows if row["source"] == RENDERED})) > 1:
            raise _ambiguous(query, documents)
        matches += [Match(query, "phash", row) for row in sorted(rows, key=lambda row: row["phash"] != query.value)]
    return matches


def _by_text(catalogue: Catalogue, queries: Sequence[LookupQuery], exact_paths: bool) -> list[Match]:
    matches = []
    for kind, columns in (("url", _URL_COLUMNS), ("site", _URL_COLUMNS), ("author", ("author",))):
        ours = [query for query in queries if query.kind == kind]
        hosts = {host_of(query.value) for query in ours} if kind != "author" else set()
        for column in columns if ours else ():
            values = _matching_values(catalogue.values(column, hosts), ours, exact_paths)
            rows: dict[str, list[CatalogueRow]] = defaultdict(list)
            for row in catalogue.rows(
                catalogue.having(column, {value for found in values.values() for value in found})
            ):
                rows[row[column]].append(row)
            matches += [Match(query, kind, row) for query in ours for value in values[query] for row in rows[value]]
    return matches


def _matching_values(
    values: Sequence[str], queries: Sequence[LookupQuery], exact_paths: bool
) -> dict[LookupQuery, list[str]]:
    if queries[0].kind == "site":
        return {query: [value for value in values if on_site(value, query.value)] for query in queries}
    spellings: dict[str, list[str]] = defaultdict(list)
    for value in values:
        spellings[url_key(value) if queries[0].kind == "url" else author_key(value)].append(value)
    found = {query: spellings.get(query.value, []) for query in queries}
    # Paths that differ only in case may be other pictures. A lookup offers them, but a takedown leaves them.
    for query in [query for query in queries if not found[query] and not exact_paths]:
        found[query] = [value for key in spellings if key.lower() == query.value.lower() for value in spellings[key]]
    return found


def _ambiguous(query: LookupQuery, hashes: Sequence[str]) -> InputError:
    shown = ", ".join(sha256[:20] for sha256 in hashes[:3])
    return InputError(
        f"{query.text} is ambiguous: it fits {len(hashes)} pictures ({shown}...). Give more of the sha256."
    )
