"""The checks that need no model."""

from collections.abc import Sequence

from haywright.manifests.plans import Fact, Question
from haywright.manifests.sessions import Session
from haywright.questions import registry
from haywright.validators.audit.leaks import gives_answer_away
from haywright.validators.turns.phrases import find_phrases

ESSENTIAL, SUPPORTIVE, TEXT_SUFFICIENT = "essential", "supportive", "text_sufficient"


def needs_picture(fact: Fact) -> bool:
    """Whether a reader must look to learn the fact's value, or what it is about."""
    return fact.carrier in ("document", "photo") or fact.entity is not None


def rests_on_pictures(question: Question, facts: Sequence[Fact]) -> bool:
    """Whether the question is meant to need a picture. Refusals and text-only controls are not."""
    evidence = {each.fact_id for each in question.evidence}
    control = question.answer_form == "refusal" or question.labels.get("image_dependence") == TEXT_SUFFICIENT
    return not control and any(fact.id in evidence and needs_picture(fact) for fact in facts)


def broken_rule(question: Question, sessions: Sequence[Session], facts: Sequence[Fact]) -> str | None:
    """Why the question, with its evidence and distractors, cannot be released; None if it can."""
    if gives_answer_away(question.text, question.answer, question.answer_form):
        return "answer_in_question"
    if any(find_phrases(turn.text, question.secrets) for session in sessions for turn in session.turns):
        return "leak"
    in_text = [fact for fact in facts if not needs_picture(fact)]
    if rests_on_pictures(question, facts) and registry.solve(question, in_text) == question.answer:
        return "answered_by_text"
    return None
