"""Turns a model's raw output into the text that was asked for."""

import json
import re
from typing import Any

from haywright.models.wordings import wordings

_ABBREVIATIONS = ("Mr", "Mrs", "Ms", "Dr", "St", "Mt", "Prof", "Jr", "vs", "e.g", "i.e", "a.m", "p.m", "approx")
_NOT_ABBREVIATED = "".join(rf"(?<!\b{re.escape(word)})" for word in _ABBREVIATIONS)
_SENTENCE_END = re.compile(rf"(?:(?=\.){_NOT_ABBREVIATED}(?<!\b[A-HJ-Z])\.+|[!?…]+)[\"'”’)\]]*(?=\s|$)")


def sentences(text: str) -> list[str]:
    """Split at sentence ends and line breaks. The last piece may be unfinished."""
    pieces = []
    for line in text.splitlines():
        start = 0
        for end in _SENTENCE_END.finditer(line):
            pieces.append(line[start : end.end()].strip())
            start = end.end()
        pieces.append(line[start:].strip())
    return [piece for piece in pieces if piece]


def plain_sentences(text: str) -> list[str]:
    """The finished sentences of a text, without its list marks and emphasis."""
    plain = re.sub(r"^\s*(?:[-*•]|\d+[.)]|#+)\s+|\*\*", "", text, flags=re.M)
    return [sentence for sentence in sentences(plain) if whole_sentences(sentence) == sentence]


def whole_sentences(text: str) -> str:
    """The text up to its last sentence end."""
    ends = [match.end() for match in _SENTENCE_END.finditer(text)]
    return text[: ends[-1]] if ends else ""


def has_said_enough(text: str, words: int) -> bool:
    """Whether text that is still being written has just finished a sentence, with `words` words or more."""
    text = text.rstrip()
    # A full stop after a digit may yet turn out to be a decimal point.
    return len(text.split()) >= words and whole_sentences(text) == text and not re.search(r"\d\.$", text)


def without_thinking(text: str) -> str:
    """The answer after any inline reasoning; empty if the reasoning never ended."""
    marks, answer = wordings(), text
    if leading := re.match(rf"\s*<({'|'.join(marks.leading_reasoning)})>", answer, re.I):
        answer = "".join(re.split(f"</{leading[1]}>", answer, maxsplit=1, flags=re.I)[1:])
    for opening, closing in marks.reasoning:
        # A chat template may hold the opening mark, so that the reply has only the closing one.
        *thoughts, after = re.split(closing, answer, flags=re.I)
        before, *opened = re.split(opening, answer, flags=re.I)
        if re.search(opening, after, re.I):
            return ""
        answer = before if thoughts and opened and not after.strip() else after
    if answer != text:
        answer = re.sub(marks.answer_marks, "", answer, flags=re.I)
    # JSON can carry lone surrogates, which Parquet and UTF-8 files cannot.
    return answer.encode("utf-8", "ignore").decode().replace("\0", "").strip()


def first_json_object(text: str) -> Any:
    """The first JSON object in a reply that may wrap it in a code fence or in remarks."""
    start = text.find("{")
    if start < 0:
        raise ValueError("there is no JSON object")
    try:
        return json.JSONDecoder().raw_decode(text, start)[0]
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None
