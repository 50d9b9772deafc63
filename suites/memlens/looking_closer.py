"""Adds to a planned year the questions on details in its real photos, and on new views of them."""

from collections.abc import Mapping, Sequence
from datetime import timedelta

from haywright.common.keys import seeded
from haywright.manifests.plans import Fact, Question, SessionPlan, TurnPlan
from haywright.suites.memlens.asking import shared_words
from haywright.suites.memlens.diary import late_evening
from haywright.suites.memlens.photo_questions import PhotoOffer, SharedPhoto, photo_questions
from haywright.suites.memlens.photo_reading import PhotoReading
from haywright.suites.memlens.telling import planned_words
from haywright.suites.memlens.year import Year, YearPlanner
from haywright.validators.turns.phrases import contains_phrase

# Each costs two calls to the vision model.
_PHOTOS_PER_LIFE = 10
# A photo can be "from the zoo day", but not "from Clover".
_OF_AN_EVENT = ("the ", "my ", "our ")


def shared_photos(planner: YearPlanner) -> list[SharedPhoto]:
    """The photos of whole series, so that each has rivals. Outings come first, and then recurring subjects."""
    runs = [(telling, run) for telling, run in planner.runs if run.cast and telling in planner.tellings]
    photos: list[SharedPhoto] = []
    for telling, run in sorted(runs, key=lambda pair: (not pair[1].series.repeats, not pair[1].series.named_for)):
        if len(photos) + len(run.occasions) > _PHOTOS_PER_LIFE:
            continue
        for occasion in run.occasions:
            facts = {fact.predicate.removeprefix(run.key): fact for fact in occasion.script.facts}
            called = telling.word(run.series.called, name=occasion.name.written)
            assert occasion.entity and run.cast
            photos.append(
                SharedPhoto(
                    slot=occasion.script.slots[0],
                    turn_id=facts[":shows"].turn_id,
                    when=occasion.script.date,
                    name=occasion.entity.name,
                    phrase=occasion.entity.phrase,
                    noun=run.cast.noun,
                    occasion=called if called.startswith(_OF_AN_EVENT) else f"our chat about {called}",
                    company=facts.get(":name") if run.series.named_for == "company" else None,
                    place=facts.get(":name") if run.series.named_for == "place" else None,
                )
            )
    return photos


def with_photo_questions(
    year: Year, planner: YearPlanner, shared: Sequence[SharedPhoto], readings: Mapping[str, PhotoReading]
) -> Year:
    """The year, with the facts and secrets that those questions need."""
    rng = seeded(year.persona.id, "photos")
    sessions, slots = {each.id: each for each in year.sessions}, {slot.id: slot for slot in year.slots}
    facts, questions = {fact.id: fact for fact in year.facts}, list(year.questions)
    for offer in photo_questions(shared, readings, late_evening(planner.world.end + timedelta(7), rng), rng):
        slot = slots[offer.slot_id]
        session = sessions[slot.session_id]
        if any(contains_phrase(planned_words(turn), secret) for turn in session.turns for secret in offer.hidden):
            continue
        sessions[session.id] = session.replace(turns=[_with_offer(turn, offer) for turn in session.turns])
        slots[slot.id] = slot.replace(withheld=offer.withheld)
        facts |= {fact.id: fact for fact in offer.facts}
        questions.append(_labelled(offer.question, sessions, facts, planner.rules.difficulty))
    return year.replace(
        sessions=list(sessions.values()), slots=list(slots.values()), facts=list(facts.values()), questions=questions
    )


def _with_offer(turn: TurnPlan, offer: PhotoOffer) -> TurnPlan:
    said = [fact for fact in offer.facts if fact.sentence and fact.turn_id == turn.id]
    return turn.replace(
        sentences=[*turn.sentences, *(fact.sentence for fact in said)],
        fact_ids=[*turn.fact_ids, *(fact.id for fact in said)],
        must_say=[*turn.must_say, *(words for fact in said for words in (fact.surface, *fact.cues) if words)],
        must_not_say=[*turn.must_not_say, *offer.hidden],
    )


def _labelled(
    question: Question, sessions: Mapping[str, SessionPlan], facts: Mapping[str, Fact], difficulty: str
) -> Question:
    turns = (turn for name in question.evidence_session_ids for turn in sessions[name].turns)
    evidence = [facts[each.fact_id or ""] for each in question.evidence]
    labels = {
        "difficulty": difficulty,
        "hops": "2" if "through" in question.query else "1",
        "rivals": str(len(question.distractor_session_ids)),
        "shared_words": str(shared_words(question.text, evidence, turns)),
    }
    return question.replace(labels=labels | question.labels)
