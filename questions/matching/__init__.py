"""Score an answer by rule where the rules are sure of it."""

from haywright.manifests.plans import AnswerForm
from haywright.questions.matching.commitment import clean_reply, committed
from haywright.questions.matching.declining import is_refusal
from haywright.questions.matching.phrases import places
from haywright.questions.matching.rules import FORMS, infer_form, match, mentions
from haywright.questions.matching.words import normalise

__all__ = [
    "FORMS",
    "AnswerForm",
    "clean_reply",
    "committed",
    "infer_form",
    "is_refusal",
    "match",
    "mentions",
    "normalise",
    "places",
]
