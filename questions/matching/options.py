"""Tell which option of a multiple choice a reply picks."""

import re
import string
from collections.abc import Sequence
from dataclasses import replace

from haywright.questions.matching.claims import Claim, settle
from haywright.questions.matching.comparisons import compared
from haywright.questions.matching.declining import declines, refuses
from haywright.questions.matching.phrases import named
from haywright.questions.matching.words import normalise

# A capital A before a noun is an article.
_ARTICLE = r"A (?!is\b|was\b|or\b|and\b|lasted\b|took\b|because\b|since\b)[A-Za-z]"


def listed_options(question: str) -> list[str]:
    """Read "A. this" and "B. that" from a question that spells its options out."""
    listed = re.findall(r"(?m)(?<!\S)\(?([A-H])[.):] (.+?)(?=,?(?: or)? \(?[A-H][.):] |\??$)", question)
    in_order = len(listed) > 1 and string.ascii_uppercase.startswith("".join(letter for letter, _ in listed))
    return [option for _, option in listed] if in_order else []


def match_option(text: str, golds: Sequence[str], options: Sequence[str], question: str) -> bool | None:
    """Whether the text picks a gold option, by its letter or its words; None if the rules cannot tell."""
    texts = [re.sub(r"^\(?[A-Z][.):] ", "", option) for option in options] or listed_options(question)
    letters = string.ascii_uppercase[: len(texts) or 8]
    by_text = {normalise(option): letter for letter, option in zip(letters, texts, strict=False)}
    wanted = {
        by_text.get(normalise(gold)) or re.sub(r"^\(?([A-Z])(?:[.):].*)?$", r"\1", gold.strip()) for gold in golds
    }
    if normalise(text) in by_text and len(text) > 1:
        return by_text[normalise(text)] in wanted
    if bare := re.fullmatch(r"(?i)\W*(?:option )?([a-z])[^\w?]*", text):
        return bare[1].upper() in wanted
    if (labelled := re.fullmatch(r"\W*([A-Z])[.):] (.+)", text)) and (meant := by_text.get(normalise(labelled[2]))):
        return meant in wanted if meant == labelled[1] else None
    picks = [(each.start, each.end, by_text[normalise(str(each.value))]) for each in named(text, [], texts)]
    lettered = re.finditer(
        rf"(?<![\w'/-])(?:(?<=[a-z] )|(?!{_ARTICLE}))[{letters}](?![\w'-])|(?<=[A-Z]/)[{letters}]\b", text
    )
    picks += [(*hit.span(), hit.group()) for hit in lettered if not any(a <= hit.start() < b for a, b, _ in picks)]
    if not picks:
        declining = {letter for option, letter in by_text.items() if declines(option)}
        return bool(declining & wanted) if refuses(text, question) else None
    claims: list[Claim] = []
    for start, end, letter in sorted(picks):
        # "B. the shed" and "the shed (B)" are one claim.
        if (
            claims
            and claims[-1].value == letter
            and re.fullmatch(r"(?i)\W*(?:the |an? )?", text[claims[-1].end : start])
        ):
            start = claims.pop().start
        claims.append(Claim(start, end, letter, letter in wanted))
    if not any(claim.right for claim in claims):
        # The right option may be there in other words, so another counts only where the reply plainly picks it.
        picked = settle(text, [replace(claim, right=True) for claim in claims], question, exact=False)
        return None if picked is None else False
    verdict = compared(text, claims, question)
    return settle(text, claims, question, exact=False) if verdict is None else verdict
