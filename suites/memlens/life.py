"""A persona's timeline, and what has been said in it already."""

import random
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta

from haywright.common.keys import short_id
from haywright.manifests.plans import Persona, Role, SessionPlan, TurnPlan
from haywright.ontology import Profile

DAYS = 364
_FIRST_HOUR, _HOURS = 9, 13
_ROLES: tuple[Role, Role] = ("user", "assistant")


@dataclass
class Life:
    """Storylines stay consistent because each claims what it speaks of, and no other may then speak of it."""

    number: int
    id: str
    profile: Profile
    start: date
    claims: set[str] = field(default_factory=set)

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

    def any_day(self, rng: random.Random) -> date:
        """A day of the timeline, each as likely as any other."""
        return self.start + timedelta(days=rng.randrange(DAYS))

    def moment(self, day: date, rng: random.Random) -> datetime:
        """A waking minute of the day."""
        return datetime.combine(day, time(_FIRST_HOUR)) + timedelta(minutes=rng.randrange(_HOURS * 60))

    def afterwards(self, rng: random.Random) -> datetime:
        """A moment after every session, for a question."""
        return self.moment(self.start + timedelta(days=DAYS + rng.randrange(14)), rng)

    def outline(self, name: str, moment: datetime, topic: str, exchanges: int) -> SessionPlan:
        """A session in which nothing is planned yet."""
        session_id = short_id("sess", self.id, name, digits=12)
        turns = [TurnPlan(id=f"{session_id}_{index + 1}", role=_ROLES[index % 2]) for index in range(2 * exchanges)]
        return SessionPlan(id=session_id, persona_id=self.id, date=moment, style="chat", topic=topic, turns=turns)
