"""Something that only an earlier picture shows."""

from collections.abc import Sequence

from haywright.ontology.attributes import Screen
from haywright.ontology.records import fill
from haywright.questions.base import look_up, stated_values
from haywright.questions.wording import without_entity
from haywright.suites.memlens.statements import document, done_today, field_name
from haywright.suites.memlens.storyline import Draft, Statement, Subtype, predicate

_CHAT = "chat_screen"


def screen(draft: Draft) -> None:
    """A field of an app's page, or of a pack's own document."""
    _screenshots(draft, [entry for entry in draft.words.screens if entry.template != _CHAT])


def chat(draft: Draft) -> None:
    """A detail of a message."""
    _screenshots(draft, [entry for entry in draft.words.screens if entry.template == _CHAT])


def photo(draft: Draft) -> None:
    """What the photo of a certain day showed."""
    event, cast = draft.take_with_cast(draft.words.events, "events")
    days = draft.days(len(cast.members))
    facts = [
        draft.tell(day, done_today(draft, event, entity, day)) for entity, day in zip(cast.members, days, strict=True)
    ]
    which = f"which {cast.noun}" if cast.category else "what"
    for entity, day, evidence in zip(cast.members, days, facts, strict=True):
        text = draft.word_question("ask_what", which=which, do=without_entity(event.do), date=draft.spell(day))
        query = {"predicate": predicate(event), "subject": day.isoformat()}
        draft.ask(text, "phrase", query, evidence, [draft.spell(day)], acceptable_answers=list(entity.aliases))


def _screenshots(draft: Draft, entries: Sequence[Screen]) -> None:
    entry = draft.take(entries, "screens")
    titles = draft.distinct(entry.titles, draft.size, "titles")
    values = draft.distinct(entry.values, draft.size, predicate(entry))
    facts = []
    for title, value, day in zip(titles, values, draft.days(draft.size), strict=True):
        rows = [(label, draft.any_value(others)) for label, others in entry.others.items()]
        rows.insert(draft.rng.randint(0, len(rows)), (entry.label, fill(entry.printed, value=value)))
        fact = {
            "subject": title,
            "predicate": predicate(entry),
            "value": value,
            "value_type": "phrase",
            "carrier": "document",
            "surface": value,
            "field": field_name(entry.label),
            "details": {"subject_field": "title"},
        }
        page = document(entry.template, title, {"Title": title, **dict(rows)})
        facts.append(draft.tell(day, Statement(draft.word(entry.sentences), fact, document=page, hides=(title, value))))
    for title, evidence in zip(titles, facts, strict=True):
        query = {"predicate": predicate(entry), "subject": title}
        draft.ask(draft.word_question(entry.questions, title=title), "phrase", query, evidence, [title])


TYPE = Subtype("information_extraction", "previnfo", look_up, stated_values, variants=(screen, photo, chat), share=126)
