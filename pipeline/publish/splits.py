"""Dev and test splits that share no persona and no photo."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass

DEV_SHARE = 0.2


@dataclass(frozen=True)
class Footprint:
    """Whose life a question is about, and the photos in its histories at any length."""

    persona: str
    photos: frozenset[str]


def assign_splits(questions: Mapping[str, Footprint], earlier_dev: Collection[str] = ()) -> dict[str, str]:
    """Return `dev`, `test` or `overlap` for each question id. `earlier_dev` names the personas to keep in dev.

    Personas linked by photos move together. If that leaves nothing small enough for dev, single personas move, and
    those of their questions that show a photo of the test split go to `overlap`. If none is free of them, all is test.
    """
    by_persona: dict[str, list[str]] = defaultdict(list)
    for name, footprint in questions.items():
        by_persona[footprint.persona].append(name)
    for groups in (_linked_personas(questions), [{persona} for persona in by_persona]):
        dev_personas = _choose(groups, by_persona, earlier_dev)
        test_photos = {
            photo for item in questions.values() if item.persona not in dev_personas for photo in item.photos
        }
        splits = {
            name: "test" if item.persona not in dev_personas else "overlap" if item.photos & test_photos else "dev"
            for name, item in questions.items()
        }
        if "dev" in splits.values():
            return splits
    return dict.fromkeys(questions, "test")


def _choose(groups: list[set[str]], by_persona: Mapping[str, list[str]], earlier_dev: Collection[str]) -> set[str]:
    """Take groups in a fixed order while each brings dev nearer its share. Dev never outgrows test."""

    def size(personas: Collection[str]) -> int:
        return sum(len(by_persona[persona]) for persona in personas)

    total = size(by_persona)
    groups = sorted(groups, key=lambda group: hashlib.sha256(min(group).encode()).digest())
    groups = [group for group in groups if size(group) <= total / 2]
    chosen = {persona for group in groups if group <= set(earlier_dev) for persona in group}
    if chosen and size(chosen) <= total / 2:  # a published test question must not turn into a dev one
        return chosen
    chosen = set()
    for group in groups:
        if size(chosen) + size(group) / 2 <= total * DEV_SHARE:
            chosen |= group
    return chosen or min(groups, key=size, default=set())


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
