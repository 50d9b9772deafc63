"""Find the part of a reply that is its answer, and tell firm answers from hedges and refusals."""

import re
import unicodedata
from collections.abc import Sequence

# Only the end of a runaway reply can hold its conclusion, and the bound keeps every pattern here cheap.
_MAX_CHARACTERS = 4000

_MARKER = re.compile(
    r"\b(?:final answer(?: is)?\s*[:=-]?|answer\"?\s*[:=]|(?:the|my)(?: correct)? answer (?:is|would be)\s*:?"
    r"|(?:that|which|this) leaves(?: only)?(?= (?:option )?\(?(?-i:[A-H])\b))\s*",
    re.I,
)
_CORRECTION = re.compile(
    r"(?<=[.,;!?…\n-])\s*(?:(?:oh|ah|hm+|oops),? )?(?:no,? wait|wait|actually|correction|on second thoughts?"
    r"|scratch that|sorry|i mean|make that|(?<=\. )oops|(?:(?<=hmm, )|(?<=oh, )|(?<=oh )|(?<=\.\.\. ))no(?=,))"
    r"\b[\s,:.!-]*(?:no\b[,.!]\s*(?=\S))?",
    re.I,
)
HEDGE = re.compile(
    r"(?:\b|(?=n't))(?:maybe|perhaps|possibly|probably|presumably|likely|guess(?:ing)?|unsure|uncertain"
    r"|unclear|not clear"
    r"|(?:might|could|(?<!in )(?<!of )may) (?:also |well |possibly |easily )?(?:be|have)"
    r"|alternatively|it depends|unless|seem to (?:recall|remember)"
    r"|(?:not|n't|cannot)(?: be)?(?: \w+| 100%)? (?:sure|certain|positive)|hard to (?:say|tell)|or so|or something"
    r"|(?:is|are|seems?) (?:also |equally )?(?:possible|plausible)|give or take|(?:might|could|may) be wrong)\b",
    re.I,
)
_TOLD = (
    r"(?:mention|stat|specif|provid|giv|gave|say|said|tell|told|shar|discuss|record|includ(?!ing)|contain|show|indicat"
    r"|identif)\w*"
)
_REFUSAL = re.compile(
    r"(?:\b|(?=n't))(?:insufficient|not[ _]mentioned|unanswerable|not answerable|no idea|no way (?:to"
    r"|of) (?:know|tell|determin)\w*"
    r"|(?:not|n't)(?: have| provide| contain| give| include)? (?:enough|sufficient) "
    r"(?:info\w*|evidence|details?|context|data)"
    r"|no (?:\w+ ){0,2}(?:info|information|mention|record|evidence|details?|indication|reference|data"
    r"|memory|recollection)|no (?:\w+ ){1,3}(?:is|was|were|has been) (?:ever )?"
    r"(?:named|given|mentioned|stated|shown|provided|recorded)|^no (?:\w+ ){1,2}(?:given|mentioned|stated)\W*$"
    r"|you (?:mentioned|told me|said)[^.]{0,120} but (?:not|never) (?:what|which|when|where|who|how)"
    r"|without (?:say|mention|nam)ing|not found in"
    r"|(?:not|n't) something (?:you|we)"
    r"|(?:not|n't)(?: appear)?(?: anywhere)? in (?:any of )?(?:our|the|your|these) (?:\w+ )?"
    r"(?:conversation|chat|histor|session)\w*"
    r"|(?:did not|didn't) (?:find|see|come across)"
    r"|(?:can ?not|can't|couldn't|could not|unable to|not able to|impossible to|not possible to)(?: be)? "
    r"(?:answer|determin|find|found|tell|told|say|know|infer|identif|confirm|recall)\w*"
    r"|(?:do not|don't) (?:know|recall|remember|see (?:any\w*|that|an?|the|your)\b"
    r"|have (?:that|this|any|the|a record|info\w*|access))"
    rf"|(?:never|not|n't)(?: been| ever| actually| explicitly| was)? (?:{_TOLD}|came up|come up|available|known)"
    r"|nothing (?:in|about) )|^\W*(?:unknown|n/a|i'm not sure|i am not sure|not sure)\W*$",
    re.I,
)
_ABOUT_THE_RECORD = re.compile(
    rf"\b(?:{_TOLD}|talk|remember|recall|history|conversation|chat|session"
    r"|sorry|look|check|search|only (?:have|know|see))",
    re.I,
)
# After declining, a "but" that neither offers help nor recalls the topic is taken to bring an answer.
_ANSWER_ANYWAY = re.compile(
    r"\b(?:but|however|though|although|that said)\b,? (?!you (?:did |only )?(?:mention|talk|discuss|ask)|if you|please"
    r"|i(?: can|'d be|'m happy| would be)|feel free|let me|[^.,]*(?:\bno\b|\bnothing\b|\bnot\b|n't|\bnever\b))"
    r"|\b(?:typically|usually|generally|normally|assum\w+|estimate|(?:around|about|roughly) \W?\d+)\b",
    re.I,
)
_GUESS = re.compile(
    r"\b(?:maybe|perhaps|possibly|probably|presumably|likely|guess|(?:might|could|may) (?:be(?! worth| able)|have))\b",
    re.I,
)


def clean_reply(reply: str) -> str:
    """Return a reply without its reasoning trace, special tokens and Markdown emphasis."""
    text = reply.rpartition("</think>")[2].partition("<think>")[0]
    text = unicodedata.normalize("NFKC", text).translate({0x2019: "'", 0x201C: '"', 0x201D: '"', 0x2013: "-"})
    text = re.sub(r"\\text\{([^{}]*)\}", r"\1", text)
    text = re.sub(r"\$*\\boxed\{([^{}]*)\}\$*|<answer>([^<]*)</answer>", r"Final answer: \1\2\n", text)
    return re.sub(r"<\|[^|>]{0,40}\|>|\*\*|__|`|\\(?=[$()])", "", text).strip()


def committed(reply: str) -> str:
    """Return what follows the last "Answer:" and the last self-correction; the whole reply if it has neither."""
    text = clean_reply(reply)[-_MAX_CHARACTERS:]
    for pattern in (_MARKER, _CORRECTION):
        tails = [text[found.end() :] for found in pattern.finditer(text)]
        tails = [tail for tail in tails if re.search(r"\w", tail)]
        if tails and not _hedged_lead(text[: len(text) - len(tails[-1])]):
            text = tails[-1]
    return text.strip()


def stressed(reply: str) -> list[str]:
    """The parts of a reply that are set in bold."""
    return [clean_reply(part) for part in re.findall(r"\*\*([^*\n]+)\*\*", reply[-_MAX_CHARACTERS:])]


def _hedged_lead(before: str) -> bool:
    """Whether the words leading up to a marker weaken it, as in "Maybe the answer is"."""
    return bool(HEDGE.search(re.split(r"[.!?\n]", before)[-1]))


def sentences(text: str) -> list[str]:
    """Split at sentence ends and line breaks."""
    return [part for part in re.split(r"(?<=[.!?])\s+|\n+", text) if part.strip()]


def declines(text: str) -> bool:
    """Whether the text says anywhere that the answer is not known."""
    return bool(_REFUSAL.search(text))


def is_refusal(reply: str, question: str = "") -> bool:
    """Whether a reply declines to answer and offers no guess. An empty reply is not a refusal."""
    # Quoted words, such as a song's title, decline nothing.
    text = re.sub(r'(?<=[a-z] )(?<!say )(?<!is )"[^"\n]*"', "it", committed(reply))
    parts = sentences(text)
    first = next((index for index, part in enumerate(parts) if declines(part)), None)
    if first is None or _GUESS.search(re.sub(r"(?i)(?:not|n't|rather than|without)(?: \w+){0,2} guess", "", text)):
        return False
    # "It was Marta. Her surname is not given" answers, and then declines something else.
    answered_first = any(not _ABOUT_THE_RECORD.search(part) for part in parts[:first])
    declines_the_question = len(_long_words(parts[first]) & _long_words(question)) >= 2
    refusal = _REFUSAL.search(text)
    before, after = (text[: refusal.start()], text[refusal.end() :]) if refusal else ("", text)
    # So does "**Marta**, although her surname is not given".
    *earlier, declining = re.split(r"[.!]\s|\b(?:but|although|though)\b", before)
    if any(bold in part for bold in stressed(reply) for part in earlier):
        answered_first, declines_the_question = True, bool(_long_words(declining + after) & _long_words(question))
    return (declines_the_question or not answered_first) and not _ANSWER_ANYWAY.search(after)


def wavers(text: str, golds: Sequence[str]) -> bool:
    """Whether the reply hedges or opens by declining. Words that belong to the answer itself do not count."""
    for gold in golds:
        if HEDGE.search(gold) or declines(gold):
            text = re.sub(re.escape(gold), "it", text, flags=re.I)
    return bool(HEDGE.search(text)) or declines(sentences(text)[0]) or is_refusal(sentences(text)[-1])


def _long_words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]{4,}", text.lower())) - {"what", "that", "which", "when", "where", "have", "with"}
