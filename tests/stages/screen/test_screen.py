import importlib.resources
from datetime import UTC, datetime

import pytest
from PIL import Image

from haywright.common.errors import InputError
from haywright.manifests.journals import Review
from haywright.manifests.measurements import ScoredSighting
from haywright.manifests.tables import REVIEWS
from haywright.models.chat import ChatSettings, Reply
from haywright.models.decode import decode
from haywright.models.embedder import EmbedderSettings
from haywright.models.encoders import SiglipSettings
from haywright.stages.base import Failure
from haywright.stages.screen import Screen, ScreenSettings, rules
from haywright.stages.screen.calibration import BASE_224
from haywright.stages.screen.workers import Captioned, Inspect, Inspection
from tests.doubles.gallery import NO_OCR, curate, reasons, stock
from tests.doubles.pictures import EDITS, lettered, scene
from tests.support import MemoryContext

KITE = "red kite"


@pytest.fixture
def marked(monkeypatch):
    """Replaces the costly check: the files whose hashes are put in this dict get that result."""
    results = {}
    clean = Inspection(lettering=[], overlay=-5)
    monkeypatch.setattr(Inspect, "load", lambda self, services: None)
    monkeypatch.setattr(Inspect, "process", lambda self, items, loaded: [results.get(item, clean) for item in items])
    return results


def test_cheap_checks_give_reasons_and_each_can_be_switched_off(tmp_path):
    files = {
        "good": (KITE, scene(1)),
        "wrong": (KITE, scene(2, "blue")),
        "tiny": (KITE, scene(3, size=(120, 90))),
        "flat": (KITE, Image.new("RGB", (300, 300), "red")),
        "loose": (None, scene(4, "green")),
    }
    context = stock(MemoryContext(tmp_path), files)
    images = curate(context, **NO_OCR)
    assert reasons(images) == {
        "good": [],
        "wrong": ["irrelevant"],
        "tiny": ["too_small"],
        "flat": ["blank"],
        "loose": [],
    }
    assert images["good"].watermark_score is None
    assert images["loose"].relevance is None
    work = dict(context.computed)
    assert all(row.kept for row in curate(context, relevance=None, min_side=None, blank=False, **NO_OCR).values())
    assert context.computed == work


def test_costly_checks_stop_at_the_quota_of_distinct_pictures(tmp_path, marked):
    files = {f"p{seed}": (KITE, scene(seed)) for seed in range(6)}
    files |= {f"p{seed} copy": (KITE, EDITS["resized"](scene(seed))) for seed in range(6)}
    context = stock(MemoryContext(tmp_path), files)
    images = curate(context, per_entity=2)
    first, second = (name for name, row in images.items() if row.kept)
    assert context.computed["inspect"] == 2
    assert images[f"{first} copy"].reasons == ["duplicate"]
    assert [row.watermark_score for row in images.values() if row.reasons == ["surplus"]] == [None] * 8

    for name in (first, second, f"{second} copy"):
        marked[images[name].sha256] = Inspection(lettering=[], overlay=5)
    context = stock(MemoryContext(tmp_path), files)
    images = curate(context, per_entity=2)
    kept = {name for name, row in images.items() if row.kept}
    assert len(kept) == 2
    assert f"{first} copy" in kept
    assert context.computed["inspect"] == 5
    assert sum(row.kept for row in curate(context, per_entity=2, every_check=True).values()) == 5
    assert context.computed["inspect"] == 12


def test_a_check_that_breaks_is_not_a_pass(tmp_path, marked):
    context = stock(MemoryContext(tmp_path), {"a": (KITE, scene(1))})
    marked[curate(context, **NO_OCR)["a"].sha256] = Failure(reason="crashed")
    row = curate(context)["a"]
    assert (row.status, row.reasons, row.watermark_score) == ("failed", ["crashed"], None)
    assert KITE in context.notes[-1]


def test_a_stock_host_is_rejected_unread(tmp_path, marked):
    urls = {"a": "https://thumbs.Dreamstime.com/b/1.jpg", "b": "https://notdreamstime.com/alamy.com.jpg"}
    context = stock(MemoryContext(tmp_path), {"a": (KITE, scene(1)), "b": (KITE, scene(2))}, source_url=urls)
    assert reasons(curate(context)) == {"a": ["watermark"], "b": []}
    assert context.computed["inspect"] == 1


def test_reviewers_overrule_the_checks_while_the_file_is_the_same(tmp_path):
    files = {
        "good": (KITE, scene(1)),
        "wrong": (KITE, scene(2, "blue")),
        "changed": (KITE, scene(3)),
        "bad": (KITE, b"x"),
    }
    context = stock(MemoryContext(tmp_path), files)
    digests = {name: row.sha256 for name, row in curate(context, **NO_OCR).items()} | {"changed": "0" * 64}
    decisions = [
        ("good", "reject", 2),
        ("good", "accept", 1),
        ("wrong", "accept", 1),
        ("changed", "reject", 1),
        ("bad", "accept", 1),
    ]
    context.write(
        REVIEWS,
        [
            Review(
                kind="image",
                item_id=name,
                digest=digests[name],
                reviewer="r",
                decision=decision,
                reviewed_at=datetime(2026, 1, day, tzinfo=UTC),
            )
            for name, decision, day in decisions
        ],
    )
    assert reasons(curate(context, **NO_OCR)) == {
        "good": ["review"],
        "wrong": [],
        "changed": [],
        "bad": ["undecodable"],
    }


@pytest.mark.parametrize(
    ("clip", "siglip", "caption", "passes"),
    [(0.31, 0.2, 0.1, True), (0.31, 0.0, 0.9, True), (0.31, 0.0, 0.1, False), (0.29, 0.2, 0.9, False)],
)
def test_the_papers_rule_is_clip_and_either_other_channel(clip, siglip, caption, passes):
    settings = ScreenSettings(relevance=None, min_clip_score=0.3, min_siglip_score=0.1, min_caption_score=0.5)
    row = ScoredSighting(
        id="a", entity=KITE, source="folder", width=500, height=500, clip_score=clip, siglip_score=siglip
    )
    row = rules.apply_caption(
        rules.Rules(settings, BASE_224, {}).apply_scores(row), Captioned(caption="", score=caption), settings
    )
    assert row.kept is passes


class SeesColour:
    """A vision model and a text embedder that know red from blue."""

    def __init__(self, settings):
        pass

    def generate(self, request):
        red, _, blue = decode(request.messages[0].images[0]).image.resize((1, 1)).getpixel((0, 0))
        return Reply("Something red." if red > blue else "Something blue.")

    def embed(self, texts):
        return [("red" in text, "blue" in text) for text in texts]


def test_captions_are_stored_and_gate(tmp_path):
    backend = f"{__name__}:SeesColour"
    models = {"vision": ChatSettings(backend=backend, sees_images=True), "embedder": EmbedderSettings(backend=backend)}
    context = stock(MemoryContext(tmp_path), {"a": (KITE, scene(1)), "b": (KITE, scene(2, "blue"))})
    images = curate(context, models=models, relevance=None, min_caption_score=0.5, **NO_OCR)
    assert [(row.caption, row.reasons) for row in images.values()] == [
        ("Something red.", []),
        ("Something blue.", ["irrelevant"]),
    ]


@pytest.mark.parametrize(("setting", "cure"), [("min_clip_score", "clip"), ("min_caption_score", "vision")])
def test_a_threshold_without_its_model_is_refused(setting, cure):
    with pytest.raises(InputError, match=f"`{cure}"):
        Screen(ScreenSettings(**{setting: 0.3})).check()


@pytest.mark.models
def test_real_ocr_finds_names_and_credits(tmp_path):
    files = {
        "named": (KITE, lettered(scene(1), "THE RED KITE")),
        "credit": (KITE, lettered(scene(2), "www.example.com")),
        "corner": (KITE, lettered(scene(3), "Birdly", at=(0.88, 0.94), size=22)),
        "sign": (KITE, lettered(scene(4), "Way out")),
    }
    images = curate(stock(MemoryContext(tmp_path), files))
    assert reasons(images) == {"named": ["name_printed"], "credit": ["watermark"], "corner": ["logo"], "sign": []}


@pytest.mark.models
def test_real_siglip_rejects_a_portrait_unless_the_check_is_off(tmp_path):
    data = importlib.resources.files("skimage.data")
    files = {name: (None, (data / f"{name}.png").read_bytes()) for name in ("astronaut", "chelsea")}
    context = stock(MemoryContext(tmp_path), files)
    assert reasons(curate(context, SiglipSettings(), **NO_OCR)) == {"astronaut": ["person"], "chelsea": []}
    assert all(row.kept for row in curate(context, SiglipSettings(), person=False, **NO_OCR).values())
