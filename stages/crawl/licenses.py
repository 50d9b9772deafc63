"""Reads the many spellings of an image licence."""

import re

UNKNOWN = "unknown"
FAMILIES = ("cc0", "public-domain", "cc-by", "cc-by-sa", "cc-by-nd", "cc-by-nc", "cc-by-nc-sa", "cc-by-nc-nd")
OPEN_FAMILIES = FAMILIES[:4]  # these allow anyone to share a resized copy, for any purpose

_RESERVED = re.compile(r"\b(not|except|unless|all rights reserved)\b")
_PUBLIC_DOMAIN = re.compile(
    r"^(pd|pdm|cc pddc|cc pdm)\b|public ?domain|no known copyright|^no restrictions$|government work"
)
_CONDITIONS = {
    "nc": r"\bnc(sa|nd)?\d?\b|non ?commercial",
    "sa": r"\b(nc)?sa\d?\b|share ?alike",
    "nd": r"\b(nc)?nd\d?\b|no ?deriv",
}
# A bare "Attribution" is the licence's name only while the rest of that name follows, and no other terms.
_ATTRIBUTION = re.compile(
    r"\bcc ?by\b|^by( (nc|sa|nd|\d))*$|creative ?commons.*\b(by|attribution)\b"
    r"|^attribution( (non ?commercial|share ?alike|no ?deriv\w*|works|licen[cs]e))*( \d \d\b.*)?$"
)


def license_family(text: str | None) -> str:
    """Return one of `FAMILIES`, `UNKNOWN`, or any other licence's own name in lower case with hyphens."""
    words = re.sub(r"[\W_]+", " ", (text or "").lower()).strip()
    if words in ("", "none", "null", "n a", UNKNOWN):
        return UNKNOWN
    if not _RESERVED.search(words):
        if re.search(r"\bcc ?(0|zero)\b|publicdomain zero", words):
            return "cc0"
        if _ATTRIBUTION.search(words):
            return "-".join(["cc-by", *(name for name, pattern in _CONDITIONS.items() if re.search(pattern, words))])
        if _PUBLIC_DOMAIN.search(words):
            return "public-domain"
    return words.replace(" ", "-")


def license_url(text: str | None) -> str | None:
    """Return the address of a Creative Commons licence whose version is stated."""
    family = license_family(text)
    if family == "cc0":
        return "https://creativecommons.org/publicdomain/zero/1.0/"
    version = re.search(r"[1-4]\.[05]", text or "")
    if family in FAMILIES and family.startswith("cc-") and version:
        return f"https://creativecommons.org/licenses/{family[3:]}/{version[0]}/"
    return None
