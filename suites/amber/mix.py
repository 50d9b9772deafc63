"""Chooses what kind of item each question is, so that the whole set comes close to the target shares."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass
from itertools import product
from random import Random

Shares = Mapping[str, Mapping[str, float]]
"""For each field of `QuestionKind`, the weight of each of its values."""

PAPER_SHARES: dict[str, dict[str, float]] = {
    "level": {"0": 11, "1": 5, "2": 25, "3": 59},
    "reasoning": {"direct": 11, "single-hop": 31, "multi-hop": 33, "conflict-resolution": 12, "trajectory-based": 13},
    "content": {
        "long_term_implicit_emotion": 50,
        "long_term_explicit_emotion": 16,
        "instant_emotion": 8,
        "long_term_fact": 14,
        "near_fact": 12,
    },
    "task": {"judgment": 48, "retrieval": 18, "explanation": 26, "modality_stress": 8},
    "adversarial": {"none": 90, "pseudo_relevant_history": 6, "insufficient_evidence": 3, "pseudo_conflict": 1},
}
_UNSEEN_BONUS = 3


@dataclass(frozen=True)
class QuestionKind:
    level: str
    reasoning: str
    content: str
    task: str
    adversarial: str

    @property
    def possible(self) -> bool:
        """Whether the five values can describe one item."""
        hops = ("single-hop", "multi-hop")
        implicit = self.content == "long_term_implicit_emotion"
        if self.content.endswith("fact") and self.task not in ("judgment", "retrieval"):
            return False
        if self.level in "01":
            near = self.content in ("instant_emotion", "near_fact") and self.adversarial == "none"
            if self.level == "0":
                return near and self.reasoning == "direct" and self.task in ("judgment", "explanation")
            return near and self.reasoning == "single-hop"
        if not self.content.startswith("long_term") or self.reasoning == "direct":
            return False
        if not implicit:
            return self.reasoning in hops and self.adversarial == "none" and self.task != "modality_stress"
        return {
            "none": True,
            "pseudo_relevant_history": self.reasoning in hops,
            "insufficient_evidence": self.reasoning == "single-hop" and self.task in ("judgment", "explanation"),
            # Its later turn settles the feeling alone, so there is no one right set of turns to retrieve.
            "pseudo_conflict": self.reasoning == "conflict-resolution" and self.task != "retrieval",
        }[self.adversarial]


def allowed_kinds(shares: Shares) -> list[QuestionKind]:
    """The possible kinds in which every value has a share."""
    values = ([value for value, weight in shares[axis].items() if weight > 0] for axis in PAPER_SHARES)
    return [kind for each in product(*values) if (kind := QuestionKind(*each)).possible]


def kinds(shares: Shares, random: Random) -> Iterator[QuestionKind]:
    """An endless sequence. Each kind is the one furthest behind its shares; a value not seen yet goes first."""
    allowed = {kind: tuple(asdict(kind).items()) for kind in allowed_kinds(shares)}
    targets = {
        (axis, value): weight / sum(own.values()) for axis, own in shares.items() for value, weight in own.items()
    }
    counts: Counter[tuple[str, str]] = Counter()
    made = 0
    while True:
        made += 1
        behind = {key: made * share - counts[key] + _UNSEEN_BONUS * (not counts[key]) for key, share in targets.items()}
        kind = max(allowed, key=lambda kind: (round(sum(behind[key] for key in allowed[kind]), 6), random.random()))
        counts.update(allowed[kind])
        yield kind
