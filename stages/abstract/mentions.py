"""Finding the places where a text names an entity, in any spelling a writer might use."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from haywright.manifests.plans import IMAGE_MARKER
from haywright.ontology.names import MONTHS, fold, name_words, without_qualifier

_IRREGULAR = {"mouse": "mice", "goose": "geese", "ox": "oxen", "foot": "feet", "tooth": "teeth", "leaf": "leaves"}
_LINK = "(?:in|of|at|near|from|over|above|outside)"
CALENDAR_NAMES = "|".join(MONTHS) + "|Monday|Tuesday|Wednesday|Thursday|Friday|Saturday|Sunday|Christmas|Easter"
# "in Paris", "of New York": beside a masked name or its bare noun, the place gives the entity away.
_LOCATION = rf" {_LINK} (?:the )?(?!(?:{CALENDAR_NAMES})\b)[A-ZÀ-Þ][^\W\d_]+(?:[ -][A-ZÀ-Þ][^\W\d_]+)*"


@dataclass(frozen=True)
class NameMention:
    """A span of text that names or gives away an entity."""

    start: int
    end: int
    plural: bool = False


def find_mentions(
    text: str, names: Sequence[str], keep: Sequence[str] = (), noun: str | None = None
) -> list[NameMention]:
    """Return the spans of `text` that spell one of `names`, in order and without overlap.

    A span inside a longer phrase from `keep` is no mention: "bear" in "polar bear". With `noun`, a
    description such as "the iron tower in Paris" counts too, and so does a location that follows a name.
    """
    folded, origin = _fold_with_origin(text.replace(IMAGE_MARKER, "\0" * len(IMAGE_MARKER)))

    def spans(phrases: Iterable[str]) -> list[NameMention]:
        patterns = (_pattern(spelling) for phrase in phrases for spelling in {phrase, without_qualifier(phrase)})
        return [
            NameMention(origin[match.start()], origin[match.end()], match["plural"] is not None)
            for pattern in patterns
            if pattern
            for match in pattern.finditer(folded)
        ]

    kept = spans(keep)
    # Signs such as brackets belong to the name, and a marker inside one marks no picture.
    literal = [
        NameMention(*match.span())
        for name in names
        if name in text and re.search(r"[<>\[\]{}\\]", name)
        for match in re.finditer(rf"(?<!\w){re.escape(name)}(?!\w)", text)
    ]
    found = [span for span in (*literal, *spans(names)) if not any(_inside(span, longer) for longer in kept)]
    if noun:
        described = rf"\b[Tt]he (?:[a-z][\w-]* ){{0,2}}?{re.escape(noun)}{_LOCATION}"
        wider = [
            NameMention(*match.span()) for match in re.finditer(described, text) if not _crosses_clause(match[0], noun)
        ]
        for span in found:
            if located := re.compile(_LOCATION).match(text, span.end):
                wider.append(NameMention(span.start, located.end(), span.plural))
        found += [span for span in wider if not any(_overlap(span, value) for value in kept)]
    return _merged(found)


def _crosses_clause(description: str, noun: str) -> bool:
    """Whether the words between "the" and the noun are more than adjectives, as in "the view of tower"."""
    between = description[: description.rindex(noun)].split()[1:]
    return any(re.fullmatch(f"{_LINK}|the|a|an|and|to|is|was", word) for word in between)


def _inside(span: NameMention, longer: NameMention) -> bool:
    return longer.start <= span.start and span.end <= longer.end and longer.end - longer.start > span.end - span.start


def _overlap(one: NameMention, other: NameMention) -> bool:
    return one.start < other.end and other.start < one.end


def _merged(spans: list[NameMention]) -> list[NameMention]:
    merged: list[NameMention] = []
    for span in sorted(spans, key=lambda span: (span.start, -span.end, span.plural)):
        if merged and span.start < merged[-1].end:
            merged[-1] = NameMention(merged[-1].start, max(merged[-1].end, span.end), merged[-1].plural)
        else:
            merged.append(span)
    return merged


def _fold_with_origin(text: str) -> tuple[str, list[int]]:
    """Fold `text`, and map each position of the result (and its end) back to the original."""
    if text.isascii():
        return text.lower(), list(range(len(text) + 1))
    pieces = [fold(char) for char in text]
    return "".join(pieces), [index for index, piece in enumerate(pieces) for _ in piece] + [len(text)]


@lru_cache(maxsize=8192)
def _pattern(name: str) -> re.Pattern[str] | None:
    words = name_words(name)
    if not words:
        return None
    # Punctuation inside a name is optional; other punctuation means the words belong to different phrases.
    marks = re.escape("".join(sorted(set(re.sub(r"[\w\s]", "", fold(name))))))
    gap = rf"(?:[\s_\-\u2010-\u2013{marks}]{{0,3}})"
    *first, last = words
    stem = "".join(_word(word) + gap for word in first)
    is_plural = re.search(r"[^su]s$", last) and len(last) > 3
    singular = f"|{re.escape(last[:-1])}|{re.escape(re.sub('ies$', 'y', last))}" if is_plural else ""
    plurals = "|".join(map(re.escape, _plurals(last)))
    # A one-word name inside a hyphenated word ("dog-eared") is another word.
    before, after = (r"(?<![^\W_])", r"(?![^\W_])") if first else (r"(?<![^\W_])(?<!\w-)", r"(?![^\W_])(?!-\w)")
    signs = "[#+]*+" if name.endswith(("#", "+")) else ""
    return re.compile(rf"{before}{stem}(?:{re.escape(last)}{singular}|(?P<plural>{plurals})){signs}{after}")


def _word(word: str) -> str:
    if re.fullmatch(_LINK, word):
        return _LINK
    return "(?:st|saint)" if word in ("st", "saint") else "(?:mt|mount)" if word in ("mt", "mount") else re.escape(word)


def _plurals(word: str) -> list[str]:
    forms = [word + "s"]
    if re.search(r"(s|x|z|ch|sh|o)$", word):
        forms.append(word + "es")
    for ending, plural in ((r"(?<=[^aeiou])y$", "ies"), (r"fe?$", "ves"), (r"us$", "i"), (r"(?<=[a-z]{3})um$", "a")):
        if re.search(ending, word):
            forms.append(re.sub(ending, plural, word))
    return [*forms, _IRREGULAR[word]] if word in _IRREGULAR else forms
