"""Match short free-text answers."""

import re
import unicodedata
from collections.abc import Sequence

from haywright.questions.matching.commitment import sentences
from haywright.questions.matching.values import NUMBER_WORDS

_ARTICLES = frozenset({"a", "an", "the"})
_LIGHT_WORDS = frozenset({"of", "in", "on", "at", "to", "my", "your", "and", "with", "for", "by"})
_DENIED = re.compile(
    r"\b(?:not|never|no longer|\w+n t|instead of|rather than|used to(?: \w+)?|previously|formerly|originally|earlier"
    r"|(?:switch|mov|chang)\w*(?: on| away)? from|gave up|stopped|quit|replac(?:ed|ing)|after|before that|at first)"
    r"(?: (?!now|but|to)\w+){0,3} $"
)
_CHANGED_FROM = re.compile(r"\bfrom $")
_PAST = re.compile(
    r" (?:\w+ )?(?:before|previously|earlier|originally|at first|anymore|(?:is|was) (?:not|n t|wrong))\b"
)


def normalise(text: str) -> str:
    """Lower-case, without accents, punctuation or articles; a lone letter survives."""
    plain = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    words = re.findall(r"\d+(?:[./:]\d+)+|\d+|[^\W\d_]+", re.sub(r"(?<=\d),(?=\d{3})|['\u2019]s\b", "", plain))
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


def match_phrase(text: str, golds: Sequence[str], rivals: Sequence[str]) -> bool:
    """Whether the text asserts a gold phrase, and neither a rival nor a list of alternatives."""
    if any(_stems(text) == _stems(gold) for gold in golds):
        return True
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
