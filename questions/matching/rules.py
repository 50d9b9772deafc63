"""One rule per answer form."""

import re
from collections.abc import Sequence
from typing import get_args

from haywright.manifests.plans import AnswerForm
from haywright.questions.matching.commitment import HEDGE, committed, sentences
from haywright.questions.matching.declining import refuses
from haywright.questions.matching.options import match_option
from haywright.questions.matching.orderings import match_ordering
from haywright.questions.matching.phrases import match_phrase, places
from haywright.questions.matching.polarity import match_polarity
from haywright.questions.matching.quantities import READERS, match_value
from haywright.questions.matching.words import normalise

FORMS: tuple[AnswerForm, ...] = get_args(AnswerForm)

_LONGEST_PHRASE = 6
_TURN_ID = re.compile(r"\bD(\d+):(\d+)\b", re.I)


def match(
    form: str,
    prediction: str,
    gold: str,
    *,
    acceptable: Sequence[str] = (),
    rivals: Sequence[str] = (),
    options: Sequence[str] = (),
    question: str = "",
) -> float | None:
    """Score a prediction 1 or 0, or by F1 for ``turn_set``. None means that the rules are unsure, as for all ``open``.

    ``acceptable`` are other right answers, ``rivals`` are wrong ones that the history offers, and ``options`` are the
    texts of choices A, B, ... Hedges, ranges and lists of guesses score 0.
    """
    if form not in FORMS:
        raise ValueError(f"unknown answer form {form!r}; use one of {', '.join(FORMS)}")
    if form == "open":
        return None
    text, golds = committed(prediction), [gold, *acceptable]
    if form == "turn_set":
        return _set_f1(text, gold)
    if text.strip("*.").casefold() in (each.casefold().rstrip(".") for each in golds if each):
        return 1.0
    opens_with_a_hedge = HEDGE.search(" ".join(text.split()[:3])) and len(sentences(text)) == 1
    if not re.search(r"\w", text) or (opens_with_a_hedge and form != "refusal" and not HEDGE.search(gold)):
        return 0.0
    if form == "refusal":
        verdict = refuses(text, question)
    elif form == "option":
        verdict = match_option(text, golds, options, question)
    elif form == "phrase":
        verdict = match_phrase(text, golds, rivals, question)
    elif form == "yes_no":
        verdict = match_polarity(text, normalise(gold), question)
    elif form == "ordering":
        verdict = match_ordering(text, gold, question)
    else:
        verdict = match_value(form, text, golds, question)
    return None if verdict is None else float(verdict)


def mentions(text: str, answer: str, form: str) -> int:
    """How often an answer stands in a text, in any notation."""
    if form in READERS and (wanted := READERS[form](answer)):
        # In "12 eggs" no sum of $12 stands.
        found = (m for m in READERS[form](text) if form != "money" or m.currency or "." in text[m.start : m.end])
        return sum(each.may_equal(wanted[0]) for each in found)
    return len(places(text, answer))


def infer_form(gold: str, question: str = "", refusal: bool = False) -> AnswerForm:
    """Tell the form of a gold answer from its spelling, for files that do not state it."""
    text = gold.strip().rstrip(".")
    if refusal or text.upper() == "NOT_MENTIONED":
        return "refusal"
    patterns: dict[AnswerForm, str] = {
        "yes_no": r"(?i)yes|no",
        "option": r"[A-H]",
        "phrase": r"(?:19|20)\d\d",  # a year, not a count
        "ordering": r"(?:\(\d+\)[ ,]*){2,}",
        "turn_set": r"(?:D\d+:\d+[ ,;]*)+",
    }
    for form, pattern in patterns.items():
        if re.fullmatch(pattern, text):
            return form
    for form in ("date", "time", "money"):
        found = READERS[form](text)
        if len(found) == 1 and (found[0].start, found[0].end) == (0, len(text)):
            return "integer" if form == "money" and not found[0].currency else form
    return "phrase" if len(text.split()) <= _LONGEST_PHRASE else "open"


def _set_f1(text: str, gold: str) -> float:
    given, wanted = ({(int(a), int(b)) for a, b in _TURN_ID.findall(each)} for each in (text, gold))
    return 2 * len(given & wanted) / (len(given) + len(wanted)) if given else 0.0
