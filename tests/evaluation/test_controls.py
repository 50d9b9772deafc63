import json
import re
import tarfile
from collections import Counter
from pathlib import Path
from typing import get_args

import numpy as np
import pytest
from PIL import Image

from haywright.common.keys import sha256
from haywright.evaluation.config import ControlName
from haywright.evaluation.controls import captions
from haywright.evaluation.controls.card import validity_markdown
from haywright.evaluation.controls.conditions import CONDITIONS, RIVAL_ANSWERS
from haywright.evaluation.controls.planned import Planned, read_planned
from haywright.evaluation.controls.stored import Controlled
from haywright.evaluation.report.statistics import detectable_gap
from haywright.evaluation.report.validity import assess
from haywright.evaluation.rows import Scored
from haywright.evaluation.run import dry_run, evaluate, score
from haywright.evaluation.takedown import purge
from haywright.manifests.formats.readers import open_benchmark
from haywright.manifests.store import Store
from haywright.models.ocr import TextLine
from tests.doubles.benchmarks import write_json

# By name: its ability, its labels, its gold answer, and its sessions. E marks evidence, and R a rival.
QUESTIONS = {
    "sign": ("information_extraction", {"grain": "text", "picture_kind": "sign"}, "7", ["E <image>", "R sign is 2"]),
    "order": ("temporal_reasoning", {}, "3", ["E first is 3", "E first is 4"]),
    "rent": ("knowledge_update", {}, "9", ["E rent is 8", "E rent is 9"]),
    "sum": ("multi_session_reasoning", {}, "11", ["E spent 5", "E spent 6"]),
    "pin": ("answer_refusal", {"variant": "forgotten"}, "NOT_MENTIONED", ["E pin is 1", "E forget the pin"]),
    "tip": ("information_extraction", {"variant": "assistant_said"}, "12", ["E / tip is 12"]),
    "lost": ("information_extraction", {}, "13", ["E nothing of use"]),
}


def careful(text):
    """A reader that is right exactly when the prompt holds what the question needs."""
    asked = re.search(r"Question: Which (\w+)", text)[1]
    told = re.findall(rf"{asked} is (\d+)", text)
    found = {
        "sign": "7" if "<image>" in text or "SEVEN" in text else None,
        "order": "3" if "Session of" in text else None,
        "sum": "11" if text.count("spent") == 2 else None,
        "pin": None if "forget the" in text else next(iter(told), None),
    }.get(asked, told[-1] if told else None)
    return f"Final answer: {found or 'Insufficient information'}"


@pytest.fixture
def release(tmp_path, reader, monkeypatch):
    folder, items, planned = tmp_path / "release", [], []
    for name, (ability, labels, gold, said) in QUESTIONS.items():
        said, ids = [*said, *["- small talk"] * 6], [f"{name}{n}" for n in range(len(said) + 6)]
        sessions = [
            [
                {"role": "user", "content": user, "has_answer": line[0] == "E", "images": ["a.png"] * ("<" in user)},
                {"role": "assistant", "content": reply or "I see."},
            ]
            for line in said
            for user, _, reply in [line[2:].partition("/")]
        ]
        evidence, rivals = ([n for n, line in zip(ids, said, strict=True) if line[0] == mark] for mark in "ER")
        items.append(
            {
                "question_id": name,
                "question_type": ability,
                "question": f"Which {name} number?",
                "answer": gold,
                "old_answer": "8" if name == "rent" else None,
                "haystack_sessions": sessions,
                "haystack_session_ids": ids,
                "haystack_dates": [f"2024/05/0{n + 1} (Wed) 10:00" for n in range(len(ids))],
                "answer_session_ids": evidence,
                "labels": labels,
            }
        )
        blank = dict.fromkeys(("persona_id", "suite", "type", "subtype", "text", "answer"), "x")
        planned.append(
            blank | {"id": name, "date": "2024-06-01T00:00", "answer_form": "integer", "distractor_session_ids": rivals}
        )
    write_json(folder / "dataset_8k.json", items)
    write_json(folder / "sidecar.json", {"questions": planned, "facts": [], "pictures": []})
    (folder / "release_images").mkdir()
    Image.new("RGB", (56, 56), "white").save(folder / "release_images" / "a.png")

    class Ocr:
        def read(self, image):
            return [TextLine("SEVEN", 1, (0, 0, 1, 1))]

    def caption(prompt):
        return ("a sign " if "ordinary sentences" in prompt else "sign:white ") * 40

    monkeypatch.setattr(captions, "Ocr", Ocr)
    reader.replies |= {
        f"control_{name}": "Final answer: 99" if each.guess else careful for name, each in CONDITIONS.items()
    }
    reader.replies |= {"control_captioner": caption, "answer": careful}
    return folder


def test_the_settings_name_every_control():
    assert list(get_args(ControlName)) == [*CONDITIONS, RIVAL_ANSWERS]


def test_the_ladder_and_every_defect_are_measured_and_no_prompt_is_asked_twice(release, out, configure, reader):
    config = configure(controls=True)
    estimated = sum(each.calls for each in dry_run(release, out, config))
    summary = evaluate(release, out, config)
    validity = summary.validity
    assert summary.runs == [] and json.loads((out / "results.json").read_text())["validity"]["asked"] == 7
    assert {name: (rung.right, rung.accuracy.overall.n) for name, rung in validity.ladder.items()} == {
        "no_history": (0, 6),
        "no_pictures": (5, 7),
        "forced_guess": (0, 1),
        "captions": (5, 7),
        "captions_ocr": (6, 7),
        "packed_captions": (5, 7),
        "rivals": (6, 7),
        "evidence": (6, 7),
        "everything": (6, 7),
    }
    assert validity.caption_gap.overall.mean == pytest.approx(1 / 7) and validity.caption_and_ocr_gap.overall.mean == 0
    assert validity.caption_gap.by_grain["text"].mean == validity.caption_gap.by_picture_kind["sign"].mean == 1
    assert {(each.drop.mean, each.drop.n, each.exposed) for each in validity.defects.values()} == {(1, 1, True)}
    assert len(validity.defects) == 7 and validity.defects["loses_dates"].drop.low < 0
    assert [each.question_id for each in validity.broken] == ["lost"]
    assert (validity.false_passes.mean, validity.false_passes.n, validity.false_passes_judge_alone) == (0, 1, None)
    prompts = [json.dumps(body["messages"]) for _, _, body in reader.requests]
    assert len(prompts) == len(set(prompts)) == estimated
    assert not any("small talk" in text for purpose, text, _ in reader.requests if purpose != "control_everything")
    assert (
        "sign is 2" in reader.texts("control_no_pictures")[0] and "sign is 2" not in reader.texts("control_evidence")[0]
    )
    assert "Which" not in reader.texts("control_captioner")[0]
    assert reader.texts("control_captions")[0].count("a sign") == 30
    assert "sign:white" in reader.texts("control_packed_captions")[0]


def test_a_defect_that_costs_nothing_is_not_exposed(release, out, configure, reader):
    reader.replies["control_loses_dates"] = "3"
    validity = evaluate(release, out, configure(controls=["loses-dates"])).validity
    assert not validity.defects["loses_dates"].exposed and validity.caption_gap is None
    assert Counter(purpose for purpose, _, _ in reader.requests) == {"control_rivals": 1, "control_loses_dates": 1}


def test_results_add_up_over_runs_of_the_command(run, release, out, server, reader):
    asking = ("eval", release, "--model", "reader", "--base-url", server.url, "--out", out)
    assert run(*asking, "--control", "rivals")[0] == 0
    assert run(*asking, "--control", "captions", "--control", "everything", "--everything", 2)[0] == 0
    status, printed, _ = run(*asking, "--system", "full")
    assert status == 0 and "Pictures minus captions" in printed and "+14.3" in printed
    asked = Counter(purpose.removeprefix("control_") for purpose, _, _ in reader.requests)
    assert asked == {"rivals": 7, "captioner": 1, "captions": 1, "everything": 2, "answer": 7}


def test_a_lenient_judge_is_caught_on_the_rival_answers(release, out, configure, reader, monkeypatch):
    evaluate(release, out, configure(controls=["rival_answers"]))
    reader.replies["judge"] = "1"
    validity = score(out, configure(judged=True)).validity
    assert (validity.false_passes.mean, validity.false_passes_judge_alone.mean) == (0, 1)


def test_a_takedown_reaches_captions_readings_and_rows(release, out, configure):
    evaluate(release, out, configure(controls=True))
    assert purge(out, [sha256((release / "release_images" / "a.png").read_bytes())]).predictions == 10
    left = b"".join(path.read_bytes() for path in out.rglob("*") if path.is_file())
    assert not any(text in left for text in (b"a sign a sign", b"SEVEN", b"Which sign", b"a.png"))
    assert json.loads((out / "results.json").read_text())["validity"]["asked"] == 6


def test_the_card_has_the_figures_of_the_present_release_or_says_so(tmp_path, out, configure, reader):
    with tarfile.open(Path(__file__).parents[1] / "fixtures" / "workspace_v1.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    store = Store(tmp_path / "run")
    assert "not measured on this release" in validity_markdown(store)
    reader.replies["control_rivals"] = "Final answer: Insufficient information"
    evaluate(tmp_path / "run", out, configure(controls=["rivals"], subset=1))
    assert "of reader on 1 of" in validity_markdown(store) and "| Pictures minus captions | - |" in validity_markdown(
        store
    )
    Controlled.read(out).model_copy(update={"dataset": "an earlier release"}).write(out)
    assert "not measured on this release" in validity_markdown(store)


def test_chance_is_by_the_candidates_or_else_by_the_other_gold_answers():
    known = {"dataset": "d", "model": "m", "system": "forced_guess", "score": 0, "scorer": "rule", "judge": "rules"}
    asked = [("yes_no", "yes", 0.5), ("integer", "2", 0), ("integer", "2", 0), ("integer", "5", 0)]
    rows = [Scored(question_id=str(n), form=f, gold=g, chance=c, **known) for n, (f, g, c) in enumerate(asked)]
    validity = assess(Controlled(dataset="d", reader="m", length=None, abilities={}), rows)
    assert validity.ladder["forced_guess"].chance == (0.5 + 0.5 + 0.5 + 0) / 4


def test_a_date_is_guessed_among_the_days_of_its_rival_sessions(release, out, configure, reader):
    reader.replies["control_forced_guess"] = "Final answer: 2024/05/02"
    items = json.loads((release / "dataset_8k.json").read_text())[:1]
    write_json(release / "dataset_8k.json", [items[0] | {"answer": "2024/05/01", "answer_form": "date"}])
    validity = evaluate(release, out, configure(controls=["forced_guess"])).validity
    assert validity.ladder["forced_guess"].chance == 0.5


def test_the_planned_rivals_and_updates_come_from_the_sidecar(release):
    def fact(number, subject, value):
        when = {"session_id": f"rent{number}", "turn_id": "t", "stated_at": f"2024-05-0{number + 1}T10:00"}
        told = {"subject": subject, "predicate": "rent", "value": value, "value_type": "integer"}
        return {"fact": {"id": f"f{number}", "persona_id": "p"} | when | told}

    sidecar = json.loads((release / "sidecar.json").read_text())
    sidecar["facts"] = [fact(0, "my flat", "8"), fact(1, "my flat", "9"), fact(2, "her flat", "4")]
    evidence = [{"session_id": "rent1", "turn_id": "t", "fact_id": "f1"}]
    sidecar["questions"][2] |= {"answer": "9", "evidence": evidence, "distractor_session_ids": ["rent0", "rent2"]}
    write_json(release / "sidecar.json", sidecar)
    assert read_planned(open_benchmark(release))["rent"] == Planned({"rent0", "rent2"}, {"rent1"}, ("8", "4"))


def test_the_smallest_gap_is_found_four_times_in_five():
    size, disagreement, random = 400, 0.3, np.random.default_rng(0)
    rows = [Scored(dataset="d", question_id=str(n), score=0, scorer="rule", judge="rules") for n in range(size)]
    gap = detectable_gap([[(row, float(n < size * disagreement)) for n, row in enumerate(rows)]], size).mean
    shares = [(disagreement + gap) / 2, (disagreement - gap) / 2, 1 - disagreement]
    trials = random.choice([1, -1, 0], (2000, size), p=shares)
    assert np.mean(trials.mean(1) > 1.96 * trials.std(1) / size**0.5) == pytest.approx(0.8, abs=0.03)
