"""Tells of one thing that changes several times, and of one change that is turned down."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from haywright.ontology.arcs import Changes
from haywright.questions import pictures
from haywright.questions.gallery import Cast, Pictured
from haywright.questions.pictures import PlannedPicture
from haywright.suites.memlens import showing
from haywright.suites.memlens.diary import divided
from haywright.suites.memlens.showing import Shown
from haywright.suites.memlens.telling import PlannedChat, Telling
from haywright.suites.memlens.world import DrawnValue, Unfit

_MOST_STEPS = 5
# So that the version shown last is the right answer no more often than any other.
_DECLINED_LAST = 0.7

State = DrawnValue | Pictured | PlannedPicture


@dataclass(frozen=True)
class Step:
    """One version, on the day that it was told."""

    day: date
    state: State
    script: PlannedChat
    shown: Shown | None

    def value(self, key: str) -> str | None:
        """What its picture shows for a detail."""
        detail = self.shown.find(key) if self.shown else None
        return detail.value if detail else None


@dataclass(frozen=True)
class ToldChanges:
    """A series as it was told."""

    key: str
    series: Changes
    cast: Cast | None
    kept: Sequence[Step]
    declined: Step

    @property
    def steps(self) -> list[Step]:
        return [*self.kept, self.declined]


def tell_changes(telling: Telling, name: str, series: Changes) -> ToldChanges:
    """Raises Unfit."""
    rng, key = telling.rng, f"{telling.arc.name}/{name}"
    count = min(telling.rules.size + 1, _MOST_STEPS)
    cast = showing.cast_for(telling, series, count + 1, 3) if series.photos else None
    drawn: Sequence[State] = cast.members if cast else ()
    if series.values:
        drawn = telling.draw(series.values, count + 1, 3)
    count = min(count, len(drawn) or count)
    spans = divided(telling.span(series.weeks), count + 1)
    days = [telling.diary.book(telling.diary.free_days(span), rng) for span in spans]
    declined_at = count if rng.random() < _DECLINED_LAST else rng.randrange(1, count)
    kept: list[Step] = []
    for number, day in enumerate(days):
        declines = number == declined_at
        if series.picture:
            # A version that is turned down after the last one takes back what that one changed.
            before = kept[-2 if number == count and declines else -1].state if kept else None
            state = _next_picture(telling, series, key, before, day)
        elif declines and len(drawn) > count:
            state = drawn[count]
        elif declines:
            state = rng.choice([each for each in drawn if each != kept[-1].state])
        else:
            state = drawn[len(kept)]
        patterns = series.declined if declines else series.says if kept else series.first
        script = telling.script(name, day, series.chats, number)
        step = _tell_step(telling, key, series, cast, script, state, patterns, ":declined" if declines else ":changed")
        if declines:
            declined = step
        else:
            kept.append(step)
    return ToldChanges(key, series, cast, kept, declined)


def _next_picture(telling: Telling, series: Changes, key: str, before: State | None, day: date) -> State:
    assert series.picture is not None
    if isinstance(before, PlannedPicture):
        return pictures.changed(before, telling.rng, day)
    if not showing.is_dense(telling, series.picture):
        raise Unfit("a kind of picture that can change")
    return showing.lay_out(telling, series.picture, key, day)


def _tell_step(
    telling: Telling,
    key: str,
    series: Changes,
    cast: Cast | None,
    script: PlannedChat,
    state: State,
    patterns: Sequence[str],
    status: str,
) -> Step:
    day, shown = script.date.date(), None
    words = {
        "value": state.written if isinstance(state, DrawnValue) else "",
        "thing": state.phrase if isinstance(state, Pictured) else "",
    }
    sentence = telling.sentence(patterns, **words)
    script.say(0, sentence)
    script.fact(0, key, key + status, str(day), "date", carrier="session_date", sentence=sentence)
    beside = script.turn(1 if series.shows and telling.rng.random() < telling.rules.level.apart else 0)
    if series.shows:
        script.say(beside, telling.sentence(series.shows, **words))
    if isinstance(state, PlannedPicture):
        shown = showing.show_picture(telling, script, beside, state)
    elif isinstance(state, DrawnValue):
        script.value(0, str(day), f"{key}:is", state, sentence=sentence)
    elif cast:
        showing.show_photo(telling, script, beside, cast, state, str(day), f"{key}:is")
    return Step(day, state, script, shown)
