"""Tell whether a reply says yes or no."""

import re

from haywright.questions.matching.commitment import sentences
from haywright.questions.matching.phrases import echoed_share


def polarity(text: str, question: str) -> str | None:
    text = re.sub(r'(?<=[^\s] )"[^"\n]{12,}"', "", text) or text
    said = {
        hit[1].lower()
        for hit in re.finditer(r"(?i)(?<!said )\b(yes|yeah|yep|nope|no(?! (?!and|or|it|they|the|you)\w))\b", text)
    }
    said = {"no" if word.startswith("n") else "yes" for word in said}
    if lone := re.match(
        r"(?i)\W*(?:that(?:'s| is) )?(true|correct|affirmative|false|incorrect|negative)(?:[.,!]|$)", text
    ):
        said.add("yes" if lone[1].lower() in ("true", "correct", "affirmative") else "no")
    if not said and re.search(r"\bsame\b", question, re.I):
        if re.search(r"(?i)(?:not|n't) (?:\w+ )?the same|\b(?:different|separate|distinct)\b", text):
            return "no"
        return "yes" if re.search(r"(?i)\bthe same\b", text) else None
    if not said:
        return _implied_polarity(sentences(text)[0], question)
    return said.pop() if len(said) == 1 else None


def _implied_polarity(sentence: str, question: str) -> str | None:
    """Read "You did." and a sentence that repeats the question, with or without a "not"."""
    sentence = re.split(r"(?i),? (?:although|though)\b", sentence)[0]
    negated = bool(re.search(r"(?i)n't\b|\b(?:not|never|no longer|stopped)\b", sentence))
    short = r"(?i)\W*(?:you|it|they|he|she|there) (?:did|do|does|was|were|is|are|has|have|had)(?:n't| not)?(?:[.,!]|$)"
    if re.match(r"(?i)\W*not (?:any ?more|any longer|yet|at all)\b", sentence):
        return "no"
    # A "yes" needs every word: with one changed, the sentence may be correcting the question.
    answers = re.match(short, sentence) or echoed_share(sentence, question) >= (0.5 if negated else 1)
    if not answers or re.search(r"(?i)\b(?:whether|if|asked|plan\w*|hop\w+|want\w*)\b|\?$", sentence):
        return None
    return "no" if negated else "yes"
