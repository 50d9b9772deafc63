"""Choosing entities from the ontology, in an order that depends on the seed alone."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import zip_longest
from random import Random

from haywright.ontology import Subject, Topic

_RIVALS = 4


def sample_subjects(topics: Sequence[Topic], count: int, seed: int, shares: Mapping[str, float]) -> list[Subject]:
    """Return at least `count` entities if there are so many; a larger count extends the list of a smaller one.

    Entities come in whole sets of rivals from one topic. Tracks take turns by `shares`, and so do a track's groups.
    """

    def chance(*names: str) -> float:
        return Random(repr((seed, *names))).random()

    tracks: dict[str, dict[str, list[list[Subject]]]] = defaultdict(lambda: defaultdict(list))
    for topic in topics:
        subjects = sorted(topic.subjects, key=lambda subject: (subject.category, chance(subject.name)))
        sets = max(1, len(subjects) // _RIVALS)
        cuts = [len(subjects) * index // sets for index in range(sets + 1)]
        tracks[topic.track][topic.group] += [subjects[cuts[index] : cuts[index + 1]] for index in range(sets)]

    turns: list[tuple[float, str, list[Subject]]] = []
    for track, groups in tracks.items():
        share = shares.get(track, 1 / len(tracks))
        queues = [
            sorted(groups[name], key=lambda rivals: chance("set", rivals[0].name))
            for name in sorted(groups, key=chance)
        ]
        in_turn = (rivals for one_of_each in zip_longest(*queues) for rivals in one_of_each if rivals)
        turns += [((rank + 0.5) / share, track, rivals) for rank, rivals in enumerate(in_turn) if share > 0]

    chosen: list[Subject] = []
    for _, _, rivals in sorted(turns, key=lambda turn: turn[:2]):
        if len(chosen) >= count:
            break
        chosen += rivals
    return chosen
