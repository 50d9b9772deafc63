"""Runs the six checks and the fidelity check on a turn, the cheap ones first."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from haywright.models.chat import Chat
from haywright.models.embedder import Embedder
from haywright.validators.turns.ambiguity import check_ambiguity
from haywright.validators.turns.fidelity import check_fidelity
from haywright.validators.turns.form import check_end_marker, check_length, check_photo_directive
from haywright.validators.turns.leakage import check_ngram_leakage, check_semantic_leakage
from haywright.validators.turns.verdicts import TurnRules, Verdict

CHECKS = ("length", "photo_directive", "ngram_leakage", "semantic_leakage", "ambiguity", "end_marker", "fidelity")
SEMANTIC_THRESHOLD = 0.25


@dataclass(frozen=True)
class Chain:
    """The checks with their models. Without an embedder or a trusted judge, those that need one are `not_run`."""

    embedder: Embedder | None = None
    judge: Chat | None = None
    semantic_threshold: float = SEMANTIC_THRESHOLD

    def check(self, text: str, rules: TurnRules) -> tuple[Verdict, ...]:
        """One verdict per check, in the order of CHECKS. No model is paid to read a turn that has already failed."""
        by_rule = (check_length, check_photo_directive, check_ngram_leakage, check_end_marker)
        verdicts = {found.check: found for found in (check(text, rules) for check in by_rule)}
        by_model: dict[str, Callable[[], Verdict]] = {
            "fidelity": lambda: check_fidelity(text, rules, None if faults(verdicts.values()) else self.judge),
            "semantic_leakage": lambda: check_semantic_leakage(text, rules, self.embedder, self.semantic_threshold),
            "ambiguity": lambda: check_ambiguity(text, rules, self.judge),
        }
        for name, run in by_model.items():
            failed = bool(faults(verdicts.values()))
            found = run() if name == "fidelity" or not failed else None
            if found is None or (failed and found.outcome == "not_run"):
                found = Verdict(name, "not_run", "another check had already failed")
            verdicts[name] = found
        return tuple(verdicts[name] for name in CHECKS)


def faults(verdicts: Iterable[Verdict]) -> list[str]:
    """The reasons of the checks that failed."""
    return [verdict.reason for verdict in verdicts if verdict.outcome == "fail"]
