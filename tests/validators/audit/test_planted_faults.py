"""Each test spoils a sound release in one way, and expects the audit to say so."""

import json
import shutil

import pytest
from PIL import Image

from haywright.common.errors import InputError
from haywright.models.decode import encode_jpeg
from haywright.pipeline.audit import audit
from haywright.pipeline.commands.audit import command
from haywright.stages.render.documents import draw_document
from tests.doubles.lives import Lives
from tests.doubles.pictures import scene


class Spoiler:
    """A copy of a release, with the short history of one question at hand."""

    def __init__(self, source, folder, question):
        self.folder, self.question = shutil.copytree(source, folder), question
        self.files = {path.name: json.loads(path.read_text()) for path in self.folder.glob("*.json")}
        self.items, self.sidecar = self.files["dataset_2k.json"], self.files["sidecar.json"]
        (self.item,) = (item for item in self.items if item["question_id"] == question.id)
        self.ids, self.sessions = self.item["haystack_session_ids"], self.item["haystack_sessions"]
        self.evidence = self.sessions[self.ids.index(question.evidence_session_ids[0])][0]
        self.filler = next(turns[0] for turns in self.sessions if not turns[0]["images"])
        self.picture = self.folder / "release_images" / self.evidence["images"][0]["file"]
        self.view = self.folder / "release_images" / self.item["question_images"][0]["file"]

    def drop(self, *names):
        for number in sorted(map(self.ids.index, names), reverse=True):
            del self.ids[number], self.sessions[number], self.item["haystack_dates"][number]

    def failures(self):
        for name, content in self.files.items():
            (self.folder / name).write_text(json.dumps(content))
        return {finding.check for finding in audit(self.folder).findings if finding.outcome == "failed"}


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    lives = Lives(tmp_path_factory.mktemp("sound"), personas=1)
    lives.show_in_question(0)
    lives.write().assemble()
    return lives.export(), lives


@pytest.fixture
def release(sound, tmp_path):
    return Spoiler(sound[0], tmp_path / "release", sound[1].questions[0])


def say(turn, words):
    turn["content"] += f" {words}"


def reword(turn, old, new):
    turn["content"] = turn["content"].replace(old, new)


def plant_rival_fact(release):
    (known,) = (each for each in release.sidecar["facts"] if each["fact"]["id"] == release.question.evidence[0].fact_id)
    name = release.filler["turn_id"]
    place = {"id": "planted", "session_id": name.partition(":")[0], "turn_id": name, "slot_id": None}
    release.sidecar["facts"].append({"fact": {**known["fact"], **place, "value": "Zed", "surface": None, "cues": []}})


def drop_other_pictures(release):
    pictured = [name for name, turns in zip(release.ids, release.sessions, strict=True) if turns[0]["images"]]
    release.drop(*(name for name in pictured if name not in release.question.evidence_session_ids))


def repeat_session(release):
    first, second = [number for number, turns in enumerate(release.sessions) if not turns[0]["images"]][:2]
    release.sessions[second] = release.sessions[first]


def move_picture(release):
    reply = release.sessions[release.ids.index(release.question.evidence_session_ids[0])][1]
    reply["images"], release.evidence["images"] = release.evidence["images"], []


def add_exif(release):
    exif = Image.Exif()
    exif[0x010F] = "A camera"
    Image.open(release.picture).copy().save(release.picture, exif=exif)


def move_box(release):
    (question,) = (each for each in release.sidecar["questions"] if each["id"] == release.question.id)
    question["pictures"][0]["box"] = [0.4, 0.4, 1, 1]


FAULTS = {
    "wrong answer": ("answers", lambda r: r.item.update(answer="Zed")),
    "wrong answer form": ("answers", lambda r: r.item.update(answer_form="refusal")),
    "wrong ability": ("answers", lambda r: r.item.update(question_type="answer_refusal")),
    "picture in another turn": ("facts.text", move_picture),
    "wrong speaker": ("sessions.turns", lambda r: r.evidence.update(role="assistant")),
    "rival fact in the haystack": ("answers", plant_rival_fact),
    "evidence after the question": ("answers", lambda r: r.item.update(question_date="2023/01/01 (Sun) 09:00")),
    "changed value": ("facts.text", lambda r: reword(r.evidence, r.question.answer, "Zed")),
    "lengthened value": ("facts.text", lambda r: reword(r.evidence, r.question.answer, f"{r.question.answer}ella")),
    "lost cue": ("facts.text", lambda r: reword(r.evidence, "crossed", "painted")),
    "lost picture": ("facts.text", lambda r: r.evidence.update(images=[])),
    "secret in the haystack": ("leaks.secrets", lambda r: say(r.filler, "I love tower bridge.")),
    "photo named": ("leaks.names", lambda r: say(r.evidence, "It is Tower Bridge.")),
    "answer in the question": ("leaks.question", lambda r: r.item.update(question=f"Was {r.question.answer} there?")),
    "unplanned sum": ("leaks.stray_values", lambda r: say(r.filler, "In fact it cost $99.")),
    "unplanned values in capitals": ("leaks.stray_values", lambda r: say(r.filler, "I paid Thirty Dollars.")),
    "over budget": ("histories.tokens", lambda r: say(r.filler, "and so on " * 50)),
    "under budget": ("histories.tokens", lambda r: r.drop(*r.ids[:3])),
    "enlarged picture": ("histories.tokens", lambda r: Image.open(r.picture).resize((560, 420)).save(r.picture)),
    "dates out of order": ("histories.dates", lambda r: r.item["haystack_dates"].reverse()),
    "repeated session": ("histories.repeats", repeat_session),
    "not nested": ("histories.nested", lambda r: reword(r.filler, "the", "a")),
    "evidence missing": ("histories.evidence", lambda r: r.drop(*r.question.evidence_session_ids)),
    "distractor missing": ("histories.evidence", lambda r: r.drop(r.question.distractor_session_ids[0])),
    "wrong turn marked": ("histories.evidence", lambda r: r.filler.update(has_answer=True)),
    "only picture of its kind": ("pictures.rivals", drop_other_pictures),
    "missing file": ("pictures.files", lambda r: r.picture.unlink()),
    "cut file": ("pictures.files", lambda r: r.picture.write_bytes(r.picture.read_bytes()[:900])),
    "swapped file": ("pictures.files", lambda r: scene("other", size=(112, 84)).save(r.picture)),
    "metadata": ("pictures.files", add_exif),
    "question's picture lost": ("pictures.questions", lambda r: r.item.update(question_images=[])),
    "question shows its photo whole": ("pictures.questions", lambda r: shutil.copyfile(r.picture, r.view)),
    "question shows the wrong part": ("pictures.questions", move_box),
    "question's picture enlarged": ("histories.tokens", lambda r: Image.open(r.view).resize((999, 999)).save(r.view)),
    "spare marker": ("sessions.turns", lambda r: say(r.filler, "<image>")),
    "empty turn": ("sessions.turns", lambda r: r.filler.update(content=" ")),
    "question missing at one length": ("items.complete", lambda r: r.items.remove(r.item)),
    "question twice": ("items.complete", lambda r: r.items.append(r.item)),
    "length missing": ("items.complete", lambda r: r.files["release.json"]["files"].update({"dataset_8k.json": 8000})),
    "question under two ids": ("variety.duplicates", lambda r: r.items.append({**r.item, "question_id": "q_copy"})),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_caught(release, fault):
    check, plant = FAULTS[fault]
    plant(release)
    assert check in release.failures()


def test_a_sound_release_passes_and_a_small_one_proves_no_statistic(sound):
    findings = {finding.check: finding for finding in audit(sound[0].parent).findings}
    assert "failed" not in {finding.outcome for finding in findings.values()}
    assert findings["answers"].counts == {"verified": 18, "failed": 0, "unverifiable": 0}
    assert findings["facts.text"].counts["verified"] == 9
    assert findings["concealment.style"].outcome == findings["shortcuts.bm25"].outcome == "inconclusive"


def test_the_command_exits_1_on_a_failure_and_names_it(release, capsys):
    assert command(str(release.folder), json=True) == 0
    assert json.loads(capsys.readouterr().out)["passed"] is True
    release.item["answer"] = "[bold]Zed"
    release.failures()
    assert command(str(release.folder)) == 1
    assert "[bold]Zed" in capsys.readouterr().out


def test_other_peoples_files_get_the_checks_that_need_no_sidecar(release):
    for name in ("sidecar.json", "release.json", "dataset_4k.json"):
        del release.files[name]
        (release.folder / name).unlink()
    outcomes = {finding.check: finding.outcome for finding in audit(release.folder / "dataset_2k.json").findings}
    assert outcomes["answers"] == outcomes["facts"] == outcomes["histories.tokens"] == "unverifiable"
    assert outcomes["histories.dates"] == outcomes["pictures.files"] == "verified"
    release.item["haystack_dates"].reverse()
    assert release.failures() == {"histories.dates"}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("dataset_2k.json", '[{"question_id": ', "dataset_2k.json, after record 0"),
        ("dataset_2k.json", '[{"question_id": "q"}]', "record 1: the field 'haystack_sessions' is missing"),
        ("sidecar.json", "{}", "sidecar.json is damaged at questions"),
        ("release.json", "{", "release.json is damaged"),
    ],
)
def test_a_damaged_file_is_named(release, name, content, message):
    (release.folder / name).write_text(content)
    with pytest.raises(InputError, match=message):
        audit(release.folder)


@pytest.mark.models
@pytest.mark.parametrize("misprint", [{}, {"total": "$29.40"}, {"merchant": "Harbour Bikes"}])
def test_a_document_is_read_from_its_pixels(tmp_path, misprint):
    lives = Lives(tmp_path, personas=1, stories=0)
    lives.receipts()
    lives.write().assemble([3000])
    folder = lives.export()
    file = folder / "release_images" / json.loads((folder / "sidecar.json").read_text())["facts"][0]["file"]
    fields = {"merchant": "Harbour Books", "total": "$26.40", **misprint}
    file.write_bytes(
        encode_jpeg(draw_document("receipt", fields, "Harbour Books", wear=0).image, Image.open(file).size)
    )
    (finding,) = (finding for finding in audit(folder).findings if finding.check == "facts.document")
    assert finding.counts == {"verified": 2 - len(misprint), "failed": len(misprint), "unverifiable": 0}
