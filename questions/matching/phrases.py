"""Match short free-text answers."""

import re
from collections.abc import Sequence

from haywright.questions.matching.claims import Claim, settle
from haywright.questions.matching.comparisons import compared, offered
from haywright.questions.matching.declining import refuses
from haywright.questions.matching.quantities import counted
from haywright.questions.matching.words import TIME_UNIT, echoed_share, normalise, telling_roots, words_of

_ASKS_FOR_A_NUMBER = re.compile(r"\b(?:how (?:many|much|old)|number of)\b", re.I)
_LIST = re.compile(r"(?m)^\s*(?:[-*•|]|\d+[.)]) ")


def places(text: str, phrase: str) -> list[tuple[int, int]]:
    """Where the text gives the phrase's words together. "Sour dough" is "sourdough"."""
    wanted, words = "".join(word.stem for word in words_of(phrase)), words_of(text)
    found = []
    for first, word in enumerate(words):
        joined, last = word.stem, first
        while len(joined) < len(wanted) and wanted.startswith(joined) and last + 1 < len(words):
            if (
                words[last].stem[-1:].isdigit()
                and words[last + 1].stem[:1].isdigit()
                and not re.search(r"\d\D+\d", phrase)
            ):
                break
            joined, last = joined + words[last + 1].stem, last + 1
        if joined == wanted:
            found.append((word.start, words[last].end))
    return found


def named(text: str, right: Sequence[str], wrong: Sequence[str]) -> list[Claim]:
    """Each place where the text names one of these answers. One inside another, as in "oat milk", is not counted."""
    found = [Claim(*place, True, True) for phrase in right for place in places(text, phrase)]
    found += [Claim(*place, phrase, False) for phrase in wrong for place in places(text, phrase)]
    claims: list[Claim] = []
    for claim in sorted(found, key=lambda claim: claim.start - claim.end):
        if not any(claim.start < other.end and other.start < claim.end for other in claims):
            claims.append(claim)
    return claims


def match_phrase(text: str, golds: Sequence[str], rivals: Sequence[str], question: str) -> bool | None:
    """Whether the text gives a gold phrase; None if the rules cannot tell."""
    alternatives = offered(question, golds[0])
    claims = named(text, golds, [*rivals, *alternatives])
    claims += [
        each for each in _quantities(text, golds[0], question) if not any(c.start <= each.start < c.end for c in claims)
    ]
    if not any(claim.right for claim in claims):
        return False if refuses(text, question) else _without_gold(text, claims, golds, question)
    if (verdict := compared(text, claims, question)) is not None:
        return verdict
    is_quantity = any(word.stem[:1].isdigit() for word in words_of(golds[0]))
    verdict = settle(text, claims, question, exact=is_quantity)
    return None if verdict and (_among_others(text, claims) or _adds_to_it(text, claims, question)) else verdict


def _quantities(text: str, gold: str, question: str) -> list[Claim]:
    """For a gold such as "11 jars": a bare 11, and every other number of jars."""
    if len(words := words_of(gold)) < 2 or not words[0].stem[:1].isdigit():
        return []
    amount, unit = words[:2]
    asks_for_the_number, claims = bool(_ASKS_FOR_A_NUMBER.search(question)), []
    for each in counted(text):
        same, following = words_of(text[each.start : each.end])[0].stem == amount.stem, words_of(text[each.end :])[:1]
        if not following or re.match(r"\**(?:[.,]| and | or | to |-\d)", text[each.end :]):
            # A bare 14 answers "how many jars", but is not yet seat 14C.
            claims.append(Claim(each.start, each.end, same or each.value, same and (asks_for_the_number or None)))
        elif following[0].stem == unit.stem and not same:
            claims.append(Claim(each.start, each.end, each.value, False))
        elif re.fullmatch(TIME_UNIT + "?", following[0].stem):
            claims.append(Claim(each.start, each.end, each.value, None))
    return claims


def _without_gold(text: str, claims: Sequence[Claim], golds: Sequence[str], question: str) -> bool | None:
    """A reply that has none of the gold's words is wrong. One that has some of them may be a paraphrase."""
    if any(claim.right is None for claim in claims):
        return None
    for claim in claims:
        if settle(text, [Claim(claim.start, claim.end, claim.value, True)], question, exact=False):
            return False
    said, wanted = ({word.stem[:4] for word in words_of(each)} for each in (text, golds[0]))
    if len(said) == len(wanted) and said != wanted and (len(said) <= 2 or golds[0].istitle()):
        return False  # one word for another, as in "almond milk" for "oat milk"
    gold_roots = {root[:4] for gold in golds for root in telling_roots(gold)}
    own_roots = gold_roots - {root[:4] for root in telling_roots(question)} or gold_roots
    return None if own_roots & {root[:4] for root in telling_roots(text)} else False


def _adds_to_it(text: str, claims: Sequence[Claim], question: str) -> bool:
    """Whether a bare answer has further words that may make it another, as "light blue" and "Anna's brother" do."""
    gold = min((claim for claim in claims if claim.right), key=lambda claim: claim.start)
    if text[: gold.end].endswith("'s") and re.match(r" \w", text[gold.end :]):
        return True
    opening = re.split(r"[.,:;(—]|\n\n| - ", text[gold.end :])[0] + " " + re.split(r"[.:]", text[: gold.start])[-1]
    added = telling_roots(opening)
    return bool(added) and len(added) == len(normalise(opening).split()) and not echoed_share(opening, question)


def _among_others(text: str, claims: Sequence[Claim]) -> bool:
    """Whether the gold is one entry of a list, whose others the rules cannot recognise as answers."""
    gold = min((claim for claim in claims if claim.right), key=lambda claim: claim.start)
    before, after = text[: gold.start], text[gold.end :]
    joined = re.search(r"(?:\band|&|/|^[^ ]+(?: [^ ]+)?,) ?(?:the |an? )?$", before) or re.match(
        r" ?(?:and\b|&|/)|, [^,.]{1,25}(?:,|$| and\b)", after
    )
    return bool(joined or _LIST.match(before.rpartition("\n")[2]))
