"""Lives are kept from run to run, and mended when a photo is lost."""

from haywright.manifests.plans import Question, Slot
from haywright.manifests.records import Table
from haywright.questions.gallery import Gallery
from haywright.suites.memlens.year import Year

YEARS = Table("years", Year)


def refilled(year: Year, gallery: Gallery) -> Year:
    """Bind each slot whose photo is gone to another photo of its entity, if there is one."""
    slots: list[Slot] = []
    for slot in year.slots:
        entity = gallery.entities.get(slot.entity or "")
        if entity and slot.sha256 not in entity.photos:
            shown = [other.sha256 or "" for other in (*year.slots, *slots)]
            slot = slot.replace(sha256=gallery.photo(entity, year.number, shown))
        slots.append(slot)
    rebound = {new.id: old.sha256 for old, new in zip(year.slots, slots, strict=True) if old != new}
    # What was read in one photo, or cut from it, is not true of another.
    stale = {fact.id for fact in year.facts if fact.read_by_model and fact.slot_id in rebound}

    def stands(question: Question) -> bool:
        cut = any(picture.sha256 in rebound.values() for picture in question.pictures)
        return not cut and stale.isdisjoint(evidence.fact_id for evidence in question.evidence)

    return year.replace(
        slots=slots,
        facts=[fact for fact in year.facts if fact.id not in stale],
        questions=[question if stands(question) else question.rejected("image_lost") for question in year.questions],
    )


def surviving(year: Year, gallery: Gallery) -> Year:
    """Without the sessions of entities that have no photo left, and with the questions that needed them rejected."""
    lost = {slot.session_id for slot in year.slots if slot.entity and slot.entity not in gallery.entities}
    if not lost:
        return year
    pictured = {slot.session_id for slot in year.slots} - lost

    def mended(question: Question) -> Question:
        if lost.isdisjoint([*question.evidence_session_ids, *question.distractor_session_ids]):
            return question
        distractors = [session for session in question.distractor_session_ids if session not in lost]
        if (
            lost.isdisjoint(question.evidence_session_ids)
            and pictured.intersection(distractors)
            and question.answer_form != "refusal"
        ):
            return question.replace(distractor_session_ids=distractors)
        return question.rejected("image_lost")

    return year.replace(
        sessions=[session for session in year.sessions if session.id not in lost],
        slots=[slot for slot in year.slots if slot.session_id not in lost],
        facts=[fact for fact in year.facts if fact.session_id not in lost],
        questions=list(map(mended, year.questions)),
    )
