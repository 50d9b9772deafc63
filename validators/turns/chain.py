"""Runs the six checks and the fidelity check: their rules on each turn, and their judge on the whole session."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from haywright.models.chat import Chat
from haywright.models.embedder import Embedder
from haywright.validators.turns.ambiguity import check_ambiguity
from haywright.validators.turns.fidelity import check_fidelity, is_paraphrased
from haywright.validators.turns.form import check_end_marker, check_length, check_photo_directive
from haywright.validators.turns.judging import Choice, Ruling, judge_ambiguity, judge_fidelity
from haywright.validators.turns.leakage import check_ngram_leakage, check_semantic_leakage
from haywright.validators.turns.verdicts import CheckResult, TurnRules

CHECKS = ("length", "photo_directive", "ngram_leakage", "semantic_leakage", "ambiguity", "end_marker", "fidelity")
SEMANTIC_THRESHOLD = 0.25
_SKIPPED = "another check had already failed"


@dataclass(frozen=True)
class Chain:
    """The checks with their models. Without an embedder or a trusted judge, those that need one are `not_run`."""

    embedder: Embedder | None = None
    judge: Chat | None = None
    semantic_threshold: float = SEMANTIC_THRESHOLD

    def check(self, text: str, rules: TurnRules, choices: Sequence[Choice] = ()) -> tuple[CheckResult, ...]:
        """One verdict per check, in the order of CHECKS. `choices` are those that `review` will be given."""
        by_rule = (check_length, check_photo_directive, check_ngram_leakage, check_end_marker, check_fidelity)
        verdicts = [check(text, rules) for check in by_rule]
        if not faults(verdicts):
            verdicts.append(check_semantic_leakage(text, rules, self.embedder, self.semantic_threshold))
        if not faults(verdicts):
            verdicts.append(check_ambiguity(text, rules, bool(self._trusted_judge and choices)))
        found = {each.check: each for each in verdicts}
        return tuple(found.get(name) or CheckResult(name, "not_run", _SKIPPED) for name in CHECKS)

    def review(
        self, texts: Sequence[str], rules: Sequence[TurnRules], life: str = "", choices: Sequence[Choice] = ()
    ) -> Iterator[Ruling]:
        """The judge's rulings on a whole session, one call each. A call is made only when its ruling is taken."""
        if judge := self._trusted_judge:
            if life or any(map(is_paraphrased, texts, rules)):
                yield judge_fidelity(judge, texts, rules, life)
            if choices:
                yield judge_ambiguity(judge, texts, rules, choices)

    @property
    def _trusted_judge(self) -> Chat | None:
        return self.judge if self.judge and self.judge.settings.trusted else None


def faults(verdicts: Iterable[CheckResult]) -> list[str]:
    """The reasons of the checks that failed."""
    return [verdict.reason for verdict in verdicts if verdict.outcome == "fail"]
