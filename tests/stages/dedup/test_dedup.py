from datetime import UTC, datetime

import numpy as np
import pytest

from haywright.manifests.images import Tombstone
from haywright.manifests.measurements import MEASUREMENTS
from haywright.manifests.tables import TOMBSTONES
from haywright.models.decode import encode_jpeg
from haywright.stages.dedup import DedupSettings
from haywright.stages.shared.copies import fingerprints as copies
from haywright.stages.shared.copies import groups, neighbours
from tests.doubles.gallery import COLOUR, NO_OCR, curate, reasons, stock
from tests.doubles.pictures import EDITS, lettered, scene
from tests.support import MemoryContext

KITE = "red kite"
ORIGINAL = scene(1)


def test_every_edit_is_grouped_and_the_order_does_not_matter(tmp_path):
    files = {name: (KITE, edit(ORIGINAL)) for name, edit in EDITS.items()}
    files |= {"large": (KITE, scene(1, size=(800, 600))), "other": (KITE, scene(2))}
    dedup = DedupSettings(neighbours=8)
    images = curate(stock(MemoryContext(tmp_path), files), dedup=dedup, **NO_OCR)
    assert {name for name, row in images.items() if row.kept} == {"large", "other"}
    assert {images[name].duplicate_group for name in EDITS} == {images["large"].duplicate_group}
    assert images["other"].duplicate_group != images["large"].duplicate_group
    assert curate(stock(MemoryContext(tmp_path), dict(reversed(files.items()))), dedup=dedup, **NO_OCR) == images


def test_a_shared_footer_does_not_make_copies():
    footer = "stock agency 12345 - all rights reserved"
    first, second = (copies.fingerprint(encode_jpeg(lettered(scene(s), footer, (0.5, 0.94), 24))) for s in (1, 2))
    assert not copies.same_picture(first, second)


def test_one_file_under_two_entities_stays_with_the_one_it_shows(tmp_path):
    files = {"a": ("blue whale", ORIGINAL), "b": (KITE, ORIGINAL), "c": (KITE, ORIGINAL)}
    images = curate(stock(MemoryContext(tmp_path), files, license={"c": "CC0"}), relevance=None, **NO_OCR)
    assert reasons(images) == {"a": ["duplicate"], "b": ["duplicate"], "c": []}


def test_the_papers_rule_looks_at_hashes_alone(tmp_path):
    files = {"original": (KITE, ORIGINAL)} | {name: (KITE, EDITS[name](ORIGINAL)) for name in ("resized", "mirrored")}
    context = stock(MemoryContext(tmp_path), files)
    images = curate(context, dedup=DedupSettings(verify=False), **NO_OCR)
    assert reasons(images) == {"original": [], "resized": ["duplicate"], "mirrored": []}
    assert not context.computed["compare"]
    assert all(
        row.kept for row in curate(context, dedup=DedupSettings(phash_bits=None, neighbours=0), **NO_OCR).values()
    )


@pytest.mark.parametrize("model", [COLOUR.identity(), "a model since replaced"])
def test_a_copy_of_a_tombstone_is_rejected_and_erased_even_with_dedup_off(tmp_path, model):
    earlier = stock(MemoryContext(tmp_path / "earlier"), {"a": (KITE, ORIGINAL)})
    curate(earlier, **NO_OCR)
    (measured,) = earlier.read(MEASUREMENTS)
    stone = Tombstone(
        **measured.replace(embedding_model=model).model_dump(),
        keypoints=copies.fingerprint(encode_jpeg(ORIGINAL)).keypoints,
        takedown_id="t",
        reason="asked",
        taken_at=datetime.now(UTC),
    )
    files = {"copy": (KITE, EDITS["mirrored"](EDITS["cropped"](ORIGINAL))), "other": (KITE, scene(2))}
    context = stock(MemoryContext(tmp_path / "now"), files)
    for stones in ([stone], [stone, stone.replace(sha256="0" * 64)]):
        context.write(TOMBSTONES, stones)
        images = curate(context, dedup=DedupSettings(phash_bits=None, neighbours=0), per_entity=1, **NO_OCR)
        assert reasons(images) == {"copy": ["taken_down"], "other": []}
        assert [context.blobs.has(row.sha256) for row in images.values()] == [False, True]


@pytest.mark.parametrize("few", [0, 1000])
def test_a_large_workspace_looks_only_for_the_copies_of_new_pictures(tmp_path, monkeypatch, few):
    files = {str(seed): (KITE, scene(seed)) for seed in range(5)} | {"grey": (KITE, EDITS["grey"](scene(2)))}
    context = stock(MemoryContext(tmp_path), files)
    curate(context, relevance=None, **NO_OCR)
    monkeypatch.setattr(groups, "_FEW", few)
    monkeypatch.setattr(groups, "SEARCH_AFRESH_UP_TO", 3)
    context.results = {key: result for key, result in context.results.items() if not isinstance(result, groups.Matches)}
    stock(context, files | {"mirrored": (KITE, EDITS["mirrored"](ORIGINAL))})
    images = curate(context, relevance=None, **NO_OCR)
    assert images["mirrored"].duplicate_group == images["1"].duplicate_group
    assert images["grey"].duplicate_group == images["2"].duplicate_group
    assert len({row.duplicate_group for row in images.values()}) == 5
    assert sum(len(result.same) for result in context.results.values() if isinstance(result, groups.Matches)) <= 6


@pytest.mark.parametrize("bits", [0, 3, 6, 11])
def test_hash_search_equals_brute_force(bits):
    chance = np.random.default_rng(bits)
    flips = np.packbits(chance.random((400, 64)) < 0.06, axis=1).view(np.uint64)[:, 0]
    hashes = np.unique(np.repeat(chance.integers(0, 2**64, 40, np.uint64), 10) ^ flips)
    expected = np.argwhere(np.triu(np.bitwise_count(hashes[:, None] ^ hashes) <= bits, 1))
    assert neighbours.candidate_pairs(hashes, [], bits=bits, neighbours=0).tolist() == expected.tolist()


def test_a_placeholder_seen_many_times_gives_few_pairs():
    assert len(neighbours.candidate_pairs(np.full(1000, 7, np.uint64), [], bits=6, neighbours=0)) == 999


def test_the_approximate_index_finds_planted_copies(monkeypatch):
    monkeypatch.setattr(neighbours, "EXACT_UP_TO", 1000)
    chance = np.random.default_rng(0)
    originals = np.repeat(chance.normal(size=(150, 160)), 20, axis=0) + 0.6 * chance.normal(size=(3000, 160))
    vectors = np.vstack([originals, originals + 0.2 * chance.normal(size=originals.shape)])
    order = chance.permutation(6000)
    hashes = chance.integers(0, 2**64, 6000, np.uint64)
    pairs = order[neighbours.candidate_pairs(hashes, np.split(vectors[order], 12), bits=None, neighbours=2)]
    assert (np.abs(pairs[:, 0] - pairs[:, 1]) == 3000).sum() > 2950
