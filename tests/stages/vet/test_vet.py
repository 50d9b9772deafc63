import io
import re

import pytest
from PIL import Image

from tests.doubles.chat import scripted
from tests.doubles.lives import Lives


@pytest.fixture
def lives(tmp_path):
    return Lives(tmp_path, personas=1, stories=1, filler=0)


@pytest.fixture
def reply(monkeypatch):
    """Sets the scripted reply for a purpose."""
    from tests.doubles import chat

    usual, special = chat._responder, {}
    monkeypatch.setattr(chat, "_responder", lambda purpose: special.get(purpose) or usual(purpose))
    return special.__setitem__


def test_without_a_trusted_model_its_checks_are_not_run(lives):
    for question in lives.write().vet(judge=scripted(strong=False)).values():
        assert question.kept and question.labels == {"image_dependence": "essential"}
        assert question.checks.pop("rules") == "pass"
        assert list(question.checks.values()) == ["not_run"] * 5
    assert "question_only" in lives.context.notes[0] and not lives.context.computed


def test_the_rules_reject_what_text_gives_away(lives):
    first, second, third = lives.questions
    lives.questions[0] = first.replace(text=f"Who was with me, {first.answer.upper()} perhaps?")
    lives.questions[1] = second.replace(secrets=["this bridge"])
    told = lives.session("p0")
    lives.fact(told, subject=third.query["subject"], predicate="outing0", value=third.answer, value_type="phrase")
    third.distractor_session_ids.append(told.id)
    reasons = [question.reasons for question in lives.write().vet().values()]
    assert reasons == [["answer_in_question"], ["leak"], ["answered_by_text"]]


def test_an_unwritten_distractor_rejects_the_question(lives):
    lives.sessions[1] = lives.sessions[1].rejected("length")
    assert [question.reasons for question in lives.write().vet().values()] == [["session_missing"]] * 3


def test_the_judge_rejects_what_it_knows_or_reads(lives, reply):
    known, read, _ = lives.questions
    reply("vet_question_only", lambda ask: {"known": True, "answer": known.answer})
    reply("vet_text_judge", lambda ask: {"answerable_without_image": read.text in ask.last and not ask.images})
    vetted = lives.write().vet(judge=scripted())
    assert [question.reasons for question in vetted.values()] == [["prior_knowledge"], ["answered_by_text"], []]


def test_forced_answers_label_image_dependence(lives, reply):
    def guess(ask):
        (number,) = (number for number, question in enumerate(lives.questions) if question.text in ask.last)
        assert "<image>" not in ask.last and "[photo removed]" in ask.last
        return {"answer": lives.questions[number].answer if ask.seed[0] <= number else "Nobody"}

    reply("vet_forced_answer", guess)
    labels = [question.labels["image_dependence"] for question in lives.write().vet(judge=scripted()).values()]
    assert labels == ["essential", "supportive", "text_sufficient"]


def test_the_vision_model_confirms_photos_and_answers_at_released_size(lives, reply):
    lives.tokens = lives.tokens.model_copy(update={"image_tokens": 4})

    def answer(ask):
        assert [Image.open(io.BytesIO(image)).size for image in ask.images] == [lives.tokens.released_size(112, 84)]
        return {"answer": "Nobody" if "Rialto" in ask.last else re.search(r"this bridge with (\w+)", ask.last)[1]}

    reply("vet_photo", lambda ask: {"matches": "unsure" if "Tower Bridge" in ask.last else "yes"})
    reply("vet_evidence_answer", answer)
    reasons = [question.reasons for question in lives.write().vet(vision=scripted()).values()]
    assert reasons == [["photo_unconfirmed"], ["unanswered_from_evidence"], []]


def test_unusable_replies_fail_the_question_and_pass_nothing(lives):
    for question in lives.write().vet(judge=scripted(invalid_share=1.0)).values():
        assert (question.status, question.checks["question_only"]) == ("failed", "not_run")
