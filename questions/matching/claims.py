"""Tell which of the answers that a reply mentions is the one that it gives, where its shape leaves no doubt."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from haywright.questions.matching.commitment import HEDGE
from haywright.questions.matching.declining import declines
from haywright.questions.matching.words import NEGATION, echoed_share


@dataclass(frozen=True)
class Claim:
    """A possible answer in a reply. `right` is None where it may or may not mean the gold, as 4:45 may mean 16:45."""

    start: int
    end: int
    value: Hashable
    right: bool | None


# These lists never decide a reply. They only make the rules unsure of it.
_OPPOSES = re.compile(r"\b(?:but|however|(?:al)?though|actually|wait|sorry|oops|correction|hmm|until)\b|\bno,", re.I)
_MOVES_ON = re.compile(
    r"\b(?:yet|really|instead|now|then|later|since (?:then|[A-Z])|except|unless|whether|alternatively|ended up"
    r"|eventually|finally|whereas|while|yours|it's)\b|→|->",
    re.I,
)
_DOUBT = re.compile(
    r"n't\b|\b(?:not|no|never|neither|nor|or|either|if|rather|old"
    r"|earlier|later|shorter|before|until|ruled|gave up|quit|thought|would|candidates|possible"
    r"|(?:replac|switch|chang|mov|swapp|cancel|stopp|consider|plann|hop|want|suspect|expect|offer|reject|quot|list)"
    r"(?:l?ed|ing))\b|\?",
    re.I,
)
_PAST = re.compile(r"\b(?:used to|previous\w*|former\w*|original\w*|initial\w*|at first)\b|\bbefore(?=\?)", re.I)
_CHANGED = (
    r"\b(?:mov|chang|switch|rais|reduc|increas|extend|promot|reschedul|push|dropp)ed\b[^.]{0,35}?|\bwent (?:up|down)"
)
_DENIED = re.compile(
    rf"(?:\bnot|\brather than|\binstead of|(?:\bup|\bdown|{_CHANGED}) from)(?: the| an?| on| at| option)? [*(]*$", re.I
)
_VAGUE = re.compile(
    r"(?:\b(?:(?<!me )(?<!talked )about|around|approx\w*\.?|roughly|nearly|almost|at least|at most|close to|between"
    r"|(?:more|less|fewer) than|\d+(?:st|nd|rd|th)? or(?: the)?)|[~≈]) ?\**$",
    re.I,
)
_VAGUE_AFTER = re.compile(r"\+(?! ?\S*\d)|-?ish\b|(?: \w+)?,? or (?:more|fewer|less|later|earlier|thereabouts)", re.I)
_BOUND = re.compile(
    r"(?:\b(?:over|under|above|below|after|(?<!add )(?<!adds )up to|half|twice)|[<>]|\d ?(?:-|to)) ?\**$", re.I
)
_CONCLUDES = re.compile(
    r"(?:\b(?:total\w*|altogether|in all|so(?! far)|therefore|thus)\b[^.\n=]{0,45}"
    r"|(?:=|\b(?:(?:comes?|came|adds? up) to|mak(?:es|ing)|leav(?:es|ing)|that's))\W*)$",
    re.I,
)
_CANNOT_CHOOSE = re.compile(r"(?:not|n't) (?:tell|say|know|determine|sure) which\b[^.]*\.?$", re.I)
_PRESENT = re.compile(r"\b(?:now|current(?:ly)?|these days)\b", re.I)
_SENTENCE_END = re.compile(r"(?<!\b[A-Z][a-z]{2})(?<!\.m)[.!?](?=[\s*]|$)|[;\n]")
_CLAUSE_END = re.compile(rf"{_SENTENCE_END.pattern}|[(—]|:(?!\d)| - |,(?= )|\b(?:because|which|but|and)\b")


def settle(text: str, claims: Sequence[Claim], question: str, *, exact: bool = True) -> bool | None:
    """Whether the reply's answer is right; None if that takes a reader. With `exact`, "about" makes a claim wrong."""
    claims = sorted(claims, key=lambda claim: claim.start)
    # An answer's own words are no hedge and end no clause.
    for claim in claims:
        text = text[: claim.start] + "_" * (claim.end - claim.start) + text[claim.end :]
    standing = [each for each in claims if not _DENIED.search(text, max(0, each.start - 60), each.start)]
    reply = _Reply(text, standing, question.partition("\n")[0], exact, len(standing) < len(claims))
    hopeful = [each for each in standing if each.right is not False]
    if not hopeful and any(each.right is not False for each in claims):
        return False if standing and not NEGATION.search(reply.question) else None
    if all(map(reply.is_a_guess, hopeful)) or (len(standing) > 1 and _CANNOT_CHOOSE.search(text)):
        return False
    if HEDGE.search(text):
        return None
    verdicts = {each.right for each in (reply.opening(), reply.conclusion(), reply.in_bold(), reply.sole()) if each}
    return verdicts.pop() if len(verdicts) == 1 else None


@dataclass(frozen=True)
class _Reply:
    """Knows four shapes of reply. Each gives the claim that it points to, or None if the reply has another shape."""

    text: str
    claims: Sequence[Claim]
    question: str
    exact: bool
    denies_another: bool

    def opening(self) -> Claim | None:
        """The answer first, and then its grounds."""
        first = self.claims[0]
        start, end = self._clause(first)
        lead, rest = self.text[: first.start], self.text[end:]
        others = [each for each in self.claims if each.value != first.value]
        if (
            _SENTENCE_END.search(lead)
            or "(" in lead[1:]
            or re.match(r"\s*(?:[-*•] |\||1\.)", lead)
            or not self._is_firm(first)
        ):
            return None
        if _OPPOSES.search(rest) or declines(rest) or (others and others[0].start < end):
            return None
        if not re.search(r"\w", lead) and len(self.text[first.end : end].split()) <= 2:
            is_list = others and (
                rest.startswith((":", "and")) or not re.search(r"[^\W\d_]{2}|[(.]", self.text[end : others[0].start])
            )
            return None if is_list or rest.startswith(("and", ";")) or (others and _MOVES_ON.search(rest)) else first
        if _MOVES_ON.search(rest) or rest.startswith(";") or self._answers_later(first):
            return None
        own = echoed_share(self.text[start:end], self.question)
        echoes = [echoed_share(self.text[slice(*self._clause(each))], self.question) for each in others]
        rivalled = any(own < 0.5 or own <= echo for echo in echoes)
        gives_grounds = rest.startswith(("(", "because")) or (self.exact and rest.startswith(":"))
        return None if (rivalled and not gives_grounds) or (others and rest.startswith("and")) else first

    def conclusion(self) -> Claim | None:
        """The working first, and then "= X", "Total: X", "so X", or "now X" where the present is asked about."""
        last = self.claims[-1]
        lead = self.text[max((each.end for each in self.claims[:-1]), default=0) : last.start]
        is_present = (
            "**" not in lead and _PRESENT.search(self.question) and _PRESENT.search(self.text, *self._clause(last))
        )
        concluded = _CONCLUDES.search(lead) or is_present or (self.denies_another and lead.rstrip("* ").endswith(" to"))
        return last if concluded and self._is_firm(last) and self._is_last_word(last) else None

    def in_bold(self) -> Claim | None:
        """One claim in bold type."""
        spans = [hit.span() for hit in re.finditer(r"\*\*[^*\n]+\*\*", self.text)]
        bold = [each for each in self.claims if any(start < each.start < end for start, end in spans)]
        if len({each.value for each in bold}) != 1:
            return None
        return bold[-1] if self._is_firm(bold[-1]) and self._is_last_word(bold[-1]) else None

    def sole(self) -> Claim | None:
        """A value that is the only one of its kind in the reply."""
        last = self.claims[-1]
        if not self.exact or len({each.value for each in self.claims}) > 1 or not self._is_firm(last):
            return None
        return (
            None if _OPPOSES.search(self.text, last.end) or declines(self.text) or self._answers_later(last) else last
        )

    def is_a_guess(self, claim: Claim) -> bool:
        """Whether the claim is hedged, approximate, or one end of a range or of an "or"."""
        before = self.text[self._clause(claim)[0] : claim.start]
        if HEDGE.search(before) or (self.exact and (_VAGUE.search(before) or _VAGUE_AFTER.match(self.text, claim.end))):
            return True
        for one, other in (pair for pair in pairwise(self.claims) if claim in pair and pair[0].value != pair[1].value):
            lead, between = self.text[: one.start].lower(), self.text[one.end : other.start]
            is_range = between in ("-", " to ") and not re.search(r"\b(?:from|runs?|ran) $", lead)
            if (
                is_range
                or re.fullmatch(r"\W* or (?:the |an? |on |at )?\W*", between)
                or (between == " and " and lead.endswith("between "))
            ):
                return True
        return False

    def _clause(self, claim: Claim) -> tuple[int, int]:
        start = max((hit.end() for hit in _CLAUSE_END.finditer(self.text, 0, claim.start + 1)), default=0)
        end = _CLAUSE_END.search(self.text, claim.end)
        return min(start, claim.start), end.start() if end else len(self.text)

    def _is_firm(self, claim: Claim) -> bool:
        """Whether the claim's clause and its label have no word of doubt, other than the question's own."""
        start, end = self._clause(claim)
        label = re.search(r"[^.\n]*[:|][\s*]*$", self.text[:start])  # "Ruled out: X"
        clause = self.text[label.start() if label else start : end + self.text.startswith("?", end)]
        if self.denies_another and " from _" in clause:
            clause = clause.partition(" from _")[2]  # "moved from Y to X" doubts Y alone
        elif self.exact and _BOUND.search(self.text, start, claim.start):
            return False
        if NEGATION.search(self.question):
            if not NEGATION.search(clause):
                return not echoed_share(clause, self.question) and not _DOUBT.search(clause)
            clause = NEGATION.sub("", clause, count=1)
        if _PAST.search(self.question) or "use to" in self.question:
            clause = _PAST.sub("", clause)
        elif _PAST.search(clause):
            return False
        asked = {word[:3] for word in re.findall(r"\w{3,}", self.question.lower())} - {"eit"}
        return all(word[:3].lower() in asked for word in _DOUBT.findall(clause)) and not declines(clause)

    def _is_last_word(self, claim: Claim) -> bool:
        rest = self.text[self._clause(claim)[1] :]
        return not (_OPPOSES.search(rest) or _MOVES_ON.search(rest) or declines(rest))

    def _answers_later(self, claim: Claim) -> bool:
        """Whether a later clause is closer to the question: "The rehearsal was on X, and the wedding a day later"."""
        start, end = self._clause(claim)
        later = (echoed_share(clause, self.question) for clause in _CLAUSE_END.split(self.text[end:]))
        return max(later) > echoed_share(self.text[start:end], self.question) and len(self.text[start:end].split()) > 3
