import pickle
import subprocess
import sys
import threading

import numpy as np
import pytest
from PIL import Image

from haywright.manifests.blobs import Blobs
from haywright.manifests.images import Entity, Sighting
from haywright.manifests.measurements import MEASUREMENTS, SCORED
from haywright.manifests.tables import ENTITIES, SIGHTINGS
from haywright.models.decode import encode_jpeg
from haywright.models.encoders import ClipSettings, SiglipSettings, View
from haywright.models.encoders.quick_resize import quick_views
from haywright.stages.score import Score, ScoreSettings
from haywright.stages.score.embed import Embed
from tests.doubles.encoder import ColourEncoder
from tests.doubles.gallery import COLOUR, NO_OCR, curate, stock
from tests.doubles.pictures import scene
from tests.support import MemoryContext


def test_a_bad_file_costs_one_row(tmp_path):
    files = {
        "good": scene(1),
        "empty": b"",
        "page": b"<html>gone</html>",
        "half": encode_jpeg(scene(2))[:5000],
        "huge": scene(3, size=(900, 700)),
        "lost": scene(4),
        "flat": Image.new("RGB", (300, 300), "red"),
    }
    context = stock(MemoryContext(tmp_path), {name: ("red kite", data) for name, data in files.items()})
    sightings = context.read(SIGHTINGS)
    context.blobs.remove(sightings[5].sha256)
    context.write(SIGHTINGS, [*sightings, Sighting(id="busy", entity="red kite", source="urls").failed("timeout")])
    rows = context.run(Score(ScoreSettings(max_pixels=500_000), COLOUR)).read(SCORED)
    assert [(row.status, *row.reasons) for row in rows] == [
        ("kept",),
        *[("rejected", "undecodable")] * 3,
        ("rejected", "too_large"),
        ("failed", "missing"),
        ("kept",),
        ("failed", "timeout"),
    ]
    assert "HTML" in rows[2].detail
    assert (rows[0].width, rows[0].height, rows[0].clip_score) == (480, 360, None)
    assert [row.sha256 for row in context.read(MEASUREMENTS)] == [rows[0].sha256]


def test_one_file_is_embedded_once_and_scored_for_each_entity(tmp_path):
    context = stock(MemoryContext(tmp_path), {"a": ("red kite", scene(1))})
    score = Score(siglip=COLOUR, clip=ClipSettings(backend=COLOUR.backend))
    before = context.run(score).computed["embed"]
    stock(context, {"a": ("red kite", scene(1)), "b": ("blue whale", scene(1))})
    right, wrong = context.run(score).read(SCORED)
    assert context.computed["embed"] == before + 2  # the two phrasings of the new name
    assert right.relevance > 20 > wrong.relevance
    assert right.clip_score == right.siglip_score > wrong.siglip_score


class Cramped(ColourEncoder):
    """The same opinions, in cosines a tenth as far apart and near 0.9."""

    logit_scale = 1000.0

    def embed_pixels(self, pixels):
        return self._cramp(super().embed_pixels(pixels))

    def embed_texts(self, texts):
        return self._cramp(super().embed_texts(texts))

    def _cramp(self, rows):
        return np.hstack([rows * 0.1**0.5, np.full((len(rows), 1), 0.9**0.5, np.float32)])


@pytest.mark.parametrize("backend", [COLOUR.backend, f"{__name__}:Cramped"])
@pytest.mark.parametrize(("colour", "verdict"), [("red", []), ("blue", ["irrelevant"])])
def test_the_gate_needs_one_picture_and_no_particular_scale(tmp_path, backend, colour, verdict):
    context = stock(MemoryContext(tmp_path), {"only": ("red kite", scene(1, colour))})
    assert curate(context, SiglipSettings(backend=backend), **NO_OCR)["only"].reasons == verdict


def test_an_entity_without_a_category_gets_the_one_it_looks_like(tmp_path):
    pack = tmp_path / "categories.yaml"
    pack.write_text("lagoon: {visual: a blue lagoon}\nlawn: {visual: a green lawn}\n")
    files = {"a": ("Ours", scene(1, "blue")), "b": ("Theirs", scene(2, "green")), "c": ("Known", scene(3, "blue"))}
    context = stock(MemoryContext(tmp_path), files)
    context.write(ENTITIES, [Entity(name="Ours"), Entity(name="Theirs"), Entity(name="Known", category="bridge")])
    rows = context.run(Score(siglip=COLOUR, pack=pack)).read(SCORED)
    assert [row.category for row in rows] == ["lagoon", "lawn", "bridge"]


def test_nothing_to_score_loads_nothing(tmp_path):
    context = stock(MemoryContext(tmp_path), {})
    assert curate(context, SiglipSettings(model="nobody/nothing")) == {}
    assert not context.loaded


@pytest.mark.parametrize("size", [(640, 427), (500, 900), (2400, 1600), (300, 200)])
def test_the_quick_resize_stays_close_to_pillows(size):
    picture, views = scene(1, size=size), [View(224), View(224, crop=True), View(384)]
    for view, quick in zip(views, quick_views(picture, views), strict=True):
        assert np.abs(quick.astype(float) - view.pixels(picture)).mean() < 1.5


def test_a_process_that_only_decodes_imports_no_torch(tmp_path):
    blobs = MemoryContext(tmp_path).blobs
    worker = Embed(COLOUR, ClipSettings(), 10**8)
    job = pickle.dumps((worker, [("picture", blobs.put(encode_jpeg(scene(1, size=(1280, 853)))))], blobs))
    script = (
        "import pickle, sys; worker, items, blobs = pickle.load(sys.stdin.buffer);"
        "print([view.shape[0] for view in worker.prepare(items, blobs).pixels[0]], 'torch' in sys.modules)"
    )
    done = subprocess.run([sys.executable, "-c", script], input=job, capture_output=True, check=True)
    assert done.stdout.strip() == b"[32, 224] False"


def test_the_files_of_a_batch_are_read_at_once(tmp_path):
    together = threading.Barrier(4, timeout=20)

    class Slow(Blobs):
        def get(self, sha256):
            together.wait()
            return super().get(sha256)

    blobs = Slow(MemoryContext(tmp_path).files)
    items = [("picture", blobs.put(encode_jpeg(scene(1, size=(200 + n, 200))))) for n in range(4)]
    assert [row.width for row in Embed(COLOUR, None, 10**8).prepare(items, blobs).results] == [200, 201, 202, 203]
