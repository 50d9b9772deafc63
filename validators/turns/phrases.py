"""Finds phrases in text as a reader would: whole words, whatever their case, accents, number or possessive."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from haywright.manifests.plans import IMAGE_MARKER
from haywright.ontology.names import fold
from haywright.questions import values

_WORD = re.compile(
    r"\d+(?:[.,:/]\d+)*(?:st|nd|rd|th)?(?![^\W\d_])|(?:[^\W_][\u0300-\u036f]*)+(?:['’](?:s|t|m|d|re|ve|ll)\b)?", re.I
)
_IRREGULAR = {
    "mice": "mouse", "geese": "goose", "men": "man", "women": "woman", "children": "child", "feet": "foot",
    "teeth": "tooth", "oxen": "ox", "cacti": "cactus", "wolves": "wolf", "knives": "knife", "leaves": "leaf",
    "loaves": "loaf", "shelves": "shelf", "scarves": "scarf", "calves": "calf", "st": "saint", "mt": "mount",
}  # fmt: skip
_ARTICLES = ("the", "a", "an")


@dataclass(frozen=True)
class Found:
    """Where a phrase stands in a text."""

    phrase: str
    start: int
    end: int


@lru_cache(maxsize=1 << 16)
def _stem(word: str) -> str:
    """One spelling for all forms of a word. It need not be a word itself."""
    if word[0].isdigit():
        return values.plain_digits(word)
    word = fold(word).removesuffix("'s")
    word = _IRREGULAR.get(word, word)
    if len(word) > 3 and word.endswith("s") and not word.endswith("ss"):
        word = word[:-1]
    if len(word) > 3 and word.endswith(("se", "xe", "ze", "che", "she", "oe")):
        word = word[:-1]
        word = word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith("ss") else word
    return word[:-2] + "y" if len(word) > 3 and word.endswith("ie") else word


def words(text: str) -> list[str]:
    """The text's words, each in the one spelling that all its forms share."""
    return [_stem(word) for word in _WORD.findall(text)]


class PhraseFinder:
    """Looks for any number of phrases in one pass over a text. A leading article is optional."""

    def __init__(self, phrases: Iterable[str]) -> None:
        self._by_first_word: dict[str, list[tuple[list[str], str]]] = {}
        for phrase in dict.fromkeys(phrases):
            stems = words(phrase)
            if len(stems) > 1 and stems[0] in _ARTICLES:
                stems = stems[1:]
            if stems:
                self._by_first_word.setdefault(stems[0], []).append((stems, phrase))

    def find(self, text: str) -> Iterator[Found]:
        """Every occurrence, in order. A picture's marker is no word, even to a phrase that spells it."""
        text = text.replace(IMAGE_MARKER, " " * len(IMAGE_MARKER))
        stems = words(text) if self._by_first_word else []
        if self._by_first_word.keys().isdisjoint(stems):
            return
        spans = [match.span() for match in _WORD.finditer(text)]
        for place, stem in enumerate(stems):
            for wanted, phrase in self._by_first_word.get(stem, ()):
                if stems[place : place + len(wanted)] == wanted:
                    yield Found(phrase, spans[place][0], spans[place + len(wanted) - 1][1])


def find_phrases(text: str, phrases: Iterable[str]) -> list[Found]:
    """Every occurrence of any of the phrases."""
    return list(_finder(tuple(phrases)).find(text))


def contains_phrase(text: str, phrase: str) -> bool:
    """Whether the text holds the phrase."""
    return bool(find_phrases(text, (phrase,)))


@lru_cache(maxsize=1024)
def _finder(phrases: tuple[str, ...]) -> PhraseFinder:
    return PhraseFinder(phrases)
