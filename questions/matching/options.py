"""Tell which option of a multiple choice a reply picks."""

import re
import string
from collections.abc import Sequence

from haywright.questions.matching.choosing import choose
from haywright.questions.matching.commitment import declines, is_refusal, wavers
from haywright.questions.matching.phrases import asserts, normalise
from haywright.questions.matching.values import Mention

_PLACES = {"first": 0, "second": 1, "third": 2, "fourth": 3, "last": -1}
_BY_PLACE = re.compile(rf"\W*(?:the )?({'|'.join(_PLACES)}) (?:option|one|choice)(?:[.,:]| -|$)", re.I)


def _listed_options(question: str) -> list[str]:
    """Read "A. this" and "B. that" from a question that spells its options out."""
    listed = re.findall(r"(?m)(?<!\S)\(?([A-H])[.):] (.+?)(?=,?(?: or)? \(?[A-H][.):] |$)", question)
    in_order = len(listed) > 1 and string.ascii_uppercase.startswith("".join(letter for letter, _ in listed))
    return [option for _, option in listed] if in_order else []


def match_option(text: str, golds: Sequence[str], options: Sequence[str], question: str, bold: Sequence[str]) -> bool:
    texts = [re.sub(r"^\(?[A-Z][.):] ", "", option) for option in options] or _listed_options(question)
    letters = string.ascii_uppercase[: len(texts) or 8]
    by_letter = dict(zip(letters, texts, strict=False))
    by_text = {normalise(option): letter for letter, option in by_letter.items()}
    wanted = {
        by_text.get(normalise(gold)) or re.sub(r"^\(?([A-Z])(?:[.):].*)?$", r"\1", gold.strip()) for gold in golds
    }
    if normalise(text) in by_text and len(text) > 1:
        return by_text[normalise(text)] in wanted
    declining = {letter for letter, option in by_letter.items() if declines(option)}
    if len(declining) == 1 and is_refusal(text) and not re.match(r"\W*[A-H](?:[.):]|$)", text):
        return declining <= wanted
    if not text or wavers(text, texts):
        return False
    if bare := re.fullmatch(r"(?i)\W*(?:option )?([a-z])\W*", text):
        return bare[1].upper() in wanted
    picked = {hit[1] for part in bold if (hit := re.fullmatch(rf"(?:[Oo]ption )?\(?([{letters}])[.)]?", part))}
    if len(picked) == 1 and not re.search(rf"(?:not|n't|or) \(?{min(picked)}\b|\b{min(picked)} (?:or|is not)\b", text):
        return picked <= wanted
    if (place := _BY_PLACE.match(text)) and texts:
        return letters[_PLACES[place[1].lower()] % len(letters)] in wanted
    if not re.search(r"\bshorte", question, re.I):
        text = re.sub(r"[^.,;\n]*\b(?:is|was)(?: the)? shorter[^.,;\n]*", "", text)
    # A capital A before a noun is an article.
    article = r"A (?!is\b|was\b|or\b|and\b|lasted\b|took\b|because\b|since\b)[a-z]"
    pattern = rf"(?<![\w'/-])(?:(?<=[a-z] )|(?!{article}))[{letters}](?![\w'-])|(?<=[A-Z]/)[{letters}]\b"
    found = [Mention(hit.group(), *hit.span()) for hit in re.finditer(pattern, text)]
    subject = re.sub(r"\b(?:(?:longer|earlier|later|more) than|over) [^.,]*", "", text)
    named = {letter for letter, option in by_letter.items() if asserts(subject, option)}
    if not found:
        named = named or _by_own_words(subject, by_letter)
        return len(named) == 1 and named <= wanted
    opens = re.match(r"\W*(?:[Oo]ption )?[A-Z]\)?(?:[.,\n]| \(| - | ?—| because)", text)
    listed = len(re.findall(r"(?m)^\W*[A-Z][.):]", text)) > 1
    if opens:
        # What follows the letter must not be another option's text; further on, options are only discussed.
        label = " ".join(text[opens.end() :].split()[: max((len(each.split()) for each in texts), default=0) + 1])
        named &= {found[0].value} | {letter for letter, each in by_letter.items() if asserts(label, each)}
    chosen = choose(text, found, lead_counts=bool(opens) and not listed)
    return chosen is not None and chosen.value in wanted and (not named or chosen.value in named)


def _by_own_words(text: str, options: dict[str, str]) -> set[str]:
    """The options whose last words are the text's first clause: "The blanket" for "Knitting the blanket"."""
    opening = normalise(re.split(r"[,.;(]", text)[0]).split()
    words = {letter: normalise(option).split() for letter, option in options.items()}
    return {letter for letter, own in words.items() if opening and own[-len(opening) :] == opening}
