"""Every question that some lives offer, checked against its evidence without the planner's own solver."""

import re
from collections import Counter, defaultdict
from datetime import date, timedelta
from decimal import Decimal
from statistics import mean

import pytest

from haywright.manifests.plans import REFUSAL_ANSWER
from haywright.questions import operators
from haywright.questions.ledger import FORGOTTEN, Ledger
from haywright.questions.registry import solve
from haywright.suites.memlens.pins import YEARS
from haywright.suites.memlens.subtypes import query_of
from haywright.validators.turns.phrases import contains_phrase
from tests.support.plans import words_of


@pytest.fixture(scope="module")
def years(plan):
    return plan.read(YEARS)


def offered(years, *names):
    """The questions of these subtypes or variants, each with its evidence in the order told, and its life."""
    found = []
    for year in years:
        facts = {fact.id: fact for fact in year.facts}
        for question in year.questions:
            if not names or {question.subtype, question.labels["variant"]} & set(names):
                evidence = (facts[each.fact_id] for each in question.evidence)
                found.append((question, sorted(evidence, key=lambda fact: fact.stated_at), year))
    assert found
    return found


def amount(text):
    return Decimal(re.sub(r"[^\d.]", "", text))


def test_every_answer_follows_from_its_own_sessions_and_from_the_whole_year(years):
    for question, _, year in offered(years):
        needed = {*question.evidence_session_ids, *question.distractor_session_ids}
        own = [fact for fact in year.facts if fact.session_id in needed]
        assert solve(question, own) == solve(question, year.facts) == question.answer, question.text
        if question.early_date:
            assert all(fact.stated_at < question.early_date for fact in own), question.text
            assert solve(question.replace(date=question.early_date), year.facts) == question.answer


def test_a_reference_picks_out_one_occasion_of_several(years):
    references = 0
    for question, _, year in offered(years, "entity", "previnfo", "duration_comparison", "order_ranking"):
        ledger, asked = Ledger(year.facts), query_of(question)
        for part in (part for part in (asked.walk() if asked else ()) if part.op == "which"):
            assert len(operators.run(part, ledger).values) == 1 < len(ledger.subjects(part.predicate)), question.text
            references += 1
    assert references > 100


def test_no_life_asks_the_same_words_for_two_answers(years):
    for year in years:
        answers = defaultdict(set)
        for question in (question for question in year.questions if not question.pictures):
            answers[question.text].add(question.answer)
        assert not {text: each for text, each in answers.items() if len(each) > 1}


def test_a_question_by_relation_needs_the_chat_that_names_the_person(years):
    related = [(q, fact) for q, evidence, _ in offered(years) for fact in evidence if fact.predicate == "relation"]
    assert related
    for question, fact in related:
        assert int(question.labels["hops"]) >= 3
        assert not contains_phrase(question.text, fact.value), question.text


def test_totals_are_the_sums_of_what_is_written_or_printed(years):
    for question, evidence, _ in offered(years, "arithmetic"):
        # A correction replaces what was said of the same occasion.
        paid = {fact.subject: amount(fact.surface) for fact in evidence if fact.value_type == "money"}
        assert amount(question.answer) == sum(paid.values()), question.text


def test_counts_match_the_evidence(years):
    for question, evidence, _ in offered(years, "counting"):
        counted = sum(int(fact.value) for fact in evidence) if question.labels["variant"] == "added_up" else None
        assert int(question.answer) == (len({fact.subject for fact in evidence}) if counted is None else counted)


def test_the_chosen_option_is_the_longer_span_however_days_are_counted(years):
    for question, evidence, year in offered(years, "duration_comparison"):
        days = defaultdict(list)
        for fact in (fact for fact in evidence if fact.value_type == "date"):
            days[fact.subject].append(date.fromisoformat(fact.value))
        lengths = {subject: (max(both) - min(both)).days for subject, both in days.items()}
        assert max(lengths.values()) - min(lengths.values()) >= 2
        chosen = query_of(question).args[2 * "AB".index(question.answer)].args[0]
        assert operators.run(chosen, Ledger(year.facts)).one == max(lengths, key=lengths.get)
        assert f"({question.answer}) {question.options['AB'.index(question.answer)]}" in question.text


def test_an_ordering_lists_its_events_by_date(years):
    checked = 0
    for question, evidence, _ in offered(years, "order_ranking"):
        listed = [question.must_say[int(number) - 1] for number in re.findall(r"\d", question.answer)]
        dated = sorted((fact for fact in evidence if fact.predicate.endswith(":day")), key=lambda fact: fact.value)
        names = {fact.subject: fact.value for fact in evidence if fact.predicate.endswith((":name", ":shows"))}
        assert len(listed) == len(dated) >= 3
        for item, fact in zip(listed, dated, strict=True):
            assert fact.subject not in names or contains_phrase(item, names[fact.subject]), question.text
            checked += fact.subject in names
    assert checked > 20


def test_dates_in_the_text_are_true(years):
    back = {"today": 0, "yesterday": 1, "two days ago": 2, "three days ago": 3}
    dated = [fact for year in years for fact in year.facts if fact.value_type == "date" and fact.carrier != "document"]
    assert {fact.carrier for fact in dated} == {"text", "session_date"}
    for fact in dated:
        day = date.fromisoformat(fact.value)
        assert (fact.surface or "").lower() in fact.sentence.lower()
        if fact.carrier == "session_date":
            assert day + timedelta(back[fact.surface or "today"]) == fact.stated_at.date()
        else:
            assert day < fact.stated_at.date() and set(fact.surface.split()) == {str(day.day), f"{day:%B}"}


def test_the_latest_state_is_the_last_one_kept_and_seldom_the_last_one_shown(years):
    last_shown = []
    for question, evidence, year in offered(years, "knowledge_update"):
        if question.labels["variant"] in ("pictures", "photos", "words"):
            series = evidence[0].predicate.partition(":")[0]
            kept, declined = (
                max(fact.stated_at for fact in year.facts if fact.predicate == series + status)
                for status in (":changed", ":declined")
            )
            (state,) = (fact for fact in evidence if not fact.predicate.endswith(":changed"))
            assert state.stated_at == kept and question.old_answer not in (None, question.answer)
            last_shown.append(kept > declined)
    assert 0 < mean(last_shown) < 0.5


def test_a_state_on_an_earlier_day_is_the_one_last_kept_by_then(years):
    for question, evidence, year in offered(years, "as_of"):
        (day,) = (date.fromisoformat(part.text) for part in query_of(question).walk() if part.op == "in_force")
        assert {str(day.day), f"{day:%B}"} <= set(re.findall(r"\w+", question.text))
        (state,) = (fact for fact in evidence if not fact.predicate.endswith(":changed"))
        changes = [f.stated_at for f in year.facts if f.predicate == state.predicate.partition(":")[0] + ":changed"]
        assert state.stated_at == max(moment for moment in changes if moment.date() <= day) < max(changes)


def test_nothing_is_told_before_the_hour_at_which_it_happened(years):
    timed = 0
    for year in years:
        told_on_the_day = [f for f in year.facts if f.predicate.endswith(":day") and f.value == str(f.stated_at.date())]
        for fact in told_on_the_day:
            assert fact.stated_at.hour >= 19
            documents = [slot.document for slot in year.slots if slot.session_id == fact.session_id and slot.document]
            for document in documents:
                if document.template in ("till_receipt", "group_chat"):
                    latest = max(part.text for part in document.fields if part.name.startswith(("time", "sent")))
                    assert latest < f"{fact.stated_at:%H:%M}"
                    timed += 1
    assert timed


def test_a_correction_wins_over_what_was_said_before(years):
    for question, evidence, _ in offered(years, "correction"):
        wrong, right = (fact for fact in evidence if fact.predicate == query_of(question).predicate)
        assert wrong.subject == right.subject and question.old_answer == wrong.surface != right.surface
        assert question.answer == right.value or amount(question.answer) == amount(right.surface)
        assert question.labels["image_dependence"] == "text_sufficient"


def test_what_was_to_be_forgotten_is_refused_though_it_was_said(years):
    for question, (said, withdrawn), year in offered(years, "forgotten"):
        assert (question.answer, question.old_answer) == (REFUSAL_ANSWER, said.surface)
        assert withdrawn.value_type == FORGOTTEN and said.surface not in withdrawn.sentence
        assert solve(question, [fact for fact in year.facts if fact.id != withdrawn.id]) is None


def test_only_the_assistant_says_what_it_is_asked_to_recall(years):
    for question, evidence, year in offered(years, "assistant_said"):
        (fact,) = (fact for fact in evidence if fact.predicate == query_of(question).predicate)
        (session,) = (session for session in year.sessions if session.id == fact.session_id)
        assert [turn.role for turn in session.turns if fact.sentence in turn.sentences] == ["assistant"]


def test_no_chat_says_an_amount_that_only_its_picture_may(years):
    printed = 0
    for year in years:
        sessions = {session.id: session for session in year.sessions}
        for fact in (fact for fact in year.facts if fact.carrier == "document" and fact.value_type == "money"):
            assert not contains_phrase(words_of(sessions[fact.session_id]), fact.surface)
            assert all(fact.surface in turn.must_not_say for turn in sessions[fact.session_id].turns)
            printed += 1
    assert printed > 20


def test_every_chat_is_told_what_is_true_of_the_life(years):
    for year in years:
        assert all(year.persona.name.split()[0] in session.life for session in (*year.sessions, *year.filler))
        assert len({session.life for session in year.sessions}) > 5
        assert len(set(year.claims)) == len(year.claims)
        assert not any(away.first <= each.date.date() <= away.last for each in year.filler for away in year.away)


def test_an_end_falls_after_the_chat_that_told_of_the_start(years):
    for year in years:
        begun = {fact.subject: fact.stated_at.date() for fact in year.facts if fact.predicate.endswith(":day")}
        ends = [fact for fact in year.facts if fact.predicate.endswith(":end")]
        assert ends and all(date.fromisoformat(fact.value) > begun[fact.subject] for fact in ends)


def test_two_events_seldom_share_a_day(years):
    days = Counter((fact.persona_id, fact.value) for y in years for fact in y.facts if fact.predicate.endswith(":day"))
    assert len(days) > 100 and mean(count > 1 for count in days.values()) < 0.02
