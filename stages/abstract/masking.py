"""Replacing an entity's names with a phrase that points to its photo, keeping the sentence grammatical."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from haywright.questions import values
from haywright.stages.abstract.mentions import NameMention, find_mentions

_ADJECTIVE = (
    r"(?:old|new|big|little|small|large|huge|tall|tiny|great|grand|young|baby|ancient|lovely|pretty|cute|friendly|"
    r"wild|tame|rare|fresh|warm|cold|hot|first|second|third|last|next|same|other|own|real|whole|entire|favou?rite|"
    r"beloved|stunning|amazing|charming|striking|towering|sleeping|magnificent|elegant|vintage|used|second-hand|"
    r"red|blue|green|black|white|brown|gr[ae]y|yellow|golden|\w{2,}(?:ful|ous|ic|ive|able|est)|\w+-\w+)"
)
_NUMBER = rf"(?:\d{{1,3}}|{values.NUMBER_WORD}|several|many|few|both)"
_ARTICLE = re.compile(r"\b(?:the|an?|this|these|those)\s+$", re.IGNORECASE)
# The noun phrase has begun already ("my old", "the famous", "two"), so the anaphor must come without its article.
_BEGUN = re.compile(
    rf"(?:\b(?:my|our|your|his|her|their|its|each|every|another|any|no|some|which|{_NUMBER})\s+"
    rf"|(?<!\bit)(?<!\bthat)(?<!\bhere)(?<!\bthere)(?<!\bwhat)(?<!\blet)['\u2019]s\s+"
    rf"|\b(?:the|an?|this|that|these|those)\s+(?={_ADJECTIVE}))(?:{_ADJECTIVE},?\s+){{0,3}}$",
    re.IGNORECASE,
)
_POSSESSIVE = re.compile(r"['\u2019]s\b|(?<=s)['\u2019](?=\s\w)", re.IGNORECASE)
# Before any other word the name may be modifying a noun ("Petra tickets"), where "the site in this photo" cannot.
_PHRASE_ENDS = re.compile(
    r"\s*(?:[^\w\s-]|$)|\s+(?:\w+ed|\w+ly|a|about|after|again|all|an|and|are|as|at|back|because|before|but|by|came|"
    r"can|costs?|could|did|does|during|earlier|for|from|had|has|have|i|if|in|is|last|later|looks?|may|might|near|next|"
    r"now|of|on|once|or|over|since|so|still|that|the|then|this|to|today|tomorrow|too|took|twice|until|up|was|we|went|"
    r"were|when|where|which|while|will|with|would|yesterday)\b",
    re.IGNORECASE,
)
_SENTENCE_START = re.compile(r"(?:^|[.!?][\"'\u201d)]*\s|\n)\s*[\"'\u201c(]*$")
_APPOSITION = re.compile(r"(?:,| \(| [-\u2013\u2014]) ?(?:also known as |or )?(?:(?:the|that|an?) )?", re.IGNORECASE)
# "A photo of the tower in this photo" would be nonsense.
_PICTURE_OF = re.compile(
    r"\b(?:photo(?:graph)?|picture|pic|image|snap(?:shot)?|shot)s? "
    r"(?:\w+ ){0,3}?(?:of|shows?|showing) (?:[\w-]+ ){0,2}$",
    re.IGNORECASE,
)
_LOOK_BACK = 80


@dataclass(frozen=True)
class Mask:
    """What to hide, and the words to use instead."""

    names: tuple[str, ...]
    """The name, the aliases and the giveaways."""
    anaphor: str
    noun: str
    plural: str
    located: bool = False
    """Whether saying where it is gives it away, as with a landmark."""
    pointing: bool = True
    """Whether to point at the photo. Text that describes the chat from outside says only "the tower"."""


def mask_text(text: str, mask: Mask, keep: Sequence[str] = ()) -> str:
    """Return `text` with every mention of the entity replaced. Phrases in `keep` are left whole."""
    mentions = find_mentions(text, mask.names, keep, mask.noun if mask.located else None)
    result, position = "", 0
    for mention in _without_appositions(text, mentions):
        result += text[position : mention.start]
        possessive = _POSSESSIVE.match(text, mention.end)
        position = possessive.end() if possessive else mention.end
        noun = mask.plural if mention.plural else mask.noun
        ending = "" if not possessive else "'" if mention.plural and noun.endswith("s") else "'s"
        if not mask.pointing or _PICTURE_OF.search(result, max(0, len(result) - _LOOK_BACK)):
            phrase = f"the {noun}{ending}"
        elif possessive:
            phrase = f"the pictured {noun}{ending}"
        elif not _PHRASE_ENDS.match(text, position) or (mask.anaphor.startswith("what ") and _has_begun(result)):
            phrase = f"the pictured {noun}"
        else:
            phrase = f"the {noun} like the one pictured" if mention.plural else mask.anaphor
        result = _attach(result, phrase)
    return result + text[position:]


def _has_begun(before: str) -> bool:
    window = max(0, len(before) - _LOOK_BACK)
    return not _ARTICLE.search(before, window) and bool(_BEGUN.search(before, window))


def _attach(before: str, phrase: str) -> str:
    if article := _ARTICLE.search(before, max(0, len(before) - _LOOK_BACK)):
        before = before[: article.start()]
    elif _has_begun(before):
        return before + phrase.removeprefix("the ")
    starts_sentence = _SENTENCE_START.search(before, max(0, len(before) - 8))
    return before + (phrase[0].upper() + phrase[1:] if starts_sentence else phrase)


def _without_appositions(text: str, mentions: list[NameMention]) -> list[NameMention]:
    """Join "the Eiffel Tower, the iron tower in Paris," into one mention, so the anaphor is not said twice."""
    joined: list[NameMention] = []
    for mention in mentions:
        gap = text[joined[-1].end : mention.start] if joined else ""
        if not _APPOSITION.fullmatch(gap):
            joined.append(mention)
            continue
        closer = {",": ",", "(": ")"}.get(gap.strip()[0], gap[:2])
        end = mention.end + (len(closer) if text.startswith(closer, mention.end) else 0)
        joined[-1] = NameMention(joined[-1].start, end, joined[-1].plural)
    return joined
