"""The check that a session says what was planned, and nothing that competes with it."""

import re
from collections.abc import Iterable

from haywright.manifests.plans import IMAGE_MARKER
from haywright.validators.turns.phrases import contains_phrase, find_phrases, words
from haywright.validators.turns.verdicts import AWAITING_JUDGE, TurnRules, Verdict, verdict

_CHECK = "fidelity"
_MONTH = (
    r"(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?"
    r"|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)"
)
_NUMBER = r"\d(?:[\d,.]*\d)?"
_SPELLED = (
    r"(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand)"
)
_CODE = r"(?:USD|EUR|GBP|CAD|AUD|INR|JPY|CHF)"
_VALUE = re.compile(
    rf"[$€£¥₹] ?{_NUMBER}|\b{_CODE} ?{_NUMBER}"
    rf"|\b(?:{_NUMBER}|(?i:{_SPELLED})) ?(?:€|(?:dollars?|euros?|bucks|quid|yen|rupees?|{_CODE})\b)"
    rf"|\b\d{{1,2}}(?:st|nd|rd|th)? (?:of )?{_MONTH}\b|\b{_MONTH}\.? \d{{1,2}}(?:st|nd|rd|th)?\b"
    r"|\b\d{4}[/-]\d\d?[/-]\d\d?\b|\b\d\d?/\d\d?/\d{2,4}\b|\b\d\d?:\d\d\b|\b\d\d? ?[ap]\.?m\b"
)


def unplanned_values(text: str, planned: Iterable[str]) -> list[str]:
    """The sums of money, calendar dates and clock times in the text that no planned sentence holds."""
    values = _VALUE.findall(text)
    allowed = {_parts(value) for sentence in planned for value in _VALUE.findall(sentence)} if values else set()
    return [value for value in values if _parts(value) not in allowed]


def check_fidelity(text: str, rules: TurnRules) -> Verdict:
    """Every required phrase is there, and no rival or invented value is. A paraphrase is left to the judge."""
    if missing := [phrase for phrase in rules.must_say if phrase not in text and not contains_phrase(text, phrase)]:
        return verdict(_CHECK, f'It must include the words "{missing[0]}".')
    familiar = " ".join((*rules.planned, *rules.background))
    rivals = [found.phrase for found in find_phrases(text, rules.rivals) if not contains_phrase(familiar, found.phrase)]
    if invented := rivals or ([] if rules.technical else unplanned_values(text, rules.planned)):
        return verdict(_CHECK, f'It brings in "{invented[0]}"; give no value that you were not told to.')
    return Verdict(_CHECK, "not_run", AWAITING_JUDGE) if is_paraphrased(text, rules) else verdict(_CHECK, None)


def is_paraphrased(text: str, rules: TurnRules) -> bool:
    """Whether the turn has put any of its planned sentences into other words."""
    plain = _without_markers(text)
    return any(_without_markers(fact) not in plain for fact in rules.statements)


def _without_markers(text: str) -> str:
    return " ".join(text.replace(f" {IMAGE_MARKER}", "").replace(IMAGE_MARKER, "").split())


def _parts(value: str) -> frozenset[str]:
    """The same for "3rd of March" and "Mar 3"."""
    return frozenset(word[:3] if word.isalpha() else word for word in words(value) if word != "of")
