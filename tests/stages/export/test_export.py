import csv
import io
import json
import re
from ast import literal_eval
from datetime import UTC, datetime

import pytest
from PIL import Image

from haywright.common.errors import InputError, Stopped
from haywright.common.keys import sha256
from haywright.manifests import tables
from haywright.manifests.formats.lmeb_export import export_lmeb
from haywright.manifests.formats.longmemeval_export import export_longmemeval
from haywright.manifests.formats.memlens_export import export_memlens
from haywright.manifests.formats.readers import open_benchmark
from haywright.manifests.formats.vlmevalkit_export import export_vlmevalkit
from haywright.manifests.journals import Review, review_digest
from haywright.manifests.plans import SessionPlan, TurnPlan
from haywright.manifests.release import ReleasedItem
from haywright.manifests.sidecar import Sidecar
from haywright.models.decode import encode_jpeg
from haywright.pipeline.audit import audit
from tests.doubles.lives import Lives
from tests.doubles.pictures import scene


@pytest.fixture
def lives(tmp_path):
    return Lives(tmp_path / "workspace", personas=1)


def released(lives, **settings):
    lives.write().assemble()
    return lives.export(**settings)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_items_are_in_memlens_format(lives):
    folder = released(lives)
    items = {item["question_id"]: ReleasedItem(**item) for item in json.loads((folder / "dataset_2k.json").read_text())}
    question, fact = lives.questions[0], lives.facts[0]
    item = items[question.id]
    assert (item.question, item.answer) == (f"{question.text}\nAnswer in a few words.", fact.value)
    assert (item.question_date, item.answer_session_ids) == ("2025/01/01 (Wed) 09:00", [fact.session_id])
    (marked,) = (turn for turns in item.haystack_sessions for turn in turns if turn.has_answer)
    assert marked.turn_id == fact.turn_id and marked.images[0].source_url.startswith("https://example.org/")
    assert (folder / "release_images" / marked.images[0].file).is_file()
    assert json.loads((folder / "release.json").read_text())["files"] == {
        "dataset_2k.json": 2000,
        "dataset_4k.json": 4000,
    }


def test_the_sidecar_points_at_each_value(lives):
    lives.receipts()
    sidecar = Sidecar.model_validate_json((released(lives) / "sidecar.json").read_text())
    texts = {turn.id: turn.text for session in lives.sessions for turn in session.turns}
    assert len(sidecar.facts) == len(lives.facts)
    for placed in sidecar.facts:
        found = placed.region.text[1:] if placed.region else texts[placed.fact.turn_id][placed.start : placed.end]
        assert found == placed.fact.value and placed.file


def test_pictures_lose_their_metadata_and_go_with_their_original(lives):
    exif, data = Image.Exif(), io.BytesIO()
    exif[0x010E] = "Tower Bridge at dusk"
    scene(1, size=(2000, 1000)).save(data, "JPEG", exif=exif)
    original = lives.context.blobs.put(data.getvalue())
    session = lives.session("p0", picture=(original, 2000, 1000), entity="Tower Bridge")
    lives.questions[0].distractor_session_ids.append(session.id)
    folder = released(lives, image_urls=False)
    (row,) = (row for row in lives.context.previous(tables.RELEASED_IMAGES) if row.sha256 == original)
    file = folder / "release_images" / row.file
    assert re.fullmatch(r"[0-9a-f]{16}\.jpg", row.file) and b"Tower" not in file.read_bytes()
    assert Image.open(file).size == (row.width, row.height) == lives.tokens.released_size(2000, 1000)
    assert lives.context.blobs.derived(original) == [sha256(file.read_bytes())] == [row.released_sha256]
    assert "example.org" not in (folder / "dataset_4k.json").read_text()


def test_a_second_export_is_the_same_and_a_revision_changes_the_fingerprint(lives):
    before = contents(released(lives))
    assert contents(lives.export()) == before
    session = lives.sessions[0]
    revision = {"decision": "revise", "revision": {session.turns[1].id: "Reworded."}, "reviewer": "a"}
    at = datetime(2025, 1, 1, tzinfo=UTC)
    review = Review(kind="session", item_id=session.id, digest=review_digest(session), reviewed_at=at, **revision)
    lives.context.write(tables.REVIEWS, [review])
    folder = released(lives)
    assert "Reworded." in (folder / "dataset_2k.json").read_text()
    assert (folder / "release.json").read_bytes() not in before.values()


def test_a_tombstoned_picture_is_never_released(lives):
    released(lives)
    gone = lives.sessions[0].turns[0].pictures[0].sha256
    lives.take_down(gone)
    with pytest.raises(Stopped, match="taken down"):
        lives.export()
    lives.assemble()
    lives.export()
    assert gone not in {row.sha256 for row in lives.context.previous(tables.RELEASED_IMAGES)}


def test_a_release_names_no_local_path_and_has_its_files_even_when_empty(lives, tmp_path):
    lives.questions = []
    files = contents(released(lives))
    assert not any(str(tmp_path).encode() in content for content in files.values())
    assert [json.loads(content) for path, content in files.items() if path.name.startswith("dataset_")] == [[], []]


def test_a_history_is_cut_after_its_anchor(lives):
    anchor = max(lives.sessions[:3], key=lambda session: session.date).turns[0].id
    lives.questions = [lives.questions[0].replace(conversation_id="c", anchor_turn_id=anchor)]
    (item,) = json.loads((released(lives) / "dataset_2k.json").read_text())
    assert item["haystack_sessions"][-1][-1]["turn_id"] == anchor


def test_the_memlens_export_is_a_copy_that_drops_what_was_taken_down(lives, tmp_path):
    export_memlens(released(lives), tmp_path / "out")
    lives.take_down(lives.sessions[0].turns[0].pictures[0].sha256)
    lives.assemble([2000])
    folder = lives.export()
    export_memlens(folder, tmp_path / "out")
    assert contents(tmp_path / "out") == contents(folder)
    with pytest.raises(InputError, match="release itself"):
        export_memlens(folder, folder)


def test_the_longmemeval_export_reads_back_with_captions(lives, tmp_path):
    short, _ = export_longmemeval(released(lives), tmp_path / "out")
    benchmark = open_benchmark(short)
    assert benchmark.format == "longmemeval"
    assert {item.id: item.answer for item in benchmark.items()} == {q.id: q.answer for q in lives.questions}
    assert "[photo: a stone bridge]" in short.read_text() and "<image>" not in short.read_text()


def test_the_vlmevalkit_export_has_a_picture_for_each_marker(lives, tmp_path):
    table, *_ = export_vlmevalkit(released(lives), tmp_path / "out")
    with table.open(newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert table.name == "MemLens_2K.tsv"
    assert {row["question_id"]: row["answer"] for row in rows} == {q.id: q.answer for q in lives.questions}
    for row in rows:
        files = literal_eval(row["image_path"])
        assert row["question"].count("<image>") == len(files) >= 3
        assert all((tmp_path / "out" / "release_images" / name).is_file() for name in files)


def test_no_address_stands_where_memlens_would_fetch_it_unless_one_stood_there_before(lives):
    def addressed(folder):
        return set(re.findall(r'"(\w+)":"https', (folder / "dataset_4k.json").read_text()))

    assert addressed(released(lives)) == {"source_url"} and not lives.context.notes
    assert addressed(lives.export(address_field="image_url")) == addressed(lives.export()) == {"image_url"}
    assert "export.address_field" in lives.context.notes[-1]


def test_a_picture_in_a_question_reaches_every_format_that_can_hold_it(lives, tmp_path):
    question = lives.show_in_question(0)
    lives.tokens = lives.tokens.model_copy(update={"image_tokens": 100})
    folder = released(lives)
    (item,) = (item for item in json.loads((folder / "dataset_2k.json").read_text()) if "question_images" in item)
    (file,) = (image["file"] for image in item["question_images"])
    (row,) = (row for row in lives.context.previous(tables.RELEASED_IMAGES) if row.file == file)
    assert item["question_id"] == question.id and row.released_sha256 in lives.context.blobs.derived(row.sha256)
    assert row.sha256 == question.pictures[0].sha256
    findings = {finding.check: finding.outcome for finding in audit(folder).findings}
    assert findings["pictures.questions"] == findings["histories.tokens"] == "verified"

    with export_vlmevalkit(folder, tmp_path / "kit")[0].open(newline="") as table:
        (shown,) = (row for row in csv.DictReader(table, delimiter="\t") if row["question_id"] == question.id)
    assert literal_eval(shown["image_path"])[-1] == file
    assert shown["question"].count("<image>") == len(literal_eval(shown["image_path"]))
    with pytest.warns(match="longmemeval cannot hold their pictures: 1"):
        assert len(json.loads(export_longmemeval(folder, tmp_path / "text")[0].read_text())) == len(lives.questions) - 1
    with pytest.warns(match="lmeb cannot hold their pictures: 1"):
        export_lmeb(folder, tmp_path / "tasks")
    assert question.id not in "".join(path.read_text() for path in (tmp_path / "tasks").rglob("queries.jsonl"))

    lives.take_down(row.sha256)
    lives.assemble()
    assert lives.outcomes()[question.id] == ["taken_down"] and not (lives.export() / "release_images" / file).exists()


def test_a_session_may_discuss_a_free_picture_and_its_scripts_values_and_nothing_more(lives):
    photo = lives.context.blobs.put(encode_jpeg(scene("free", size=(112, 84))))
    session = lives.session("p0", "Forth Bridge cost $12 to cross.", picture=(photo, 112, 84), entity="Forth Bridge")
    lives.questions[0].distractor_session_ids.append(session.id)

    def failures():
        return {finding.check for finding in audit(released(lives)).findings if finding.outcome == "failed"}

    assert failures() == {"leaks.names", "leaks.stray_values"}
    lives.slots[-1] = lives.slots[-1].replace(free=True)
    turns = [TurnPlan(id=session.turns[0].id, role="user", opening="The toll was twelve dollars.")]
    script = SessionPlan(turns=turns, **session.model_dump(include={"id", "persona_id", "date", "style", "topic"}))
    lives.context.write(tables.SCRIPTS, [script])
    assert not failures()
    lives.sessions[-1] = session.replace(turns=[session.turns[0], session.turns[1].replace(text="Or $13.")])
    assert failures() == {"leaks.stray_values"}
