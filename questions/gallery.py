"""The kept photos, and the choice of entities that words alone cannot tell apart."""

import random
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass

from haywright.manifests.images import Entity, Image
from haywright.ontology import Pack
from haywright.ontology.names import name_words, without_qualifier
from haywright.questions.wording import is_proper, mentions, stems, with_article

_TRIES = 12
_MATES_SEEN = 16
# What it costs to show a photo once more. Above all, the two sides of a dev/test split should share none.
_SEEN_BY_ANOTHER, _SEEN_BY_SAME, _SEEN_ACROSS_SPLIT = 2, 5, 1000
_MIXED_KINDS, _TOO_FEW = 1, 3
_SPLIT_EVERY = 5
# Every unknown category falls into this family, so it says nothing about what fits.
_CATCH_ALL = "object"


@dataclass(frozen=True)
class Pictured:
    """An entity that has a kept photo."""

    name: str
    label: str
    """The name as an answer gives it."""
    phrase: str
    """The name as a sentence gives it."""
    aliases: tuple[str, ...]
    category: str | None
    family: str | None
    topic: str | None
    photos: tuple[str, ...]
    """Best first."""

    @property
    def is_landmark(self) -> bool:
        """A place with a name of its own, unlike a garden shed."""
        return self.family == "place" and is_proper(self.label)

    def fits(self, applies_to: Sequence[str]) -> bool:
        """Whether it is of one of these categories, families or topics; any entity fits an empty list."""
        kinds = (
            self.category,
            self.family,
            self.topic and self.topic.lower(),
            "landmark" if self.is_landmark else None,
        )
        return not applies_to or any(kind.lower() in kinds for kind in applies_to)

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys((self.label, *self.aliases)))


@dataclass(frozen=True)
class Cast:
    """Rival entities, and the narrowest kind that covers them all, which is all that the text may reveal."""

    members: tuple[Pictured, ...]
    category: str | None
    noun: str
    plural: str


class Gallery:
    """Hands out the least used photos. Personas are known by their number."""

    def __init__(self, entities: Iterable[Entity], images: Iterable[Image], pack: Pack) -> None:
        self._pack = pack
        shown: dict[str | None, list[Image]] = defaultdict(list)
        for image in sorted(images, key=lambda image: (-(image.relevance or 0), image.sha256 or "")):
            if image.kept and image.sha256:
                shown[image.entity].append(image)
        self.entities = {
            entity.name: _describe(entity, shown[entity.name], pack)
            for entity in sorted(entities, key=lambda entity: entity.name)
            if entity.kept and shown[entity.name]
        }
        self._spellings = [(stems(name), each.name) for each in self.entities.values() for name in each.names]
        self._uses: dict[str, Counter[int]] = defaultdict(Counter)
        self._circles: dict[tuple[tuple[str, ...], int], dict[tuple[str | None, ...], list[Pictured]]] = {}

    def use(self, sha256: str, persona: int) -> None:
        """Record that a persona shows a photo."""
        self._uses[sha256][persona] += 1

    def named_in(self, text: str) -> set[str]:
        """The entities that the text names, so that a photo of one would keep no secret."""
        said = stems(text)
        return {name for spelling, name in self._spellings if spelling in said}

    def photo(self, entity: Pictured, persona: int, avoid: Sequence[str] = ()) -> str:
        """The entity's best photo among the least used."""
        return min(entity.photos, key=lambda sha256: self._cost(sha256, persona) + _SEEN_BY_SAME * avoid.count(sha256))

    def cast(
        self,
        applies_to: tuple[str, ...],
        size: int,
        fewest: int,
        photos: int,
        persona: int,
        rng: random.Random,
        avoid: Container[str] = (),
        *,
        across_split: bool = True,
    ) -> Cast | None:
        """Up to `size` entities of one kind with so many photos each, as little shown as can be.

        Without `across_split`, none whose photos a persona on the other side of the dev/test split shows.
        """
        circles = self._circles_of(applies_to, photos)
        everyone = [entity for entity in circles.get((), []) if entity.name not in avoid]
        best: tuple[float, Cast] | None = None
        for first in rng.sample(everyone, min(_TRIES, len(everyone))):
            narrowest, *wider = (
                [each for each in circles[key] if each.name not in avoid] for key in _circle_keys(first)
            )
            # One member may be missing from a close circle, since it is only kept aside.
            circle = next((circle for circle in (narrowest, *wider) if len(circle) >= max(fewest, size - 1)), wider[-1])
            mates = rng.sample(circle, min(_MATES_SEEN, len(circle)))
            costs = {member.name: self._entity_cost(member, persona, photos) for member in (first, *mates)}
            if not across_split:
                mates = [mate for mate in mates if costs[mate.name] * photos < _SEEN_ACROSS_SPLIT]
                if costs[first.name] * photos >= _SEEN_ACROSS_SPLIT:
                    continue
            members = [first]
            for mate in sorted(mates, key=lambda mate: costs[mate.name]):
                if len(members) < size and not any(_overlap(mate, member) for member in members):
                    members.append(mate)
            if len(members) < fewest:
                continue
            rng.shuffle(members)
            cast = self._name_kind(members)
            cost = sum(costs[member.name] for member in members) / len(members)
            cost += _MIXED_KINDS * (cast.category is None) + _TOO_FEW * max(0, size - 1 - len(members))
            if best is None or cost < best[0]:
                best = cost, cast
            if not cost:
                break
        return best[1] if best else None

    def _name_kind(self, members: list[Pictured]) -> Cast:
        for kinds in ({member.category for member in members}, {member.family for member in members}):
            if len(kinds) == 1 and None not in kinds:
                category = self._pack.category(kinds.pop())
                # "The bike in this photo" would name a motorcycle that has `bike` among its aliases.
                if not any(mentions(category.noun, name) for member in members for name in member.names):
                    return Cast(tuple(members), category.name, category.noun, category.plural)
        return Cast(tuple(members), None, "thing", "things")

    def _circles_of(self, applies_to: tuple[str, ...], photos: int) -> dict[tuple[str | None, ...], list[Pictured]]:
        if (applies_to, photos) not in self._circles:
            circles = self._circles[applies_to, photos] = defaultdict(list)
            for entity in self.entities.values():
                if len(entity.photos) >= photos and entity.fits(applies_to):
                    for key in _circle_keys(entity):
                        circles[key].append(entity)
        return self._circles[applies_to, photos]

    def _entity_cost(self, entity: Pictured, persona: int, photos: int) -> float:
        return sum(sorted(self._cost(sha256, persona) for sha256 in entity.photos)[:photos]) / photos

    def _cost(self, sha256: str, persona: int) -> int:
        uses = self._uses.get(sha256)
        if not uses:
            return 0
        across = any(_held_out(other) != _held_out(persona) for other in uses)
        return (
            _SEEN_ACROSS_SPLIT * across
            + _SEEN_BY_SAME * uses[persona]
            + _SEEN_BY_ANOTHER * (len(uses) - (persona in uses))
        )


def _held_out(persona: int) -> bool:
    return persona % _SPLIT_EVERY == 1


def _circle_keys(entity: Pictured) -> list[tuple[str | None, ...]]:
    """From the entity's closest rivals to everyone."""
    families: list[tuple[str | None, ...]] = [("family", entity.family)] if entity.family else []
    return [("topic", entity.topic, entity.category), ("category", entity.category), *families, ()]


def _overlap(one: Pictured, other: Pictured) -> bool:
    """Whether one could be taken for the other, as a cat for a Siamese cat."""
    words, others = set(name_words(one.label)), set(name_words(other.label))
    shared_name = {name.casefold() for name in one.names} & {name.casefold() for name in other.names}
    return words <= others or others <= words or bool(shared_name) or not set(one.photos).isdisjoint(other.photos)


def _describe(entity: Entity, images: list[Image], pack: Pack) -> Pictured:
    name = images[0].category or entity.category
    category = pack.category(name) if name else None
    family = category.family if category and category.family != _CATCH_ALL else None
    label = without_qualifier(entity.name).replace("_", " ")
    known = pack.find(label)
    if known and known.name.casefold() == label.casefold():
        label = known.name
    elif family in ("animal", "plant", "food") and label[1:].islower():
        label = label.lower()
    return Pictured(
        name=entity.name,
        label=label,
        phrase=with_article(label, is_place=family == "place"),
        aliases=tuple(entity.aliases),
        category=category.name if category else None,
        family=family,
        topic=known.topic if known else entity.topic,
        photos=tuple(dict.fromkeys(image.sha256 for image in images if image.sha256)),
    )
