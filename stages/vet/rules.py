"""The checks that need no model."""

from collections.abc import Sequence

from haywright.manifests.plans import Fact, Question
from haywright.manifests.sessions import Session
from haywright.questions import registry
from haywright.validators.audit.leaks import gives_answer_away
from haywright.validators.turns.phrases import find_phrases

ESSENTIAL, SUPPORTIVE, TEXT_SUFFICIENT = "essential", "supportive", "text_sufficient"
# How much of the way from chance to certainty the words alone take a reader.
_SUPPORTIVE_GAIN, _SUFFICIENT_GAIN = 0.4, 0.8


def needs_picture(fact: Fact) -> bool:
    """Whether a reader must look to learn the fact's value, or what it is about."""
    return fact.carrier in ("document", "photo") or fact.entity is not None


def rests_on_pictures(question: Question, facts: Sequence[Fact]) -> bool:
    """Whether the question is meant to need a picture. Refusals and text-only controls are not."""
    control = question.answer_form == "refusal" or question.labels.get("image_dependence") == TEXT_SUFFICIENT
    return not control and (bool(question.pictures) or _has_pictured_evidence(question, facts))


def _has_pictured_evidence(question: Question, facts: Sequence[Fact]) -> bool:
    evidence = {each.fact_id for each in question.evidence}
    return any(fact.id in evidence and needs_picture(fact) for fact in facts)


def chance(question: Question, facts: Sequence[Fact]) -> float:
    """How often a blind pick among the answers that the facts offer is right. It is 0 if they offer no rival."""
    offered = {question.answer, *(each.answer for each in registry.candidates(question, facts))}
    choices = max(len(offered), len(question.options), 2 * (question.answer_form in ("yes_no", "option")))
    return 1 / choices if choices > 1 else 0.0


def dependence(probability: float, by_chance: float) -> str:
    """The label for a question whose right answer gets this probability without the pictures."""
    gain = (probability - by_chance) / (1 - by_chance)
    return TEXT_SUFFICIENT if gain >= _SUFFICIENT_GAIN else SUPPORTIVE if gain >= _SUPPORTIVE_GAIN else ESSENTIAL


def broken_rule(question: Question, sessions: Sequence[Session], facts: Sequence[Fact]) -> str | None:
    """Why the question, with its evidence and distractors, cannot be released; None if it can."""
    if gives_answer_away(question.text, question.answer, question.answer_form):
        return "answer_in_question"
    if any(find_phrases(turn.text, question.secrets) for session in sessions for turn in session.turns):
        return "leak"
    in_text = [fact for fact in facts if not needs_picture(fact)]
    # A solver is told what a question's own picture shows, so only pictures in the evidence can be withheld from it.
    withheld = rests_on_pictures(question, facts) and _has_pictured_evidence(question, facts)
    if withheld and registry.solve(question, in_text) == question.answer:
        return "answered_by_text"
    return None
