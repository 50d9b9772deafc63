"""Questions on a colour that a vision model read from a photo. They are solved as `previnfo`."""

from collections.abc import Mapping

from haywright.common.keys import seeded, short_id
from haywright.manifests.plans import Evidence
from haywright.ontology.attributes import Attributes
from haywright.questions.gallery import Gallery
from haywright.questions.wording import sentence, spell_day
from haywright.suites.memlens.life import Life
from haywright.suites.memlens.storyline import Storyline

_PREDICATE = "colour"


def wants_details(storyline: Storyline) -> bool:
    """Every other storyline of `previnfo` photos; the rest ask what the photo is of."""
    return (storyline.subtype, storyline.variant) == ("previnfo", "photo") and storyline.number % 2 == 1


def with_details(
    storyline: Storyline, details: Mapping[str, tuple[str, str]], life: Life, gallery: Gallery, words: Attributes
) -> Storyline:
    """Ask for each photo's (thing, colour) in place of its subject, if the colours give each other rivals."""
    photos = {slot.id: slot.sha256 or "" for slot in storyline.slots}
    found = {
        fact.id: details[photos[fact.slot_id or ""]]
        for fact in storyline.facts
        if photos[fact.slot_id or ""] in details
    }
    if len({colour for _, colour in found.values()}) < 2:
        return storyline
    facts, questions = {fact.id: fact for fact in storyline.facts}, []
    for question in storyline.questions:
        told = facts.get(question.evidence[0].fact_id or "")
        if told is None or told.id not in found:
            questions.append(question)
            continue
        thing, colour = found[told.id]
        fact = told.replace(
            id=short_id("fact", told.id, thing, digits=12),
            subject=f"{thing} in {told.slot_id}",
            predicate=_PREDICATE,
            value=colour,
            value_type="phrase",
            sentence="",
            read_by_model=True,
        )
        facts[fact.id] = fact
        entity, day = gallery.entities[told.entity or ""], spell_day(told.stated_at.date(), life.profile.currency)
        frame = seeded(fact.id).choice(words.frames["ask_colour"])
        asked = question.replace(
            id=short_id("q", question.id, thing),
            text=sentence(frame, entity=entity.phrase, date=day, thing=thing),
            answer=colour,
            acceptable_answers=["gray"] if colour == "grey" else [],
            query={"predicate": _PREDICATE, "subject": fact.subject},
            must_say=[entity.label, day, thing],
            evidence=[Evidence(session_id=fact.session_id, turn_id=fact.turn_id, fact_id=fact.id)],
            secrets=[*question.secrets, f"{colour} {thing}"],
            labels={"variant": "photo_detail", "answer_source": "read_by_model"},
        )
        questions.append(asked)
    return storyline.replace(facts=list(facts.values()), questions=questions)
