"""When things happen in a life."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime, time, timedelta

from haywright.ontology.arcs import Arc
from haywright.suites.memlens.world import DAYS, Unfit, World

_FIRST_HOUR, _HOURS, _EVENING_HOURS = 8, 14, 3
_SATURDAY = 5
# Without this pull towards the year's two ends, its middle would hold most of the chats.
_OVERHANG = 0.3

Span = tuple[date, date]
"""A first and a last day."""


@dataclass
class Diary:
    """Keeps home life out of the days spent away, and gives each event a day and each chat a minute of its own."""

    world: World
    away: list[Span] = field(default_factory=list)
    moments: set[datetime] = field(default_factory=set)
    booked: set[date] = field(default_factory=set)
    """The days on which something happens."""

    def of(self, arc: Arc) -> "Diary":
        """The same diary, in the words that suit an arc. Days booked in it stay free in this one."""
        return replace(self, world=self.world.wording(arc), booked=set(self.booked))

    def start_of(self, arc: Arc, rng: random.Random) -> date:
        """A day in one of the arc's seasons that leaves it time to end within the year."""
        room = DAYS - 7 * arc.weeks
        overhang = round(_OVERHANG * min(room, 7 * arc.weeks))
        days = [self.world.start + timedelta(min(max(n, 0), room)) for n in range(-overhang, room + overhang + 1)]
        days = [day for day in days if not arc.seasons or self.world.season(day) in arc.seasons]
        if arc.away:
            days = [day for day in days if self.is_home_for((day, day + timedelta(weeks=arc.weeks)))]
            away = [timedelta(n) for n in range(7 * arc.away[0], 7 * arc.away[1])]
            clashes = {day: sum(day + later in self.booked for later in away) for day in days}
            fewest = min(clashes.values(), default=0)
            days = [day for day in days if clashes[day] == fewest]
        if not days:
            raise Unfit(f"{arc.weeks} weeks of the year from a start in {' or '.join(arc.seasons) or 'any season'}")
        return rng.choice(days)

    def is_free(self, day: date, trip: Span | None = None) -> bool:
        """Whether the person is at home, or on this trip."""
        return self.world.start <= day <= self.world.end and self.is_home_for((day, day), trip)

    def is_home_for(self, span: Span, trip: Span | None = None) -> bool:
        """Whether no trip, or only this one, falls in a span."""
        return all(last < span[0] or first > span[1] for first, last in self.away if (first, last) != trip)

    def free_days(self, span: Span, trip: Span | None = None) -> list[date]:
        """Those days of a span on which the person is at home, or on this trip."""
        days = (span[0] + timedelta(n) for n in range((span[1] - span[0]).days + 1))
        return [day for day in days if self.is_free(day, trip)]

    def book(self, days: Sequence[date], rng: random.Random, *, weekend: bool = False) -> date:
        """One of the days, on which nothing else happens if that can be helped."""
        if not days:
            raise Unfit("enough free days. Give it more weeks")
        days = [day for day in days if day not in self.booked] or days
        day = rng.choice([day for day in days if weekend and day.weekday() >= _SATURDAY] or days)
        self.booked.add(day)
        return day

    def moment(self, day: date, rng: random.Random, *, evening: bool = False) -> datetime:
        """A waking minute that no other chat has. An evening begins after every time that a bill or a thread shows."""
        while True:
            minutes = rng.randrange(_HOURS * 60)
            if evening:
                minutes = (_HOURS - _EVENING_HOURS) * 60 + minutes * _EVENING_HOURS // _HOURS
            moment = datetime.combine(day, time(_FIRST_HOUR)) + timedelta(minutes=minutes)
            if moment not in self.moments:
                self.moments.add(moment)
                return moment


def late_evening(day: date, rng: random.Random) -> datetime:
    """A minute for a question, after the last at which there can be a chat."""
    return datetime.combine(day, time(_FIRST_HOUR + _HOURS, rng.randrange(60)))


def divided(span: Span, count: int) -> list[Span]:
    """So many equal stretches, with a day between each and the next where there is room."""
    length = ((span[1] - span[0]).days + 1) / count
    if length < 1:
        raise Unfit(f"{count} days. Give it more weeks")
    edges = [span[0] + timedelta(round(length * n)) for n in range(count + 1)]
    return [(edges[n], edges[n + 1] - timedelta(1 + (length >= 4))) for n in range(count)]
