"""Match short free-text answers."""

import re
from collections.abc import Sequence

from haywright.ontology.names import fold
from haywright.questions.matching.commitment import sentences
from haywright.questions.matching.values import NUMBER_WORDS

_ARTICLES = frozenset({"a", "an", "the"})
_LIGHT_WORDS = frozenset({"of", "in", "on", "at", "to", "my", "your", "and", "with", "for", "by"})
_DENIED = re.compile(
    r"\b(?:not|never|no longer|\w+n t|instead of|rather than|used to(?: \w+)?|previously|formerly|originally|earlier"
    r"|(?:switch|mov|chang)\w*(?: on| away)? from|gave up|stopped|quit|replac(?:ed|ing)|after|before that|at first"
    r"|ruled out)"
    r"(?: (?!now|but|to)\w+){0,3} $|\b(?:left|leaving|out of) $"
)
_ASKING_WORDS = _LIGHT_WORDS | set(
    re.findall(
        r"\w+",
        "i me did do does was were is are am have has had what which who where when how it that name many much still",
    )
)
_SO = re.compile(r"(?:[,.;] |\n)(?:so|therefore|thus|hence)\b,? ", re.I)
_ASKS_ABOUT_THE_PAST = re.compile(r"\b(?:original\w*|initial\w*|first|old|previous\w*|used to|before|earlier)\b", re.I)
_LOOKS_BACK = re.compile(r"\b(?:before (?:that|then)|previously|earlier|originally|at first|initially|used to)\b", re.I)
_CHANGED_SINCE = re.compile(
    r"\b(?:but|then|until|later)\b(?: [\w']+){0,3} (?:mov|switch|chang)ed(?: \w+){0,2} to\b|\bbut now\b", re.I
)
_OUTCOME = re.compile(
    r"\bbut (?:[\w']+ ){0,3}?(?:settled on|went (?:with|for)|chose|picked|opted for|ended up|decided on"
    r"|voted for|since)\b"
    r"|\b(?:and|but) (?:now|these days)(?= it| you're| you are)|\breplaced [^.,;]{1,40}? with\b"
    r"|(?:^|\n)\W*(?:now|current(?: \w+)?) ?[:|]",
    re.I,
)
_CARRIES_ON = re.compile(
    r"^\W*(?:it|that|this|they|he|she|its|his|her|their)\b"
    r"|\b(?:now|current\w*|later|latest|then|since|recent\w*|instead|called|named|said|mentioned|told)\b",
    re.I,
)
_CHANGED_FROM = re.compile(r"\bfrom $")
_PAST = re.compile(
    r" (?:\w+ )?(?:before|previously|earlier|originally|at first|anymore|(?:is|was) (?:not|n t|wrong))\b"
)


def normalise(text: str) -> str:
    """Lower-case, without accents, punctuation or articles; a lone letter survives."""
    words = re.findall(r"\d+(?:[./:]\d+)+|\d+|[^\W\d_]+", re.sub(r"(?<=\d),(?=\d{3})|'s\b", "", fold(text)))
    return " ".join([word for word in words if word not in _ARTICLES] or words)


def _singular(word: str) -> str:
    if word in NUMBER_WORDS:
        return str(NUMBER_WORDS[word])
    if len(word) <= 3 or word.endswith("ss"):
        return word
    return re.sub(r"(?:ies|ie|y)$", "i", word) if re.search(r"(?:ies|ie|y)$", word) else re.sub(r"e?s$|e$", "", word)


def _stems(text: str) -> list[str]:
    return [_singular(word) for word in normalise(text).split()]


def asserts(text: str, phrase: str) -> bool:
    """Whether the text gives the phrase's words together, without denying them or putting them in the past."""
    wanted = [word for word in _stems(phrase) if word not in _LIGHT_WORDS] or _stems(phrase)
    for clause in re.split(r"[;!?\n()]|\.(?!\d)" if "." not in phrase.rstrip(".") else r"[;!?\n]", text):
        words, stems = normalise(clause).split(), _stems(clause)
        kept = [at for at, stem in enumerate(stems) if stem not in _LIGHT_WORDS or stem in wanted]
        for first in range(len(kept)):
            for width in {len(wanted), len(wanted) + 1, max(1, len(wanted) - 1)}:
                span = kept[first : first + width]
                if wanted and "".join(stems[at] for at in span) == "".join(wanted):
                    before, after = " ".join(words[: span[0]]) + " ", " " + " ".join(words[span[-1] + 1 :])
                    replaced = _CHANGED_FROM.search(before) and after.startswith(" to ")
                    if not (replaced or _DENIED.search(before) or _PAST.match(after)):
                        return True
    return False


def echoed_share(text: str, question: str) -> float:
    """The share of the question's telling words that the text repeats."""
    asked = set(telling_roots(question))
    return len(asked & set(telling_roots(text))) / len(asked) if asked else 0.0


def telling_roots(text: str) -> list[str]:
    """The roots of the words that carry meaning, in order."""
    return [_root(word) for word in normalise(text).split() if word not in _ASKING_WORDS]


def _root(word: str) -> str:
    return _singular(re.sub(r"(?<=\w{3})(?:ing|ed)$", "", word))[:5]


def match_phrase(text: str, golds: Sequence[str], rivals: Sequence[str], question: str, bold: Sequence[str]) -> bool:
    """Whether the text asserts a gold phrase, and neither a rival nor a list of alternatives."""
    if any(_stems(text) == _stems(gold) for gold in golds):
        return True
    text = _settled(text, [*golds, *rivals], question, bold)
    conclusion = _SO.split(text)[-1]
    if any(asserts(conclusion, each) for each in (*golds, *rivals)):
        text = conclusion
    if (change := _CHANGED_SINCE.search(text)) and not any(asserts(text[change.end() :], gold) for gold in golds):
        return False
    opening, *others = sentences(text)
    if any(asserts(opening, gold) for gold in golds):
        text = " ".join([opening, *(part for part in others if not _LOOKS_BACK.search(part))])
    elif _answers_otherwise(opening, [part for part in others if any(asserts(part, gold) for gold in golds)], question):
        return False
    gold = next((gold for gold in golds if asserts(text, gold)), None)
    if gold is None or any(asserts(text, rival) and not asserts(gold, rival) for rival in rivals):
        return False
    if len(re.findall(r"(?m)^\s*(?:[-*•]|\d+[.)]) ", text)) > 1 + gold.count(","):
        return False
    holding = next((part for part in sentences(text) if asserts(part, gold)), text)
    if re.search(r"\bor\b|[a-z] ?/ ?[a-z]", holding, re.I) and not re.search(r"\bor\b|/", gold):
        return False
    short_items = [part for part in re.split(r"[,;]|\band\b", holding) if 0 < len(part.split()) <= 3]
    return len(short_items) < 2 + len(re.split(r"[,;]|\band\b", gold))


def _settled(text: str, known: Sequence[str], question: str, bold: Sequence[str]) -> str:
    """The part of the text that holds the outcome, where it tells of several."""
    if _ASKS_ABOUT_THE_PAST.search(question):
        return text
    outcome = _OUTCOME.split(text)[-1]
    if outcome != text and not re.fullmatch(r"(?i)\W*(?:it|(?:that|this)(?: one)?)?\W*", outcome):
        return outcome
    stands_out = len(bold) == 1 and any(asserts(bold[0], each) and asserts(text, each) for each in known)
    return bold[0] if stands_out and not _CHANGED_SINCE.search(text) and not re.search(r"\bor\b", text) else text


def _answers_otherwise(opening: str, with_gold: Sequence[str], question: str) -> bool:
    """Whether the opening sentence answers the question, and the gold comes up only in an aside."""
    if not with_gold or _LOOKS_BACK.search(opening) or any(_CARRIES_ON.search(part) for part in with_gold):
        return False
    return echoed_share(opening, question) > 0 and not any(echoed_share(part, question) for part in with_gold)
