import json
import subprocess
import sys

import pytest

from haywright.common.errors import InputError
from haywright.manifests.store import Store
from haywright.manifests.tables import IMAGES, RELEASED_IMAGES, RENDERINGS
from haywright.models.decode import decode, encode_jpeg
from haywright.pipeline.cli import main
from haywright.pipeline.lookup import lookup
from tests.doubles.pictures import EDITS, scene
from tests.doubles.workspace import small_workspace


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    return Store.open(small_workspace(tmp_path_factory, tmp_path_factory.mktemp("lookup")))


@pytest.fixture(scope="module")
def photo(store):
    released = {image.sha256 for image in store.read(RELEASED_IMAGES)}
    return next(row for row in store.read(IMAGES) if row.kept and row.sha256 in released)


def found(store, query):
    return [(row["match"], row["sha256"]) for row in lookup(store.anchor, query)]


def test_every_way_to_name_a_photo_finds_it_and_its_copy(store, photo):
    released = next(image for image in store.read(RELEASED_IMAGES) if image.sha256 == photo.sha256)
    group = {row.sha256 for row in store.read(IMAGES) if row.duplicate_group == photo.duplicate_group}
    assert len(group) == 2
    for query, how in [
        (photo.sha256.upper(), "sha256"),
        (photo.sha256[:10], "sha256"),
        (released.released_sha256[:16], "released_sha256"),
        (f"{int(photo.phash, 16) ^ 0b101:016X}", "phash"),
        (photo.source_url.replace("https://", "HTTP://WWW.") + "#top", "url"),
        (store.anchor / "release/release_images" / released.file, "released_sha256"),
        (store.anchor.parent / "photos" / photo.file, "sha256"),
    ]:
        matches = found(store, query)
        assert (how, photo.sha256) in matches
        assert sorted(sha256 for _, sha256 in matches) == sorted(group)


def test_a_server_can_forbid_paths_and_still_look_up_the_rest(store, photo):
    path = store.anchor.parent / "photos" / photo.file
    with pytest.raises(InputError, match="is no file, hash or URL"):
        lookup(store.anchor, str(path), files=False)
    for query in (photo.sha256, path.read_bytes()):
        assert photo.sha256 in {row["sha256"] for row in lookup(store.anchor, query, files=False)}


def test_uses_agree_with_the_release(store, photo):
    [row, _] = lookup(store.anchor, photo.sha256)
    showing = {
        (item["question_id"], name, name in item["answer_session_ids"])
        for item in json.loads(store.files.read("release/dataset_8k.json"))
        for name, session in zip(item["haystack_session_ids"], item["haystack_sessions"], strict=True)
        if row["released"][0]["file"] in json.dumps(session)
    }
    assert set(row["questions"]) == {question for question, _, _ in showing} != set()
    assert set(row["evidence_for"]) == {question for question, _, evidence in showing if evidence}
    assert set(row["sessions"]) >= {session for _, session, _ in showing}


def test_edited_copies_match_and_strangers_do_not(store, photo):
    image = decode(store.blobs.get(photo.sha256)).image
    assert ("image", photo.sha256) in found(store, encode_jpeg(EDITS["mirrored"](EDITS["cropped"](image))))
    assert found(store, encode_jpeg(scene("stranger"))) == []


def test_documents_match_only_exactly(store):
    document = next(row for row in store.read(RENDERINGS) if row.kept)
    data = store.blobs.get(document.sha256)
    assert set(found(store, data)) == {("sha256", document.sha256)}
    assert found(store, encode_jpeg(decode(data).image, quality=50)) == []


def test_authors_and_sites(store):
    images = store.read(IMAGES)
    assert {sha256 for _, sha256 in found(store, "author: ANA")} == {
        row.sha256 for row in images if row.author == "Ana"
    }
    assert len(found(store, "Example.test")) == len(images)
    assert found(store, ["site:ample.test", "author:An"]) == []


def test_an_ambiguous_prefix_is_refused(store, tmp_path_factory, tmp_path):
    run = small_workspace(tmp_path_factory, tmp_path)
    for ending in "01":
        Store.open(run).files.write(f"store/blobs/ab/abcdef{ending * 58}", b"")
    with pytest.raises(InputError, match="ambiguous: it fits 2"):
        lookup(run, "ABCDEF")
    assert [row["sha256"] for row in lookup(run, "abcdef1")] == ["abcdef" + "1" * 58]


def test_the_command_and_its_exit_status(store, photo, tmp_path, capsys):
    (tmp_path / "list.txt").write_text(f"\ufeff{photo.sha256}\r\n\r\n{'0' * 64}\r\n")
    assert main(["lookup", str(store.anchor), "--list", str(tmp_path / "list.txt"), "--json"]) == 0
    printed = capsys.readouterr()
    assert [(row["query"], row["entity"]) for row in json.loads(printed.out)] == [(photo.sha256, photo.entity)] * 2
    assert "0" * 64 in printed.err
    assert main(["lookup", str(store.anchor), "0" * 64, "--json"]) == 1
    assert json.loads(capsys.readouterr().out) == []
    for bad in ("missing.jpg", "ab", str(tmp_path / "list.txt")):
        assert main(["lookup", str(store.anchor), bad]) == 2
        assert bad in capsys.readouterr().err


def test_a_hash_lookup_imports_nothing_heavy(store, photo):
    code = "import sys; from haywright.pipeline.cli import main; main(sys.argv[1:]); print(*sys.modules)"
    arguments = [sys.executable, "-c", code, "lookup", str(store.anchor), photo.sha256, photo.phash]
    printed = subprocess.run(arguments, capture_output=True, text=True, check=True).stdout
    assert photo.source_url in printed
    assert not {"ray", "torch", "haywright.stages", "haywright.models"} & set(printed.splitlines()[-1].split())
