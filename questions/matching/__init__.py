"""Score an answer by rule, on the value that it finally commits to."""

from haywright.manifests.plans import AnswerForm
from haywright.questions.matching.commitment import clean_reply, is_refusal
from haywright.questions.matching.phrases import normalise
from haywright.questions.matching.rules import FORMS, infer_form, match

__all__ = ["FORMS", "AnswerForm", "clean_reply", "infer_form", "is_refusal", "match", "normalise"]
