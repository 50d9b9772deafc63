"""Text-only sessions that fill histories out."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import count

from haywright.common.keys import seeded
from haywright.manifests.plans import SessionPlan
from haywright.suites.memlens.life import Life

# Sessions of one exchange close the gap that longer ones leave at the end of a budget.
_SHORT_AT_FIRST, _SHORT_EVERY = 6, 8


def fillers(seed: int, life: Life, topics: Sequence[str], exchanges: int) -> Iterator[SessionPlan]:
    """An endless sequence, the same on every run. No topic returns before all have come up."""
    subjects = [*topics, *(f"making more time for {interest}" for interest in life.profile.interests)]
    seeded(seed, life.id, "topics").shuffle(subjects)
    taken: set[datetime] = set()
    for number in count():
        rng = seeded(seed, life.id, "filler", number)
        # Storylines have the even minutes.
        while (moment := life.moment(life.any_day(rng), rng)).minute % 2 == 0 or moment in taken:
            continue
        taken.add(moment)
        short = number < _SHORT_AT_FIRST or number % _SHORT_EVERY == 0
        yield life.outline(f"filler {number}", moment, subjects[number % len(subjects)], 1 if short else exchanges)
