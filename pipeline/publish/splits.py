"""Dev and test splits that share no persona and no photo."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from operator import countOf

from haywright.common.keys import content_key

DEV_SHARE = 0.2
_CIRCLES_TRIED = 25


@dataclass(frozen=True)
class Footprint:
    """Whose life a question is about, and the photos in its histories at any length."""

    persona: str
    photos: frozenset[str]


def assign_splits(questions: Mapping[str, Footprint], earlier_dev: Collection[str] = ()) -> dict[str, str]:
    """Return `dev`, `test` or `overlap` for each question id. `earlier_dev` names the personas to keep in dev.

    Personas linked by photos move together. If that leaves nothing small enough for dev, it takes the personas that
    share least with the rest, and their questions that show a test photo go to `overlap`. Failing that, all is test.
    """
    sizes = Counter(footprint.persona for footprint in questions.values())

    def split(dev: set[str]) -> dict[str, str]:
        test_photos = set[str]().union(*(item.photos for item in questions.values() if item.persona not in dev))
        return {
            name: "test" if item.persona not in dev else "overlap" if item.photos & test_photos else "dev"
            for name, item in questions.items()
        }

    def choices() -> Iterator[Iterable[set[str]]]:
        yield [set(earlier_dev)]  # a published test question should not turn into a dev one
        yield [_whole_groups(_linked_personas(questions), sizes)]
        yield _circles(questions, sizes)

    for candidates in choices():
        tried = [split(dev) for dev in candidates if sum(sizes[persona] for persona in dev) <= len(questions) / 2]
        best = max(tried, key=lambda splits: countOf(splits.values(), "dev"), default={})
        if "dev" in best.values():
            return best
    return dict.fromkeys(questions, "test")


def _whole_groups(groups: list[set[str]], sizes: Counter[str]) -> set[str]:
    """Take groups in a fixed order while each brings dev nearer its share, or else the smallest."""

    def size(personas: set[str]) -> int:
        return sum(sizes[persona] for persona in personas)

    groups = sorted(groups, key=lambda group: content_key(min(group)))
    chosen: set[str] = set()
    for group in groups:
        if size(chosen) + size(group) / 2 <= sizes.total() * DEV_SHARE:
            chosen |= group
    return chosen or min(groups, key=size, default=set())


def _circles(questions: Mapping[str, Footprint], sizes: Counter[str]) -> Iterator[set[str]]:
    """From each of a few personas, grow a set of dev's size by adding whoever shares most photos with it."""
    photos: dict[str, set[str]] = {persona: set() for persona in sorted(sizes, key=content_key)}
    for footprint in questions.values():
        photos[footprint.persona] |= footprint.photos
    for first in list(photos)[:_CIRCLES_TRIED]:
        circle, shown = {first}, set(photos[first])
        while others := [persona for persona in photos if persona not in circle]:
            nearest = max(others, key=lambda persona: len(photos[persona] & shown))
            if sum(sizes[persona] for persona in circle) + sizes[nearest] / 2 > sizes.total() * DEV_SHARE:
                break
            circle.add(nearest)
            shown |= photos[nearest]
        yield circle


def _linked_personas(questions: Mapping[str, Footprint]) -> list[set[str]]:
    group_of = {footprint.persona: {footprint.persona} for footprint in questions.values()}
    first_seen_with: dict[str, str] = {}
    for footprint in questions.values():
        for photo in footprint.photos:
            ours, theirs = group_of[footprint.persona], group_of[first_seen_with.setdefault(photo, footprint.persona)]
            if ours is not theirs:
                ours |= theirs
                group_of.update(dict.fromkeys(theirs, ours))
    return list({id(group): group for group in group_of.values()}.values())
