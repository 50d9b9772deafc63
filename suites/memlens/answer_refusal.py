"""Questions worded like the answerable ones, in histories that hold the answer only for a rival."""

from collections.abc import Sequence

from haywright.manifests.plans import REFUSAL_ANSWER, Fact, Question
from haywright.ontology.attributes import Attribute
from haywright.questions.base import stated_values
from haywright.questions.gallery import Pictured
from haywright.suites.memlens.statements import attribute_of
from haywright.suites.memlens.storyline import Draft, Statement, Subtype, predicate

_UNSHOWN = "unshown"


def solve(question: Question, facts: Sequence[Fact]) -> str | None:
    """A refusal, for as long as nothing answers the question."""
    return None if any(fact.subject == question.query["subject"] for fact in facts) else REFUSAL_ANSWER


def evidence_removed(draft: Draft) -> None:
    """The session that answers the question is left out of its history."""
    entry, cast = draft.take_with_cast(draft.words.attributes, "attributes")
    facts = _tell_all(draft, entry, cast.members)
    for entity, fact in zip(cast.members[:2], facts, strict=False):
        _ask(draft, entry, entity, "evidence_removed", without=[fact.session_id])


def image_removed(draft: Draft) -> None:
    """The statement is there, but without the photo that would say what it is about."""
    entry, cast = draft.take_with_cast(draft.words.attributes, "attributes")
    asked, *rivals = cast.members
    _tell_all(draft, entry, rivals)
    (value,) = draft.distinct(entry.values, 1, predicate(entry))
    text = draft.word(entry.sentences, entity=f"one particular {cast.noun}", value=value)
    fact = {
        "subject": _UNSHOWN,
        "predicate": predicate(entry),
        "value": value,
        "value_type": "phrase",
        "surface": value,
    }
    draft.tell(draft.days(1)[0], Statement(text, fact))
    _ask(draft, entry, asked, "image_removed")


def never_given(draft: Draft) -> None:
    """Two entities are shown, each with an attribute of its own, and each is asked for the other's."""
    first, cast = draft.take_with_cast(draft.words.attributes, "attributes", size=2)
    fitting = [entry for entry in draft.words.attributes if all(one.fits(entry.applies_to) for one in cast.members)]
    one, other = cast.members
    _tell_all(draft, first, [one])
    second = draft.take(fitting, "attributes")
    _tell_all(draft, second, [other])
    _ask(draft, second, one, "never_given")
    _ask(draft, first, other, "never_given")


def _tell_all(draft: Draft, entry: Attribute, entities: Sequence[Pictured]) -> list[Fact]:
    values = draft.distinct(entry.values, len(entities), predicate(entry))
    told = zip(entities, values, draft.days(len(entities)), strict=True)
    return [fact for entity, value, day in told for fact in draft.tell(day, attribute_of(draft, entry, entity, value))]


def _ask(draft: Draft, entry: Attribute, entity: Pictured, recipe: str, without: Sequence[str] = ()) -> None:
    text = draft.word_question(entry.questions, entity=entity.phrase)
    query = {"predicate": predicate(entry), "subject": entity.name}
    draft.ask(text, "refusal", query, [], [entity.label], without=without, labels={"recipe": recipe})


TYPE = Subtype(
    "answer_refusal",
    "answer_refusal",
    solve,
    stated_values,
    variants=(evidence_removed, image_removed, never_given),
    share=90,
)
