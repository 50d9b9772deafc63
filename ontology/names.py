"""Comparing names the way a reader would: blind to case, accents, punctuation and a leading article."""

import re
import unicodedata

# Not `calendar.month_name`, which follows the locale.
MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
# Letters that Unicode does not decompose into a base letter and an accent.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe", "’": "'", "ʼ": "'"})


def fold(text: str) -> str:
    """Return `text` in lower case and without accents."""
    decomposed = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN)
    return "".join(char for char in decomposed if not unicodedata.combining(char))


def name_words(name: str) -> list[str]:
    """Return the folded words of a name, without a leading article."""
    words = re.findall(r"[^\W_]+", fold(name))
    has_article = len(words) > 1 and words[0] in ("the", "a", "an") and not fold(name).startswith("a-")  # A-frame
    return words[1:] if has_article else words


def name_key(name: str) -> str:
    """Return a key that is equal for spellings of one name: `The Eiffel Tower` and `eiffel_tower`.

    A sign that ends a word counts, so `C`, `C#` and `C++` are three names.
    """
    return " ".join(name_words(name)) + "".join(re.findall(r"(?<=[^\W_])[#+]++(?![^\W_])", name))


def without_qualifier(name: str) -> str:
    """Return `Taj Mahal` for `Taj Mahal, India`, and `Jaguar` for `Jaguar (animal)`."""
    return re.split(r", | \(", name, maxsplit=1)[0] or name
