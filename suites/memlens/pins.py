"""Storylines are kept from run to run, and mended when a photo is lost."""

from haywright.manifests.plans import Slot
from haywright.manifests.records import Table
from haywright.questions.gallery import Gallery
from haywright.questions.registry import candidates, solve
from haywright.suites.memlens.storyline import Storyline

STORYLINES = Table("storylines", Storyline)


def refilled(storyline: Storyline, gallery: Gallery) -> Storyline:
    """Bind each slot whose photo is gone to another photo of its entity, if there is one."""
    slots: list[Slot] = []
    for slot in storyline.slots:
        entity = gallery.entities.get(slot.entity or "")
        if entity and slot.sha256 not in entity.photos:
            shown = [other.sha256 or "" for other in (*storyline.slots, *slots)]
            slot = slot.replace(sha256=gallery.photo(entity, storyline.persona, shown))
        slots.append(slot)
    return storyline.replace(slots=slots)


def surviving(storyline: Storyline, gallery: Gallery) -> Storyline:
    """Without the sessions of entities that have no photo left, and with the questions that needed them rejected."""
    lost = {slot.session_id for slot in storyline.slots if slot.entity and slot.entity not in gallery.entities}
    if not lost:
        return storyline
    facts = [fact for fact in storyline.facts if fact.session_id not in lost]
    questions = []
    for question in storyline.questions:
        history = [fact for fact in facts if fact.session_id not in question.excluded_session_ids]
        has_rival = any(candidate.answer != question.answer for candidate in candidates(question, history))
        stands = lost.isdisjoint(question.evidence_session_ids) and solve(question, history) == question.answer
        distractors = [session for session in question.distractor_session_ids if session not in lost]
        mended = question.replace(distractor_session_ids=distractors)
        has_distractor = bool(distractors) or not question.distractor_session_ids
        questions.append(mended if stands and has_rival and has_distractor else question.rejected("image_lost"))
    return storyline.replace(
        sessions=[session for session in storyline.sessions if session.id not in lost],
        slots=[slot for slot in storyline.slots if slot.session_id not in lost],
        facts=facts,
        questions=questions,
    )
