"""The controls on a release of the real planner, whose labels and sidecar they depend on."""

from haywright.evaluation.controls.conditions import CONDITIONS, DEFECTS
from haywright.evaluation.run import evaluate
from haywright.pipeline import build
from tests.doubles.lives import word_tokenizer
from tests.doubles.solving_reader import SolvingReader
from tests.doubles.workspace import OVERRIDES, inline_workers, write_photos

MIX = {"entity": 16, "answer_refusal": 12, "knowledge_update": 4, "duration_comparison": 4, "arithmetic": 4}


def test_each_planted_defect_lowers_its_own_ability(tmp_path, out, configure, reader):
    write_photos(tmp_path / "photos", per_entity=2)
    own = {"crawl.folder": str(tmp_path / "photos"), "tokens.tokenizer": word_tokenizer(tmp_path).tokenizer}
    with inline_workers():
        # Few lives hold a request to forget, and only an easy question can always name what it was about.
        plan = {"plan.questions": sum(MIX.values()), "plan.mix": MIX, "plan.personas": 8, "plan.difficulty": "easy"}
        build("sample", tmp_path / "run", overrides=OVERRIDES | own | plan, quiet=True)
    faultless = SolvingReader(tmp_path / "run/release/dataset_8k.json")
    reader.replies |= {
        f"control_{name}": "Final answer: 99" if each.guess else faultless for name, each in CONDITIONS.items()
    }
    validity = evaluate(tmp_path / "run", out, configure(controls=["rivals", "rival_answers", *DEFECTS])).validity
    assert validity.ladder["rivals"].right == validity.questions
    assert {name: each.exposed for name, each in validity.defects.items()} == dict.fromkeys(DEFECTS, True)
    assert validity.false_passes.n > validity.questions and validity.false_passes.mean == 0
