"""What a MemLens plan promises the stages after it."""

from collections import Counter, defaultdict
from statistics import mean

import pytest
from pydantic import ValidationError

from haywright.common.errors import InputError
from haywright.manifests.images import Entity
from haywright.manifests.tables import FACTS, OUTLINES, PERSONAS, PLANNED_QUESTIONS, QUOTAS, SLOTS
from haywright.models.tokens import TokenSettings
from haywright.questions.registry import candidates, solve
from haywright.stages.crawl import CrawlSettings, own_entities
from haywright.stages.plan import PlanSettings
from haywright.stages.shared.dialogue_settings import DialogueSettings
from haywright.suites.memlens.mix import SUBTYPES, quotas
from haywright.validators.turns.phrases import contains_phrase
from tests.support.plans import asked, ontology_entities, photographed, plan_stage, words_of


def test_the_default_quotas_are_the_papers():
    assert sorted(quotas(PlanSettings()).values()) == [24, 46, 47, 50, 79, 90, 91, 116, 120, 126]


def test_ten_questions_cover_every_subtype():
    assert quotas(PlanSettings(questions=10)) == dict.fromkeys(SUBTYPES, 1)


@pytest.mark.parametrize(("mix", "message"), [({"countng": 1}, "Did you mean 'counting'"), ({"entity": 0}, "above 0")])
def test_a_wrong_mix_is_refused(mix, message):
    with pytest.raises((ValidationError, InputError), match=message):
        quotas(PlanSettings(mix=mix))


def test_every_quota_has_spares(plan):
    planned = Counter(question.subtype for question in asked(plan))
    assert all(planned[quota.subtype] > quota.wanted for quota in plan.read(QUOTAS))
    assert not plan.shortfalls and not plan.notes


def test_questions_go_beyond_one_look_up(plan):
    assert {"1", "2", "3"} <= {question.labels["hops"] for question in asked(plan)}
    variants = {question.labels["variant"] for question in asked(plan)}
    assert variants >= {"as_of", "correction", "assistant_said", "forgotten", "alignment", "spatial", "never_given"}


def test_ids_and_session_times_are_unique(plan):
    for table in (OUTLINES, FACTS, SLOTS, PLANNED_QUESTIONS):
        assert len({row.id for row in plan.read(table)}) == len(plan.read(table))
    assert len({(session.persona_id, session.date) for session in plan.read(OUTLINES)}) == len(plan.read(OUTLINES))


def test_answers_hold_in_the_smallest_history_and_in_the_whole_life(plan):
    lives = defaultdict(list)
    for fact in plan.read(FACTS):
        lives[fact.persona_id].append(fact)
    required = {session.id for session in plan.read(OUTLINES) if session.spare_rank is None}
    for question in asked(plan):
        life = [fact for fact in lives[question.persona_id] if fact.session_id not in question.excluded_session_ids]
        needed = {*question.evidence_session_ids, *question.distractor_session_ids}
        smallest = [fact for fact in life if fact.session_id in needed]
        assert needed <= required
        assert solve(question, life) == solve(question, smallest) == question.answer
        assert all(fact.stated_at < question.date for fact in life)
        if question.answer_form != "refusal":
            assert any(rival.answer != question.answer for rival in candidates(question, smallest)), question.text
            without = [fact for fact in life if fact.session_id not in question.evidence_session_ids]
            # What is left of a series may give another answer, or by chance the same count.
            assert solve(question, without) != question.answer or question.answer_form == "integer", question.text


@pytest.mark.parametrize(("form", "answers"), [("option", "AB"), ("yes_no", ("Yes", "No"))])
def test_closed_answers_are_balanced(plan, form, answers):
    counts = Counter(question.answer for question in asked(plan) if question.answer_form == form)
    assert set(counts) == set(answers)
    assert abs(counts[answers[0]] - counts[answers[1]]) <= 2


def test_a_third_of_the_chats_with_a_picture_are_free(plan):
    used = {name for q in asked(plan) for name in (*q.evidence_session_ids, *q.distractor_session_ids)}
    required = {session.id for session in plan.read(OUTLINES) if session.spare_rank is None}
    for slots in (plan.read(SLOTS), [slot for slot in plan.read(SLOTS) if slot.session_id in required]):
        assert mean(slot.free for slot in slots) >= 1 / 3
    assert used.isdisjoint(slot.session_id for slot in plan.read(SLOTS) if slot.free)


def test_a_harder_plan_has_more_hops_and_rivals_and_fewer_shared_words(tmp_path):
    means = []
    for difficulty in ("easy", "standard", "hard"):
        context = photographed(tmp_path / difficulty, ontology_entities(4), 2)
        questions = asked(context.run(plan_stage(questions=60, difficulty=difficulty, lengths=(65536,))))
        assert {question.labels["difficulty"] for question in questions} == {difficulty}
        assert all(question.labels["rivals"].isdigit() for question in questions)
        shared = mean(int(q.labels["shared_words"]) for q in questions)
        sessions = mean(len({*q.evidence_session_ids, *q.distractor_session_ids}) for q in questions)
        means.append((mean(int(q.labels["hops"]) for q in questions), sessions, -shared))
    for easy, standard, hard in zip(*means, strict=True):
        assert easy < standard < hard, means


def test_one_persona_in_five_shares_no_photo_even_from_a_small_pool(tmp_path):
    plan = photographed(tmp_path, ontology_entities(12), 1).run(plan_stage(questions=60, personas=4))
    photos = defaultdict(set)
    for slot in plan.read(SLOTS):
        photos[slot.persona_id] |= {slot.sha256} - {None}
    held_out, *others = (photos[plan.read(PERSONAS)[number].id] for number in (1, 0, 2, 3))
    assert held_out and held_out.isdisjoint(set().union(*others))


@pytest.mark.parametrize("seed", range(3))
def test_the_sample_photos_give_every_subtype_at_8k(tmp_path, seed):
    entities = [Entity(name=own.name, category=own.category) for own in own_entities(CrawlSettings())]
    short_turns = DialogueSettings(user_words=(8, 60), assistant_words=(35, 95))
    stage = plan_stage(
        seed=seed, lengths=(8192,), tokens=TokenSettings(image_tokens=256), dialogue=short_turns,
        questions=18, exchanges=2, rivals=1,
    )  # fmt: skip
    plan = photographed(tmp_path, entities, 1).run(stage)
    assert not plan.shortfalls
    assert {question.subtype for question in asked(plan)} == set(SUBTYPES)


def test_without_photos_the_drawn_pictures_still_give_every_subtype(tmp_path):
    plan = photographed(tmp_path, [], 1).run(plan_stage(questions=10))
    assert {question.subtype for question in asked(plan)} == set(SUBTYPES)
    assert all(slot.document for slot in plan.read(SLOTS))


def test_too_few_entities_are_a_shortfall_that_says_what_lacks(tmp_path):
    (pack := tmp_path / "entities.csv").write_text("name,category\nheron,bird\n")
    plan = photographed(tmp_path, [Entity(name="heron", category="bird")], 1).run(plan_stage(questions=10, pack=pack))
    assert any("0 of 1 knowledge_update" in line and "entities with kept photos" in line for line in plan.shortfalls)


def test_evidence_that_cannot_fit_is_a_shortfall_with_the_cure(tmp_path):
    stage = plan_stage(lengths=(4096,), questions=1, mix={"duration_comparison": 1})
    plan = photographed(tmp_path, ontology_entities(40), 1).run(stage)
    assert not asked(plan)
    assert "plan.exchanges" in plan.shortfalls[0]


def test_a_sketch_is_about_the_size_of_the_plan(plan):
    sketch = plan_stage(questions=200).sketch()
    for table in (PERSONAS, OUTLINES, PLANNED_QUESTIONS):
        assert len(sketch[table.name]) == pytest.approx(len(plan.read(table)), rel=0.2)


def test_a_name_is_never_said_by_accident(tmp_path):
    names = ["oak", "pine", "maple", "birch", "frame", "canvas", "table", "picture", "tree"]
    (pack := tmp_path / "entities.csv").write_text("name,category\n" + "".join(f"{name},tree\n" for name in names))
    entities = [Entity(name=name, category="tree") for name in names]
    plan = photographed(tmp_path, entities, 2).run(plan_stage(questions=60, pack=pack))
    sessions = {session.id: session for session in plan.read(OUTLINES)}
    hidden = [slot for slot in plan.read(SLOTS) if not slot.free]
    assert len(hidden) > 20
    for slot in hidden:
        # `abstract` masks the phrase that the plan put in, and the chat must then be rid of the name.
        rest = words_of(sessions[slot.session_id]).lower().replace(f"the {slot.entity}", "it")
        assert not contains_phrase(rest, slot.entity), rest
        assert slot.entity != "tree" or slot.category != "tree"


def test_proposals_are_said_to_have_no_effect(tmp_path):
    plan = photographed(tmp_path, [], 1).run(plan_stage(questions=1, proposals=5))
    assert any("plan.proposals has no effect" in note for note in plan.notes)
