"""The BEAM and A-MBER presets from plan to export, with a scripted writer and without Ray."""

import json
import shutil
from dataclasses import replace
from unittest import mock

import pytest

from haywright import pipeline
from haywright.common.errors import InputError
from haywright.manifests.formats.readers import open_benchmark
from haywright.pipeline.audit import audit
from haywright.suites.amber.export import export_amber
from haywright.suites.beam import export as beam_export
from haywright.suites.beam.export import export_beam
from tests.doubles import chat, embedder
from tests.doubles.pictures import scene
from tests.doubles.workspace import inline_workers

SCRIPTED = {"writer.model": "scripted", "writer.backend": chat.BACKEND, "embedder.backend": embedder.BACKEND}


def build(preset, out, overrides):
    with inline_workers():
        pipeline.build(preset, out, overrides=SCRIPTED | overrides, quiet=True)
    return out


@pytest.fixture(scope="module")
def beam(tmp_path_factory):
    return build("beam", tmp_path_factory.mktemp("beam"), {"lengths": [6000, 12000]})


@pytest.fixture(scope="module")
def amber(tmp_path_factory):
    return build("amber", tmp_path_factory.mktemp("amber"), {})


def failed(location):
    return {finding.check for finding in audit(location).findings if finding.outcome == "failed"}


def meaning(item):
    """An item with its turns and sessions known by their places, as the layouts number them in their own ways."""
    sessions = item.visible_sessions()
    places = {turn.id: (s, t) for s, session in enumerate(sessions) for t, turn in enumerate(session.turns)}
    history = [
        (
            session.date,
            [(t.role, t.text, t.speaker, t.delivery, [p.path.read_bytes() for p in t.images]) for t in session.turns],
        )
        for session in sessions
    ]
    evidence = sorted(places[turn] for turn in item.evidence_turns)
    return replace(item, sessions=(), evidence_turns=(), evidence_sessions=()), history, evidence


def meanings(path):
    return {(item.id, item.length): meaning(item) for item in open_benchmark(path).items()}


def test_both_presets_pass_the_audit(beam, amber):
    for workspace, own in ((beam, "beam.abilities"), (amber, "amber.implicit_emotion")):
        result = audit(workspace)
        assert result.passed, [finding for finding in result.findings if finding.outcome == "failed"]
        assert {"rubrics", own} <= {finding.check for finding in result.findings if finding.outcome == "verified"}


def test_both_exports_read_back_without_loss(beam, amber, tmp_path):
    for workspace, export, count in ((beam, export_beam, 60), (amber, export_amber, 32)):
        export(workspace, tmp_path / workspace.name)
        exported = meanings(tmp_path / workspace.name)
        assert len(exported) == count
        assert exported == meanings(workspace)
        assert open_benchmark(tmp_path / workspace.name).lengths == open_benchmark(workspace).lengths


def test_the_longest_beam_size_wraps_its_batches_in_plans(beam, tmp_path):
    with mock.patch.object(beam_export, "_PLANS_FROM", 12000):
        export_beam(beam, tmp_path)
    assert [list(plan) for plan in json.loads((tmp_path / "12K/1/chat.json").read_text())] == [["plan-1"]]
    assert meanings(tmp_path) == meanings(beam)


def test_beam_with_photos(tmp_path):
    for seed, name in enumerate(("red kite", "blue whale")):
        (tmp_path / "photos" / name).mkdir(parents=True)
        scene(seed, name.split()[0]).save(tmp_path / "photos" / name / "1.jpg")
    photos = {"crawl.sources": ["folder"], "crawl.folder": str(tmp_path / "photos"), "lengths": [9000]}
    lenient = {f"screen.{name}": None for name in ("relevance", "watermark")}
    lenient |= {"screen.person": False, "screen.name_printed": False}
    small = {"siglip.backend": "tests.doubles.encoder:ColourEncoder", "plan.beam.conversations": 1}
    workspace = build("beam", tmp_path / "out", photos | lenient | small)
    assert not failed(workspace)
    export_beam(workspace, tmp_path / "export")
    assert meanings(tmp_path / "export") == meanings(workspace)
    (item,) = (item for item in open_benchmark(tmp_path / "export").items() if item.tags["variant"] == "photo")
    (turn,) = (turn for session in item.sessions for turn in session.turns if turn.id in item.evidence_turns)
    assert len(turn.images) == 1
    assert item.answer.lower() not in turn.text.lower()


def test_the_beam_export_has_the_real_files_structure(beam, shared_data, tmp_path):
    def shape(record):
        return {key: set(value) if isinstance(value, dict) else type(value) for key, value in record.items()}

    def shapes(folders):
        found = {}
        for folder in folders:
            for batch in json.loads((folder / "chat.json").read_text()):
                found.setdefault("batch", []).append(shape(batch))
                for message in (message for thread in batch["turns"] for message in thread):
                    found.setdefault((message["role"], message.get("question_type")), []).append(shape(message))
            for ability, probes in json.loads(
                (folder / "probing_questions/probing_questions.json").read_text()
            ).items():
                found.setdefault(ability, []).extend(map(shape, probes))
        return found

    real, ours = shapes((shared_data / "benchmarks/beam").glob("[0-9]*")), shapes(export_beam(beam, tmp_path))
    assert real.keys() <= ours.keys()
    for kind, examples in real.items():
        for field in set.intersection(*map(set, examples)):
            assert all(own.get(field) in [each[field] for each in examples] for own in ours[kind]), (kind, field)


def test_an_export_names_the_suite_it_needs(beam, tmp_path):
    with pytest.raises(InputError, match="holds the beam suite"):
        export_amber(beam, tmp_path)


def tampered(workspace, folder, wanted, change):
    """A copy of the release in which the first wanted item is changed."""
    shutil.copytree(workspace / "release", folder / "release")
    path = min((folder / "release").glob("dataset_*.json"))
    items = json.loads(path.read_text())
    change(next(item for item in items if wanted(item)))
    path.write_text(json.dumps(items))
    return folder / "release"


def implicit(item):
    labels = item["labels"]
    return labels["content_type"] == "long_term_implicit_emotion" and item["answer"].isalpha()


def name_the_emotion(item):
    item["haystack_sessions"][-1][-1]["content"] += f" I am {item['answer']}."


def cite_the_present_session(item):
    item["haystack_sessions"][-1][0]["has_answer"] = True


def restore_the_delivery(item):
    item["haystack_sessions"][-1][-2]["details"]["voice_style"] = "gentle"


@pytest.mark.parametrize(
    ("wanted", "change", "check"),
    [
        (implicit, name_the_emotion, "amber.implicit_emotion"),
        (lambda item: item["labels"]["memory_level"] == "Level 3", cite_the_present_session, "amber.memory_level"),
        (
            lambda item: item["labels"]["memory_level"] == "Level 2",
            lambda item: item["labels"].update(memory_level="Level 3"),
            "amber.memory_level",
        ),
        (lambda item: item["question_type"] == "modality_stress", restore_the_delivery, "amber.modality"),
        (implicit, lambda item: item["haystack_sessions"][-1].pop(), "amber.anchor_last"),
        (lambda item: item["nuggets"], lambda item: item["nuggets"].pop(), "rubrics"),
    ],
)
def test_the_audit_finds_faults_in_amber(amber, tmp_path, wanted, change, check):
    assert check in failed(tampered(amber, tmp_path, wanted, change))


@pytest.mark.parametrize(
    ("change", "check"),
    [
        (lambda item: item.update(nuggets=["The response states: 999 days"]), "rubrics"),
        (lambda item: item.update(question_type="abstention"), "beam.abilities"),
        (lambda item: item["haystack_sessions"][0][1].update(content="Something else."), "beam.one_conversation"),
    ],
)
def test_the_audit_finds_faults_in_beam(beam, tmp_path, change, check):
    assert check in failed(tampered(beam, tmp_path, lambda item: item["question_type"] == "temporal_reasoning", change))


def test_a_beam_export_keeps_a_length_that_its_folder_rounds(tmp_path):
    workspace = build("beam", tmp_path / "run", {"lengths": ["8k"], "plan.beam.conversations": 1})
    export_beam(workspace, tmp_path / "export")
    assert open_benchmark(tmp_path / "export").lengths == [8192]


@pytest.mark.parametrize("format", ["longmemeval", "vlmevalkit"])
def test_a_format_without_turn_ids_refuses_amber(amber, tmp_path, format):
    with pytest.raises(InputError, match="turn ids"):
        pipeline.export(amber, format, tmp_path / "export")


def test_an_edited_release_gets_another_fingerprint(beam, tmp_path):
    copy = shutil.copytree(beam, tmp_path / "copy")
    assert open_benchmark(copy).fingerprint == json.loads((copy / "release/release.json").read_text())["fingerprint"]
    file = copy / "release/dataset_6k.json"
    file.write_text(file.read_text().replace('"answer":"', '"answer":"Not ', 1))
    assert open_benchmark(copy).fingerprint != open_benchmark(beam).fingerprint
