"""Find the part of a reply that it marks as its answer."""

import json
import re
import unicodedata

# Only the end of a runaway reply can hold its conclusion, and the bound keeps every pattern cheap.
_MAX_CHARACTERS = 4000

_THOUGHT = r"(?:think|thinking|thought|reasoning)"
_END_OF_THOUGHT = re.compile(rf"</{_THOUGHT}>|\[/{_THOUGHT}\]|◁/think▷|<\|end_of_thought\|>", re.I)
_WRAPPED = re.compile(
    r"\$*\\boxed\{([^{}]*)\}\$*|<(?:answer|final(?:_answer)?)>([^<]*)</(?:answer|final\w*)>|\[answer\]([^\[]*)\[/answer\]"
    r"|<\|begin_of_(?:box|solution)\|>([^<]*)<\|end_of_(?:box|solution)\|>",
    re.I,
)
_MARKER = re.compile(
    r"(?:\bfinal answer\b(?: is)?\**\s*[:=-]?|\b(?:answer|conclusion|correct (?:option|choice))\**\s*(?:[:=]|[-—] )"
    r"|\banswer (?:is|would be)\b(?! not\b)\s*:?|\[(?:final[ _])?answer\]:?|<answer>|^#+ *answer *$|^#### (?=\S+\Z))"
    r"(?:\*\*(?=\s))?\s*",
    re.I | re.M,
)
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*m")  # in replies that were captured from a terminal
_ANSWER_KEYS = ("final_answer", "answer", "choice")
_CORRECTION = re.compile(r"\b(?:wait|correction|actually|however|sorry|oops|on second thoughts?)\b", re.I)
HEDGE = re.compile(
    r"\b(?:maybe|perhaps|possibl[ey]|probably|presumably|likely|guess(?:ing)?|unsure|uncertain|unclear|plausible"
    r"|(?:might|could|(?-i:may)) (?:\w+ )?(?:be|have)|seem to (?:recall|remember)|give or take|or so)\b"
    r"|(?:not|n't)(?: \w+| 100%){0,2} (?:sure|certain|confirm|verify)\b",
    re.I,
)


def clean_reply(reply: str) -> str:
    """Return a reply without its reasoning trace, special tokens and Markdown emphasis."""
    return _plain(reply).replace("**", "")


def _plain(reply: str) -> str:
    text = _END_OF_THOUGHT.split(_TERMINAL_COLOUR.sub("", reply))[-1].partition("<think>")[0]
    text = unicodedata.normalize("NFKC", text).translate({0x2019: "'", 0x201C: '"', 0x201D: '"', 0x2013: "-"})
    text = re.sub(r"\\text(?:bf)?\{([^{}]*)\}", r"\1", text)
    text = _WRAPPED.sub(lambda hit: f"Final answer: {hit[hit.lastindex or 0].strip()}\n", text)
    return re.sub(r"<\|[^|>]{0,40}\|>|__|`(?:``\w*)?|\\(?=[$()])", "", text).strip()


def committed(reply: str) -> str:
    """Return the paragraph after the last answer marker, or else the whole reply. Bold type keeps its asterisks."""
    text = _from_json(_plain(reply)[-_MAX_CHARACTERS:])
    for marker in reversed(list(_MARKER.finditer(text))):
        lead, tail = re.split(r"[.!?\n]", text[: marker.start()])[-1], text[marker.end() :]
        if re.search(r"\w", tail) and not HEDGE.search(lead):  # "Maybe the answer is" marks nothing
            answer, *rest = re.split(r"\n\s*\n|\n(?=\W*\w+\W{0,2}: )", tail, maxsplit=1)
            text = tail if rest and _CORRECTION.search(rest[0]) else answer
            break
    return text.strip()


def _from_json(text: str) -> str:
    """The answer of a reply that is one JSON object."""
    try:
        fields = json.loads(text) if text.startswith("{") else {}
    except (ValueError, RecursionError):
        return text
    named = {key.lower().replace(" ", "_"): value for key, value in fields.items()}
    for value in [named[key] for key in _ANSWER_KEYS if key in named] or (named.values() if len(named) == 1 else ()):
        if isinstance(value, bool):
            return "yes" if value else "no"
        return "unknown" if value is None else value if isinstance(value, str) else json.dumps(value)
    return text


def sentences(text: str) -> list[str]:
    """Split at sentence ends and line breaks."""
    return [part for part in re.split(r"(?<=[.!?])\s+|\n+", text) if part.strip()]
