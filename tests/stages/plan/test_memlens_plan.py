"""What a MemLens plan promises the stages after it."""

import re
from collections import Counter, defaultdict
from datetime import date, timedelta
from decimal import Decimal

import pytest
from pydantic import ValidationError

from haywright.common.errors import InputError
from haywright.manifests.images import Entity
from haywright.manifests.tables import FACTS, IMAGES, OUTLINES, PERSONAS, PLANNED_QUESTIONS, QUOTAS, SLOTS
from haywright.models.tokens import TokenSettings
from haywright.questions.registry import candidates, solve
from haywright.stages.crawl import CrawlSettings, own_entities
from haywright.stages.plan import PlanSettings
from haywright.stages.shared.dialogue_settings import DialogueSettings
from haywright.suites.memlens.mix import SUBTYPES, quotas
from haywright.validators.turns.phrases import contains_phrase
from tests.support.plans import ontology_entities, photographed, plan_stage


@pytest.fixture(scope="module")
def plan(tmp_path_factory):
    return photographed(tmp_path_factory.mktemp("plan"), ontology_entities(2), 3).run(plan_stage(questions=200))


def of(plan, subtype):
    facts = {fact.id: fact for fact in plan.read(FACTS)}
    asked = [question for question in plan.read(PLANNED_QUESTIONS) if question.subtype == subtype]
    assert asked
    return [(question, [facts[evidence.fact_id] for evidence in question.evidence]) for question in asked]


def test_the_default_quotas_are_the_papers():
    assert sorted(quotas(PlanSettings()).values()) == [24, 46, 47, 50, 79, 90, 91, 116, 120, 126]


def test_ten_questions_cover_every_subtype():
    assert quotas(PlanSettings(questions=10)) == dict.fromkeys(SUBTYPES, 1)


@pytest.mark.parametrize(("mix", "message"), [({"countng": 1}, "Did you mean 'counting'"), ({"entity": 0}, "above 0")])
def test_a_wrong_mix_is_refused(mix, message):
    with pytest.raises((ValidationError, InputError), match=message):
        quotas(PlanSettings(mix=mix))


def test_every_quota_has_spares_and_every_variant_comes_up(plan):
    questions = plan.read(PLANNED_QUESTIONS)
    planned = Counter(question.subtype for question in questions if question.kept)
    assert all(planned[quota.subtype] > quota.wanted for quota in plan.read(QUOTAS))
    assert not plan.shortfalls
    variants = {(kind.subtype, variant.__name__) for kind in SUBTYPES.values() for variant in kind.variants}
    assert {(question.subtype, question.labels["variant"]) for question in questions} == variants


def test_ids_and_session_times_are_unique(plan):
    for table in (OUTLINES, FACTS, SLOTS, PLANNED_QUESTIONS):
        assert len({row.id for row in plan.read(table)}) == len(plan.read(table))
    assert len({(session.persona_id, session.date) for session in plan.read(OUTLINES)}) == len(plan.read(OUTLINES))


def test_answers_hold_in_the_smallest_history_and_in_the_whole_life(plan):
    lives = defaultdict(list)
    for fact in plan.read(FACTS):
        lives[fact.persona_id].append(fact)
    for question in plan.read(PLANNED_QUESTIONS):
        life = [fact for fact in lives[question.persona_id] if fact.session_id not in question.excluded_session_ids]
        needed = {*question.evidence_session_ids, *question.distractor_session_ids}
        smallest = [fact for fact in life if fact.session_id in needed]
        assert solve(question, life) == solve(question, smallest) == question.answer
        assert any(rival.answer != question.answer for rival in candidates(question, smallest)), question.text
        assert all(fact.stated_at < question.date for fact in life)
        if question.evidence:
            without = [fact for fact in life if fact.session_id not in question.evidence_session_ids]
            assert solve(question, without) is None


def test_totals_and_counts_match_the_evidence(plan):
    for question, evidence in of(plan, "arithmetic"):
        printed = [Decimal(re.sub(r"[^\d.]", "", text)) for text in (question.answer, *(f.surface for f in evidence))]
        assert printed[0] == sum(printed[1:])
        assert any(fact.carrier == "document" for fact in evidence)
    for question, evidence in of(plan, "counting"):
        assert int(question.answer) == len({fact.session_id for fact in evidence})


def test_the_chosen_option_is_the_longer_span(plan):
    for question, evidence in of(plan, "duration_comparison"):
        days = defaultdict(list)
        for fact in evidence:
            days[fact.subject].append(date.fromisoformat(fact.value))
        longest = max(days, key=lambda subject: max(days[subject]) - min(days[subject]))
        assert contains_phrase(question.options["AB".index(question.answer)], longest)


def test_an_ordering_lists_eight_events_by_date(plan):
    for question, evidence in of(plan, "order_ranking"):
        listed = [question.must_say[int(number) - 1] for number in re.findall(r"\d", question.answer)]
        by_date = sorted(evidence, key=lambda fact: fact.value)
        assert len(listed) == 8
        assert all(contains_phrase(item, fact.subject) for item, fact in zip(listed, by_date, strict=True))


def test_dates_in_the_text_are_true(plan):
    back = {"today": 0, "yesterday": 1, "two days ago": 2, "three days ago": 3, "exactly a week ago": 7}
    dated = [fact for fact in plan.read(FACTS) if fact.value_type == "date" and fact.carrier != "document"]
    assert {fact.carrier for fact in dated} == {"text", "session_date"}
    for fact in dated:
        day = date.fromisoformat(fact.value)
        assert day <= fact.stated_at.date()
        assert fact.surface.lower() in fact.sentence.lower()
        if fact.carrier == "session_date":
            assert day + timedelta(days=back[fact.surface]) == fact.stated_at.date()


def test_an_update_has_four_steps_and_is_seldom_the_last_photo(plan):
    facts, last = plan.read(FACTS), []
    for question, evidence in of(plan, "knowledge_update"):
        values = [fact.value for fact in sorted(evidence, key=lambda fact: fact.stated_at)]
        assert len(set(values)) == 4
        assert values[2:] == [question.old_answer, question.answer]
        life = [fact for fact in facts if fact.persona_id == question.persona_id]
        last.append(candidates(question, life)[-1].answer == question.answer)
    assert sum(last) / len(last) == pytest.approx(0.25, abs=0.03)


@pytest.mark.parametrize(
    ("subtype", "answers"), [("duration_comparison", "AB"), ("entity_resolution", ("Yes", "No")), ("counting", "2345")]
)
def test_closed_answers_are_balanced(plan, subtype, answers):
    counts = Counter(question.answer for question, _ in of(plan, subtype))
    assert max(counts[answer] for answer in answers) - min(counts[answer] for answer in answers) <= 1


def test_no_sentence_says_what_only_a_document_may(plan):
    documents = {slot.id: slot.document for slot in plan.read(SLOTS)}
    for fact in plan.read(FACTS):
        if fact.carrier == "document":
            printed = {field.name: field.text for field in documents[fact.slot_id].fields}
            assert fact.surface in printed[fact.field]
            assert not contains_phrase(fact.sentence, fact.surface)
            assert not contains_phrase(fact.sentence, documents[fact.slot_id].title) or fact.value_type == "time"


def test_one_persona_in_five_shares_no_photo_even_from_a_small_pool(tmp_path):
    plan = photographed(tmp_path, ontology_entities(12), 1).run(plan_stage(questions=90, personas=5))
    photos = defaultdict(set)
    for slot in plan.read(SLOTS):
        photos[slot.persona_id] |= {slot.sha256} - {None}
    held_out, *others = (photos[plan.read(PERSONAS)[number].id] for number in (1, 0, 2, 3, 4))
    assert held_out
    assert held_out.isdisjoint(set().union(*others))
    assert sum(map(len, others)) > len(set().union(*others))


@pytest.mark.parametrize("seed", range(4))
def test_the_sample_photos_give_every_subtype_at_8k(tmp_path, seed):
    entities = [Entity(name=own.name, category=own.category) for own in own_entities(CrawlSettings())]
    short_turns = DialogueSettings(user_words=(8, 60), assistant_words=(35, 95))
    stage = plan_stage(
        seed=seed, lengths=(8192,), tokens=TokenSettings(image_tokens=256), dialogue=short_turns,
        questions=18, exchanges=2, rivals=1,
    )  # fmt: skip
    plan = photographed(tmp_path, entities, 1).run(stage)
    assert not plan.shortfalls
    assert {question.subtype for question in plan.read(PLANNED_QUESTIONS) if question.kept} == set(SUBTYPES)


def test_too_few_entities_are_a_shortfall_that_says_what_lacks(tmp_path):
    plan = photographed(tmp_path, ontology_entities()[:3], 1).run(plan_stage(questions=10))
    assert any("0 of 1 knowledge_update" in line and "4 entities" in line for line in plan.shortfalls)


def test_without_photos_the_documents_still_give_questions(tmp_path):
    plan = photographed(tmp_path, [], 1).run(plan_stage(questions=10))
    assert not plan.read(IMAGES)
    planned = {question.subtype for question in plan.read(PLANNED_QUESTIONS)}
    assert planned == {"arithmetic", "counting", "previnfo", "temporal_info_extraction"}


def test_evidence_that_cannot_fit_is_rejected_with_the_cure(tmp_path):
    stage = plan_stage(lengths=(8192,), questions=1, mix={"knowledge_update": 1})
    plan = photographed(tmp_path, ontology_entities(40), 1).run(stage)
    assert {reason for question in plan.read(PLANNED_QUESTIONS) for reason in question.reasons} == {"evidence_too_long"}
    assert "plan.exchanges" in plan.shortfalls[0]


def test_a_sketch_is_about_the_size_of_the_plan(plan):
    sketch = plan_stage(questions=200).sketch()
    for table in (PERSONAS, FACTS, OUTLINES, PLANNED_QUESTIONS):
        assert len(sketch[table.name]) == pytest.approx(len(plan.read(table)), rel=0.1)


def test_a_name_is_never_said_by_accident(tmp_path):
    woods = ["oak", "pine", "maple", "birch", "cedar", "beech", "postcard", "tree"]
    entities = [Entity(name=name, category="tree") for name in woods]
    plan = photographed(tmp_path, entities, 1).run(plan_stage(questions=150, personas=6, mix={"entity": 1}))
    slots = {slot.id: slot for slot in plan.read(SLOTS)}
    for question, (fact,) in of(plan, "entity"):
        rest = fact.sentence.replace(f"the {fact.entity}", "it")
        assert not any(contains_phrase(rest, secret) for secret in question.secrets), fact.sentence
        assert fact.entity != "tree" or slots[fact.slot_id].category != "tree"


def test_a_misspelt_category_in_a_packs_attributes_is_noted(plan, tmp_path):
    assert not [note for note in plan.notes if "applies_to" in note]
    pack = tmp_path / "attributes.yaml"
    pack.write_text("choices:\n  crossing: {applies_to: [brigde, Tower, gadget], role: favourite sight}\n")
    entities = [*ontology_entities(20), Entity(name="widget", category="gadget")]
    context = photographed(tmp_path / "run", entities, 3).run(plan_stage(questions=10, pack=pack))
    assert [note for note in context.notes if "applies_to" in note] == [
        f"{pack}, choices.crossing: applies_to names no category 'brigde'. Did you mean 'bridge'?"
    ]
