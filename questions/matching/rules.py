"""One rule per answer form."""

import re
import string
from collections.abc import Callable, Sequence
from typing import get_args

from haywright.manifests.plans import AnswerForm
from haywright.questions.matching import values
from haywright.questions.matching.choosing import CHANGED_TO, choose
from haywright.questions.matching.commitment import HEDGE, committed, declines, is_refusal, sentences, stressed
from haywright.questions.matching.phrases import asserts, echoed_share, match_phrase, normalise
from haywright.questions.matching.values import Mention

FORMS: tuple[AnswerForm, ...] = get_args(AnswerForm)

_LONGEST_PHRASE = 6
_TURN_ID = re.compile(r"\bD(\d+):(\d+)\b", re.I)
_VAGUE_BEFORE = re.compile(
    r"(?:\b(?:about|around|approx\w*\.?|roughly|nearly|almost|at least|at most|over|under"
    r"|(?<!add )(?<!adds )(?<!added )up to|close to|between|before"
    r"|after|(?:more|less|fewer) than|(?:\d+|st|nd|rd|th) (?:or|to))|[~≈<>]|\d-) ?$",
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
    if form == "turn_set":
        return _set_f1(text, gold)
    if text and text.casefold().rstrip(".") in (each.casefold().rstrip(".") for each in golds):
        return 1.0
    if form == "option":
        return float(_match_option(text, golds, options, question))
    if not text or _wavers(text, golds):
        return 0.0
    if form == "phrase":
        return float(match_phrase(text, golds, rivals, question))
    if form == "yes_no":
        return float(_polarity(text, question) == normalise(gold))
    if form == "ordering":
        return float(any(_match_ordering(text, each) for each in golds))
    return float(any(_match_value(_READERS[form], text, each, question, stressed(prediction)) for each in golds))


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


def _wavers(text: str, golds: Sequence[str]) -> bool:
    """Whether the reply hedges or opens by declining. Words that belong to the answer itself do not count."""
    for gold in golds:
        if HEDGE.search(gold) or declines(gold):
            text = re.sub(re.escape(gold), "it", text, flags=re.I)
    return bool(HEDGE.search(text)) or declines(sentences(text)[0]) or is_refusal(sentences(text)[-1])


def _amounts(text: str) -> list[Mention]:
    found = values.numbers(text)
    marked = [m for m in found if m.currency or m.lead_in(text).rstrip().endswith("=")]
    return marked or found


def _counts(text: str) -> list[Mention]:
    found = [m for m in values.numbers(text) if not m.currency]
    # "three visits over two weeks": the second number sets the scene.
    scene = re.compile(r"\b(?:across|over|in|within|during|from)(?: the)?(?: last| past)? $", re.I)
    return [m for m in found if not scene.search(m.lead_in(text))] or found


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
    if (_VAGUE_BEFORE.search(lead_in) and not CHANGED_TO.search(lead_in)) or _VAGUE_AFTER.match(text[given.end :]):
        return False
    same_currency = not given.currency or not wanted[0].currency or given.currency == wanted[0].currency
    return given.value == wanted[0].value and same_currency


def _listed_options(question: str) -> list[str]:
    """Read "A. this" and "B. that" from a question that spells its options out."""
    listed = re.findall(r"(?m)(?<!\S)\(?([A-H])[.):] (.+?)(?=,?(?: or)? \(?[A-H][.):] |$)", question)
    in_order = len(listed) > 1 and string.ascii_uppercase.startswith("".join(letter for letter, _ in listed))
    return [option for _, option in listed] if in_order else []


def _match_option(text: str, golds: Sequence[str], options: Sequence[str], question: str) -> bool:
    texts = [re.sub(r"^\(?[A-Z][.):] ", "", option) for option in options] or _listed_options(question)
    letters = string.ascii_uppercase[: len(texts) or 8]
    by_text = {normalise(option): letter for letter, option in zip(letters, texts, strict=False)}
    wanted = {
        by_text.get(normalise(gold)) or re.sub(r"^\(?([A-Z])(?:[.):].*)?$", r"\1", gold.strip()) for gold in golds
    }
    if normalise(text) in by_text and len(text) > 1:
        return by_text[normalise(text)] in wanted
    declining = {letter for letter, option in zip(letters, texts, strict=False) if declines(option)}
    if len(declining) == 1 and is_refusal(text) and not re.match(r"\W*[A-H](?:[.):]|$)", text):
        return declining <= wanted
    if not text or _wavers(text, texts):
        return False
    if bare := re.fullmatch(r"(?i)\W*(?:option )?([a-z])\W*", text):
        return bare[1].upper() in wanted
    if not re.search(r"\bshorte", question, re.I):
        text = re.sub(r"[^.,;\n]*\b(?:is|was)(?: the)? shorter[^.,;\n]*", "", text)
    # A capital A before a noun is an article.
    article = r"A (?!is\b|was\b|or\b|and\b|lasted\b|took\b|because\b|since\b)[a-z]"
    pattern = rf"(?<![\w'/-])(?:(?<=[a-z] )|(?!{article}))[{letters}](?![\w'-])|(?<=[A-Z]/)[{letters}]\b"
    found = [Mention(hit.group(), *hit.span()) for hit in re.finditer(pattern, text)]
    subject = re.sub(r"\b(?:longer|earlier|later|more) than [^.,]*", "", text)
    named = {letter for letter, option in zip(letters, texts, strict=False) if asserts(subject, option)}
    if not found:
        named = named or _by_own_words(subject, dict(zip(letters, texts, strict=False)))
        return len(named) == 1 and named <= wanted
    opens = re.match(r"\W*(?:[Oo]ption )?[A-Z]\)?(?:[.,\n]| \(| - | ?—| because)", text)
    listed = len(re.findall(r"(?m)^\W*[A-Z][.):]", text)) > 1
    if opens:
        # What follows the letter must not be another option's text; further on, options are only discussed.
        label = " ".join(text[opens.end() :].split()[: max((len(each.split()) for each in texts), default=0) + 1])
        named &= {found[0].value} | {
            letter for letter, each in zip(letters, texts, strict=False) if asserts(label, each)
        }
    chosen = choose(text, found, lead_counts=bool(opens) and not listed)
    return chosen is not None and chosen.value in wanted and (not named or chosen.value in named)


def _by_own_words(text: str, options: dict[str, str]) -> set[str]:
    """The options whose last words are the text's first clause: "The blanket" for "Knitting the blanket"."""
    opening = normalise(re.split(r"[,.;(]", text)[0]).split()
    words = {letter: normalise(option).split() for letter, option in options.items()}
    return {letter for letter, own in words.items() if opening and own[-len(opening) :] == opening}


def _polarity(text: str, question: str) -> str | None:
    said = {
        hit[1].lower()
        for hit in re.finditer(r"(?i)(?<!said )\b(yes|yeah|yep|nope|no(?! (?!and|or|it|they|the|you)\w))\b", text)
    }
    said = {"no" if word.startswith("n") else "yes" for word in said}
    if lone := re.match(r"(?i)\W*(?:that(?:'s| is) )?(true|correct|false|incorrect)(?:[.,!]|$)", text):
        said.add("yes" if lone[1].lower() in ("true", "correct") else "no")
    if not said and re.search(r"\bsame\b", question, re.I):
        if re.search(r"(?i)(?:not|n't) (?:\w+ )?the same|\b(?:different|separate|distinct)\b", text):
            return "no"
        return "yes" if re.search(r"(?i)\bthe same\b", text) else None
    if not said:
        return _implied_polarity(sentences(text)[0], question)
    return said.pop() if len(said) == 1 else None


def _implied_polarity(sentence: str, question: str) -> str | None:
    """Read "You did." and a sentence that repeats the question, with or without a "not"."""
    negated = bool(re.search(r"(?i)n't\b|\b(?:not|never|no longer)\b", sentence))
    short = r"(?i)\W*(?:you|it|they|he|she|there) (?:did|do|does|was|were|is|are|has|have|had)(?:n't| not)?(?:[.,!]|$)"
    if re.match(r"(?i)\W*not (?:any ?more|any longer|yet|at all)\b", sentence):
        return "no"
    # A "yes" needs every word: with one changed, the sentence may be correcting the question.
    answers = re.match(short, sentence) or echoed_share(sentence, question) >= (0.5 if negated else 1)
    if not answers or re.search(r"(?i)\b(?:whether|if|asked|plan\w*|hop\w+|want\w*)\b|\?$", sentence):
        return None
    return "no" if negated else "yes"


def _match_ordering(text: str, gold: str) -> bool:
    wanted = re.findall(r"\d+", gold)
    text = re.sub(r"\d{4}[/-]\d\d?[/-]\d\d?|\d\d?:\d\d", "", text)
    if text.count("\n") >= len(wanted) - 1:
        text = re.sub(r"(?m)^\s*\d+[.):] +(?=.*\d)", "", text)
    glue = r"(?:[ ()\[\],;>→<'\"#\n-]|\b(?:and|then|finally|events?|followed by)\b)"
    runs = [re.findall(r"\d+", run) for run in re.findall(rf"(?i)\d+(?:{glue}+\d+)*", text)]
    runs = [list(run[0]) if len(run) == 1 and len(wanted) > 2 else run for run in runs]
    complete = {tuple(run) for run in runs if len(run) >= len(wanted) and set(run) <= set(wanted)}
    if complete:
        return complete == {tuple(wanted)}
    return (re.findall(r"\((\d+)\)", text) or re.findall(r"\b\d+\b", text)) == wanted


def _set_f1(text: str, gold: str) -> float:
    given, wanted = ({(int(a), int(b)) for a, b in _TURN_ID.findall(each)} for each in (text, gold))
    return 2 * len(given & wanted) / (len(given) + len(wanted)) if given else 0.0
