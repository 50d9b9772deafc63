"""Deals storylines out to lives until every quota is met, reusing the pinned ones first."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from datetime import date

from haywright.common.keys import seeded, short_id
from haywright.ontology import Profile
from haywright.ontology.attributes import Attributes
from haywright.questions.gallery import Gallery
from haywright.stages.shared.plan_settings import QUESTIONS_PER_PERSONA, PlanSettings
from haywright.suites.memlens import mix
from haywright.suites.memlens.life import Life
from haywright.suites.memlens.pins import refilled, surviving
from haywright.suites.memlens.storyline import Draft, Exhausted, Storyline, Subtype

_ATTEMPTS = 8


def make_lives(seed: int, settings: PlanSettings, profiles: Sequence[Profile]) -> list[Life]:
    """The first lives of a sequence that the seed fixes."""
    count = settings.personas or math.ceil(settings.questions / QUESTIONS_PER_PERSONA)
    order = seeded(seed, "personas").sample(profiles, len(profiles))
    return [
        Life(number, short_id("persona", seed, number, 2), order[number % len(order)], date(settings.year, 1, 2))
        for number in range(count)
    ]


class Planner:
    """Holds every storyline ever planned on this basis, so that none is planned twice or contradicted."""

    def __init__(
        self,
        seed: int,
        settings: PlanSettings,
        basis: str,
        lives: Sequence[Life],
        gallery: Gallery,
        words: Attributes,
        pinned: Iterable[Storyline],
    ) -> None:
        self._seed, self._settings, self._basis = seed, settings, basis
        self._lives, self._gallery, self._words = lives, gallery, words
        self._kinds = mix.SUBTYPES
        self._numbers: Counter[str] = Counter()
        self._load: Counter[int] = Counter()
        self._idle: dict[str, list[Storyline]] = defaultdict(list)
        self._pinned: dict[int, list[Storyline]] = defaultdict(list)
        self._asked: set[tuple[str, int]] = set()
        self._spent: set[tuple[int, str, str]] = set()
        self.storylines: list[Storyline] = []
        self.lacking: dict[str, str] = {}
        """Per subtype, what the last storyline that could not be planned lacked."""
        for storyline in pinned:
            if storyline.basis == basis and storyline.persona < len(lives) and storyline.subtype in self._kinds:
                self._idle[storyline.subtype].append(self._accept(refilled(storyline, gallery)))
                self._pinned[storyline.persona].append(self.storylines[-1])

    def asked(self, quotas: dict[str, int]) -> dict[str, list[Storyline]]:
        """Storylines for each quota and its spares. The subtypes advance together, so that all share the photos."""
        targets = {
            subtype: wanted + math.ceil(wanted * self._settings.spare_share) for subtype, wanted in quotas.items()
        }
        chosen: dict[str, list[Storyline]] = {subtype: [] for subtype in quotas}
        counts = dict.fromkeys(quotas, 0)
        while counts:
            subtype = min(counts, key=lambda subtype: counts[subtype] / targets[subtype])
            storyline = self._next(subtype, sorted(self._lives, key=lambda life: self._load[life.number]))
            if storyline:
                chosen[subtype].append(storyline)
                counts[subtype] += sum(question.kept for question in storyline.questions)
            varied = len(chosen[subtype]) >= min(quotas[subtype], len(self._kinds[subtype].variants))
            if not storyline or (varied and counts[subtype] >= targets[subtype]):
                del counts[subtype]
        return chosen

    def haystack(self, life: Life) -> Iterator[Storyline]:
        """Further storylines of one life, in the same mix, whose questions are not asked."""
        for storyline in self._pinned[life.number]:
            if (storyline.subtype, storyline.number) not in self._asked:
                yield surviving(storyline, self._gallery)
        weights = mix.weights(self._settings)
        while weights:
            rng = seeded(self._seed, life.id, "haystack", len(life.claims))
            (subtype,) = rng.choices(list(weights), list(weights.values()))
            if planned := self._plan(subtype, [life]):
                yield planned
            else:
                del weights[subtype]

    def _next(self, subtype: str, lives: Sequence[Life]) -> Storyline | None:
        idle = self._idle[subtype]
        storyline = surviving(idle.pop(0), self._gallery) if idle else self._plan(subtype, lives)
        if storyline:
            self._asked.add((subtype, storyline.number))
            self._load[storyline.persona] += len(storyline.sessions)
        return storyline

    def _plan(self, subtype: str, lives: Sequence[Life]) -> Storyline | None:
        kind, number = self._kinds[subtype], self._numbers[subtype]
        for life in lives:
            for step in range(len(kind.variants)):
                variant = kind.variants[(number + step) % len(kind.variants)]
                if (life.number, subtype, variant.__name__) in self._spent:
                    continue
                try:
                    return self._accept(self._draft(kind, variant, number, life).finish(self._basis, variant.__name__))
                except Exhausted as lack:
                    self._spent.add((life.number, subtype, variant.__name__))
                    self.lacking[subtype] = str(lack)
        return None

    def _draft(self, kind: Subtype, variant: Callable[[Draft], None], number: int, life: Life) -> Draft:
        exchanges, size = self._settings.exchanges, self._settings.rivals + 1
        for attempt in range(_ATTEMPTS):
            rng = seeded(self._seed, kind.subtype, number, attempt)
            draft = Draft(kind, number, rng, life, self._gallery, self._words, exchanges, size)
            variant(draft)
            if not draft.gives_itself_away():
                return draft
        raise Exhausted("sentences and topics that do not hold the names they should hide")

    def _accept(self, storyline: Storyline) -> Storyline:
        self.storylines.append(storyline)
        self._numbers[storyline.subtype] = max(self._numbers[storyline.subtype], storyline.number + 1)
        self._lives[storyline.persona].claims.update(storyline.claims)
        for slot in storyline.slots:
            if slot.sha256:
                self._gallery.use(slot.sha256, storyline.persona)
        return storyline
