"""Runs the validators again on text that a reviewer changed."""

from typing import cast

from haywright.manifests.plans import IMAGE_MARKER, Question
from haywright.manifests.sessions import Session
from haywright.pipeline.config import recorded_config
from haywright.pipeline.review.catalog import Catalog
from haywright.pipeline.runner.stage_order import select_stages
from haywright.stages.dialogue import Dialogue
from haywright.stages.reviews import revised
from haywright.validators.audit.leaks import gives_answer_away
from haywright.validators.turns import contains_phrase


def revision_faults(catalog: Catalog, item: Question | Session, revision: dict[str, str]) -> list[str]:
    """Why the revision cannot be stored. Empty if it can."""
    if not revision:
        return ["Nothing was changed. Edit the text, or accept it as it is."]
    if isinstance(item, Question):
        return _question_faults(revised(item, revision))
    dialogue = cast(Dialogue, select_stages(recorded_config(catalog.store), only="dialogue")[0])
    verdicts = dialogue.check_revision(
        catalog.store.read, item.id, [turn.text for turn in revised(item, revision).turns]
    )
    return [
        f"Turn {number}, {verdict.check}: {verdict.detail}"
        for number, (turn, found) in enumerate(zip(item.turns, verdicts, strict=True), 1)
        if turn.id in revision
        for verdict in found
        if verdict.outcome == "fail"
    ]


def _question_faults(question: Question) -> list[str]:
    found = [f'It must keep "{phrase}".' for phrase in question.must_say if not contains_phrase(question.text, phrase)]
    if not question.text:
        found.append("The question is empty.")
    if IMAGE_MARKER in question.text:
        found.append(f"A question has no picture. Remove {IMAGE_MARKER}.")
    if gives_answer_away(question.text, question.answer, question.answer_form):
        found.append("It gives the answer away.")
    return found
