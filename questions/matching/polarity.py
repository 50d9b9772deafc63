"""Tell whether a reply says yes or no."""

import re

from haywright.questions.matching.commitment import HEDGE, sentences
from haywright.questions.matching.declining import declines, refuses
from haywright.questions.matching.words import echoed_share

_WORDS = dict.fromkeys(("yes", "yeah", "yep", "true", "correct"), "yes") | dict.fromkeys(("no", "nope", "false"), "no")
_OPENS = re.compile(rf"(?i)\W*({'|'.join(_WORDS)})\**(?:[.,!:;\n]| [-—(]|—|$)")
_CLOSES = re.compile(r"(?i)(?:\bso|\btherefore|[:,.\n])[,\s*]+(yes|no)\**(?:[.!]?\**$|, [^.]*\.?$)")
_SHORT = re.compile(
    r"(?i)(?:you|it|they|he|she|there) (?:did|do|does|was|were|is|are|has|have|had)(n't| not)?(?:[.,!]|$)"
)
_TAKES_BACK = re.compile(r"(?i)\b(?:but|however|actually|wait|correction|sorry|and no|or no|or yes)\b")
_NEGATIVE = re.compile(r"(?i)\b(?:no longer|no|not|never|any ?more)\b|\b\w+n't\b")


def match_polarity(text: str, gold: str, question: str) -> bool | None:
    """Whether the text says `gold`, which is yes or no; None if the rules cannot tell."""
    if HEDGE.search(text):
        return None
    opens, closes = _OPENS.match(text), _CLOSES.search(text)
    said = {_WORDS[hit[1].lower()] for hit in (opens, closes) if hit}
    if not said and declines(text):
        return False if refuses(text, question) else None
    if _TAKES_BACK.search(text, closes.end(1) if closes else 0):
        return None
    said = said or _implied(sentences(text)[0], question.partition("\n")[0])
    return said == {gold} if len(said) == 1 else None


def _implied(sentence: str, question: str) -> set[str]:
    """Read "You did.", and the question's own words with or without a "not"."""
    if _NEGATIVE.search(question) or "?" in sentence:
        return set()
    if short := _SHORT.match(sentence):
        return {"no" if short[1] else "yes"}
    if re.search(r"\bthe same\b", question) and (told := re.search(r"(?i)\b(different|the same)\b", sentence)):
        return set() if _NEGATIVE.search(sentence) else {"no" if told[1].lower() == "different" else "yes"}
    if (none := re.match(r"No (\w+)", sentence)) and echoed_share(question, none[1]):
        return {"no"}  # "No deposit required."
    negative, bare = _NEGATIVE.search(sentence), _NEGATIVE.sub("", sentence)
    # A "yes" needs every word: with one left out, the sentence may be correcting the question.
    repeats = echoed_share(question, bare) == 1 and echoed_share(bare, question) >= (0.5 if negative else 1)
    return (
        {"no" if negative else "yes"}
        if repeats or (negative and not re.search(r"\w", bare) and "still" in question)
        else set()
    )
