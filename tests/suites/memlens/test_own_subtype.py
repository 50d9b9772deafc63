"""A subtype from a user's own package is planned, released and audited with no product file edited."""

import json
import re
from decimal import Decimal

import pytest

from haywright.common.errors import InputError
from haywright.manifests.store import Store
from haywright.manifests.tables import FACTS, QUESTIONS
from haywright.pipeline import build
from haywright.pipeline.audit import audit
from tests.doubles.workspace import inline_workers, small_workspace
from tests.support.plans import plan_stage

PATH = "tests.suites.memlens.dearest:DEAREST"


def test_it_is_released_with_the_answer_of_its_own_solver(tmp_path_factory, tmp_path):
    run = small_workspace(tmp_path_factory, tmp_path)
    with inline_workers():
        build(None, run, overrides={"plan.mix": {PATH: 1}, "plan.questions": 1, "pack": None}, quiet=True)
        result = audit(run)
    assert result.passed, [finding for finding in result.findings if finding.outcome == "failed"]
    (item,) = json.loads(min(run.glob("release/dataset_*.json")).read_text())
    (question,) = (each for each in Store(run).read(QUESTIONS) if each.id == item["question_id"])
    told = {f.subject: f for f in Store(run).read(FACTS) if f.id in {each.fact_id for each in question.evidence}}
    assert question.subtype == "dearest" and "was the highest" in item["question"] and len(told) > 1
    assert Decimal(re.sub(r"[^\d.]", "", item["answer"])) == max(Decimal(fact.value) for fact in told.values())


@pytest.mark.parametrize(
    ("name", "message"),
    [(PATH.replace("DEAREST", "solve"), "Name a Subtype"), (PATH.replace("DEAREST", "DEARST"), "DEARST")],
)
def test_a_wrong_name_stops_the_build(name, message):
    with pytest.raises(InputError, match=message):
        plan_stage(mix={name: 1}).check()
