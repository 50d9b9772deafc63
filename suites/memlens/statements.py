"""The statements that several question types make: sentence, picture and fact together."""

from datetime import date, timedelta

from haywright.manifests.documents import DocumentField, DocumentSpec
from haywright.ontology.attributes import Attribute, Event
from haywright.ontology.records import fill
from haywright.questions.gallery import Pictured
from haywright.suites.memlens.storyline import Draft, Statement, predicate

APPOINTMENT = "appointment"
DAYS_BEFORE = {"today": 0, "yesterday": 1, "two days ago": 2, "three days ago": 3, "exactly a week ago": 7}


def document(template: str, title: str, fields: dict[str, str]) -> DocumentSpec:
    """A document with these texts by label."""
    listed = [DocumentField(name=field_name(label), label=label, text=text) for label, text in fields.items()]
    return DocumentSpec(template=template, title=title, fields=listed)


def field_name(label: str) -> str:
    """`booking_code` for `Booking code`."""
    return "_".join(label.lower().split())


def attribute_of(draft: Draft, attribute: Attribute, entity: Pictured, value: str) -> Statement:
    """The photo says which entity, and the text says its value."""
    fact = {"subject": entity.name, "predicate": predicate(attribute), "value": value, "value_type": "phrase"}
    text = draft.word(attribute.sentences, entity=entity.phrase, value=value)
    return Statement(text, {**fact, "surface": value}, shows=entity)


def seen(subject: str, name: str, entity: Pictured) -> dict[str, object]:
    """A fact whose value is the entity in the photo."""
    return {"subject": subject, "predicate": name, "value": entity.label, "value_type": "entity", "carrier": "photo"}


def done_today(draft: Draft, event: Event, entity: Pictured, day: date) -> Statement:
    """The text says what was done on the session's day, and the photo says with what."""
    text = draft.word("relative", did=fill(event.did, entity=entity.phrase), when="today")
    return Statement(text, {**seen(day.isoformat(), predicate(event), entity), "cues": ["today"]}, shows=entity)


def dated(draft: Draft, name: str, did: str, entity: Pictured, happened: date) -> Statement:
    """The text writes the date out."""
    written = draft.spell(happened)
    text = draft.word("dated", did=fill(did, entity=entity.phrase), date=written)
    return Statement(text, {**_date_fact(entity.name, name, happened), "surface": written}, shows=entity)


def relative(draft: Draft, name: str, did: str, entity: Pictured, day: date, when: str) -> Statement:
    """The text counts back from the session's day. `when` is a key of `DAYS_BEFORE`."""
    fact = _date_fact(entity.name, name, day - timedelta(days=DAYS_BEFORE[when]))
    fact |= {"carrier": "session_date", "surface": when, "details": {"days_before": str(DAYS_BEFORE[when])}}
    return Statement(draft.word("relative", did=fill(did, entity=entity.phrase), when=when), fact, shows=entity)


def ringed(draft: Draft, appointment: str, day: date, frame: str) -> Statement:
    """A calendar gives both the appointment and its date."""
    title = appointment[:1].upper() + appointment[1:]
    fact = _date_fact(appointment, APPOINTMENT, day)
    fact |= {"carrier": "document", "field": "date", "surface": day.isoformat(), "details": {"subject_field": "title"}}
    page = document("calendar", title, {"Title": title, "Date": day.isoformat()})
    return Statement(draft.word(frame), fact, document=page, hides=(appointment,))


def _date_fact(subject: str, name: str, day: date) -> dict[str, object]:
    return {"subject": subject, "predicate": name, "value": day.isoformat(), "value_type": "date"}
