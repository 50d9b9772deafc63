"""Choose a stratified subset of questions."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping


def stratified(strata: Mapping[str, tuple[str, str]], size: int, seed: int) -> set[str]:
    """Pick ``size`` ids, given each id's (ability, subtype). Each ability is present if there is room.

    Abilities keep their shares, and so do subtypes within them. A larger subset contains every smaller one.
    """
    abilities: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for name in sorted(strata, key=lambda name: hashlib.sha256(f"{seed} {name}".encode()).digest()):
        ability, subtype = strata[name]
        abilities[ability][subtype].append(name)
    return set(_interleave([_interleave(list(subtypes.values())) for subtypes in abilities.values()])[:size])


def _interleave(groups: list[list[str]]) -> list[str]:
    """Merge lists so that every prefix of the result draws on them in proportion."""
    places = [
        ((at + 0.5) / len(group) if at else 0, n, name)
        for n, group in enumerate(groups)
        for at, name in enumerate(group)
    ]
    return [name for _, _, name in sorted(places)]
