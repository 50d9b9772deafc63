"""Two hops: find the photo of the entity that the question names, then read what was said about it."""

from haywright.questions.base import look_up, stated_values
from haywright.suites.memlens.statements import attribute_of
from haywright.suites.memlens.storyline import Draft, Subtype, predicate


def attribute(draft: Draft) -> None:
    """The same attribute of rival entities."""
    entry, cast = draft.take_with_cast(draft.words.attributes, "attributes")
    count = len(cast.members)
    told = zip(cast.members, draft.distinct(entry.values, count, predicate(entry)), draft.days(count), strict=True)
    facts = [draft.tell(day, attribute_of(draft, entry, entity, value)) for entity, value, day in told]
    for entity, evidence in zip(cast.members, facts, strict=True):
        query = {"predicate": predicate(entry), "subject": entity.name}
        draft.ask(draft.word_question(entry.questions, entity=entity.phrase), "phrase", query, evidence, [entity.label])


TYPE = Subtype("information_extraction", "entity", look_up, stated_values, variants=(attribute,), share=120)
