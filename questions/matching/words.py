"""Compare words, whatever their case, accents, number and tense."""

import re
from functools import lru_cache
from typing import NamedTuple

from haywright.ontology.names import fold
from haywright.questions import values

_ARTICLES = frozenset({"a", "an", "the"})
LIGHT_WORDS = _ARTICLES | {
    "i",
    "you",
    "of",
    "in",
    "on",
    "at",
    "to",
    "my",
    "your",
    "his",
    "her",
    "their",
    "and",
    "with",
    "for",
    "by",
}
_ASKING_WORDS = LIGHT_WORDS | set(
    "me did do does was were is are am have has had what which who where when how it that many much".split()  # noqa: SIM905
)
_WORD = re.compile(r"\d+(?:[.,/:]\d+)+|[^\W_]+(?:'s\b)?")
_LETTER_A = re.compile(r"(?<=[\w,] )A\b|A(?! \w)")  # "gate A", and not the article
NEGATION = re.compile(r"\b(?:not|never|no longer|dislikes?|stop(?:ped)?|quit|g[ai]ve up)\b|n't\b", re.I)
TIME_UNIT = r"(?:second|minute|hour|day|night|week|fortnight|month|year|decade)"


class Word(NamedTuple):
    stem: str
    start: int
    end: int


def normalise(text: str) -> str:
    """Lower-case, without accents, punctuation or articles; a lone letter survives."""
    words = re.findall(r"\d+(?:[./:]\d+)+|\d+|[^\W\d_]+", re.sub(r"(?<=\d),(?=\d{3})|'s\b", "", fold(text)))
    return " ".join([word for word in words if word not in _ARTICLES] or words)


def words_of(text: str) -> list[Word]:
    """The words that carry meaning, with their places. A number is one word, and "a year" is "1 year"."""
    spelled = [each for each in values.numbers(text) if text[each.start].isalpha() and not each.currency]
    found = [Word(str(each.value), each.start, each.end) for each in spelled]
    found += [Word("1", *hit.span()) for hit in re.finditer(rf"(?i)(?<!half )\ban?(?= {TIME_UNIT}\b)", text)]
    others = [
        Word(_stem(hit.group()), *hit.span())
        for hit in _WORD.finditer(text)
        if not any(word.start <= hit.start() < word.end for word in found)
    ]
    light = {word for word in others if fold(text[word.start : word.end]) in LIGHT_WORDS}
    letters = {word for word in light if word.stem == "a" and _LETTER_A.match(text, word.start)}
    telling = found + [word for word in others if word not in light - letters]
    return sorted(telling or others, key=lambda word: word.start)


def telling_roots(text: str) -> list[str]:
    """The first letters of the words that are not there merely to ask, in order."""
    plain = (word for word in normalise(text).split() if word not in _ASKING_WORDS)
    return [_stem(re.sub(r"(?<=\w{3})(?:ing|ed)$", "", word))[:5] for word in plain]


def echoed_share(text: str, question: str) -> float:
    """The share of the question's telling words that the text repeats."""
    asked = set(telling_roots(question.partition("\n")[0]))
    return len(asked & set(telling_roots(text))) / len(asked) if asked else 0.0


@lru_cache(maxsize=1 << 14)
def _stem(word: str) -> str:
    word = fold(word).removesuffix("'s")
    if word[:1].isdigit():
        return values.plain_digits(word)
    if len(word) <= 3 or word.endswith("ss"):
        return word
    return re.sub(r"(?:ies|ie|y)$", "i", word) if re.search(r"(?:ies|ie|y)$", word) else re.sub(r"e?s$|e$", "", word)
