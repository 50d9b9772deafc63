"""A plan, once made, changes only as far as it must."""

import pytest

from haywright.manifests.tables import ENTITIES, FACTS, IMAGES, OUTLINES, PLANNED_QUESTIONS, SLOTS
from haywright.questions.registry import solve
from tests.support.plans import asked, ontology_entities, photo, photographed, plan_stage

TABLES = (OUTLINES, SLOTS, FACTS, PLANNED_QUESTIONS)


@pytest.fixture
def plan(tmp_path):
    return photographed(tmp_path, ontology_entities(8), 3).run(plan_stage(questions=20))


def rows(plan):
    """Every row by id, without its place in any queue."""
    unranked = {OUTLINES: {"spare_rank": None}, PLANNED_QUESTIONS: {"rank": 0}}
    return {row.id: row.replace(**unranked.get(table, {})) for table in TABLES for row in plan.read(table)}


def changed(before, after):
    return {name for name, row in before.items() if after.get(name) != row}


def an_evidence_slot(plan):
    photos = {slot.session_id: slot for slot in plan.read(SLOTS) if slot.sha256}
    plain = (question for question in asked(plan) if not question.pictures)
    return next(
        (question, photos[name]) for question in plain for name in question.evidence_session_ids if name in photos
    )


def test_the_same_settings_give_the_same_tables_with_pins_or_without(plan, tmp_path):
    first = dict(plan.tables)
    assert plan.run(plan_stage(questions=20)).tables == first
    assert photographed(tmp_path / "again", ontology_entities(8), 3).run(plan_stage(questions=20)).tables == first


@pytest.mark.parametrize("growth", [{"questions": 20, "lengths": (32768, 262144)}, {"questions": 80}])
def test_growing_changes_no_row(plan, growth):
    before = rows(plan)
    after = rows(plan.run(plan_stage(**growth)))
    assert not changed(before, after)
    assert len(after) > len(before)
    assert not plan.shortfalls


def test_spare_sessions_stay_the_same_when_they_are_asked(plan):
    before = rows(plan.run(plan_stage(questions=20, lengths=(32768, 400_000))))
    spares = {session.id for session in plan.read(OUTLINES) if session.spare_rank is not None}
    after = rows(plan.run(plan_stage(questions=36, lengths=(32768, 400_000))))
    assert spares & {session.id for session in plan.read(OUTLINES) if session.spare_rank is None}
    assert all(after[name] == row for name, row in before.items() if name in after)


def test_new_photos_and_entities_reshuffle_nothing(plan):
    before, entities = rows(plan), ontology_entities(4)
    plan.write(ENTITIES, entities)
    plan.write(IMAGES, [photo(entity, number) for entity in entities for number in range(5)])
    assert rows(plan.run(plan_stage(questions=20))) == before


def test_a_lost_photo_refills_only_its_slots(plan):
    before, (_, slot) = rows(plan), an_evidence_slot(plan)
    showing = {each.id for each in plan.read(SLOTS) if each.sha256 == slot.sha256}
    plan.write(IMAGES, [row.rejected("taken_down") if row.sha256 == slot.sha256 else row for row in plan.read(IMAGES)])
    after = rows(plan.run(plan_stage(questions=20)))
    assert changed(before, after) == showing
    assert after[slot.id].entity == slot.entity


def test_an_entity_without_photos_retires_only_what_showed_it(plan):
    before, (question, slot) = rows(plan), an_evidence_slot(plan)
    showing = {each.session_id for each in plan.read(SLOTS) if each.entity == slot.entity}
    plan.write(IMAGES, [row for row in plan.read(IMAGES) if row.entity != slot.entity])
    after = rows(plan.run(plan_stage(questions=20)))
    assert {name for name in changed(before, after) if name.startswith("sess")} == showing
    assert after[question.id].reasons == ["image_lost"]
    assert not plan.shortfalls
    for kept in (row for row in plan.read(PLANNED_QUESTIONS) if row.kept):
        needed = {*kept.evidence_session_ids, *kept.distractor_session_ids}
        assert needed <= set(after)
        assert solve(kept, [fact for fact in plan.read(FACTS) if fact.session_id in needed]) == kept.answer


def test_another_seed_starts_afresh(plan):
    before = rows(plan)
    assert not set(before) & set(rows(plan.run(plan_stage(questions=20, seed=1))))


@pytest.mark.parametrize("change", [{"difficulty": "hard"}, {"rivals": 1}, {"year": 2031}])
def test_a_setting_that_shapes_lives_plans_them_afresh(plan, tmp_path, change):
    before, stage = rows(plan), plan_stage(questions=20, **change)
    assert before != rows(plan.run(stage)) == rows(photographed(tmp_path / "new", ontology_entities(8), 3).run(stage))
