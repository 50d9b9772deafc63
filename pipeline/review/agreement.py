"""How far raters agree beyond chance."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations

from haywright.manifests.journals import Review


@dataclass(frozen=True)
class Agreement:
    items: int
    share: float
    kappa: float | None  # undefined when both raters only ever gave one and the same label

    @classmethod
    def of(cls, pairs: Sequence[tuple[Hashable, Hashable]]) -> "Agreement":
        """Cohen's kappa, from each item's two labels."""
        first, second = (Counter(labels) for labels in zip(*pairs, strict=True))
        share = sum(one == other for one, other in pairs) / len(pairs)
        chance = sum(first[label] * second[label] for label in first) / len(pairs) ** 2
        return cls(len(pairs), share, (share - chance) / (1 - chance) if chance < 1 else None)


def between_reviewers(
    items: Iterable[Sequence[Review]], spelling: Callable[[str], str]
) -> dict[tuple[str, str], Agreement]:
    """For each two reviewers, over the items that both decided on the same wording. `spelling` unifies their names."""
    pairs = defaultdict(list)
    for reviews in items:
        last = {spelling(review.reviewer): review for review in reviews}
        for first, second in combinations(sorted(last), 2):
            one, other = last[first], last[second]
            if (one.shown or one.digest) == (other.shown or other.digest):
                pairs[first, second].append((one.decision, other.decision))
    return {names: Agreement.of(labels) for names, labels in sorted(pairs.items())}
