"""Everyday chats, with no picture and no fact, that fill histories out."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import count

from haywright.common.keys import seeded
from haywright.manifests.plans import SessionPlan
from haywright.ontology.arcs import Arc, ChatOutline
from haywright.suites.memlens.diary import Diary
from haywright.suites.memlens.telling import LifeRules, PlannedChat
from haywright.suites.memlens.world import DAYS, World
from haywright.suites.memlens.year import Year, life_on

# Sessions of one exchange close the gap that longer ones leave at the end of a budget.
_SHORT_AT_FIRST, _SHORT_EVERY = 6, 8
_NEAR = 12
_TRIES = 30


def fillers(world: World, year: Year, everyday: Sequence[Arc], rules: LifeRules) -> Iterator[SessionPlan]:
    """An endless sequence, the same on every run. Once all chats have come up, topics return without their words."""
    fitting = [arc for arc in everyday if world.allows(arc) and set(arc.claims).isdisjoint(year.claims)]
    chats = [
        (arc, chat) for arc in fitting for chat in arc.chats if year.periods or "{" not in chat.model_dump_json()[1:]
    ]
    rng = seeded(rules.seed, world.id, "filler")
    rng.shuffle(chats)
    diary = Diary(world, [(each.first, each.last) for each in year.away], {session.date for session in year.sessions})
    busy = [session.date.date() for session in year.sessions]

    def any_day() -> date:
        """Filler is thick where the arcs are, so that evidence lies evenly through a history."""
        if busy and rng.random() < 0.7:
            return rng.choice(busy) + timedelta(rng.randint(-_NEAR, _NEAR))
        return world.start + timedelta(rng.randrange(DAYS))

    for number in count():
        arc, chat = chats[number % len(chats)]
        days = (any_day() for _ in range(_TRIES))
        if day := next(
            (d for d in days if diary.is_free(d) and world.season(d) in (arc.seasons or [world.season(d)])), None
        ):
            exchanges = 1 if number < _SHORT_AT_FIRST or number % _SHORT_EVERY == 0 else rules.exchanges
            cast = {
                name: next(world.values(values, seeded(world.id, arc.name))).written
                for name, values in arc.cast.items()
            }
            said = chat if number < len(chats) else ChatOutline(topic=chat.topic)
            script = PlannedChat(
                world.wording(arc), f"everyday {number}", diary.moment(day, rng), said, exchanges, **cast
            )
            yield script.outline(life_on(day, year.periods))
