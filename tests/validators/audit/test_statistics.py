"""Biases that show only over many items."""

import copy
from datetime import timedelta

import pytest

from haywright.pipeline.audit import audit
from tests.doubles.lives import ASKED, Lives


@pytest.fixture(scope="module")
def plenty(tmp_path_factory):
    return Lives(tmp_path_factory.mktemp("plenty"), personas=6, stories=8, filler=20)


@pytest.fixture
def lives(plenty):
    """One question for each story, so that its other two sessions are never evidence."""
    lives = copy.copy(plenty)
    lives.sessions, lives.facts, lives.questions = list(plenty.sessions), list(plenty.facts), plenty.questions[::3]
    lives.context.tables.clear()
    return lives


def outcomes(lives, **settings):
    lives.write().assemble([2000, 3500], **settings)
    return {finding.check: finding.outcome for finding in audit(lives.export()).findings}


def change_evidence(lives, change):
    asked = {question.evidence_session_ids[0]: question for question in lives.questions}
    lives.sessions = [
        change(session, asked[session.id]) if session.id in asked else session for session in lives.sessions
    ]


def extended(session, number, words):
    turns = [turn.replace(text=f"{turn.text} {words}") if n == number else turn for n, turn in enumerate(session.turns)]
    return session.replace(turns=turns)


def test_unbiased_lives_pass(plenty):
    found = outcomes(plenty)
    assert "failed" not in (found["concealment.position"], found["variety.skeletons"])
    for check in ("style", "names", "sizes"):
        assert found[f"concealment.{check}"] == "verified"
    for check in ("constant", "bm25", "latest", "only_picture"):
        assert found[f"shortcuts.{check}"] == "verified"
    assert found["variety.answers"] == found["variety.pictures"] == found["histories.text_per_image"] == "verified"


def test_late_evidence_shows_in_its_position_and_the_latest_value(lives):
    change_evidence(lives, lambda session, question: session.replace(date=ASKED - timedelta(hours=question.rank + 1)))
    found = outcomes(lives)
    assert found["concealment.position"] == found["shortcuts.latest"] == "failed"


def test_evidence_that_echoes_its_question_shows_in_bm25_and_in_its_style(lives):
    change_evidence(lives, lambda session, question: extended(session, 0, "Who was with me on that outing?"))
    found = outcomes(lives)
    assert found["shortcuts.bm25"] == found["concealment.style"] == found["shortcuts.style"] == "failed"


def test_longer_evidence_shows(lives):
    change_evidence(lives, lambda session, question: extended(session, 1, "That is all there is to it. " * 8))
    assert outcomes(lives)["concealment.sizes"] == "failed"


def test_telling_ids_show(lives):
    lives.write().assemble([3500])
    folder = lives.export()
    for path in folder.glob("*.json"):
        text = path.read_text()
        for question in lives.questions:
            text = text.replace(question.evidence_session_ids[0], f"answer_{question.evidence_session_ids[0]}")
        path.write_text(text)
    assert {finding.check: finding.outcome for finding in audit(folder).findings}["concealment.names"] == "failed"


def test_one_question_and_answer_for_all_show(lives):
    asked = {question.evidence[0].fact_id for question in lives.questions}
    lives.facts = [
        fact.replace(value="crossed", surface="crossed") if fact.id in asked else fact for fact in lives.facts
    ]
    lives.questions = [
        question.replace(answer="crossed", text=f"What did I do in {question.rank}?") for question in lives.questions
    ]
    found = outcomes(lives)
    assert found["shortcuts.constant"] == found["variety.answers"] == "failed"
    assert found["variety.near_duplicates"] == found["variety.skeletons"] == "failed"


def test_pictures_that_thin_out_show(lives):
    needed = {q.id: {*q.evidence_session_ids, *q.distractor_session_ids} for q in lives.questions}
    pictured = set().union(*needed.values())
    lives.questions = [q.replace(excluded_session_ids=sorted(pictured - needed[q.id])) for q in lives.questions]
    lives.write().assemble([1000, 2000])
    found = {finding.check: finding.outcome for finding in audit(lives.export()).findings}
    assert found["histories.text_per_image"] == "failed"
