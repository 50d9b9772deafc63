"""Screens other people's chats for personal data and secrets."""

import re

_PATTERNS = {
    "email address": r"(?<![\w.+-])[\w.+-]{1,64}@[\w-]+\.[A-Za-z]{2}",
    "phone number": r"(?<![\w.])(?:\+\d{1,3}[ .-]?(?:\(?\d{1,4}\)?[ .-]?){2,4}\d{2,4}"
    r"|\(?\d{3}\)?[ .-]\d{3}[ .-]\d{4}|0\d{2,4}[ -]\d{3,4}[ -]?\d{3,4})(?!\w)",
    "identity or account number": r"\b\d{3}-\d{2}-\d{4}\b|\b(?:\d{4}[ -]?){3}\d{3,4}\b"
    r"|\b[A-Z]{2}\d{2}(?: ?[A-Z0-9]{4}){3,7}\b",
    "network address": r"\b(?!127\.|0\.|10\.|192\.168\.)(?:\d{1,3}\.){3}\d{1,3}\b",
    "street address": r"\b\d{1,5} (?:[A-Z][a-z]+ ){1,3}(?:Street|St|Avenue|Ave|Road|Rd|Lane|Drive|Boulevard|Blvd)\b",
    "key or password": r"\b(?:sk-|ghp_|AKIA|AIza|xox[bp]-)[\w-]{12}|PRIVATE KEY-----"
    r"|(?i:\b(?:password|passwd|api[_ ]?key)\W? ?(?:is|[:=]) ?[\"']?(?=\S{0,40}\d)\S{6})",
    "profile link": r"(?i:\b(?:linkedin\.com/in|facebook\.com|instagram\.com|twitter\.com)/\w)",
    "name or birth date": r"\b(?:[Mm]y (?:full )?name(?: is|'s) [A-Z]|(?i:date of birth|i was born on)\b)",
}
_COMPILED = {kind: re.compile(pattern) for kind, pattern in _PATTERNS.items()}


def personal_data(text: str) -> str | None:
    """The first kind of personal data found. Patterns cannot find everything, such as a name in passing."""
    return next((kind for kind, pattern in _COMPILED.items() if pattern.search(text)), None)
