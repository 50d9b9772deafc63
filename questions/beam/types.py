"""BEAM's abilities, as the question registry knows them."""

from haywright.questions.base import QuestionType
from haywright.questions.beam import ABILITIES, solve
from haywright.questions.solutions import answer_by

TYPES = tuple(QuestionType("beam", name, "*", answer_by(solve), predicates=lambda _: None) for name in ABILITIES)
