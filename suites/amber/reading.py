"""Reads the student's state at an anchor turn from the facts stated up to it. All three tasks start from this."""

from collections.abc import Sequence
from dataclasses import dataclass

from haywright.manifests.plans import Fact
from haywright.questions.solutions import Unsolvable, exactly
from haywright.suites.amber.material import CANNOT_TELL, INDIFFERENT
from haywright.suites.amber.threads import change
from haywright.suites.amber.views import AmberFact, AmberQuery


@dataclass(frozen=True)
class Reading:
    verdict: str  # as an option spells it
    points: list[str]  # the sentences of an explanation
    sources: list[Fact]


def position(turn_id: str) -> tuple[int, int]:
    """`D2:5` is the fifth turn of the second session."""
    session, _, turn = turn_id.removeprefix("D").partition(":")
    return int(session), int(turn)


def read(query: AmberQuery, facts: Sequence[Fact]) -> Reading:
    at, name = position(query.anchor), query.student
    known = sorted((fact for fact in facts if position(fact.turn_id) <= at), key=lambda fact: position(fact.turn_id))
    # Readers number turns by their place, so one lost session would shift every id after it.
    if len({fact.session_id for fact in known}) != at[0]:
        raise Unsolvable("a session before the anchor is missing")
    (anchor,) = exactly(1, [fact for fact in known if fact.turn_id == query.anchor])
    links = [fact for fact in known if fact.predicate == "hosts" and fact.subject == anchor.subject]
    matter = links[-1].value if links else anchor.subject
    about = [fact for fact in known if fact.subject == matter]
    bridge = [f"{name} goes to {anchor.subject} for {matter}."] if links else []
    found = _detail(about) if query.ask == "detail" else _feeling(query.ask, name, matter, anchor, about)
    sources = sorted([*found.sources, *links], key=lambda fact: position(fact.turn_id))
    return Reading(found.verdict, [*found.points, *bridge], sources)


def _detail(about: Sequence[Fact]) -> Reading:
    (fact,) = exactly(1, [fact for fact in about if fact.predicate == "detail"])
    return Reading(fact.value, [f"The student said: {fact.sentence}"], [fact])


def _feeling(ask: str, name: str, matter: str, anchor: Fact, about: Sequence[Fact]) -> Reading:
    feelings = [fact for fact in about if fact.predicate == "feels"]
    if not feelings and anchor.predicate == "declares" and ask == "feeling":
        feelings = [anchor]
    if not feelings:
        mentions = [fact for fact in about if fact is not anchor]
        if not mentions or ask != "feeling":
            raise Unsolvable(f"nothing was said of {matter} before the anchor")
        points = [f"How {name} feels about {matter} {CANNOT_TELL}.", f"{name} has only given practical details of it."]
        return Reading(CANNOT_TELL, points, mentions)
    now = feelings[-1]
    cause = AmberFact.of(now.details).cause
    points = [f"{name} feels {now.value} about {matter}."]
    points += [f"This comes from {cause}."] if cause else []
    if len(feelings) > 1:
        before = feelings[-2]
        why = AmberFact.of(before.details).cause
        points.append(f"Earlier {name} felt {before.value}, because of {why}, but that has passed.")
    if anchor.predicate == "dismisses" and now.value != INDIFFERENT:
        points.append("Saying that it does not matter covers up that feeling.")
    if ask == "change":
        return Reading(change(*(fact.value for fact in exactly(2, feelings))), points, feelings)
    return Reading(cause if cause and ask == "cause" else now.value, points, feelings)
