"""Pick the answer among the several values that a reply mentions."""

import datetime
import re
from collections.abc import Collection, Hashable
from itertools import pairwise

from haywright.questions.matching.phrases import echoed_share
from haywright.questions.matching.values import RANGE, Mention

_DENIED = re.compile(
    r"(?:\bnot|n't|rather than|instead of|not (?:including|counting)(?: the)?|excluding(?: the)?"
    r"|\b(?:longer|shorter) than)(?: be| on| at| option)? \(?$",
    re.I,
)
_CHANGE = (
    r"\b(?:moved|changed|rescheduled|pushed|postponed|raised|reduced|lowered|dropped|rose|increased|went (?:up|down)"
    r"|extended|revised|corrected|updated|shifted|switched|decreased|fell|grew|cut|brought forward)"
    r"\b[^.]{0,35} from "
)
_CHANGED_FROM = re.compile(rf"{_CHANGE}$|\b(?:out of|of the|of your)(?: the)? $", re.I)
_RUNS = r"\b(?:runs?|ran|lasts?|lasted)(?: from)? "
END_OF_SPAN = re.compile(rf"(?:{_CHANGE}|{_RUNS}(?=\d+:)).{{1,20}} to $", re.I)
_OVERRIDES = re.compile(r"\b(?:only|now|actually|later|instead|then)\b", re.I)
_EARLIER = re.compile(
    r"\b(?:original\w*|initial\w*|first|old|previous\w*|used to|was asking|before (?:that|the change))\b", re.I
)
_CONCLUDES = re.compile(
    r"(?:=|\b(?:total(?:s|l?ing|l?ed)?|sum|(?:al)?together|in all|overall|combined)\b[^.\d$€£+]{0,40}"
    r"|\b(?:(?:comes?|came|add(?:s|ed)? up|amounts?|br(?:ings?|inging|ought) (?:it|you|that)"
    r"|(?:revis|correct|updat|chang|mov)ed(?: it| that| this)?) to|mak(?:es|ing)(?: it)?"
    r"|leav(?:es|ing)(?: you with)?|equals|agreed(?: on)?"
    r"|giv(?:es|ing)|ended up(?: \w+)?|settled on|is now|it's now|that's))\W{0,3}$",
    re.I,
)
_CONCLUDED = re.compile(
    r"\)?(?: [a-z]+){0,3} (?:in total|total|altogether|in all|overall|combined)\b"
    r"|\)?(?: \([^)]*\))? (?:is|was|lasted|took)(?: the)? longer",
    re.I,
)
_THEREFORE = re.compile(r"\b(?:so(?! far)|therefore|thus|hence|which means|meaning)\b", re.I)
_CLAUSE_END = re.compile(r"[.!?:;](?:\s|$)|[\n(—]| - |\b(?:because|since|including|namely|which)\b|, (?=\D)")
_CLAUSE_BREAK = re.compile(r"[.!?;]\s|[\n(]|\b(?:and|but|while|whereas|although)\b", re.I)
_ASKS_FOR_END = re.compile(r"\b(?:end|finish|arriv|land|clos|get in|got in)", re.I)
_ENDS = re.compile(r"\b(?:end|finish|arriv|land|clos|get|got)\w*(?: \w+){0,3} (?:at|on|by) $", re.I)
_ASKS_FOR_START = re.compile(r"\b(?:start|begin|leave|depart|open)", re.I)
_LATEST = re.compile(r"\b(?:now|current(?:ly)?|latest|most recent(?:ly)?|these days|final(?:ly)?|in the end)\b", re.I)
_TIME_UNIT = r"(second|minute|hour|day|night|week|month|year)s?\b"


def choose(
    text: str,
    mentions: list[Mention],
    *,
    question: str = "",
    in_bold: Collection[Hashable] = (),
    lead_counts: bool = True,
) -> Mention | None:
    """Return the only value, else the one in bold, concluded, current or said of what was asked, else the first.

    None means that the reply offers alternatives, or gives no way to tell.
    """
    mentions = _standing(text, mentions, question)
    for left, right in pairwise(mentions):
        between = text[left.end : right.start]
        is_span = isinstance(left.value, datetime.time) and re.search(f"{_RUNS}$", left.lead_in(text), re.I)
        if len(mentions) == 2 and is_span and RANGE.fullmatch(between):
            return right if _ASKS_FOR_END.search(question) else left
        if left.value != right.value and re.search(r"\bor\b|^ ?(?:to|/) ?$|^-$", between, re.I):
            return None
    return (
        _only(mentions)
        or _in_bold(text, mentions, in_bold)
        or _concluded(text, mentions)
        or _only([m for m in mentions if not _EARLIER.search(question) and _LATEST.search(_clause(text, m))])
        or _said_of_the_question(text, mentions, question)
        or (_opening(text, mentions) if mentions and lead_counts else None)
    )


def _standing(text: str, mentions: list[Mention], question: str) -> list[Mention]:
    """Leave out the values that are denied, outdated, or in another unit than the one asked for."""
    mentions = [m for m in mentions if not _DENIED.search(m.lead_in(text))]
    if not _EARLIER.search(question):
        mentions = [m for m in mentions if not _CHANGED_FROM.search(m.lead_in(text))] or mentions
        mentions = [m for m in mentions if not _EARLIER.search(_clause(text, m))] or mentions
    if _ASKS_FOR_START.search(question) and not _ASKS_FOR_END.search(question):
        mentions = [m for m in mentions if not _ENDS.search(m.lead_in(text))] or mentions
    if asked := re.search(rf"how many {_TIME_UNIT}", question.lower()):
        units = [re.match(rf"[ -]{_TIME_UNIT}", text[m.end :].lower()) for m in mentions]
        # In "3 weeks and 2 days", the days are a remainder.
        remainder = re.compile(rf"(?!{asked[1]})\b{_TIME_UNIT},?(?: and)? $", re.I)
        mentions = [
            m
            for m, unit in zip(mentions, units, strict=True)
            if (not unit or unit[1] == asked[1]) and not remainder.search(m.lead_in(text))
        ] or mentions
    return mentions


def _only(mentions: list[Mention]) -> Mention | None:
    return mentions[0] if len({m.value for m in mentions}) == 1 else None


def _clause(text: str, mention: Mention) -> str:
    return _CLAUSE_BREAK.split(text[: mention.start])[-1] + _CLAUSE_BREAK.split(text[mention.end :], maxsplit=1)[0]


def _in_bold(text: str, mentions: list[Mention], in_bold: Collection[Hashable]) -> Mention | None:
    bold = _only([m for m in mentions if m.value in in_bold])
    # A later total or change outweighs the bold type.
    later = bold and re.search(r"=|\b(?:total|so(?! far)|now|but)\b.*\d|\d.*\btotal", text[bold.end :], re.I | re.S)
    return None if later and _concluded(text, mentions) else bold


def _concluded(text: str, mentions: list[Mention]) -> Mention | None:
    conclusion, since = None, 0
    for mention in mentions:
        after_cue = _CONCLUDED.match(text, mention.end)
        if after_cue or _CONCLUDES.search(text, since, mention.start):
            conclusion = mention
        since = after_cue.end() if after_cue else mention.end
    cues = list(_THEREFORE.finditer(text))
    if not cues or (conclusion and conclusion.start >= cues[-1].end()):
        return conclusion
    return _only([m for m in mentions if m.start >= cues[-1].end()]) or conclusion


def _said_of_the_question(text: str, mentions: list[Mention], question: str) -> Mention | None:
    """The value whose clause repeats most of the question, unless the reply opens with a bare value."""
    if not mentions or not re.search(r"\w", text[: mentions[0].start]):
        return None
    if _OVERRIDES.search(text, mentions[0].end):
        return None
    shares = [echoed_share(_clause(text, m), question) for m in mentions]
    return _only([m for m, share in zip(mentions, shares, strict=True) if share == max(shares)])


def _opening(text: str, mentions: list[Mention]) -> Mention | None:
    first, second = mentions[:2]
    between = text[first.end : second.start]
    is_list = not re.search(r"[^\W\d]|[(:]", re.sub(r"\band\b", "", between))
    is_contrast = re.search(r"\b(?:but|however|although|yet|whereas|only|another|then)\b|, and\b|;", between, re.I)
    return first if not is_list and not is_contrast and _CLAUSE_END.search(between) else None
