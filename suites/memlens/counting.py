"""How often something happened, where only the pictures say which occasions count."""

from collections import Counter
from collections.abc import Sequence

from haywright.manifests.plans import Fact, Question
from haywright.ontology.records import fill
from haywright.questions.base import Candidate
from haywright.suites.memlens.statements import document, done_today
from haywright.suites.memlens.storyline import Draft, Statement, Subtype, predicate


def solve(question: Question, facts: Sequence[Fact]) -> str | None:
    """The number of days on which the value came up."""
    days = {fact.subject for fact in facts if fact.value == question.query["value"]}
    return str(len(days)) if days else None


def candidates(question: Question, facts: Sequence[Fact]) -> list[Candidate]:
    """Each occasion suggests the count of its own kind."""
    counts = Counter(fact.value for fact in facts)
    return [Candidate(str(counts[fact.value]), fact.session_id) for fact in facts]


def photos(draft: Draft) -> None:
    """The same thing done again and again, with either of two rival entities."""
    event, cast = draft.take_with_cast(draft.words.events, "events", size=2, photos=2)
    counts = _counts(draft)
    days = draft.days(sum(counts))
    for entity, count in zip(cast.members, counts, strict=True):
        for day in (days.pop() for _ in range(count)):
            draft.tell(day, done_today(draft, event, entity, day))
    for entity in cast.members:
        text = draft.word_question("ask_how_often", do=fill(event.do, entity=entity.phrase))
        _ask(draft, predicate(event), entity.label, text)


def tickets(draft: Draft) -> None:
    """Tickets for two venues of one kind."""
    outing = draft.take(draft.words.outings, "outings")
    titles, counts = draft.distinct(outing.titles, 2, "titles"), _counts(draft)
    days = draft.days(sum(counts))
    for title, count in zip(titles, counts, strict=True):
        for day in (days.pop() for _ in range(count)):
            fields = {"Title": title, "Date": draft.spell(day), "Ticket no": draft.any_value(["@@-####"])}
            fact = {"subject": day.isoformat(), "predicate": predicate(outing), "value": title, "value_type": "phrase"}
            fact |= {"carrier": "document", "field": "title", "surface": title}
            ticket = document("ticket", title, fields)
            draft.tell(day, Statement(draft.word(outing.sentences), fact, document=ticket, hides=(title,)))
    for title in titles:
        _ask(draft, predicate(outing), title, draft.word_question(outing.questions, title=title))


def _counts(draft: Draft) -> list[int]:
    """Two different counts. Over the storylines, four answers come up equally often."""
    fewest = 2 if draft.size > 2 else 1
    inner = (draft.round + draft.number + 1) % 2
    return draft.rng.sample([fewest + inner, fewest + 3 - inner], 2)


def _ask(draft: Draft, name: str, value: str, text: str) -> None:
    evidence = [fact for fact in draft.facts if fact.value == value]
    draft.ask(text, "integer", {"predicate": name, "value": value}, evidence, [value])


TYPE = Subtype("multi_session_reasoning", "counting", solve, candidates, variants=(photos, tickets), share=46)
