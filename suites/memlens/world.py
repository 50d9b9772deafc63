"""A persona's world: what is true of them all year, their people, and the words and values that suit them."""

import random
import re
import string
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from functools import cached_property

from haywright.common.keys import seeded, short_id
from haywright.manifests.plans import AnswerForm, Persona
from haywright.ontology import Profile
from haywright.ontology.arcs import DRAWN, RANGE, Arc, Season
from haywright.ontology.attributes import DIGIT, LETTER
from haywright.ontology.records import fill
from haywright.ontology.world import Locale, region_of, relatives
from haywright.questions.wording import mentions, price, spell_day, spell_money

DAYS = 364
_WOMEN, _MEN = ("sister", "friend", "cousin", "child"), ("brother", "workmate", "neighbour")
_PETS = ("Biscuit", "Juno", "Milo", "Pepper", "Rolo", "Tilly", "Ziggy", "Nala", "Otto", "Mochi")
_OWN_BOSS = ("owner", "farmer", "taxi", "illustrator", "carpenter", "gardener", "florist", "apprentice", "freelance")
_SEASONS: tuple[Season, ...] = ("winter", "spring", "summer", "autumn")
_GRANDPARENT_AGE = 58
# How often a pattern is tried for a value that it has not given yet.
_ROUNDS = 40
# Without letters that print like digits.
_LETTERS = "ACEFHKMNPRTWXY"
_SENTENCE_START = re.compile(r"(?:^|(?<=[.?!] ))[a-z]")


class Unfit(Exception):
    """Part of an arc cannot be told in this life. The message says what is lacking."""


@dataclass(frozen=True)
class DrawnValue:
    """A drawn value, in a fact's form and as a sentence writes it."""

    canonical: str
    written: str
    form: AnswerForm = "phrase"


@dataclass(frozen=True)
class World:
    """Arcs and everyday chats are chosen by `traits`, so none of them contradicts another."""

    number: int
    id: str
    profile: Profile
    region: Locale
    start: date
    traits: frozenset[str]
    names: Mapping[str, str]
    """By placeholder: `me`, `city`, `sister`..."""

    @classmethod
    def of(cls, seed: int, number: int, profiles: Sequence[Profile], year: int) -> "World":
        """The nth of a sequence that the seed fixes."""
        profile = seeded(seed, "personas").sample(profiles, len(profiles))[number % len(profiles)]
        region, rng = region_of(profile), seeded(seed, "world", number)
        me = profile.name.split()[0]
        women, men = ([name for name in names if name != me] for names in (region.women, region.men))
        names = dict(zip(_WOMEN + _MEN, rng.sample(women, len(_WOMEN)) + rng.sample(men, len(_MEN)), strict=True))
        partner = rng.choice([name for name in (*women, *men) if name not in names.values()])
        names |= {"partner": partner, "pet": rng.choice(_PETS), "me": me, "city": profile.city}
        interests = rng.sample(profile.interests, len(profile.interests)) or ["reading"]
        names |= {"job": profile.occupation, "interest": interests[0], "other_interest": interests[-1]}
        traits = _traits(profile, region, rng)
        return cls(number, short_id("persona", seed, number, "world"), profile, region, date(year, 1, 2), traits, names)

    @property
    def end(self) -> date:
        """The last day on which there may be a chat."""
        return self.start + timedelta(DAYS - 1)

    def persona(self) -> Persona:
        """The persona's row."""
        profile = self.profile
        interests = f" Interests: {', '.join(profile.interests)}." if profile.interests else ""
        return Persona(
            id=self.id,
            name=profile.name,
            profile=f"{profile.name}, {profile.age}, {profile.occupation} in {profile.city}.{interests}"
            f" Manner: {profile.style}.",
            details={"currency": profile.currency, "style": profile.style},
        )

    def allows(self, arc: Arc) -> bool:
        """Whether this person could live through the arc."""
        return self.traits.issuperset(arc.needs) and not self.is_about(arc.avoids)

    def wording(self, arc: Arc) -> "World":
        """The world that words an arc. A pack's flat belt must not become an apartment belt."""
        return self if arc.british else replace(self, region=self.region.model_copy(update={"words": {}}))

    def is_about(self, words: Sequence[str]) -> bool:
        """Whether the person's job or interests hold one of the words."""
        return any(mentions(" . ".join((self.profile.occupation, *self.profile.interests)), word) for word in words)

    def season(self, day: date) -> Season:
        """The season where the person lives."""
        return _SEASONS[(day.month + 6 * self.region.southern) % 12 // 3]

    def relation(self, role: str) -> str:
        """How the person refers to one of their people without the name."""
        if role == "child" and self.profile.age >= _GRANDPARENT_AGE:
            return "my granddaughter"
        if role == "workmate" and "job" not in self.traits:
            return "my classmate" if "student" in self.traits else "my old workmate"
        return self.word(relatives()[role].relation)

    @property
    def roles(self) -> list[str]:
        """The placeholders of the people in this life."""
        return [role for role in relatives() if role != "partner" or "partner" in self.traits]

    def summary(self) -> str:
        """What holds all year, for the writer. What an arc changes is for that arc to say."""
        has = self.traits.__contains__
        home = "a house with a garden" if has("garden") else "a flat with no garden"
        people = (f"{self.relation(role).removeprefix('my ')} {{{role}}}" for role in self.roles if role != "partner")
        sentences = [
            f"{{me}} {'owns' if has('owner') else 'rents'} {home} in {{city}}, and "
            + ("lives there with their partner, {partner}." if has("partner") else "is single and lives alone."),
            f"{{me}} has {'a' if has('car') else 'no'} car, and no children at home.",
            f"The people in {{me}}'s life are: {', '.join(people)}. {{child}} is eight.",
            "{me}'s elderly mother lives on her own nearby." * has("ageing mother"),
            *(f"{{me}} has one pet, a {pet} called {{pet}}." for pet in ("dog", "cat") if has(pet)),
        ]
        return self.word(" ".join(filter(None, sentences)))

    @cached_property
    def _british(self) -> re.Pattern[str]:
        words = sorted(self.region.words, key=len, reverse=True)
        return re.compile(rf"(\b[Aa] )?(?<![{{\w-])({'|'.join(map(re.escape, words)) or '(?!)'})\b(?!-)")

    def word(self, pattern: str, /, **values: object) -> str:
        """A pattern in the local English, filled with this life's names and with `values`."""

        def local(match: re.Match[str]) -> str:
            word = self.region.words[match[2]]
            return f"{match[1][0]}{'n' * (word[0] in 'aeiou')} {word}" if match[1] else word

        return fill(self._british.sub(local, pattern), **{**self.names, **values})

    def sentence(self, pattern: str, /, **values: object) -> str:
        """Like `word`, with a capital at the start of each sentence."""
        return _SENTENCE_START.sub(lambda match: match[0].upper(), self.word(pattern, **values))

    def spell(self, day: date) -> str:
        """A day of this year, as the person writes it."""
        return spell_day(day, self.profile.currency).removesuffix(str(day.year)).rstrip(", ")

    def values(self, given: Sequence[str], rng: random.Random, **known: str) -> Iterator[DrawnValue]:
        """Values that all differ, in a random order, until they run out."""
        seen = set()
        for pattern in rng.sample(given, len(given)) * _ROUNDS:
            value = self._value(pattern, rng, known, coded=len(given) == 1)
            if value.canonical.casefold() not in seen:
                seen.add(value.canonical.casefold())
                yield value

    def _value(self, pattern: str, rng: random.Random, known: Mapping[str, str], *, coded: bool) -> DrawnValue:
        """# and @ stand for digits and letters only if `coded`: in a list, C# is C#."""
        if span := RANGE.fullmatch(pattern):
            lowest, highest = sorted((int(span[2]), int(span[3])))
            return self._within(span[1], lowest, highest, rng)
        region, taken = self.region, {*self.names.values(), *known.values(), *self.profile.name.split()}
        lists = (region.women + region.men, region.surnames, region.streets, region.towns)
        drawn = {
            name: rng.choice([word for word in words if word not in taken])
            for name, words in zip(DRAWN, lists, strict=True)
            if f"{{{name}}}" in pattern
        }
        choices = {DIGIT: string.digits[1:], LETTER: _LETTERS} if coded else {}
        text = self.word("".join(rng.choice(choices.get(char, char)) for char in pattern), **known, **drawn)
        return DrawnValue(text, text)

    def _within(self, kind: str, lowest: int, highest: int, rng: random.Random) -> DrawnValue:
        if kind == "number":
            number = str(rng.randint(lowest, highest))
            return DrawnValue(number, number, "integer")
        if kind == "time":
            hour, minute = divmod(rng.randrange(lowest * 60, max(highest * 60, lowest * 60 + 1), 5) % 1440, 60)
            return DrawnValue(f"{hour:02}:{minute:02}", f"{hour:02}:{minute:02}", "time")
        amount = price(rng.randint(lowest * 100, highest * 100), self.profile.currency)
        # Prices are round: 23, 145 or 1,280.
        step = 1 if amount < 100 else 5 if amount < 1000 else 10 ** (len(str(int(amount))) - 3)
        whole = Decimal(max(1, round(amount / step)) * step)
        return DrawnValue(str(whole), spell_money(whole, self.profile.currency).removesuffix(".00"), "money")


def _traits(profile: Profile, region: Locale, rng: random.Random) -> frozenset[str]:
    job, age = profile.occupation.lower(), profile.age
    status = "retired" if "retired" in job else "student" if "student" in job else "job"
    rural = "farmer" in job
    owner = rural or (age >= 32 and rng.random() < (0.55 if age < 50 else 0.85))
    garden = rural or (owner and rng.random() < 0.75)
    drives = rural or "driver" in job or rng.random() < (0.65 if age >= 26 else 0.2)
    traits = {
        status,
        "owner" if owner else "renter",
        "garden" if garden else "no garden",
        "car" if drives else "no car",
        "partner" if age >= 26 and rng.random() < 0.6 else "no partner",
        rng.choice(("dog", "cat", "no pet", "no pet")),
        "under 50" if age < 50 else "over 50",
    }
    optional = {
        "employer": status == "job" and not any(word in job for word in _OWN_BOSS),
        "ageing mother": 42 <= age <= 62 and rng.random() < 0.7,
        "cold winters": not region.tropical and profile.city not in region.warm,
    }
    return frozenset(traits | {trait for trait, holds in optional.items() if holds})
