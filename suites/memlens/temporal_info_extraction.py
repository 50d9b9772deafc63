"""When something happened: by a written date, by the session's date, or by a calendar or a clock."""

from datetime import timedelta

from haywright.ontology.attributes import Event
from haywright.ontology.records import fill
from haywright.questions.base import look_up, stated_values
from haywright.questions.gallery import Cast
from haywright.suites.memlens.statements import APPOINTMENT, DAYS_BEFORE, dated, document, relative, ringed
from haywright.suites.memlens.storyline import Draft, Statement, Subtype, predicate

_REACH = 20
# Sessions this far apart cannot speak of the same day, and still leave room for the most rivals allowed.
_APART = _REACH + 1


def written_date(draft: Draft) -> None:
    """The photo says which entity, and the text writes the date."""
    event, cast = draft.take_with_cast(draft.words.events, "events")
    for entity, day in zip(cast.members, draft.days(len(cast.members), _APART), strict=True):
        happened = day - timedelta(days=draft.rng.randint(2, _REACH))
        draft.tell(day, dated(draft, predicate(event), event.did, entity, happened))
    _ask_when(draft, event, cast)


def session_date(draft: Draft) -> None:
    """The photo says which entity, and the date is counted back from the session's."""
    event, cast = draft.take_with_cast(draft.words.events, "events")
    for entity, day in zip(cast.members, draft.days(len(cast.members), _APART), strict=True):
        draft.tell(day, relative(draft, predicate(event), event.did, entity, day, draft.rng.choice(list(DAYS_BEFORE))))
    _ask_when(draft, event, cast)


def calendar(draft: Draft) -> None:
    """A calendar gives both the appointment and its day."""
    appointments = draft.distinct(["appointments"], draft.size, "titles")
    for appointment, day in zip(appointments, draft.days(draft.size, _APART), strict=True):
        draft.tell(day, ringed(draft, appointment, day + timedelta(days=draft.rng.randint(2, _REACH)), "calendar"))
    for fact in draft.facts:
        query = {"predicate": APPOINTMENT, "subject": fact.subject}
        draft.ask(draft.word_question("ask_calendar", appointment=fact.subject), "date", query, [fact], [fact.subject])


def clock(draft: Draft) -> None:
    """The same moment of several days, each with a picture of a clock."""
    routine = draft.take(draft.words.routines, "routines")
    minutes = draft.rng.sample(range(routine.hours[0] * 60, routine.hours[1] * 60, 5), draft.size)
    happened = []
    for minute, day in zip(minutes, draft.days(draft.size), strict=True):
        happened.append(day - timedelta(days=1))
        time = f"{minute // 60:02}:{minute % 60:02}"
        fact = {
            "subject": happened[-1].isoformat(),
            "predicate": predicate(routine),
            "value": time,
            "value_type": "time",
        }
        shown = {"carrier": "document", "field": "time", "surface": time, "cues": ["yesterday"]}
        face = document("clock", "Clock", {"Time": time})
        draft.tell(
            day, Statement(draft.word("clock", did=routine.did), {**fact, **shown}, document=face, hides=(time,))
        )
    for day, told in zip(happened, draft.facts, strict=True):
        text = draft.word_question("ask_time", do=routine.do, date=draft.spell(day))
        draft.ask(text, "time", {"predicate": predicate(routine), "subject": told.subject}, [told], [draft.spell(day)])


def _ask_when(draft: Draft, event: Event, cast: Cast) -> None:
    for entity, fact in zip(cast.members, draft.facts, strict=True):
        text = draft.word_question("ask_when", do=fill(event.do, entity=entity.phrase))
        draft.ask(text, "date", {"predicate": predicate(event), "subject": entity.name}, [fact], [entity.label])


TYPE = Subtype(
    "temporal_reasoning",
    "temporal_info_extraction",
    look_up,
    stated_values,
    variants=(written_date, session_date, calendar, clock),
    share=79,
)
