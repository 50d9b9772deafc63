"""Whether two mentions are of one entity, or how many different ones there were."""

from collections.abc import Sequence
from typing import TypeVar

from haywright.manifests.plans import Fact, Question
from haywright.ontology.records import fill
from haywright.questions.base import SEPARATOR, Candidate, only
from haywright.questions.gallery import Cast
from haywright.questions.wording import without_entity
from haywright.suites.memlens.statements import document, done_today
from haywright.suites.memlens.storyline import Draft, Statement, Subtype, predicate

Item = TypeVar("Item")

_MESSAGE = "message"
_MENTIONS = 5


def solve(question: Question, facts: Sequence[Fact]) -> str | None:
    """Compares the query's two subjects; with none, counts the different entities."""
    if "subjects" not in question.query:
        return str(len({fact.value for fact in facts})) if facts else None
    subjects = question.query["subjects"].split(SEPARATOR)
    first, second = (only(fact.value for fact in facts if fact.subject == subject) for subject in subjects)
    if first is None or second is None:
        return None
    return "Yes" if first == second else "No"


def candidates(question: Question, facts: Sequence[Fact]) -> list[Candidate]:
    """Yes and No, or any count up to the number of mentions."""
    answers = ["Yes", "No"] if "subjects" in question.query else [str(count + 1) for count in range(len(facts))]
    return [Candidate(answer) for answer in answers]


def message_and_photo(draft: Draft) -> None:
    """A screenshot names an entity, and a photo shows either it or its rival."""
    event, cast = draft.take_with_cast(draft.words.events, "events", size=2)
    days = draft.days(4)
    contacts = draft.distinct(["contacts"], 2, "titles")
    photos, messages = [], []
    for entity, contact in zip(cast.members, contacts, strict=True):
        day = days.pop()
        photos += draft.tell(day, done_today(draft, event, entity, day))
        fact = {"subject": contact, "predicate": _MESSAGE, "value": entity.label, "value_type": "phrase"}
        details = {"carrier": "document", "field": "message", "details": {"subject_field": "title"}}
        page = document(
            "chat_screen", contact, {"Title": contact, "Message": draft.word("message", entity=entity.phrase)}
        )
        shared = Statement(
            draft.word("screenshot"), {**fact, **details, "surface": entity.label}, document=page, hides=(contact,)
        )
        messages += draft.tell(days.pop(), shared)
    message = messages[0]
    for photo in _in_turn(draft, photos):
        day_written = draft.spell(photo.stated_at.date())
        text = draft.word_question(
            "ask_same_as_message",
            noun=_noun(cast),
            did=fill(event.did, entity="something" if cast.of_kinds else f"a certain {cast.noun}"),
            date=day_written,
            contact=message.subject,
        )
        _ask_same(draft, text, photo, message, [day_written, message.subject])


def two_photos(draft: Draft) -> None:
    """Two different photos show either one entity or rivals."""
    event, cast = draft.take_with_cast(draft.words.events, "events", size=2, photos=2)
    for entity, day in zip(cast.members * 2, draft.days(4), strict=True):
        draft.tell(day, done_today(draft, event, entity, day))
    first, rival, again, _ = draft.facts
    for pair in _in_turn(draft, [(first, again), (rival, again)]):
        earlier, later = sorted(pair, key=lambda fact: fact.stated_at)
        dates = [draft.spell(fact.stated_at.date()) for fact in (earlier, later)]
        text = draft.word_question(
            "ask_same", do=fill(event.do, entity=f"the same {_noun(cast)}"), first=dates[0], second=dates[1]
        )
        _ask_same(draft, text, earlier, later, dates)


def how_many_different(draft: Draft) -> None:
    """Five photos, of two to five entities."""
    count = 2 + draft.round % (_MENTIONS - 1)
    event, cast = draft.take_with_cast(draft.words.events, "events", size=count, fewest=count, photos=2)
    for index, day in enumerate(draft.days(_MENTIONS)):
        draft.tell(day, done_today(draft, event, cast.members[index % count], day))
    text = draft.word_question(
        "ask_how_many", plural=f"kinds of {cast.noun}" if cast.of_kinds else cast.plural, do=without_entity(event.do)
    )
    draft.ask(text, "integer", {"predicate": predicate(event)}, draft.facts, ["different"])


def _noun(cast: Cast) -> str:
    return f"kind of {cast.noun}" if cast.of_kinds else cast.noun


def _in_turn(draft: Draft, same_then_different: list[Item]) -> list[Item]:
    return same_then_different[::-1] if draft.number % 2 else same_then_different


def _ask_same(draft: Draft, text: str, first: Fact, second: Fact, keep: list[str]) -> None:
    query = {
        "predicate": SEPARATOR.join(dict.fromkeys((first.predicate, second.predicate))),
        "subjects": SEPARATOR.join((first.subject, second.subject)),
    }
    draft.ask(text, "yes_no", query, [first, second], keep)


TYPE = Subtype(
    "multi_session_reasoning",
    "entity_resolution",
    solve,
    candidates,
    variants=(message_and_photo, two_photos, how_many_different),
    share=47,
)
