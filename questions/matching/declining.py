"""Tell whether a reply declines to answer."""

import re

from haywright.questions.matching.commitment import committed, sentences
from haywright.questions.matching.words import echoed_share

_NEGATIVE = r"(?:\b(?:no|not|never|none|nothing|neither|without|unable|cannot|lacks?|impossible)\b|n't\b)"
_KNOWING = (
    r"(?:mention|stat(?:e|ed|es)\b|specif|provid|given?\b|gave|say|said|tell|told|shar(?:e|ed|es)\b|discuss|record"
    r"|includ(?:e|ed|es)\b|contain|indicat|identif|know|recall|remember|info|evidence|detail|data\b|reference|determin"
    r"|answer|find\b|found|available|c[ao]me up|idea\b|access|named?\b|report|appear|conversation|chats?\b|history)"
)
_DECLINES = re.compile(
    rf"{_NEGATIVE}(?: [\w'-]+){{0,5}}? {_KNOWING}|\b(?:insufficient|unanswerable|not_mentioned|me to forget)\b"
    r"|\bI (?:do not|don't|can't|cannot) (?:have|see)\b|^\W*(?:unknown|n/a|(?:i'm |i am )?not sure)\b",
    re.I,
)
_GUESS = re.compile(
    r"\b(?:maybe|perhaps|possibly|probably|presumably|likely|(?:best|my|i'd|i would) guess|i (?:think|believe|estimate)"
    r"|(?:around|about|roughly) \W?\d+)\b",
    re.I,
)
_MAY_DECLINE = re.compile(
    rf"{_NEGATIVE}|\b(?:un(?:clear|sure|certain|specified|stated|available)|silent|absent|missing|only|sorry)\b|\?",
    re.I,
)
_CLAUSES = re.compile(r"[;(]|,? \b(?=(?:but|however|so|therefore|(?:al)?though)\b)", re.I)
_TURNS = re.compile(
    r"\W*(?:but|however|(?:al)?though|so|therefore|thus|hence)\b,? (?!I\b|if\b|please\b|you can\b)", re.I
)
_ASIDE = re.compile(
    r"^\W*(?:\w+ ){0,3}(?:mention|talk|discuss|told|said|shared|sorry|look|check|search|if you|please|let me|only)|\?$",
    re.I,
)
_ANSWERS = re.compile(r"\W*(?:but |however, |so )?it(?: was| is|'s) (?:\W?\d|(?-i:[A-Z]))", re.I)
_COULD_ANSWER = re.compile(
    r"\d|\*\*|\"|(?<=[a-z,] )[A-Z][a-z]|\b(?:is|was|were|are|'s) (?!\w+ly\b|worth\b)|^\W*\w+\W*$"
)


def declines(text: str) -> bool:
    """Whether the text says anywhere that something is not known."""
    return bool(_DECLINES.search(text))


def refuses(text: str, question: str) -> bool | None:
    """Whether a reply's committed text declines and offers no answer or guess; None if that takes a reader."""
    # Quoted words, such as a song's title, decline nothing.
    text = re.sub(r'(?<=[a-z] )(?<!say )(?<!is )"[^"\n]*"', '"it"', text)
    if not declines(text):
        return None if _MAY_DECLINE.search(text) and not _GUESS.search(text) else False
    clauses = [part for sentence in sentences(text) for part in _CLAUSES.split(sentence) if re.search(r"\w", part)]
    first = next((number for number, clause in enumerate(clauses) if declines(clause)), 0)
    affirmed = [clause for clause in clauses[first + 1 :] if not re.search(_NEGATIVE, clause, re.I)]
    after = [clause for clause in affirmed if not _ASIDE.search(clause)]
    for clause in after:
        guesses, turns = _GUESS.search(clause), _TURNS.match(clause)
        answers = _ANSWERS.match(clause) or echoed_share(clause, question) >= (0.01 if turns else 0.6)
        if answers or (guesses and (turns or _COULD_ANSWER.search(clause))) or (turns and "**" in clause):
            return False
    # "It was Marta. Her surname is not given" answers, and then declines something else.
    before = [clause for clause in clauses[:first] if not _ASIDE.search(clause) or "**" in clause]
    brings_in = any(word not in question for word in re.findall(r"\d+|(?<=[a-z,] )[A-Z][a-z]+", clauses[first]))
    may_answer = before or brings_in or any(map(_COULD_ANSWER.search, after)) or any(map(_TURNS.match, affirmed))
    return None if may_answer or _GUESS.search(text) else True


def is_refusal(reply: str, question: str = "") -> bool:
    """Whether a reply surely declines to answer. An empty reply is not a refusal."""
    return refuses(committed(reply), question) is True
