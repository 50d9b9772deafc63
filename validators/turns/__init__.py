"""The checks that every written turn must pass."""

from haywright.validators.turns.chain import CHECKS, Chain, faults
from haywright.validators.turns.judging import Choice, Ruling
from haywright.validators.turns.phrases import PhraseFinder, contains_phrase, find_phrases
from haywright.validators.turns.verdicts import END_MARKER, CheckResult, TurnRules, without_signals

__all__ = [
    "CHECKS",
    "END_MARKER",
    "Chain",
    "CheckResult",
    "Choice",
    "PhraseFinder",
    "Ruling",
    "TurnRules",
    "contains_phrase",
    "faults",
    "find_phrases",
    "without_signals",
]
