"""Name the photos that lie loose in `crawl.folder`, into a CSV file that the user can correct and `crawl` reads."""

from dataclasses import dataclass
from pathlib import Path

from haywright.common.errors import InputError
from haywright.common.userfiles import csv_bytes, read_csv
from haywright.manifests.files import Files
from haywright.manifests.store import Store
from haywright.manifests.tables import IMAGES, TOMBSTONES
from haywright.manifests.takedowns import Bans
from haywright.pipeline.config import Config
from haywright.pipeline.naming.guesses import Guess, Guesser
from haywright.pipeline.runner.machines import Compute
from haywright.pipeline.runner.stage_context import StageContext
from haywright.stages.base import Context, Failure, Stage
from haywright.stages.crawl.workers import FileReader
from haywright.stages.shared.sources.listing import loose_photos

__all__ = ["name_loose_photos", "with_names"]

NAMES_FILE = "names.csv"
_COLUMNS = ("file", "entity", "suggestions")


def with_names(config: Config, store: Store) -> Config:
    """The config with `crawl.names` set to the file that an earlier build wrote, if there is one."""
    if config.crawl.names or not config.crawl.folder or not _own_file(store).is_file():
        return config
    return config.model_copy(update={"crawl": config.crawl.model_copy(update={"names": _own_file(store)})})


def name_loose_photos(config: Config, store: Store, compute: Compute) -> Config:
    """Add a row for each loose photo that has none, and return the config with `crawl.names` set to the file.

    Nothing is named if the photos show what their folder is named after, or if the workspace already uses them so.
    """
    config = with_names(config, store)
    if not config.crawl.folder or not loose_photos(config.crawl):
        return config
    if config.crawl.names or (config.screen.relevance is not None and not _keeps_loose_photos(store)):
        stage = NamePhotos(config, config.crawl.names or _own_file(store))
        context = StageContext(stage, "", store, store.head.tables, compute)
        with compute.running("topics"):
            stage.run(context)
        for note in context.notes:
            compute.reporter.say(note)
    return with_names(config, store)


@dataclass(frozen=True)
class NamePhotos(Stage):
    """Runs before `topics`, which takes its entities from the names. `crawl` and `score` reuse its results."""

    config: Config
    path: Path

    name = "naming"
    inputs = (TOMBSTONES,)
    outputs = ()

    def run(self, context: Context) -> None:
        files = loose_photos(self.config.crawl)
        read = context.map(FileReader(Bans(context.read(TOMBSTONES))), files)
        hashes = {
            file.name: got.sha256
            for file, got in zip(files, read, strict=True)
            if not isinstance(got, Failure) and got.sha256 and not got.reason
        }
        if not hashes or not self.config.crawl.folder:
            return
        guesser = Guesser(context, self.config, list(dict.fromkeys(hashes.values())))
        if not self.config.crawl.names and guesser.mostly_show(self.config.crawl.folder.resolve().name):
            return
        found = guesser.guesses()
        guesses = {name: found[sha256] for name, sha256 in hashes.items() if sha256 in found}
        if guesses:
            _append(self.path, guesses)
            count = sum(bool(guess.entity) for guess in guesses.values())
            context.note(
                f"naming: named {count} of {len(guesses)} unlabelled photos. Correct the `entity` column of "
                f"{self.path} and build again; a photo whose cell is empty is left out."
            )


def _own_file(store: Store) -> Path:
    """In the workspace or, since nobody edits a file in object storage, in the current folder."""
    if store.files.local_path:
        return store.anchor / NAMES_FILE
    return store.anchor / f"{store.files.location.rpartition('/')[2]}-{NAMES_FILE}"


def _keeps_loose_photos(store: Store) -> bool:
    state = store.head.tables.get(IMAGES.name)
    if not state or not store.intact(state):
        return False
    rows = store.arrow(IMAGES, ["source", "file", "status"]).to_pydict().values()
    return any(
        (source, status) == ("folder", "kept") and "/" not in file for source, file, status in zip(*rows, strict=True)
    )


def _append(path: Path, guesses: dict[str, Guess]) -> None:
    """The user's rows and columns stay as they are."""
    rows = [row for _, row in read_csv(path, [_COLUMNS[0]])] if path.is_file() else []
    rows += [
        {"file": name, "entity": guess.entity, "suggestions": " | ".join(guess.suggestions)}
        for name, guess in guesses.items()
    ]
    columns = list(dict.fromkeys([*rows[0], *_COLUMNS]))
    # The byte-order mark makes a spreadsheet read accents rightly.
    data = "\ufeff".encode() + csv_bytes(columns, (dict.fromkeys(columns, "") | row for row in rows))
    try:
        Files(path.parent).write(path.name, data)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Close it, or set crawl.names elsewhere.") from error
