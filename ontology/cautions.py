"""What a pack may hold, but probably does not mean."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from haywright.common.userfiles import read_csv, read_yaml
from haywright.ontology.reading import is_table
from haywright.ontology.records import PLACEHOLDER

_LANGUAGES = ("GERMAN", "DUTCH", "FRENCH", "SPANISH", "PORTUGUESE", "ITALIAN", "SWEDISH", "NORWEGIAN")
# Other languages belong in these: they are searched for or matched, and never said.
_ANY_LANGUAGE = ("aliases", "giveaways", "query")
_FEWEST_FOREIGN_WORDS = 2


def not_english(path: Path) -> Iterator[str]:
    """One warning for a file that has text in another script, or sentences in another European language."""
    data = [row for _, row in read_csv(path, required=("name",))] if is_table(path) else read_yaml(path)
    if foreign := [text for text in _texts(data) if _is_foreign(text)]:
        more = f" and {len(foreign) - 1} more" if len(foreign) > 1 else ""
        yield (
            f"{path} has text that does not look English: {foreign[0][:60]!r}{more}. Chats are written, masked and "
            "checked in English, so translate it, or expect mixed languages and leaks that no check finds."
        )


def without_effect(path: Path, given: Sequence[str], why: str) -> Iterator[str]:
    """One warning for the keys of a file that nothing reads."""
    if given:
        yield f"{path}: {', '.join(given)} {'have' if len(given) > 1 else 'has'} no effect, since {why}."


def _texts(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, Mapping):
        yield from _texts([value for key, value in data.items() if key not in _ANY_LANGUAGE])
    elif isinstance(data, list):
        for item in data:
            yield from _texts(item)


def _is_foreign(text: str) -> bool:
    words = re.findall(r"[^\W\d_]+", PLACEHOLDER.sub("", text).lower())
    letters = "".join(words)
    if sum(not unicodedata.name(letter, "").startswith("LATIN") for letter in letters) > max(1, len(letters) / 2):
        return True
    # A name such as Place de la Concorde is at home in English.
    if not (text.endswith((".", "?", "!")) or "{" in text or text[:1].islower()):
        return False
    english, *others = (len(common.intersection(words)) for common in _common_words())
    return max(others) >= max(_FEWEST_FOREIGN_WORDS, english + 1)


@cache
def _common_words() -> list[set[str]]:
    """Of English, and then of each other language."""
    from bm25s import stopwords

    return [set(getattr(stopwords, f"STOPWORDS_{language}")) for language in ("EN_PLUS", *_LANGUAGES)]
