"""One rule per answer form."""

import re
from collections.abc import Callable, Sequence
from typing import get_args

from haywright.manifests.plans import AnswerForm
from haywright.questions.matching import values
from haywright.questions.matching.choosing import END_OF_SPAN, choose
from haywright.questions.matching.commitment import committed, is_refusal, stressed, wavers
from haywright.questions.matching.options import match_option
from haywright.questions.matching.orderings import match_ordering
from haywright.questions.matching.phrases import match_phrase, normalise
from haywright.questions.matching.polarity import polarity
from haywright.questions.matching.values import Mention

FORMS: tuple[AnswerForm, ...] = get_args(AnswerForm)

_LONGEST_PHRASE = 6
_TURN_ID = re.compile(r"\bD(\d+):(\d+)\b", re.I)
_VAGUE_BEFORE = re.compile(
    r"(?:\b(?:about|around|approx\w*\.?|roughly|nearly|almost|at least|at most|over|under"
    r"|(?<!add )(?<!adds )(?<!added )up to|close to|between|before"
    r"|after|(?:more|less|fewer) than|\d+(?:st|nd|rd|th)? (?:or|to)(?: the)?)|[~≈<>]|\d-) ?$",
    re.I,
)
_VAGUE_AFTER = re.compile(
    r"\+(?! ?\S*\d)|-?ish\b|(?: \w+)?,? or (?:more|fewer|less|later|earlier|thereabouts)|\?", re.I
)
_SAID_ON = re.compile(
    r"\b(?:(?:session|conversation|chat|message)(?: \d+)?|(?:mentioned|said|told me|shared)(?: \w+){0,2})"
    r"(?: on| of| from| dated)? \(?$",
    re.I,
)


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
    """Score a prediction: 1 or 0, F1 for ``turn_set``, and None for ``open``, which needs a judge.

    ``acceptable`` are other right answers, ``rivals`` are phrases that must not be asserted (a superseded value),
    and ``options`` are the texts of choices A, B, ... Hedges, ranges and lists of guesses score 0.
    """
    if form not in FORMS:
        raise ValueError(f"unknown answer form {form!r}; use one of {', '.join(FORMS)}")
    if form == "open":
        return None
    if form == "refusal":
        return float(is_refusal(prediction, question))
    text, golds = committed(prediction), [gold, *acceptable]
    bold = [part for part in stressed(prediction) if part in text]
    if form == "turn_set":
        return _set_f1(text, gold)
    if text and text.casefold().rstrip(".") in (each.casefold().rstrip(".") for each in golds):
        return 1.0
    if form == "option":
        return float(match_option(text, golds, options, question, bold))
    if not text or wavers(text, golds):
        return 0.0
    if form == "phrase":
        return float(match_phrase(text, golds, rivals, question, bold))
    if form == "yes_no":
        return float(polarity(text, question) == normalise(gold))
    if form == "ordering":
        return float(any(match_ordering(text, each, question, bold) for each in golds))
    return float(any(_match_value(_READERS[form], text, each, question, bold) for each in golds))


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
        found = _READERS[form](text)
        if len(found) == 1 and (found[0].start, found[0].end) == (0, len(text)):
            return "integer" if form == "money" and not found[0].currency else form
    return "phrase" if len(text.split()) <= _LONGEST_PHRASE else "open"


def _amounts(text: str) -> list[Mention]:
    found = values.numbers(text)
    marked = [m for m in found if m.currency or m.lead_in(text).rstrip().endswith("=")]
    return marked or found


def _counts(text: str) -> list[Mention]:
    found = [m for m in values.numbers(text) if not m.currency]
    # "three visits over two weeks": the second number sets the scene.
    scene = re.compile(r"\b(?:across|over|in|within|during|from)(?: the| your)?(?: last| past)? $", re.I)
    return [m for m in found if not scene.search(m.lead_in(text))] or found or values.attempts(text)


def _dates(text: str) -> list[Mention]:
    found = values.dates(text)
    return [m for m in found if not _SAID_ON.search(m.lead_in(text))] or found


_READERS: dict[str, Callable[[str], list[Mention]]] = {
    "money": _amounts,
    "integer": _counts,
    "date": _dates,
    "time": values.times,
}


def _match_value(
    read: Callable[[str], list[Mention]], text: str, gold: str, question: str, bold: Sequence[str]
) -> bool:
    in_bold = {mention.value for part in bold for mention in read(part)}
    wanted, given = read(gold), choose(text, read(text), question=question, in_bold=in_bold)
    if not wanted or given is None:
        return False
    lead_in = given.lead_in(text)
    if (_VAGUE_BEFORE.search(lead_in) and not END_OF_SPAN.search(lead_in)) or _VAGUE_AFTER.match(text[given.end :]):
        return False
    same_currency = not given.currency or not wanted[0].currency or given.currency == wanted[0].currency
    return given.value == wanted[0].value and same_currency


def _set_f1(text: str, gold: str) -> float:
    given, wanted = ({(int(a), int(b)) for a, b in _TURN_ID.findall(each)} for each in (text, gold))
    return 2 * len(given & wanted) / (len(given) + len(wanted)) if given else 0.0
