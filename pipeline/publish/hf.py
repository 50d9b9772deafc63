"""`export --format hf`: a folder that is ready for the Hugging Face Hub."""

import json
import os
import re
import shutil
import tempfile
import warnings
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from haywright.common.errors import InputError
from haywright.common.userfiles import csv_bytes, read_text
from haywright.evaluation.subset import stratified
from haywright.manifests.formats.streams import records
from haywright.manifests.receipts import REMOVAL_COLUMNS, REMOVAL_LIST
from haywright.manifests.release import (
    IMAGES_FOLDER,
    INDEX_FILE,
    PICTURE_GLOB,
    RELEASE_FOLDER,
    SIDECAR_FILE,
    TOKENIZER_FILE,
    length_label,
)
from haywright.manifests.store import Location, Store
from haywright.manifests.tables import EXPORTS
from haywright.pipeline.publish import versions
from haywright.pipeline.publish.attribution import Credits
from haywright.pipeline.publish.checksums import CHECKSUM_FILE, inside, listed_files, write_checksums
from haywright.pipeline.publish.documents import Contents, write_documents
from haywright.pipeline.publish.example import pick_example
from haywright.pipeline.publish.folder import survey, write_pictures, write_questions
from haywright.pipeline.publish.provenance import provenance
from haywright.pipeline.publish.readiness import check_release, note_export
from haywright.pipeline.publish.rows import REMOVED_FILE
from haywright.pipeline.publish.splits import assign_splits
from haywright.pipeline.publish.statements import statements
from haywright.pipeline.publish.versions import VERSION_FILE, Publication
from haywright.stages.crawl.settings import CONTACT_VARIABLE

FORMAT = "hf"
DEFAULT_SEED = 0

_SUBSET_SHARE = 0.25  # MemLens's agent subset is 195 of 789


def export_hf(
    workspace: Location,
    to: Location,
    *,
    name: str | None = None,
    version: str | None = None,
    contact: str | None = None,
    license: str | None = None,
    previous: Location | None = None,
    all_pixels: bool = False,
    url: str | None = None,
    creator: str | None = None,
) -> Publication:
    """Write the release to `to`, which must be new, empty or an earlier `hf` export, and return what was published.

    It is compared with `previous`, an exported folder, or else with the workspace's last `hf` export. The `version`
    rises by itself when items changed; `name`, `contact` (for removal requests), `license` (of the generated text),
    `url` and `creator` carry over.
    Photos without an open licence are withheld unless `all_pixels` is set.
    """
    store, to = Store.open(workspace), Path(to).expanduser().resolve()
    index = check_release(store)
    _check_target(to)
    if url and not re.fullmatch(r"https?://\S+", url):
        raise InputError(f"--url {url!r} is not a web address. Write it as https://huggingface.co/datasets/YOU/NAME.")
    last = _last_publication(store, to, previous)
    config = store.head.release.config if store.head.release else {}
    credits = Credits(store)
    to.parent.mkdir(parents=True, exist_ok=True)
    with (
        store.files.on_disk(RELEASE_FOLDER) as release,
        tempfile.TemporaryDirectory(dir=to.parent, prefix=".") as scratch,
    ):
        found = survey([release / file for file in index.files], credits.photo_of)
        if not found.digests:
            raise InputError(f"The release of {workspace} has no questions. Run `haywright build` first.")
        splits = assign_splits(found.footprints, last.dev_personas if last else ())
        version = versions.next_version(version, found.digests, last)
        repeated = last if last and last.version == version else None
        publication = Publication(
            name=" ".join((name or (last.name if last else to.name)).split()),
            version=version,
            published=repeated.published if repeated else datetime.now(UTC).date().isoformat(),
            fingerprint=index.fingerprint,
            canary=last.canary if last else versions.new_canary(),
            contact=contact or (last and last.contact) or _operator(config),
            license=(license or (last.license if last else "cc-by-4.0")).strip().lower().replace(" ", "-"),
            changes=repeated.changes if repeated else versions.compare(found.digests, last),
            dev_personas=sorted({found.footprints[item].persona for item in splits if splits[item] != "test"}),
            items=found.digests,
            url=url or (last.url if last else None),
            creator=" ".join(creator.split()) if creator else last.creator if last else None,
        )
        pictures = credits.attributions(publication, found.question_files, all_pixels)
        folder = Path(scratch, "folder")
        counts = {
            length_label(budget): write_questions(
                folder, release / file, length_label(budget), splits, publication.canary, credits.layout
            )
            for file, budget in index.files.items()
        }
        write_pictures(folder, release, pictures)
        sidecar = (release / SIDECAR_FILE).read_bytes()
        (folder / SIDECAR_FILE).write_bytes(credits.layout.sidecar(sidecar))
        for file in (INDEX_FILE, TOKENIZER_FILE):  # `haywright audit` reads these too
            if (release / file).is_file():
                shutil.copyfile(release / file, folder / file)
        removals = (
            store.files.read(REMOVAL_LIST) if store.files.exists(REMOVAL_LIST) else csv_bytes(REMOVAL_COLUMNS, [])
        )
        (folder / REMOVED_FILE).write_bytes(removals)
        (folder / VERSION_FILE).write_text(publication.model_dump_json(indent=1) + "\n", encoding="utf-8")
        tested = {item: stratum for item, stratum in found.strata.items() if splits[item] == "test"}
        subset_size = _write_subset(folder, tested, config.get("seed", 0))
        made = provenance(store, config, len(json.loads(sidecar).get("imported", ())))
        says = statements(publication, index, splits, pictures, made)
        abilities = dict(sorted(Counter(ability for ability, _ in found.strata.values()).items()))
        included = {Path(picture.file).name: picture.file for picture in pictures if not picture.withheld}
        example = pick_example((item for file in index.files for item in records(release / file)), included)
        counts = {label: rows for label, rows in counts.items() if rows}
        write_documents(folder, Contents(publication, says, counts, abilities, subset_size, pictures, made, example))
        _keep_ignored(folder, to)
        write_checksums(folder)
        note_export(store, FORMAT, to, version=version, publication=publication.model_dump_json())
        _move_into(folder, to)
    if config.get("seed", DEFAULT_SEED) == DEFAULT_SEED:
        warnings.warn(
            "This dataset was built with the default seed, so others who build with it get the same ids and gold "
            "answers. Set a `seed` of your own and build again before you publish.",
            stacklevel=2,
        )
    return publication


def _check_target(to: Path) -> None:
    if to.is_file() or any(to.glob("[!.]*")):
        try:
            versions.read_publication(to / VERSION_FILE)
        except InputError:
            cure = "Name a new or empty folder."
            raise InputError(f"{to} holds other files, which would be overwritten. {cure}") from None


def _last_publication(store: Store, to: Path, previous: Location | None) -> Publication | None:
    if previous is not None:
        return versions.read_publication(Path(previous))
    notes = sorted((note for note in store.read(EXPORTS) if note.publication), key=lambda note: note.exported_at)
    noted = [Publication.model_validate_json(note.publication or "") for note in notes]
    there = versions.read_publication(to) if (to / VERSION_FILE).is_file() else None
    # A read-only workspace keeps no note, so the folder may hold a later version of the same dataset.
    if not noted or (there and there.canary == noted[-1].canary and there.version not in {n.version for n in noted}):
        return there
    return noted[-1]


def _write_subset(folder: Path, strata: Mapping[str, tuple[str, str]], seed: int) -> int:
    abilities = {ability for ability, _ in strata.values()}
    chosen = sorted(stratified(strata, max(len(abilities), round(len(strata) * _SUBSET_SHARE)), seed))
    subset = {
        "name": "agent_subset",
        "n_questions": len(chosen),
        "stratification": "question_type, then question_subtype, within the test split",
        "seed": seed,
        "per_type": dict(sorted(Counter(strata[item][0] for item in chosen).items())),
        "question_ids": chosen,
    }
    (folder / "agent_subset.json").write_text(json.dumps(subset, indent=1) + "\n", encoding="utf-8")
    return len(chosen)


def _operator(config: Mapping[str, Any]) -> str | None:
    return config.get("crawl", {}).get("contact") or os.environ.get(CONTACT_VARIABLE) or None


def _keep_ignored(folder: Path, to: Path) -> None:
    """The user's own lines of `.gitignore` may be all that keeps a secret from being uploaded."""
    if (to / ".gitignore").is_file():
        lines = read_text(to / ".gitignore").splitlines()
        own = [line for line in lines if not fnmatchcase(line, f"/{IMAGES_FOLDER}/*{PICTURE_GLOB}")]
        with (folder / ".gitignore").open("a", encoding="utf-8") as file:
            file.writelines(f"{line}\n" for line in own)


def _move_into(folder: Path, to: Path) -> None:
    """Replace what an earlier export wrote, and the pictures restored to it. Anything else, such as `.git`, stays."""
    to.mkdir(exist_ok=True)
    # First, so that an interrupted move leaves a folder that the next export knows for its own.
    (folder / VERSION_FILE).replace(to / VERSION_FILE)
    earlier = [inside(to, name) for name in listed_files(to)] if (to / CHECKSUM_FILE).is_file() else []
    for old in (*earlier, *(to / IMAGES_FOLDER).rglob(PICTURE_GLOB)):
        if old.name not in (VERSION_FILE, ".gitignore"):
            old.unlink(missing_ok=True)
    # The checksums go before the files, so that they list whatever an interrupted move leaves.
    for path in sorted(folder.rglob("*"), key=lambda path: (path.name != CHECKSUM_FILE, path)):
        target = to / path.relative_to(folder)
        if path.is_dir():
            target.mkdir(exist_ok=True)
        else:
            path.replace(target)
    for parent in {old.parent for old in earlier} - {to, to / IMAGES_FOLDER}:
        with suppress(OSError):  # it is still in use
            parent.rmdir()
