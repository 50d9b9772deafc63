"""A small workspace made by the real stages, with doubles for the models and no Ray."""

import csv
import shutil
from functools import cache
from unittest import mock

from haywright.models.decode import encode_jpeg
from haywright.pipeline import build
from haywright.pipeline.runner.machines import Compute
from haywright.pipeline.runner.worker_process import Host
from tests.doubles.lives import word_tokenizer
from tests.doubles.pictures import scene

ENTITIES = ("Koala", "Panda", "Giraffe", "Bison", "Eiffel Tower", "Colosseum", "Taj Mahal", "Petra")
SITE = "https://photos.example.test"
OVERRIDES = {
    "lengths": ["8k"],
    "plan.questions": 12,
    "plan.proposals": 0,
    "plan.exchanges": 2,
    "dialogue.assistant_words": [20, 50],
    "writer.backend": "tests.doubles.chat:ScriptedChat",
    "embedder.backend": "tests.doubles.embedder:HashingEmbedder",
    "siglip.backend": "tests.doubles.encoder:AgreeableEncoder",
    "screen.watermark": None,
    "screen.name_printed": False,
    "tokens.image_tokens": 64,
}
# With these, the workspace has questions on photos and on documents, whatever the built-in arcs become.
ATTRIBUTES = """\
attributes:
  postcard: {values: names, sentences: "{value} sent me a postcard of {entity}.", questions: "Who sent me {entity}?"}
events:
  sketch: {did: "sketched {entity}", do: "sketch {entity}"}
  film: {did: "watched a film about {entity}", do: "watch a film about {entity}"}
spans:
  essay: {started: "began an essay on {entity}", ended: "finished my essay on {entity}", label: "my essay on {entity}"}
choices:
  wallpaper: {role: my phone's wallpaper}
errands:
  books: {merchants: [Harbour Books, Maple Stationers], items: [Novel, Atlas]}
"""


class _InlinePool:
    def __init__(self, compute, worker):
        self._host = Host(worker, compute.files, None, compute.stage)

    def run(self, jobs):
        outcome = self._host.load()
        outcome = outcome if outcome.error else self._host.process([item for _, item in jobs])
        if outcome.error:
            raise outcome.error
        yield dict(zip((key for key, _ in jobs), outcome.results, strict=True))


def inline_workers():
    """A context in which workers run in this process."""
    return mock.patch.object(Compute, "pool", lambda compute, worker: _InlinePool(compute, worker))


def write_photos(folder, per_entity=4):
    """Even-numbered photos are Ana's and CC BY; odd ones are Bo's and unlicensed. Each has a smaller copy."""
    credits = [("file", "author", "license", "source_url")]
    for position, entity in enumerate(ENTITIES):
        (folder / entity).mkdir(parents=True)
        for number in range(per_entity):
            picture = scene(f"{entity}{number}", ("red", "green", "blue")[(position + number) % 3])
            for name, size in ((f"{number}.jpg", 480), (f"{number}-small.jpg", 320)):
                (folder / entity / name).write_bytes(encode_jpeg(picture, size))
                credit = ("Bo", "") if number % 2 else ("Ana", "CC BY 4.0")
                credits.append((f"{entity}/{name}", *credit, f"{SITE}/{position}/{name}"))
    with (folder / "credits.csv").open("w", newline="") as file:
        csv.writer(file).writerows(credits)


def small_workspace(tmp_path_factory, to):
    """Copy the workspace to `to`/run and its photos to `to`/photos. It is built once for all tests."""
    shutil.copytree(_built(tmp_path_factory.getbasetemp() / "small_workspace"), to, dirs_exist_ok=True)
    return to / "run"


@cache
def _built(folder):
    shutil.rmtree(folder, ignore_errors=True)  # left by a build that failed
    write_photos(folder / "photos")
    (pack := folder / "attributes.yaml").write_text(ATTRIBUTES)
    with inline_workers():
        own = {"crawl.folder": str(folder / "photos"), "tokens.tokenizer": word_tokenizer(folder).tokenizer}
        build("sample", folder / "run", overrides=OVERRIDES | own | {"pack": str(pack)}, quiet=True)
    return folder
