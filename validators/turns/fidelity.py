"""The check that a session says what was planned, and nothing that competes with it."""

from collections.abc import Iterable

from haywright.manifests.plans import IMAGE_MARKER
from haywright.questions import values
from haywright.validators.turns.phrases import contains_phrase, find_phrases
from haywright.validators.turns.verdicts import AWAITING_JUDGE, CheckResult, TurnRules, verdict

_CHECK = "fidelity"


def unplanned_values(text: str, planned: Iterable[str]) -> list[str]:
    """The sums of money, calendar dates and clock times in the text that no planned sentence holds."""
    return values.unplanned(text, planned)


def check_fidelity(text: str, rules: TurnRules) -> CheckResult:
    """Every required phrase is there, and no rival or invented value is. A paraphrase is left to the judge."""
    if missing := [phrase for phrase in rules.must_say if phrase not in text and not contains_phrase(text, phrase)]:
        return verdict(_CHECK, f'It must include the words "{missing[0]}".')
    familiar = " ".join((*rules.planned, *rules.background))
    rivals = [found.phrase for found in find_phrases(text, rules.rivals) if not contains_phrase(familiar, found.phrase)]
    if invented := rivals or ([] if rules.technical else unplanned_values(text, rules.planned)):
        return verdict(_CHECK, f'It brings in "{invented[0]}"; give no value that you were not told to.')
    return CheckResult(_CHECK, "not_run", AWAITING_JUDGE) if is_paraphrased(text, rules) else verdict(_CHECK, None)


def is_paraphrased(text: str, rules: TurnRules) -> bool:
    """Whether the turn has put any of its planned sentences into other words."""
    plain = _without_markers(text)
    return any(_without_markers(fact) not in plain for fact in rules.statements)


def _without_markers(text: str) -> str:
    return " ".join(text.replace(f" {IMAGE_MARKER}", "").replace(IMAGE_MARKER, "").split())
