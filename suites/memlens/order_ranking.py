"""The order of eight events, which were told out of order."""

from collections.abc import Sequence
from datetime import date, timedelta

from haywright.manifests.plans import Fact, Question
from haywright.ontology.records import fill
from haywright.questions.base import SEPARATOR, Candidate, only
from haywright.suites.memlens.statements import APPOINTMENT, dated, ringed
from haywright.suites.memlens.storyline import Draft, Subtype, predicate

_PHOTOS, _CALENDARS = 6, 2
_LONGEST_DELAY = 240


def solve(question: Question, facts: Sequence[Fact]) -> str | None:
    """The listed events by date; None if one has no date, or two share one."""
    subjects = question.query["subjects"].split(SEPARATOR)
    dates = [only(fact.value for fact in facts if fact.subject == subject) for subject in subjects]
    known = [day for day in dates if day]
    if len(set(known)) < len(subjects):
        return None
    return _spell(sorted(range(len(known)), key=known.__getitem__))


def candidates(question: Question, facts: Sequence[Fact]) -> list[Candidate]:
    """The true order, the order of telling, and the order of the list."""
    subjects = question.query["subjects"].split(SEPARATOR)
    told = [subjects.index(fact.subject) for fact in facts if fact.subject in subjects]
    orders = solve(question, facts), _spell(told), _spell(range(len(subjects)))
    return [Candidate(order) for order in orders if order]


def _spell(order: Sequence[int]) -> str:
    return "".join(f"({index + 1})" for index in order)


def photos_and_calendars(draft: Draft) -> None:
    """Six events with a photo and a written date, and two on calendars."""
    event, cast = draft.take_with_cast(draft.words.events, "events", size=_PHOTOS, fewest=_PHOTOS)
    appointments = draft.distinct(["appointments"], _CALENDARS, "titles")
    labels = {entity.name: f"I {fill(event.did, entity=entity.phrase)}" for entity in cast.members}
    labels |= {appointment: f"I had the {appointment}" for appointment in appointments}
    # Two to a session where the turns allow it, so that all eight fit the shortest history.
    together = min(2, draft.exchanges)
    subjects = draft.rng.sample(list(labels), len(labels))
    entities = {entity.name: entity for entity in cast.members}
    taken: list[date] = []
    for index, day in enumerate(draft.days(len(subjects) // together)):
        statements = []
        for subject in subjects[index * together : (index + 1) * together]:
            earlier = (day - timedelta(days=delay) for delay in range(2, _LONGEST_DELAY))
            taken.append(happened := draft.rng.choice([other for other in earlier if other not in taken]))
            if subject in entities:
                statements.append(dated(draft, predicate(event), event.did, entities[subject], happened))
            else:
                statements.append(ringed(draft, subject, happened, "calendar_past"))
        draft.tell(day, *statements)
    draft.rng.shuffle(subjects)
    listed = [f"({index + 1}) {labels[subject]}" for index, subject in enumerate(subjects)]
    query = {"predicate": SEPARATOR.join((predicate(event), APPOINTMENT)), "subjects": SEPARATOR.join(subjects)}
    draft.ask(draft.word_question("ask_order", events="; ".join(listed)), "ordering", query, draft.facts, listed)


TYPE = Subtype("temporal_reasoning", "order_ranking", solve, candidates, variants=(photos_and_calendars,), share=24)
